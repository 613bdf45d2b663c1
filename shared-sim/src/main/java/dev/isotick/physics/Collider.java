package dev.isotick.physics;

import dev.isotick.internal.geometry.Box;
import dev.isotick.internal.geometry.BoxTree;
import dev.isotick.internal.geometry.Convex;
import java.util.ArrayList;
import java.util.List;

/** One part of one body, where it is in the world. */
final class Collider {
    final RigidBody body;
    final int index;
    final Convex shape = new Convex();
    /** Holds all that it could be in contact with in the next step. It depends on state alone. */
    final Box box = new Box();
    /** Its box is larger, so that it seldom has to move. It depends on the past, and must not show in any result. */
    final BoxTree.Node<Collider> leaf;
    /** Those that it could collide with and whose leaves overlap its own, in order. */
    final List<Collider> neighbours = new ArrayList<>();

    Part part;
    boolean inTree;

    Collider(RigidBody body, int index, Part part) {
        this.body = body;
        this.index = index;
        this.part = part;
        leaf = new BoxTree.Node<>(this);
    }

    /** Adds it to a list that is in order of slot and part. */
    void insertInto(List<Collider> sorted) {
        int low = 0;
        for (int high = sorted.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (sorted.get(middle).isBefore(this)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        sorted.add(low, this);
    }

    /** Returns whether it is the first of a pair, whichever of them found the other. An edge always is. */
    boolean leads(Collider other) {
        return part.isEdge() == other.part.isEdge() ? isBefore(other) : part.isEdge();
    }

    boolean canMeet(Collider other) {
        BodyType type = body.type;
        BodyType otherType = other.body.type;
        boolean matters = part.sensor == other.part.sensor
                ? !part.sensor && (type.dynamic || otherType.dynamic)
                : type.moves || otherType.moves;
        return matters && body != other.body && part.meets(other.part) && !(part.isEdge() && other.part.isEdge());
    }

    /** Returns whether it and a neighbour may stop one another. */
    boolean blocks(Collider other) {
        return !part.sensor && !other.part.sensor && !body.passesThrough(other.body);
    }

    /** For a one-way edge: returns whether it stops what lies this way from it, which is within 60° of its front. */
    boolean isInFront(double x, double y) {
        return x * shape.corners[Convex.NORMAL_X] + y * shape.corners[Convex.NORMAL_Y] > 0.5;
    }

    private boolean isBefore(Collider other) {
        return body == other.body ? index < other.index : body.slot < other.body.slot;
    }
}
