package dev.isotick.physics;

import dev.isotick.internal.geometry.Convex;
import org.jspecify.annotations.Nullable;

/** One convex piece of a {@link Shape}, with its material. It never changes once a shape has it. */
final class Part {
    /** Where a chain goes on from one end of an edge: the share of its direction that is onward, and toward the front. */
    record Bend(double ahead, double rise) {}

    Convex convex;
    double density = 1;
    double friction = 0.6;
    double bounce;
    boolean sensor;
    boolean oneWay;
    int layer;
    /** A bit for each layer that it passes through. */
    int ignored;

    int tag;
    /** For an edge, the bends at its first corner and its second. */
    final @Nullable Bend[] bends = new Bend[2];

    Part(Convex convex) {
        this.convex = convex;
    }

    Part copy() {
        Part copy = new Part(convex);
        copy.density = density;
        copy.friction = friction;
        copy.bounce = bounce;
        copy.sensor = sensor;
        copy.oneWay = oneWay;
        copy.layer = layer;
        copy.ignored = ignored;
        copy.tag = tag;
        copy.bends[0] = bends[0];
        copy.bends[1] = bends[1];
        return copy;
    }

    boolean isEdge() {
        return convex.innerRadius == 0;
    }

    boolean meets(Part other) {
        return ((ignored >>> other.layer | other.ignored >>> layer) & 1) == 0;
    }
}
