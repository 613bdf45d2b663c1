package dev.isotick.internal.tiled;

import dev.isotick.internal.assets.CompactMap;
import dev.isotick.level.Tile;
import dev.isotick.space.CellLayout;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A tile of a tileset, with the flags in the top four bits of the id that placed it. */
record PlacedTile(Tileset set, int id, int flags) {
    private static final int FLIP_X = 1 << 31;
    private static final int FLIP_Y = 1 << 30;
    /** On hexagons this is a turn of 60 degrees, and the next one of 120. */
    private static final int FLIP_DIAGONAL = 1 << 29;

    static final int HEXAGONS_ONLY = 1 << 28;

    String type() {
        return set.tile(id).type();
    }

    Map<String, CustomProperties.Value> properties(CustomProperties custom) {
        return CustomProperties.merged(List.of(set.properties, custom.ofClass(type()), custom.own(set.tile(id))));
    }

    Tile.Picture picture() {
        return set.picture(id, 0);
    }

    /** Returns its collision shapes, on a picture that is drawn in a box whose top left is the origin. */
    List<Contour> shapes(double width, double height, boolean hexagon) {
        boolean swaps = !hexagon && (flags & FLIP_DIAGONAL) != 0;
        double scaleX = width / Math.max(1, picture().widthPx());
        double scaleY = height / Math.max(1, picture().heightPx());
        // Read from the last step up: about its middle it is sized, turned and flipped, and it stands on its bottom
        // left corner.
        AffineTransform place = AffineTransform.getTranslateInstance(
                offset("x") * scaleX + (swaps ? height : width) / 2,
                offset("y") * scaleY + height - (swaps ? width : height) / 2);
        place.concatenate(Contour.turn(degrees(hexagon)));
        place.scale((flags & FLIP_X) == 0 ? 1 : -1, (flags & FLIP_Y) == 0 ? 1 : -1);
        place.concatenate(swaps ? new AffineTransform(0d, 1, 1, 0, 0, 0) : new AffineTransform());
        place.translate(-width / 2, -height / 2);
        place.scale(scaleX, scaleY);
        List<Contour> all = new ArrayList<>();
        for (Piece shape : set.tile(id).child("objectgroup").list("objects")) {
            all.add(Contour.of(shape)
                    .moved(Contour.turn(shape.number("rotation", 0)))
                    .moved(AffineTransform.getTranslateInstance(shape.number("x", 0), shape.number("y", 0)))
                    .moved(place));
        }
        return all;
    }

    void write(MapFacts map, CustomProperties custom, CompactMap.Writer out) {
        boolean hexagon = map.kind() == CellLayout.Kind.HEXAGONAL;
        boolean fitsCell = set.set.text("tilerendersize", "").equals("grid");
        boolean keepsAspect = set.set.text("fillmode", "").equals("preserve-aspect-fit");
        out.text(set.name)
                .whole(id)
                .flag((flags & FLIP_X) != 0)
                .flag((flags & FLIP_Y) != 0)
                .flag(!hexagon && (flags & FLIP_DIAGONAL) != 0)
                .text(type());
        custom.write(properties(custom), out);
        out.whole(offset("x"))
                .whole(offset("y"))
                .whole(degrees(hexagon))
                .flag(fitsCell)
                .flag(keepsAspect);
        out.text(
                set.set.has("image")
                        ? set.set.css("transparentcolor", "")
                        : set.tile(id).css("transparentcolor", ""));
        List<Tile.Picture> frames = set.frames(id);
        out.whole(frames.size());
        frames.forEach(frame -> out.text(frame.image())
                .whole(frame.xPx())
                .whole(frame.yPx())
                .whole(frame.widthPx())
                .whole(frame.heightPx())
                .whole(frame.durationMs()));
        out.flag(!set.hasShapes);
        double width = fitsCell ? map.tileWidth() : picture().widthPx();
        double height = fitsCell ? map.tileHeight() : picture().heightPx();
        AffineTransform fromFoot = new AffineTransform(2, 0, 0, 2, 0, -2 * height);
        // Shapes are drawn by hand, and only on whole pixels do those of neighbours meet.
        Contour.write(
                shapes(width, height, hexagon).stream()
                        .map(shape -> shape.moved(fromFoot))
                        .toList(),
                2,
                out);
    }

    int offset(String axis) {
        return set.set.child("tileoffset").pixels(axis);
    }

    private int degrees(boolean hexagon) {
        return hexagon ? ((flags & FLIP_DIAGONAL) == 0 ? 0 : 60) + ((flags & HEXAGONS_ONLY) == 0 ? 0 : 120) : 0;
    }
}
