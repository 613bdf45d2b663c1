package dev.isotick.internal.tiled;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.assets.CompactMap;
import dev.isotick.level.MapObject;
import dev.isotick.math.Fix;
import dev.isotick.space.CellLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes objects, each with its template's values filled in and its place worked out in world units. */
final class ObjectWriter {
    private final Documents documents;
    private final CustomProperties custom;
    private final MapFacts map;
    private final TileTable tiles;
    private final TileTable.Ids ids;
    private final CompactMap.Writer out;
    private final CellLayout cells;
    private final AffineTransform toPicture;

    ObjectWriter(
            Documents documents,
            CustomProperties custom,
            MapFacts map,
            TileTable tiles,
            TileTable.Ids ids,
            CompactMap.Writer out) {
        this.documents = documents;
        this.custom = custom;
        this.map = map;
        this.tiles = tiles;
        this.ids = ids;
        this.out = out;
        cells = map.cells();
        toPicture = map.toPicture();
    }

    void write(Piece placed, FlatLayer layer) {
        String name = placed.text("name", "");
        Piece own = placed.with(
                "the object " + (name.isEmpty() ? "" : "'" + name + "' ") + "(id " + placed.text("id", "0") + ") in "
                        + layer.piece().label(),
                placed.json());
        Piece template = own.has("template") ? documents.open(own, "template", "template") : null;
        Piece object = template == null
                        || !(template.json().path("object") instanceof ObjectNode usual)
                        || !(own.json() instanceof ObjectNode given)
                ? own
                : own.with(own.label(), usual.deepCopy().setAll(given));
        TileTable.Ids source = own.has("gid") || template == null || !template.has("tileset")
                ? ids
                : tiles.new Ids(List.of(template.child("tileset")));
        PlacedTile tile = source.tile((int) object.whole("gid", 0, 0xffffffffL, 0), object);
        String type = tile != null && object.type().isEmpty() ? tile.type() : object.type();
        MapObject.Kind kind = tile == null && object.has("gid") ? MapObject.Kind.RECTANGLE : Contour.kindOf(object);

        out.whole((int) object.whole("id", 0, Integer.MAX_VALUE, 0))
                .text(object.text("name", ""))
                .text(type)
                .flag(object.flag("visible", true));
        custom.write(
                CustomProperties.merged(List.of(
                        layer.properties(),
                        custom.ofClass(type),
                        tile == null ? Map.of() : tile.properties(custom),
                        template == null ? Map.of() : custom.own(template.child("object")),
                        custom.own(own))),
                out);
        out.whole(kind.ordinal());
        if (tile != null) {
            tiles.write(tile, out);
        } else if (kind == MapObject.Kind.TEXT) {
            writeText(object.child("text"));
        }
        writePlace(object, kind, tile, layer);
    }

    private void writeText(Piece text) {
        out.text(text.text("text", ""))
                .text(text.text("fontfamily", "sans-serif"))
                .whole((int) text.whole("pixelsize", 1, Tileset.MAX_PX, 16))
                .text(text.css("color", "#000000"));
        Stream.of("bold", "italic", "underline", "strikeout", "wrap")
                .forEach(style -> out.flag(text.flag(style, false)));
        out.text(text.text("halign", "left")).text(text.text("valign", "top"));
    }

    private void writePlace(Piece object, MapObject.Kind kind, @Nullable PlacedTile tile, FlatLayer layer) {
        double degrees = object.number("rotation", 0) % 360;
        double width =
                tile != null && object.number("width", 0) == 0 ? tile.picture().widthPx() : object.number("width", 0);
        double height = tile != null && object.number("height", 0) == 0
                ? tile.picture().heightPx()
                : object.number("height", 0);
        int anchor = tile == null ? 0 : tile.set().anchor(map.kind() == CellLayout.Kind.ISOMETRIC);
        double left = -width * (anchor % 3) / 2;
        double top = -height * Math.floorDiv(anchor, 3) / 2;
        Point2D at = toPicture.transform(new Point2D.Double(object.number("x", 0), object.number("y", 0)), null);

        // From pixels about its position to the world in fixed point. A picture or a text stands upright on an
        // isometric map.
        AffineTransform toWorld = new AffineTransform(
                (double) Fix.ONE / cells.unitWidthPx(),
                0,
                0,
                (double) Fix.ONE / cells.unitHeightPx(),
                layer.x(),
                layer.y());
        toWorld.translate(at.getX(), at.getY());
        toWorld.concatenate(Contour.turn(degrees));
        out.whole(fix(
                object, object.number("y", 0) * Fix.ONE / cells.unitHeightPx() - (double) map.firstRow() * Fix.ONE));
        out.whole(fix(object, toWorld.getTranslateX()))
                .whole(fix(object, toWorld.getTranslateY()))
                .whole(fix(object, Math.toRadians(degrees) * Fix.ONE));
        Stream.of(left, top, width, height).forEach(pixels -> out.whole((int) Math.round(256 * pixels)));
        boolean upright = tile != null || kind == MapObject.Kind.TEXT;
        AffineTransform slant = new AffineTransform(
                toPicture.getScaleX(), toPicture.getShearY(), toPicture.getShearX(), toPicture.getScaleY(), 0, 0);
        Contour outline = (upright
                        ? Contour.box(left, top, width, height)
                        : Contour.of(object).moved(slant))
                .moved(toWorld);

        boolean hasPoints = kind == MapObject.Kind.POLYGON || kind == MapObject.Kind.POLYLINE;
        boolean plain = map.kind() == CellLayout.Kind.ORTHOGONAL
                && degrees == 0
                && (tile == null || object.number("width", 0) != 0);
        writeBox(plain ? exactCorners(object, kind, anchor, layer) : outline, hasPoints, object);
        AffineTransform toBox = AffineTransform.getTranslateInstance(left, top);
        Contour.write(
                kind == MapObject.Kind.TEXT
                        ? List.of()
                        : tile == null || !tile.set().hasShapes
                                ? List.of(outline)
                                : tile.shapes(width, height, false).stream()
                                        .map(shape -> shape.moved(toBox).moved(toWorld))
                                        .toList(),
                1,
                out);
    }

    /** Rounds each of its numbers by itself, as released games' recordings have them. */
    private Contour exactCorners(Piece object, MapObject.Kind kind, int anchor, FlatLayer layer) {
        long x = layer.x() + object.fix("x", map.tileWidth(), 0) - (long) map.firstColumn() * Fix.ONE;
        long y = layer.y() + object.fix("y", map.tileHeight(), 0) - (long) map.firstRow() * Fix.ONE;
        List<Piece> points = object.list(kind == MapObject.Kind.POLYGON ? "polygon" : "polyline");
        if (!points.isEmpty()) {
            return new Contour(
                    points.stream()
                            .flatMapToDouble(point ->
                                    DoubleStream.of((double) (x + point.fix("x", map.tileWidth(), 0)), (double)
                                            (y + point.fix("y", map.tileHeight(), 0))))
                            .toArray(),
                    kind == MapObject.Kind.POLYGON,
                    false);
        }
        int width = object.within(object.fix("width", map.tileWidth(), 0));
        int height = object.within(object.fix("height", map.tileHeight(), 0));
        return Contour.box(
                (double) (x - Fix.mulDiv(width, anchor % 3, 2)),
                (double) (y - Fix.mulDiv(height, anchor / 3, 2)),
                width,
                height);
    }

    private void writeBox(Contour outline, boolean hasPoints, Piece object) {
        int[] box = Arrays.stream(outline.bounds())
                .mapToInt(edge -> fix(object, edge))
                .toArray();
        out.whole(box[0])
                .whole(box[1])
                .whole(object.within((long) box[2] - box[0]))
                .whole(object.within((long) box[3] - box[1]));
        double[] points = outline.points();
        int numbers = !hasPoints || points.length == 0 ? 0 : points.length + (outline.closed() ? 2 : 0);
        out.whole(numbers / 2);
        for (int i = 0; i < numbers; i++) {
            out.whole(fix(object, points[i % points.length]));
        }
    }

    private static int fix(Piece object, double value) {
        return object.within(Math.round(value));
    }
}
