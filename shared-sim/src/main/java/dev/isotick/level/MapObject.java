package dev.isotick.level;

import dev.isotick.internal.assets.CompactMap;
import dev.isotick.math.Fix;
import dev.isotick.math.Fixed;
import dev.isotick.math.Float2;
import dev.isotick.math.Vec2;
import dev.isotick.physics.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something placed on an object layer, such as a spawn point or a coin. Its box and points are in world units, as fixed point. */
public final class MapObject {
    /** What an object is in Tiled. */
    public enum Kind {
        /** A point. */
        POINT,
        /** A rectangle. */
        RECTANGLE,
        /** An ellipse. */
        ELLIPSE,
        /** A capsule. */
        CAPSULE,
        /** A polygon. */
        POLYGON,
        /** An open line. */
        POLYLINE,
        /** A picture: see {@link MapObject#tile}. */
        TILE,
        /** Words: see {@link MapObject#text}. */
        TEXT
    }

    /** Where a tile or a text is drawn: a box in the art's pixels, which is turned clockwise about an anchor in world units. */
    public record Frame(Float2 anchor, float radians, float leftPx, float topPx, float widthPx, float heightPx) {}

    /** A text and its look. The colour is CSS, and the alignments are Tiled's: {@code left}, {@code center}, {@code top} and so on. */
    public record Text(
            String words,
            String font,
            int sizePx,
            String color,
            boolean bold,
            boolean italic,
            boolean underlined,
            boolean struckOut,
            boolean wraps,
            String align,
            String verticalAlign) {}

    /** Its y as Tiled has it, by which a layer may order its objects. */
    final int depth;
    /** In world units, as fixed point. */
    final List<Solid> solids;

    private final ObjectLayer layer;
    private final int id;
    private final String name;
    private final String type;
    private final boolean visible;
    private final MapProperties properties;
    private final Kind kind;
    private final @Nullable Tile tile;
    private final @Nullable Text text;
    private final Frame frame;
    private final int left;
    private final int top;
    private final int width;
    private final int height;
    private final List<Vec2> points;

    MapObject(MapDecoder map, ObjectLayer layer) {
        CompactMap.Reader in = map.in;
        this.layer = layer;
        id = in.whole();
        name = in.text();
        type = in.text();
        visible = in.flag() && layer.visible();
        properties = map.properties("the object " + (name.isEmpty() ? "" : "'" + name + "' ") + "(id " + id
                + ") in the layer '" + layer.name() + "'");
        kind = Kind.values()[in.whole()];
        tile = kind == Kind.TILE ? map.tile() : null;
        text = kind == Kind.TEXT
                ? new Text(
                        in.text(),
                        in.text(),
                        in.whole(),
                        in.text(),
                        in.flag(),
                        in.flag(),
                        in.flag(),
                        in.flag(),
                        in.flag(),
                        in.text(),
                        in.text())
                : null;
        depth = in.whole();
        frame = new Frame(
                map.pair(), map.number(), in.whole() / 256f, in.whole() / 256f, in.whole() / 256f, in.whole() / 256f);
        left = in.whole();
        top = in.whole();
        width = in.whole();
        height = in.whole();
        points = in.list(() -> new Vec2(in.whole(), in.whole()));
        solids = in.list(() -> Solid.read(map));
    }

    /** Returns its id in Tiled, which is what a property of the type object holds. */
    public int id() {
        return id;
    }

    /** Returns its name, or "" if it has none. */
    public String name() {
        return name;
    }

    /** Returns its class, or else its tile's, or "". */
    public String type() {
        return type;
    }

    /** Returns what it is. */
    public Kind kind() {
        return kind;
    }

    /** Returns the name of its layer, after those of that layer's groups. */
    public String layer() {
        return layer.name();
    }

    /** Returns whether it and its layer are shown. */
    public boolean visible() {
        return visible;
    }

    /** Returns its custom properties, over its template's, its tile's, its class's defaults and its layer's, in that order. */
    public MapProperties properties() {
        return properties;
    }

    /** Returns its tile, or null if it is a shape. */
    public @Nullable Tile tile() {
        return tile;
    }

    /** Returns its text, or null if it is none. */
    public @Nullable Text text() {
        return text;
    }

    /** Returns its own box and how that is turned. */
    public Frame frame() {
        return frame;
    }

    /** Returns the middle of its bounding box, whichever corner Tiled measures it from. */
    public Vec2 center() {
        return new Vec2(left + width / 2, top + height / 2);
    }

    /** Returns the left edge of its bounding box. */
    public int left() {
        return left;
    }

    /** Returns the top edge of its bounding box. */
    public int top() {
        return top;
    }

    /** Returns its bounding box's width, which for a point is 0. */
    public int width() {
        return width;
    }

    /** Returns its bounding box's height, which for a point is 0. */
    public int height() {
        return height;
    }

    /** Returns whether a position is in its bounding box, whose right and bottom edges are outside. */
    public boolean contains(@Fixed int x, @Fixed int y) {
        return x >= left && y >= top && x < left + width && y < top + height;
    }

    /** Returns a polyline's corners on the map, or a polygon's with the first again at the end. Others have none. */
    public List<Vec2> points() {
        return points;
    }

    /** Returns it as a filled shape where it lies on the map, as a sensor needs. A tile object has its tile's collision shapes, or else its box. */
    public Shape shape() {
        List<Shape> parts = new ArrayList<>();
        for (Solid solid : solids) {
            float[] numbers = new float[solid.numbers().length];
            for (int i = 0; i < numbers.length; i++) {
                numbers[i] = Fix.toFloat(solid.numbers()[i]);
            }
            parts.add(
                    solid.isCircle()
                            ? Shape.circle(numbers[2]).at(numbers[0], numbers[1])
                            : solid.closed() ? Shape.concave(numbers) : Shape.chain(numbers));
        }
        return Shape.of(parts.toArray(new Shape[0]));
    }
}
