package dev.isotick.level;

import dev.isotick.internal.assets.CompactMap;
import dev.isotick.internal.assets.TextBeingRead;
import dev.isotick.math.Float2;
import dev.isotick.space.CellLayout;
import dev.isotick.space.GridCell;
import dev.isotick.space.SpaceAccess;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** A map from the Tiled editor. It never changes. Declare one with {@code textAsset("cave.tmx", TileMap::parse)}. */
public final class TileMap {
    private final int width;
    private final int height;
    private final int tileWidthPx;
    private final int tileHeightPx;
    private final CellLayout cells;
    private final GridCell origin;
    private final String renderOrder;
    private final Float2 parallaxOrigin;
    private final String background;
    private final String type;
    private final MapProperties properties;
    private final List<String> images;
    private final List<MapLayer> allLayers;
    private final List<Tile> tiles;
    private final List<TileLayer> tileLayers = new ArrayList<>();
    private final List<ObjectLayer> objectLayers = new ArrayList<>();
    private final List<MapObject> objects = new ArrayList<>();

    private TileMap(MapDecoder map) {
        CompactMap.Reader in = map.in;
        width = in.whole();
        height = in.whole();
        tileWidthPx = in.whole();
        tileHeightPx = in.whole();
        cells = SpaceAccess.newCellLayout(
                CellLayout.Kind.values()[in.whole()],
                height,
                tileWidthPx,
                tileHeightPx,
                in.whole(),
                in.flag(),
                in.flag());
        origin = new GridCell(in.whole(), in.whole());
        renderOrder = in.text();
        parallaxOrigin = map.pair();
        background = in.text();
        type = in.text();
        properties = map.properties("the map");
        allLayers = in.list(() -> readLayer(map));
        images = in.list(in::text);
        tiles = map.tiles;
    }

    /**
     * Reads a map as Tiled saves it, in XML or JSON. The build does the reading, so that a page is given only the result.
     *
     * @throws IllegalArgumentException if it cannot be used, with every problem and what to change
     */
    public static TileMap parse(String text) {
        return new TileMap(new MapDecoder(TextBeingRead.asMap(text)));
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Returns how many pixels of the art make one column. */
    public int tileWidthPx() {
        return tileWidthPx;
    }

    /** Returns how many pixels of the art make one row. */
    public int tileHeightPx() {
        return tileHeightPx;
    }

    /** Returns where its cells lie in the world. */
    public CellLayout cells() {
        return cells;
    }

    /** Returns what Tiled calls this map's first cell. An infinite map that reaches left of 0 or above it is moved, objects and all. */
    public GridCell origin() {
        return origin;
    }

    /** Returns the order in which an orthogonal map's tiles are drawn, such as {@code right-down}. */
    public String renderOrder() {
        return renderOrder;
    }

    /** Returns where the camera must look for parallax to move no layer. */
    public Float2 parallaxOrigin() {
        return parallaxOrigin;
    }

    /** Returns the background as a CSS colour, which is {@code transparent} if the map has none. */
    public String background() {
        return background;
    }

    /** Returns its class, or "". */
    public String type() {
        return type;
    }

    /** Returns the images of all its tilesets and image layers, as paths from the map's own folder. */
    public List<String> images() {
        return images;
    }

    /** Returns each tile that it places, once for each way of flipping it. */
    public List<Tile> tiles() {
        return Collections.unmodifiableList(tiles);
    }

    /** Returns the map's custom properties. */
    public MapProperties properties() {
        return properties;
    }

    /** Returns the tile layers from back to front, those in groups included. */
    public List<TileLayer> layers() {
        return Collections.unmodifiableList(tileLayers);
    }

    /** Returns the layers of every kind, from back to front. */
    public List<MapLayer> allLayers() {
        return allLayers;
    }

    /** Returns the one tile layer with a name, or with a path such as {@code "back/hills"}, or throws. */
    public TileLayer layer(String name) {
        return named(tileLayers, "tile layers", name);
    }

    /** Does the same for a layer of objects. */
    public ObjectLayer objectLayer(String name) {
        return named(objectLayers, "object layers", name);
    }

    /** Returns the objects of all layers, in the order of the file. */
    public List<MapObject> objects() {
        return Collections.unmodifiableList(objects);
    }

    /** Returns the objects of one class, in the order of the file. */
    public List<MapObject> objects(String type) {
        return matching(objects, object -> object.type().equals(type));
    }

    /** Returns the one object with a name, or throws. */
    public MapObject object(String name) {
        return only(matching(objects, object -> object.name().equals(name)), "objects", name);
    }

    private MapLayer readLayer(MapDecoder map) {
        String kind = map.in.text();
        if (kind.equals("tilelayer")) {
            tileLayers.add(new TileLayer(map, cells, width, height));
            return tileLayers.get(tileLayers.size() - 1);
        } else if (kind.equals("objectgroup")) {
            ObjectLayer layer = new ObjectLayer(map);
            objectLayers.add(layer);
            objects.addAll(layer.objects());
            return layer;
        }
        return new ImageLayer(map);
    }

    private static <T extends MapLayer> T named(List<T> layers, String what, String name) {
        List<T> found = matching(layers, layer -> layer.name().equals(name));
        return only(found.isEmpty() ? matching(layers, layer -> layer.name().endsWith("/" + name)) : found, what, name);
    }

    private static <T> List<T> matching(List<T> all, Predicate<T> wanted) {
        List<T> found = new ArrayList<>();
        for (T each : all) {
            if (wanted.test(each)) {
                found.add(each);
            }
        }
        return Collections.unmodifiableList(found);
    }

    private static <T> T only(List<T> found, String what, String name) {
        if (found.size() != 1) {
            throw new IllegalArgumentException(
                    "the map has " + found.size() + " " + what + " named '" + name + "', and needs exactly one");
        }
        return found.get(0);
    }
}
