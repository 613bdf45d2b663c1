package dev.isotick.level;

import dev.isotick.internal.bits.IntList;
import dev.isotick.math.Float2;
import dev.isotick.physics.Shape;
import dev.isotick.space.TileGrid;
import java.util.ArrayList;
import java.util.List;

/** Gathers collision shapes on a grid of whole numbers, and makes one physics shape of their outlines. */
final class Walls {
    private final EdgeSum solid = new EdgeSum();
    private final EdgeSum oneWay = new EdgeSum();
    private final List<Shape> shapes = new ArrayList<>();
    private final double perUnitX;
    private final double perUnitY;
    private final Float2 offset;

    Walls(double perUnitX, double perUnitY, Float2 offset) {
        this.perUnitX = perUnitX;
        this.perUnitY = perUnitY;
        this.offset = offset;
    }

    void add(Solid shape, int x, int y, TileGrid.Cell kind) {
        int[] numbers = shape.numbers();
        if (kind == TileGrid.Cell.EMPTY) {
            return;
        }
        if (shape.isCircle()) {
            shapes.add(
                    Shape.circle((float) (numbers[2] / perUnitX)).at(unitsX(x + numbers[0]), unitsY(y + numbers[1])));
            return;
        }
        // A line has no inside to lose, so it gets one side only: the one that looks up.
        boolean backward = !shape.closed() && numbers[0] > numbers[numbers.length - 2];
        for (int i = 0; i < numbers.length - (shape.closed() ? 0 : 2); i += 2) {
            int from = backward ? i + 2 : i;
            int to = backward ? i : (i + 2) % numbers.length;
            (kind == TileGrid.Cell.SOLID ? solid : oneWay)
                    .add(x + numbers[from], y + numbers[from + 1], x + numbers[to], y + numbers[to + 1]);
        }
    }

    Shape toShape() {
        for (IntList chain : solid.chains(false)) {
            shapes.add(Shape.chain(inUnits(chain)));
        }
        for (IntList chain : oneWay.chains(true)) {
            shapes.add(Shape.chain(inUnits(chain)).oneWay());
        }
        return Shape.of(shapes.toArray(new Shape[0]));
    }

    private float[] inUnits(IntList chain) {
        float[] points = new float[chain.size()];
        for (int i = 0; i < points.length; i++) {
            points[i] = i % 2 == 0 ? unitsX(chain.get(i)) : unitsY(chain.get(i));
        }
        return points;
    }

    private float unitsX(int x) {
        return (float) (x / perUnitX + offset.x());
    }

    private float unitsY(int y) {
        return (float) (y / perUnitY + offset.y());
    }
}
