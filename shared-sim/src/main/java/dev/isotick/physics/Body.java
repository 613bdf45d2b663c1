package dev.isotick.physics;

import dev.isotick.world.FloatField;
import dev.isotick.world.IntField;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a prefab's entities move, and their shapes. It never changes: each option gives a new one. */
public final class Body {
    enum Kind {
        FIXED,
        KINEMATIC,
        DYNAMIC
    }

    final Kind kind;
    final List<Shape> shapes;
    double damping;
    double spinDamping;
    double gravityScale = 1;
    boolean turns = true;
    boolean fast;
    boolean sleeps = true;

    @Nullable
    IntField choice;

    @Nullable
    FloatField scale;

    private Body(Kind kind, List<Shape> shapes) {
        this.kind = kind;
        this.shapes = shapes;
    }

    /** Returns a body that gravity, forces, joints and contacts move. */
    public static Body dynamic(Shape... shapes) {
        return new Body(Kind.DYNAMIC, List.of(shapes));
    }

    /** Returns a body that moves at the velocity that rules give it, whatever is in its way. */
    public static Body kinematic(Shape... shapes) {
        return new Body(Kind.KINEMATIC, List.of(shapes));
    }

    /** Returns a static body, which stays where rules put it. */
    public static Body fixed(Shape... shapes) {
        return new Body(Kind.FIXED, List.of(shapes));
    }

    /** Slows it and its spin, as air would. With 1, what is left after a second is 1/e. */
    public Body damping(float ofVelocity, float ofSpin) {
        Body copy = copyOfDynamic("damping");
        copy.damping = Require.notNegative("damping", ofVelocity);
        copy.spinDamping = Require.notNegative("damping", ofSpin);
        return copy;
    }

    /** Multiplies the gravity that it feels. */
    public Body gravityScale(float factor) {
        Body copy = copyOfDynamic("a gravity scale");
        copy.gravityScale = Require.finite("a gravity scale", factor);
        return copy;
    }

    /** Has no force or contact turn it. */
    public Body fixedRotation() {
        Body copy = copyOfDynamic("fixed rotation");
        copy.turns = false;
        return copy;
    }

    /** Keeps it from passing through other dynamic bodies at speed. No body passes through a fixed or kinematic one. */
    public Body fast() {
        Body copy = copyOfDynamic("fast()");
        copy.fast = true;
        return copy;
    }

    /** Keeps it awake, and so all that it touches. */
    public Body neverSleeps() {
        Body copy = copyOfDynamic("neverSleeps()");
        copy.sleeps = false;
        return copy;
    }

    /** Gives each entity just one of the shapes: the one that a field of it numbers, from 0. */
    public Body chosenBy(IntField field) {
        Body copy = copy();
        copy.choice = field;
        return copy;
    }

    /** Has a field of each entity multiply its size, and so its mass by the square. It must be above 0. */
    public Body scaledBy(FloatField field) {
        Body copy = copy();
        copy.scale = field;
        return copy;
    }

    private Body copyOfDynamic(String option) {
        if (kind != Kind.DYNAMIC) {
            throw new IllegalArgumentException(option + " is only for a dynamic body");
        }
        return copy();
    }

    private Body copy() {
        Body copy = new Body(kind, shapes);
        copy.damping = damping;
        copy.spinDamping = spinDamping;
        copy.gravityScale = gravityScale;
        copy.turns = turns;
        copy.fast = fast;
        copy.sleeps = sleeps;
        copy.choice = choice;
        copy.scale = scale;
        return copy;
    }
}
