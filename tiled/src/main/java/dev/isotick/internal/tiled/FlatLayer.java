package dev.isotick.internal.tiled;

import dev.isotick.internal.assets.CompactMap;
import dev.isotick.math.Fix;
import dev.isotick.space.CellLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A layer, with all that it takes in from the groups around it. Its offset is in world units, and like the other numbers in fixed point. */
record FlatLayer(
        Piece piece,
        String path,
        int x,
        int y,
        int opacity,
        boolean visible,
        int parallaxX,
        int parallaxY,
        int tint,
        String blendMode,
        Map<String, CustomProperties.Value> properties) {
    /** Returns a map's layers from back to front, without the groups. */
    static List<FlatLayer> allOf(Piece map, CellLayout cells, CustomProperties custom) {
        List<FlatLayer> all = new ArrayList<>();
        new FlatLayer(map, "", 0, 0, Fix.ONE, true, Fix.ONE, Fix.ONE, -1, "normal", Map.of())
                .addInner(all, cells, custom);
        return all;
    }

    FlatLayer at(int newX, int newY) {
        return new FlatLayer(
                piece, path, newX, newY, opacity, visible, parallaxX, parallaxY, tint, blendMode, properties);
    }

    String kind() {
        return piece.text("type", "");
    }

    void write(CustomProperties custom, CompactMap.Writer out) {
        out.text(kind())
                .text(path)
                .text(piece.text("class", ""))
                .flag(visible)
                .whole(opacity)
                .whole(x)
                .whole(y)
                .whole(parallaxX)
                .whole(parallaxY)
                .whole(tint)
                .text(blendMode);
        custom.write(properties, out);
    }

    private void addInner(List<FlatLayer> all, CellLayout cells, CustomProperties custom) {
        for (Piece each : piece.list("layers")) {
            String name = (path.isEmpty() ? "" : path + "/") + each.text("name", "");
            Piece layer = each.with("the layer '" + name + "'", each.json());
            FlatLayer inner = new FlatLayer(
                    layer,
                    name,
                    layer.within(x + layer.fix("offsetx", cells.unitWidthPx(), 0)),
                    layer.within(y + layer.fix("offsety", cells.unitHeightPx(), 0)),
                    times(opacity, layer, "opacity"),
                    visible && layer.flag("visible", true),
                    times(parallaxX, layer, "parallaxx"),
                    times(parallaxY, layer, "parallaxy"),
                    tinted(layer.color("tintcolor", -1)),
                    layer.text("mode", "normal").equals("normal") ? blendMode : layer.text("mode", ""),
                    CustomProperties.merged(
                            List.of(properties, custom.ofClass(layer.text("class", "")), custom.own(layer))));
            switch (inner.kind()) {
                case "group" -> inner.addInner(all, cells, custom);
                case "tilelayer", "objectgroup", "imagelayer" -> all.add(inner);
                default -> layer.fault("is of the unknown type '" + inner.kind() + "': remove it");
            }
        }
    }

    private static int times(int outer, Piece layer, String key) {
        return Fix.mul(outer, (int) Math.max(Fix.MIN, Math.min(Fix.MAX, layer.fix(key, 1, Fix.ONE))));
    }

    private int tinted(int argb) {
        int product = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += 8) {
            product |= (((tint >>> shift) & 255) * ((argb >>> shift) & 255) / 255) << shift;
        }
        return product;
    }
}
