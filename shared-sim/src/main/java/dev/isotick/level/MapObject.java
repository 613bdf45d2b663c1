package dev.isotick.level;

import dev.isotick.internal.json.Json;
import dev.isotick.math.Fix;
import dev.isotick.math.Fixed;
import dev.isotick.math.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something placed on an object layer, such as a spawn point or a coin. Lengths are in tiles, as fixed point. */
public final class MapObject {
    private final int id;
    private final String name;
    private final String type;
    private final String layer;
    private final boolean visible;
    private final MapProperties properties;
    private final @Nullable Tile tile;
    private final List<Vec2> points = new ArrayList<>();
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    MapObject(Json json, Group group, MapReader map) {
        id = json.whole("id", 0);
        name = json.text("name", "");
        layer = group.path();
        MapPart part = new MapPart(
                "the object " + (name.isEmpty() ? "" : "'" + name + "' ") + "(id " + id + ") in the layer '" + layer
                        + "'",
                json);
        part.refuse(json.has("template"), "comes from a template", "detach it, or export with Detach templates on");
        part.refuse(json.fix("rotation", 360) % Fix.ONE != 0, "is rotated", "set its Rotation to 0");
        part.refuse(json.has("text"), "is a text", "use a point with a string property");
        part.refuse(
                json.flag("ellipse", false) || json.flag("capsule", false),
                "is rounded",
                "use a rectangle or a polygon");
        tile = json.has("gid") ? map.tilesets.tile(json.get("gid").unsigned(), part) : null;
        type = tile != null && part.type().isEmpty() ? tile.type() : part.type();
        visible = group.visible() && json.flag("visible", true);
        properties = group.properties()
                .under(tile == null ? MapProperties.NONE : tile.properties())
                .under(MapProperties.of(part));

        int x = MapReader.sum(part, group.x(), json.get("x").fix(map.tileWidthPx));
        int y = MapReader.sum(part, group.y(), json.get("y").fix(map.tileHeightPx));
        Vec2 low = new Vec2(Fix.MAX, Fix.MAX);
        Vec2 high = new Vec2(Fix.MIN, Fix.MIN);
        for (Json each : json.list(json.has("polygon") ? "polygon" : "polyline")) {
            Vec2 point = new Vec2(
                    MapReader.sum(part, x, each.get("x").fix(map.tileWidthPx)),
                    MapReader.sum(part, y, each.get("y").fix(map.tileHeightPx)));
            points.add(point);
            low = new Vec2(Math.min(low.x(), point.x()), Math.min(low.y(), point.y()));
            high = new Vec2(Math.max(high.x(), point.x()), Math.max(high.y(), point.y()));
        }
        if (points.isEmpty()) {
            width = json.fix("width", map.tileWidthPx);
            height = json.fix("height", map.tileHeightPx);
            left = tile == null ? x : MapReader.sum(part, x, -Fix.mulDiv(width, tile.set.anchorX, 2));
            top = tile == null ? y : MapReader.sum(part, y, -Fix.mulDiv(height, tile.set.anchorY, 2));
        } else {
            left = low.x();
            top = low.y();
            width = MapReader.sum(part, high.x(), -left);
            height = MapReader.sum(part, high.y(), -top);
            if (json.has("polygon")) {
                points.add(points.get(0));
            }
        }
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

    /** Returns the name of its layer, after those of that layer's groups. */
    public String layer() {
        return layer;
    }

    /** Returns whether it and its layer are shown. */
    public boolean visible() {
        return visible;
    }

    /** Returns its custom properties, over those of its tile, over those of its layer. */
    public MapProperties properties() {
        return properties;
    }

    /** Returns its tile, or null if it is a shape. */
    public @Nullable Tile tile() {
        return tile;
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

    /** Returns its width, which for a point is 0. */
    public int width() {
        return width;
    }

    /** Returns its height, which for a point is 0. */
    public int height() {
        return height;
    }

    /** Returns whether a position is in its bounding box, whose right and bottom edges are outside. */
    public boolean contains(@Fixed int x, @Fixed int y) {
        return x >= left && y >= top && x < left + width && y < top + height;
    }

    /** Returns a polyline's corners on the map, or a polygon's with the first again at the end. Others have none. */
    public List<Vec2> points() {
        return Collections.unmodifiableList(points);
    }
}
