package dev.isotick.level;

import dev.isotick.math.Fix;
import dev.isotick.math.Float2;
import dev.isotick.physics.Shape;
import dev.isotick.space.TileGrid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A layer of objects. */
public final class ObjectLayer extends MapLayer {
    private final boolean drawnTopDown;
    private final List<MapObject> objects;

    ObjectLayer(MapDecoder map) {
        super(map);
        drawnTopDown = map.in.flag();
        objects = map.in.list(() -> new MapObject(map, this));
    }

    /** Returns its objects, in the order of the file. */
    public List<MapObject> objects() {
        return objects;
    }

    /** Returns them from back to front. */
    public List<MapObject> inDrawingOrder() {
        List<MapObject> sorted = new ArrayList<>(objects);
        if (drawnTopDown) {
            sorted.sort((a, b) -> Integer.compare(a.depth, b.depth));
        }
        return sorted;
    }

    /** Returns all its objects but points and texts as walls, with those that meet edge to edge made one. */
    public Shape shape() {
        return shape(object -> TileGrid.Cell.SOLID);
    }

    /** Does the same, asking what each object does. One that is one-way keeps only its tops. */
    public Shape shape(Function<MapObject, TileGrid.Cell> kinds) {
        Walls walls = new Walls(Fix.ONE, Fix.ONE, Float2.ZERO);
        for (MapObject object : objects) {
            for (Solid solid : object.solids) {
                walls.add(solid, 0, 0, kinds.apply(object));
            }
        }
        return walls.toShape();
    }
}
