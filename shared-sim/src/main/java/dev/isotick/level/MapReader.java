package dev.isotick.level;

import dev.isotick.internal.json.Json;
import dev.isotick.math.Fix;
import dev.isotick.space.TileGrid;
import java.util.ArrayList;
import java.util.List;

/** Walks a map's file, and holds what it found. */
final class MapReader {
    static final int MAX_TILE_PX = 4096;

    final int width;
    final int height;
    final int tileWidthPx;
    final int tileHeightPx;
    final String background;
    final MapProperties properties;
    final Tilesets tilesets;
    final List<TileLayer> layers = new ArrayList<>();
    final List<MapObject> objects = new ArrayList<>();

    private MapReader(MapPart map) {
        Json json = map.json();
        String type = json.text("type", "map");
        if (!type.equals("map")) {
            throw json.fault("this is a " + type + ", not a map");
        }
        String orientation = json.get("orientation").text();
        map.refuse(
                !orientation.equals("orthogonal"),
                "is " + orientation,
                "set Orientation to Orthogonal in Map Properties");
        map.refuse(json.flag("infinite", false), "is infinite", "untick Infinite in Map Properties");
        String order = json.text("renderorder", "right-down");
        map.refuse(
                !order.equals("right-down"),
                "is drawn " + order,
                "set Tile Render Order to Right Down in Map Properties");
        width = json.get("width").whole(1, TileGrid.MAX_SIDE);
        height = json.get("height").whole(1, TileGrid.MAX_SIDE);
        tileWidthPx = json.get("tilewidth").whole(1, MAX_TILE_PX);
        tileHeightPx = json.get("tileheight").whole(1, MAX_TILE_PX);
        String color = json.text("backgroundcolor", "transparent");
        // Tiled puts alpha first, and CSS last.
        background = color.length() == 9 ? "#" + color.substring(3) + color.substring(1, 3) : color;
        properties = MapProperties.of(map);
        tilesets = new Tilesets(json.list("tilesets"));
    }

    static MapReader read(String text) {
        if (text.startsWith("<")) {
            throw new IllegalArgumentException(
                    "the map is XML, which is not supported: use Save As in Tiled, and choose JSON map files");
        }
        Json json = Json.parse(text);
        MapReader map = new MapReader(new MapPart("the map", json));
        map.readLayers(json, Group.ROOT);
        return map;
    }

    static int sum(MapPart part, int a, int b) {
        if ((long) a + b != a + b) {
            throw part.fault("lies over 32,767 tiles away: move it nearer");
        }
        return a + b;
    }

    private void readLayers(Json parent, Group around) {
        for (Json json : parent.get("layers").list()) {
            MapPart layer = new MapPart("the layer '" + around.pathOf(json) + "'", json);
            refuseEffects(layer);
            Group group = around.enter(layer, this);
            String type = json.get("type").text();
            switch (type) {
                case "group" -> readLayers(json, group);
                case "tilelayer" -> {
                    layer.refuse(
                            group.x() != 0 || group.y() != 0,
                            "has an offset",
                            "set Offset to 0 on it and on its groups");
                    layers.add(new TileLayer(group, width, TileData.read(layer, width * height, tilesets)));
                }
                case "objectgroup" -> {
                    for (Json object : json.list("objects")) {
                        objects.add(new MapObject(object, group, this));
                    }
                }
                default ->
                    layer.refuse(true, "is of the type " + type, "remove it, or place its image as a tile object");
            }
        }
    }

    private static void refuseEffects(MapPart layer) {
        Json json = layer.json();
        layer.refuse(json.has("tintcolor"), "is tinted", "reset its Tint Color");
        layer.refuse(!json.text("mode", "normal").equals("normal"), "has a blend mode", "set it to Normal");
        for (String key : List.of("parallaxx", "parallaxy")) {
            layer.refuse(json.has(key) && json.fix(key, 1) != Fix.ONE, "has parallax", "set its Parallax Factor to 1");
        }
    }
}
