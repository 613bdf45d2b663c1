package dev.isotick.physics;

import dev.isotick.math.Float2;
import dev.isotick.world.World;

/** A meeting of two bodies, as one of them felt it. It is good until the rule that was given it returns. */
public final class Collision {
    enum Kind {
        BEGIN,
        END,
        HIT
    }

    private static final int TAG_BITS = 15;

    int entity;
    int other;
    /** Tells the meetings of one pair apart: by tags, and by whether a sensor is one of the two. */
    int key;

    double x;
    double y;
    double normalX;
    double normalY;
    double speed;
    /** Whether the step pushed them apart here. */
    boolean pressed;

    Collision() {}

    /** It is negative, so that a move to new rules never takes it for an id. */
    static int keyOf(Collider own, Collider other) {
        return ~(((own.part.sensor || other.part.sensor ? 1 : 0) << TAG_BITS | own.part.tag) << TAG_BITS
                | other.part.tag);
    }

    /** Returns the entity of the prefab that the rule listens to. */
    public int entity() {
        return entity;
    }

    /** Returns the other entity, or {@link World#GLOBAL} for the walls. At an end, it may no longer exist. */
    public int other() {
        return other;
    }

    /** Returns the {@linkplain Shape#tag tag} of the entity's own shape. */
    public int tag() {
        return ~key >> TAG_BITS & Shape.MAX_TAG;
    }

    /** Returns the tag of the other's shape. */
    public int otherTag() {
        return ~key & Shape.MAX_TAG;
    }

    /** Returns whether one of the two shapes is a sensor. */
    public boolean sensor() {
        return (~key >> (2 * TAG_BITS)) != 0;
    }

    /** Returns where they touch. At an end it is where they are nearest, or the entity's centre if the other is gone or far. */
    public Float2 point() {
        return new Float2((float) x, (float) y);
    }

    /** Returns the direction in which the other pushes the entity. At an end, it is zero if the other is gone or far. */
    public Float2 normal() {
        return new Float2((float) normalX, (float) normalY);
    }

    /** Returns how fast they were closing along the normal. It is negative if they were parting. */
    public float speed() {
        return (float) speed;
    }
}
