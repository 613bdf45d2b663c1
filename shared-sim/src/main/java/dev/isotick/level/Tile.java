package dev.isotick.level;

import dev.isotick.internal.assets.CompactMap;
import java.util.List;

/**
 * A tile as it was placed: what it is, for the rules, and how it looks, for the view. To draw one, apply the diagonal flip before
 * the others, and put the picture's bottom left corner on its cell's.
 */
public final class Tile {
    /** Whether its tileset has no collision shapes at all, so that it fills its cell. */
    final boolean fillsCell;
    /** Its collision shapes, in half pixels from the bottom left corner of its cell. */
    final List<Solid> solids;

    private final String tileset;
    private final int id;
    private final boolean flippedX;
    private final boolean flippedY;
    private final boolean flippedDiagonally;
    private final String type;
    private final MapProperties properties;
    private final Style style;
    private final List<Picture> frames;
    private final int loopMs;

    Tile(MapDecoder map) {
        CompactMap.Reader in = map.in;
        tileset = in.text();
        id = in.whole();
        flippedX = in.flag();
        flippedY = in.flag();
        flippedDiagonally = in.flag();
        type = in.text();
        properties = map.properties("tile " + id + " of the tileset '" + tileset + "'");
        style = new Style(in.whole(), in.whole(), in.whole(), in.flag(), in.flag(), in.text());
        frames = in.list(() -> new Picture(in.text(), in.whole(), in.whole(), in.whole(), in.whole(), in.whole()));
        fillsCell = in.flag();
        solids = in.list(() -> Solid.read(map));
        int total = 0;
        for (Picture frame : frames) {
            total += frame.durationMs();
        }
        loopMs = Math.max(1, total);
    }

    /** Returns the name of its tileset. */
    public String tileset() {
        return tileset;
    }

    /** Returns its number within its tileset, from 0. */
    public int id() {
        return id;
    }

    /** Returns its class, or "" if it has none. */
    public String type() {
        return type;
    }

    /** Returns its custom properties, over its class's defaults, over those of its tileset. */
    public MapProperties properties() {
        return properties;
    }

    /** Returns whether left and right are swapped. */
    public boolean flippedX() {
        return flippedX;
    }

    /** Returns whether top and bottom are swapped. */
    public boolean flippedY() {
        return flippedY;
    }

    /** Returns whether x and y are swapped. With one other flip, that makes a quarter turn. */
    public boolean flippedDiagonally() {
        return flippedDiagonally;
    }

    /** Returns the rest of how it is drawn. */
    public Style style() {
        return style;
    }

    /** Returns each picture that it has: one, unless it is animated. */
    public List<Picture> pictures() {
        return frames;
    }

    /** Returns what to draw at a time, which matters only if the tile is animated. */
    public Picture picture(int timeMs) {
        int leftMs = Math.floorMod(timeMs, loopMs);
        for (int i = 0; i < frames.size(); i++) {
            leftMs -= frames.get(i).durationMs();
            if (leftMs < 0) {
                return frames.get(i);
            }
        }
        return frames.get(0);
    }

    /** A rectangle of one of {@link TileMap#images}, and how long an animation shows it; 0 for a still tile. A missing image is "". */
    public record Picture(String image, int xPx, int yPx, int widthPx, int heightPx, int durationMs) {}

    /**
     * How a tile is drawn.
     *
     * @param degrees how far a hexagon is turned, clockwise
     * @param fitsCell whether it is drawn at the size of the map's cells
     * @param keepsAspect whether it keeps its proportions where it is drawn at another size
     * @param transparentColor the colour in its image that is not drawn, in CSS; or ""
     */
    public record Style(
            int offsetXPx,
            int offsetYPx,
            int degrees,
            boolean fitsCell,
            boolean keepsAspect,
            String transparentColor) {}
}
