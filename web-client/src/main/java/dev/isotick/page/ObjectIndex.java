package dev.isotick.page;

import dev.isotick.level.MapObject;
import dev.isotick.level.ObjectLayer;
import dev.isotick.math.Fix;
import dev.isotick.space.GridCell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the objects of a layer that may be in sight, in the order in which they are drawn, without looking at the rest. */
final class ObjectIndex {
    private static final int SQUARE_UNITS = 16;
    /** One that lies in more squares than this is always looked at. */
    private static final int MAX_SQUARES = 64;

    private final List<MapObject> drawn = new ArrayList<>();
    private final Map<GridCell, List<Integer>> bySquare = new HashMap<>();
    private final List<Integer> large = new ArrayList<>();

    /** Takes how far past its own box a picture may be drawn. */
    ObjectIndex(ObjectLayer layer, double margin) {
        for (MapObject object : layer.inDrawingOrder()) {
            if (object.tile() != null || object.text() != null) {
                Area box = new Area(
                        Fix.toDouble(object.left()) - margin,
                        Fix.toDouble(object.top()) - margin,
                        Fix.toDouble(object.left()) + Fix.toDouble(object.width()) + margin,
                        Fix.toDouble(object.top()) + Fix.toDouble(object.height()) + margin);
                if (squaresIn(box) > MAX_SQUARES) {
                    large.add(drawn.size());
                } else {
                    forEachSquare(
                            box,
                            square -> bySquare.computeIfAbsent(square, unused -> new ArrayList<>())
                                    .add(drawn.size()));
                }
                drawn.add(object);
            }
        }
    }

    List<MapObject> in(Area sight) {
        if (squaresIn(sight) > drawn.size()) {
            return drawn;
        }
        Set<Integer> found = new HashSet<>(large);
        forEachSquare(sight, square -> found.addAll(bySquare.getOrDefault(square, List.of())));
        List<Integer> order = new ArrayList<>(found);
        Collections.sort(order);
        List<MapObject> objects = new ArrayList<>();
        order.forEach(index -> objects.add(drawn.get(index)));
        return objects;
    }

    private static double squaresIn(Area area) {
        return (area.width() / SQUARE_UNITS + 1) * (area.height() / SQUARE_UNITS + 1);
    }

    private static void forEachSquare(Area area, Consumer<GridCell> action) {
        for (int row = (int) Math.floor(area.top() / SQUARE_UNITS); row <= area.bottom() / SQUARE_UNITS; row++) {
            for (int column = (int) Math.floor(area.left() / SQUARE_UNITS);
                    column <= area.right() / SQUARE_UNITS;
                    column++) {
                action.accept(new GridCell(column, row));
            }
        }
    }
}
