package dev.isotick.physics;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Float2;
import dev.isotick.math.Maths;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;

/**
 * One kind of joint, which {@link Physics} declares on a prefab. Each joint is an entity of that prefab: {@link #join}
 * makes one, and despawning it or either of its bodies breaks it.
 *
 * <p>A spring, limits and a motor act on the way in which the joint is free to move. That is an angle for a hinge, and
 * a length for the others; but a wheel's motor turns it. It counts from where the joint was made, except that a
 * distance joint's limits are whole lengths. A weld takes only a spring.
 */
public final class Joint {
    enum Kind {
        DISTANCE,
        HINGE,
        SLIDER,
        WELD,
        WHEEL
    }

    final Prefab prefab;
    final Kind kind;
    /** In the first body's frame. */
    final double axisX;

    final double axisY;
    double hertz;
    double dampingRatio;
    boolean limited;
    double lower;
    double upper;
    boolean collides;

    private final PhysicsRules rules;
    private float motorSpeed;
    private float motorForce;

    Joint(PhysicsRules rules, Prefab prefab, Kind kind, float axisRadians) {
        this.rules = rules;
        this.prefab = prefab;
        this.kind = kind;
        axisX = Maths.cos((double) axisRadians);
        axisY = Maths.sin((double) axisRadians);
    }

    /**
     * Has it spring back to how it was made. A weld then bends.
     *
     * @param frequency how many times a second it would swing
     * @param damping 0 to swing for ever, and 1 to just not overshoot
     */
    public Joint spring(float frequency, float damping) {
        rules.layout.requireOpen();
        hertz = Require.positive("a spring's frequency", frequency);
        dampingRatio = Require.notNegative("a spring's damping", damping);
        return this;
    }

    /** Keeps it between two ends. A distance joint is then slack between them, as a rope is. */
    public Joint limits(float least, float most) {
        rules.layout.requireOpen();
        requireMoves("limits");
        lower = Require.finite("a joint's lower limit", least);
        upper = Require.that(
                Require.finite("a joint's upper limit", most) >= least,
                "a joint's upper limit",
                "its lower or more",
                most);
        if (kind == Kind.HINGE && (least <= -Maths.PI || most >= Maths.PI)) {
            throw new IllegalArgumentException("a hinge's limits are radians, and must be less than half a turn");
        }
        limited = true;
        return this;
    }

    /** Has each new joint {@linkplain #drive driven}. */
    public Joint motor(float speed, float maxForce) {
        rules.layout.requireOpen();
        checkMotor(speed, maxForce);
        motorSpeed = speed;
        motorForce = maxForce;
        return this;
    }

    /** Has its two bodies collide. Unless told, they pass through one another. */
    public Joint collides() {
        rules.layout.requireOpen();
        collides = true;
        return this;
    }

    /**
     * Joins two bodies as they now lie, at a point of the world, and returns the joint. Either may be {@link World#GLOBAL},
     * for the ground. It gives {@link World#NONE} if a body is gone, or the prefab is at its limit.
     */
    public int join(World world, int a, int b, Float2 at) {
        return join(world, a, at, b, at);
    }

    /** Does the same with a point of the world for each body, as a distance joint needs. */
    public int join(World world, int a, Float2 onA, int b, Float2 onB) {
        Require.finite("a joint's anchor", onA);
        Require.finite("a joint's anchor", onB);
        RigidBody first = rules.in(world).body(a);
        RigidBody second = rules.in(world).body(b);
        if (first == null || second == null) {
            return World.NONE;
        }
        if (a == b) {
            throw new IllegalArgumentException("a '" + prefab.name() + "' cannot join a body to itself");
        }
        int joint = prefab.spawn(world, world.owner(world.owner(a).present() ? a : b));
        rules.fields.bodyA().set(world, joint, a);
        rules.fields.bodyB().set(world, joint, b);
        rules.fields.anchorA().set(world, joint, local(first, onA));
        rules.fields.anchorB().set(world, joint, local(second, onB));
        write(world, joint, rules.jointRest, (float) (second.angle - first.angle), onA.distance(onB));
        write(world, joint, rules.motor, motorSpeed, motorForce);
        return joint;
    }

    /** Has a joint's motor aim at a speed, with at most a force or a torque. With a speed of 0 it brakes; with no force it is off. */
    public void drive(World world, int joint, float speed, float maxForce) {
        checkMotor(speed, maxForce);
        write(world, joint, rules.motor, speed, maxForce);
    }

    /** Returns the force with which a joint held its bodies in the last step, so that a rule can break it. */
    public float force(World world, int joint) {
        Store store = WorldAccess.store(world);
        double impulse = JointConstraint.linearImpulse(kind, store.cells, store.find(joint, rules.jointImpulses));
        return (float) (impulse / rules.in(world).tuning.substepSeconds);
    }

    private void checkMotor(float speed, float maxForce) {
        requireMoves("motor");
        Require.finite("a motor's speed", speed);
        Require.notNegative("a motor's force", maxForce);
    }

    private void requireMoves(String what) {
        if (kind == Kind.WELD) {
            throw new IllegalArgumentException("'" + prefab.name() + "' is a weld, which has no " + what);
        }
    }

    private static void write(World world, int joint, FieldInfo field, float first, float second) {
        WorldAccess.store(world)
                .write(joint, WorldAccess.store(world).find(joint, field), field.cellOf(first), field.cellOf(second));
    }

    private static Float2 local(RigidBody body, Float2 point) {
        double x = point.x() - body.x;
        double y = point.y() - body.y;
        return new Float2((float) (body.cos * x + body.sin * y), (float) (body.cos * y - body.sin * x));
    }
}
