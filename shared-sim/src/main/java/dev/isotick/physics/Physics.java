package dev.isotick.physics;

import dev.isotick.internal.geometry.Convex;
import dev.isotick.internal.rules.PhysicsFields;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.rules.Step;
import dev.isotick.math.Float2;
import dev.isotick.math.Maths;
import dev.isotick.world.EntityField;
import dev.isotick.world.Float2Field;
import dev.isotick.world.FloatField;
import dev.isotick.world.Prefab;
import dev.isotick.world.Query;
import dev.isotick.world.RadiansField;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A game's rigid bodies. Declare it once, with {@code Game.physics}, as a field of the game. It takes a step at the end of
 * every tick, after the systems, and then runs the rules that listen for collisions.
 *
 * <p>A body's pose and velocity are ordinary fields, which rules may set at any time. Speeds are for each second. What is
 * done to an entity that is gone, or to a body that cannot answer it, has no effect.
 */
public final class Physics {

    private static final Part[] POINT = {new Part(Convex.of(0, 0, 0))};

    /** Where a body is. */
    public final Float2Field position;
    /** Which way it is turned. */
    public final RadiansField heading;
    /** How fast its centre of mass moves, unless it is fixed. */
    public final Float2Field velocity;
    /** How fast it turns, in radians a second, unless it is fixed. */
    public final FloatField spin;
    /** A joint's first body. */
    public final EntityField bodyA;
    /** A joint's second body. */
    public final EntityField bodyB;
    /** Where a joint holds its first body, in that body's own frame. */
    public final Float2Field anchorA;
    /** Where it holds the second. */
    public final Float2Field anchorB;

    private final PhysicsRules rules;

    Physics(Rulebook game, PhysicsFields fields) {
        rules = new PhysicsRules(game, fields);
        position = fields.position();
        heading = fields.heading();
        velocity = fields.velocity().precision(1 / 32.0);
        spin = fields.spin().precision(1 / 32.0);
        bodyA = fields.bodyA();
        bodyB = fields.bodyB();
        anchorA = fields.anchorA();
        anchorB = fields.anchorB();
        game.layout.onceFrozen(() ->
                game.steps.add(new Step("physics", world -> rules.in(world).step(world))));
    }

    /** Sets the gravity, in units a second squared; none unless told. A page has y pointing down. */
    public Physics gravity(float x, float y) {
        rules.layout.requireOpen();
        rules.gravityX = Require.finite("gravity", x);
        rules.gravityY = Require.finite("gravity", y);
        return this;
    }

    /** Says how many units make a metre; 1 unless told. Bodies behave best from a tenth of a metre to ten across. */
    public Physics metre(float units) {
        rules.layout.requireOpen();
        rules.metre = Require.positive("a metre", units);
        return this;
    }

    /** Makes each entity of a prefab a dynamic body of these shapes. The prefab gains the fields that that takes. */
    public Physics body(Prefab prefab, Shape... shapes) {
        return body(prefab, Body.dynamic(shapes));
    }

    /** Makes each entity of a prefab a body. */
    public Physics body(Prefab prefab, Body body) {
        rules.addBody(prefab, body);
        return this;
    }

    /** Adds shapes that never move, and are no state. As a body they are {@link World#GLOBAL}. */
    public Physics walls(Shape... shapes) {
        Shape all = Shape.of(shapes);
        return walls(() -> all);
    }

    /** Adds walls that come from an asset, such as a layer of a map. */
    public Physics walls(Supplier<Shape> shape) {
        rules.layout.requireOpen();
        rules.walls.add(shape);
        return this;
    }

    /** Makes each entity of a prefab a character: an upright body of one convex shape, which walks. */
    public Mover mover(Prefab prefab, Shape shape) {
        return new Mover(rules, prefab, shape);
    }

    /** Makes a prefab a joint that keeps two points as far apart as they were. */
    public Joint distanceJoint(Prefab prefab) {
        return rules.addJoint(prefab, Joint.Kind.DISTANCE, 0);
    }

    /** Makes a prefab a joint about which two bodies turn. */
    public Joint hingeJoint(Prefab prefab) {
        return rules.addJoint(prefab, Joint.Kind.HINGE, 0);
    }

    /** Makes a prefab a joint on which the second body slides, along a direction in the first's own frame. */
    public Joint sliderJoint(Prefab prefab, float axisRadians) {
        return rules.addJoint(prefab, Joint.Kind.SLIDER, axisRadians);
    }

    /** Makes a prefab a joint that holds two bodies as one. */
    public Joint weldJoint(Prefab prefab) {
        return rules.addJoint(prefab, Joint.Kind.WELD, 0);
    }

    /** Makes a prefab a joint on which the second body turns, sprung along the first's y: at 4 Hz, damped by 0.7, unless told. */
    public Joint wheelJoint(Prefab prefab) {
        return rules.addJoint(prefab, Joint.Kind.WHEEL, Maths.PI / 2).spring(4, 0.7f);
    }

    /** Adds a rule for when an entity of a prefab starts to touch a body, or to overlap one if either is a sensor. */
    public Physics onBegin(Prefab prefab, CollisionRule rule) {
        return listen(prefab, Collision.Kind.BEGIN, null, rule);
    }

    /** Does the same for some bodies only. */
    public Physics onBegin(Prefab prefab, Query others, CollisionRule rule) {
        return listen(prefab, Collision.Kind.BEGIN, others, rule);
    }

    /** Adds a rule for when what began has parted, or the other body is gone. */
    public Physics onEnd(Prefab prefab, CollisionRule rule) {
        return listen(prefab, Collision.Kind.END, null, rule);
    }

    /** Does the same for some bodies only. */
    public Physics onEnd(Prefab prefab, Query others, CollisionRule rule) {
        return listen(prefab, Collision.Kind.END, others, rule);
    }

    /** Adds a rule for when an entity of a prefab and a body meet at over a metre a second, even if they touched before. */
    public Physics onHit(Prefab prefab, CollisionRule rule) {
        return listen(prefab, Collision.Kind.HIT, null, rule);
    }

    /** Does the same for some bodies only. */
    public Physics onHit(Prefab prefab, Query others, CollisionRule rule) {
        return listen(prefab, Collision.Kind.HIT, others, rule);
    }

    /** Pushes a body at its centre of mass, all through this tick. */
    public void applyForce(World world, int entity, float x, float y) {
        Forces.push(
                rules, world, dynamic(world, entity), Require.finite("a force", x), Require.finite("a force", y), 0);
    }

    /** Pushes a body at a point of the world, all through this tick. */
    public void applyForce(World world, int entity, Float2 force, Float2 point) {
        RigidBody body = dynamic(world, entity);
        Forces.push(
                rules, world, body, force.x(), force.y(), Forces.torque(body, Require.finite("a force", force), point));
    }

    /** Twists a body, all through this tick. */
    public void applyTorque(World world, int entity, float torque) {
        Forces.push(rules, world, dynamic(world, entity), 0, 0, Require.finite("a torque", torque));
    }

    /** Strikes a body at its centre of mass. Its velocity changes at once, by this over its mass. */
    public void applyImpulse(World world, int entity, float x, float y) {
        Forces.strike(
                rules,
                world,
                dynamic(world, entity),
                Require.finite("an impulse", x),
                Require.finite("an impulse", y),
                0);
    }

    /** Strikes a body at a point of the world. */
    public void applyImpulse(World world, int entity, Float2 impulse, Float2 point) {
        RigidBody body = dynamic(world, entity);
        double torque = Forces.torque(body, Require.finite("an impulse", impulse), point);
        Forces.strike(rules, world, body, impulse.x(), impulse.y(), torque);
    }

    /** Gives a kinematic body the velocity that takes it to a place in this tick, carrying what stands on it. */
    public void moveTo(World world, int entity, float x, float y) {
        float perSecond = rules.game.ticksPerSecond;
        velocity.set(
                world,
                entity,
                (Require.finite("a place to move to", x) - position.x(world, entity)) * perSecond,
                (Require.finite("a place to move to", y) - position.y(world, entity)) * perSecond);
    }

    /** Returns a body's mass, or 0 unless it is dynamic. */
    public float mass(World world, int entity) {
        RigidBody body = dynamic(world, entity);
        return body == null ? 0 : (float) (1 / body.inverseMass);
    }

    /** Returns whether a body has been still for half a second, with all that it touches, and so is not simulated. */
    public boolean asleep(World world, int entity) {
        RigidBody body = dynamic(world, entity);
        return body != null && !body.isMoving() && WorldAccess.store(world).cells[body.asleepCell] != 0;
    }

    /**
     * Returns the first body on a line that passes a test, or null. Like every query it passes through sensors, and through a
     * one-way edge from behind. It counts as being in layer 0.
     */
    public @Nullable CastHit ray(World world, Float2 from, Float2 to, IntPredicate accept) {
        return Queries.cast(
                rules.in(world).index, POINT, Require.finite("a ray", from), 0, Require.finite("a ray", to), accept);
    }

    /** Returns the first body that a turned shape would meet on a straight way, among those that pass a test; or null. */
    public @Nullable CastHit cast(
            World world, Shape shape, float radians, Float2 from, Float2 to, IntPredicate accept) {
        return Queries.cast(
                rules.in(world).index,
                shape.parts,
                Require.finite("a cast", from),
                Require.finite("a cast's angle", radians),
                Require.finite("a cast", to),
                accept);
    }

    /** Returns the bodies that a turned shape would overlap at a place, each once, in an order that depends on state alone. */
    public int[] overlapping(World world, Shape shape, float radians, Float2 at) {
        return Queries.overlapping(
                rules.in(world).index, shape.parts, Require.finite("a place", at), Require.finite("an angle", radians));
    }

    /** Returns the gap between two bodies. It is negative if they overlap, and the largest float if one is gone. */
    public float distance(World world, int a, int b) {
        RigidBody first = rules.in(world).body(a);
        RigidBody second = rules.in(world).body(b);
        return first == null || second == null ? Float.MAX_VALUE : (float) Queries.distance(first, second);
    }

    /** Shows a world's bodies to a painter, then its joints, and then its contacts. */
    public void paint(World world, PhysicsPainter painter) {
        Painting.paint(rules, world, painter);
    }

    private Physics listen(Prefab prefab, Collision.Kind kind, @Nullable Query others, CollisionRule rule) {
        rules.addListener(prefab, new BodyType.Listener(kind, others, rule));
        return this;
    }

    private @Nullable RigidBody dynamic(World world, int entity) {
        RigidBody body = rules.in(world).body(entity);
        return body != null && body.type.dynamic ? body : null;
    }
}
