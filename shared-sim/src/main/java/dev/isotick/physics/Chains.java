package dev.isotick.physics;

import dev.isotick.internal.geometry.Convex;
import dev.isotick.math.Float2;
import java.util.ArrayList;
import java.util.List;

/** Makes a chain's edges, each of which knows how its neighbours lie. */
final class Chains {
    private Chains() {}

    /** A point that repeats the one before is dropped. A chain that ends where it began is closed. */
    static List<Part> edges(List<Float2> given) {
        List<Float2> points = new ArrayList<>();
        for (Float2 point : given) {
            if (points.isEmpty() || point.distance(points.get(points.size() - 1)) > 0) {
                points.add(point);
            }
        }
        int last = points.size() - 1;
        if (last < 1) {
            throw new IllegalArgumentException("a chain needs at least two different points");
        }
        boolean closed = last > 2 && points.get(0).distance(points.get(last)) == 0;
        List<Part> edges = new ArrayList<>();
        for (int i = 0; i < last; i++) {
            Float2 from = points.get(i);
            Float2 to = points.get(i + 1);
            Part edge = new Part(Convex.of(0, from.x(), from.y(), to.x(), to.y()));
            if (i > 0 || closed) {
                edge.bends[0] = bend(
                        edge.convex, -1, points.get(i > 0 ? i - 1 : last - 1).minus(from));
            }
            if (i + 1 < last || closed) {
                edge.bends[1] = bend(
                        edge.convex, 1, points.get(i + 1 < last ? i + 2 : 1).minus(to));
            }
            edges.add(edge);
        }
        return edges;
    }

    private static Part.Bend bend(Convex edge, int onward, Float2 way) {
        double frontX = edge.corners[Convex.NORMAL_X];
        double frontY = edge.corners[Convex.NORMAL_Y];
        return new Part.Bend(
                onward * (way.y() * frontX - way.x() * frontY) / way.length(),
                (way.x() * frontX + way.y() * frontY) / way.length());
    }
}
