package dev.isotick.physics;

import dev.isotick.internal.geometry.Convex;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Maths;
import dev.isotick.world.Float2Field;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.Objects;

/**
 * Walks a prefab's characters over slopes, steps, moving platforms and one-way ledges. Each is a dynamic body with no
 * friction, so it pushes, is pushed and has weight. Up is against gravity, along y.
 */
public final class Mover {
    private static final double DROP_SECONDS = 0.25;
    /** A surface that looks upward by less than this is a wall. */
    private static final double UPRIGHT = 0.02;

    private final PhysicsRules rules;
    private final BodyType type;
    /** The body that it stands on, or none. */
    private final FieldInfo ground;
    /** The normal of the ground that it last walked along, and the ground's own speed that way. */
    private final FieldInfo footing;

    private final FieldInfo dropTicks;
    private double slopeCosine = Maths.cos(0.9);
    private double stepHeight;
    private double groundAcceleration = Double.MAX_VALUE;
    private double airAcceleration = Double.MAX_VALUE;

    Mover(PhysicsRules rules, Prefab prefab, Shape shape) {
        if (shape.parts.length == 0 || shape.parts[0].sensor) {
            throw new IllegalArgumentException("the first shape of '" + prefab.name() + "' must be solid, to walk on");
        }
        this.rules = rules;
        type = rules.addBody(prefab, Body.dynamic(shape.friction(0)).fixedRotation());
        ground = rules.field("ground", FieldInfo.Kind.ENTITY, 1);
        footing = rules.field("footing", FieldInfo.Kind.FLOAT3, 3);
        dropTicks = rules.field("drop-ticks", FieldInfo.Kind.INT, 1).range(0, 255);
        type.row.include(ground, footing, dropTicks);
        type.dropTicks = dropTicks;
        Convex convex = shape.parts[0].convex;
        stepHeight = (convex.reach(0, 1) + convex.reach(0, -1)) / 4;
    }

    /** Sets the steepest slope that it stands on and walks up; 0.9, or about 52°, unless told. */
    public Mover maxSlope(float radians) {
        rules.layout.requireOpen();
        slopeCosine = Maths.cos(
                (double) Require.that(radians >= 0 && radians <= 1.5f, "a slope", "0 to 1.5 radians", radians));
        return this;
    }

    /** Sets the highest step that it walks up, and the deepest that it walks down; a quarter of its height unless told. */
    public Mover stepHeight(float height) {
        rules.layout.requireOpen();
        stepHeight = Require.notNegative("a step's height", height);
        return this;
    }

    /** Limits how fast it changes its speed, and so how hard it pushes. Unless told, it takes any speed at once. */
    public Mover acceleration(float onGround, float inAir) {
        rules.layout.requireOpen();
        groundAcceleration = Require.positive("a character's acceleration", onGround);
        airAcceleration = Require.notNegative("a character's acceleration", inAir);
        return this;
    }

    /** Has a character walk at a speed, toward +x or -x, over whatever it stands on. Call it on every tick, with 0 to stand. */
    public void walk(World world, int entity, float speed) {
        Require.finite("a walking speed", speed);
        PhysicsWorld physics = rules.in(world);
        Store store = WorldAccess.store(world);
        store.set(entity, dropTicks, Math.max(0, store.get(entity, dropTicks) - 1));
        RigidBody body = physics.body(entity);
        if (body == null) {
            return;
        }
        if (findGround(store, physics, body)) {
            walkOnGround(world, physics, body, speed);
        } else {
            store.set(entity, ground, World.NONE);
            double next = toward(body.velocityX, speed, airAcceleration * physics.tuning.tickSeconds);
            rules.fields.velocity().set(world, entity, (float) next, (float) body.velocityY);
        }
        meetObstacle(world, physics, Objects.requireNonNull(physics.body(entity)));
    }

    /** Sends a character up at a speed, on top of any at which its ground rises. It need not be on the ground. */
    public void jump(World world, int entity, float speed) {
        RigidBody under = rules.in(world).body(ground(world, entity));
        double lift = under == null ? 0 : Math.max(0, up() * under.velocityY);
        Float2Field velocity = rules.fields.velocity();
        velocity.set(world, entity, velocity.x(world, entity), (float)
                (up() * (Require.finite("a jump's speed", speed) + lift)));
        WorldAccess.store(world).set(entity, ground, World.NONE);
    }

    /** Has a character fall through one-way edges for a quarter of a second. */
    public void drop(World world, int entity) {
        WorldAccess.store(world).set(entity, dropTicks, 1 + (int) (DROP_SECONDS * rules.game.ticksPerSecond));
    }

    /** Returns what a character stood on when it last walked: an entity, {@link World#GLOBAL}, or {@link World#NONE}. */
    public int ground(World world, int entity) {
        return WorldAccess.store(world).get(entity, ground);
    }

    /** Returns whether it stood on anything. */
    public boolean onGround(World world, int entity) {
        return ground(world, entity) != World.NONE;
    }

    /** One that was on the ground follows it down a step or a slope, unless something has thrown it off. */
    private boolean findGround(Store store, PhysicsWorld physics, RigidBody body) {
        MoverProbe probe = physics.probe;
        Collider own = body.colliders.get(0);
        boolean stood = store.get(body.id, ground) != World.NONE;
        double seconds = physics.tuning.tickSeconds;
        double fall = Math.max(0, -up() * body.velocityY) * seconds;
        double descent = stepHeight + Math.abs(body.velocityX) * seconds / slopeCosine;
        double reach = probe.skin / slopeCosine + probe.skin + (stood ? Math.max(fall, descent) : fall);
        if (!probe.cast(own, 0, 0, 0, -up(), reach, up()) || !canStand(probe, own, -up() * probe.distance)) {
            return false;
        }
        double rising = relativeSpeed(body, probe, probe.normalX, probe.normalY);
        if (!stood) {
            return rising < physics.tuning.hitSpeed / 2;
        }
        double offLast = body.velocityX * footing(store, body, 0)
                + body.velocityY * footing(store, body, 1)
                - footing(store, body, 2);
        return Math.min(rising, offLast) < physics.tuning.hitSpeed;
    }

    /** A round foot can rest on the corner of a step, which is steep where they touch. */
    private boolean canStand(MoverProbe probe, Collider own, double offsetY) {
        double overFeet = up() * (probe.y - offsetY) + own.shape.reach(0, -up());
        return probe.normalY * up() >= slopeCosine
                || (probe.faceY * up() >= slopeCosine
                        && probe.normalY * up() > UPRIGHT
                        && overFeet <= stepHeight + 2 * probe.skin);
    }

    private void walkOnGround(World world, PhysicsWorld physics, RigidBody body, double speed) {
        Store store = WorldAccess.store(world);
        MoverProbe probe = physics.probe;
        RigidBody under = Objects.requireNonNull(probe.met).body;
        boolean stood = store.get(body.id, ground) != World.NONE;
        // Going off a corner it keeps to the line of the face, or it would curl round the edge and lose its speed.
        boolean leavesCorner = speed * probe.normalX > 0;
        double normalX = leavesCorner ? probe.faceX : probe.normalX;
        double normalY = leavesCorner ? probe.faceY : probe.normalY;
        double aheadX = up() * normalY;
        double aheadY = -up() * normalX;
        double now = relativeSpeed(body, probe, stood ? aheadX : 1, stood ? aheadY : 0);
        if (stood) {
            double before = relativeSpeed(body, probe, up() * footing(store, body, 1), -up() * footing(store, body, 0));
            now = Math.abs(before) > Math.abs(now) ? before : now;
        }
        double next = toward(now, speed, groundAcceleration * physics.tuning.tickSeconds);
        // It still lands with its full weight.
        double into = stood ? 0 : Math.min(0, relativeSpeed(body, probe, normalX, normalY));
        double groundX = under.speedAt(probe.x, probe.y, 1, 0);
        double groundY = under.speedAt(probe.x, probe.y, 0, 1);
        rules.fields.velocity().set(world, body.id, (float) (groundX + next * aheadX + into * normalX), (float)
                (groundY + next * aheadY + into * normalY));

        // What gravity would do along the ground is taken back, and the rest is its weight.
        double downhill = (rules.gravityY * normalX - rules.gravityX * normalY) / body.inverseMass;
        Forces.push(rules, world, body, downhill * normalY, -downhill * normalX, 0);
        if (probe.gap > physics.tuning.slop) {
            rules.fields.position().add(world, body.id, 0, (float) (-up() * probe.gap));
        }
        store.set(body.id, ground, under.id);
        int at = store.find(body.id, footing);
        store.write(body.id, at, footing.cellOf((float) normalX), footing.cellOf((float) normalY));
        store.write(body.id, at + 2, footing.cellOf((float) (groundX * normalX + groundY * normalY)));
    }

    /** With no friction it would glide up a slope that is too steep, so it is stopped short of one. */
    private void meetObstacle(World world, PhysicsWorld physics, RigidBody body) {
        MoverProbe probe = physics.probe;
        Collider own = body.colliders.get(0);
        boolean standing = onGround(world, body.id);
        double dx = body.velocityX * physics.tuning.tickSeconds;
        double dy = standing ? body.velocityY * physics.tuning.tickSeconds : 0;
        double travel = Math.sqrt(dx * dx + dy * dy);
        if (dx == 0
                || !probe.cast(own, 0, 0, dx / travel, dy / travel, travel + 2 * probe.skin, up())
                || probe.normalY * up() >= slopeCosine
                || probe.normalX * dx >= 0) {
            return;
        }
        boolean steep = probe.normalY * up() > UPRIGHT && !Objects.requireNonNull(probe.met).body.type.dynamic;
        double free = Math.max(0, probe.gap) / travel;
        if (standing
                && climbStep(world, probe, own, Math.signum(dx), Math.abs(dx) / travel * probe.distance + probe.skin)) {
            return;
        }
        if (steep && free < 1) {
            float y = (float) (standing ? free * body.velocityY : body.velocityY);
            rules.fields.velocity().set(world, body.id, (float) (free * body.velocityX), y);
        }
    }

    /** Goes up, ahead and down again, and stays there if that is higher ground. */
    private boolean climbStep(World world, MoverProbe probe, Collider own, double way, double ahead) {
        probe.cast(own, 0, 0, 0, up(), stepHeight + probe.skin, up());
        double rise = probe.distance - probe.skin;
        if (rise <= 0
                || probe.cast(own, 0, up() * rise, way, 0, ahead, up())
                || !probe.cast(own, way * ahead, up() * rise, 0, -up(), rise, up())) {
            return false;
        }
        double height = up() * probe.y + own.shape.reach(0, -up());
        if (height > stepHeight + probe.skin / 2 || !canStand(probe, own, up() * (rise - probe.distance))) {
            return false;
        }
        rules.fields.position().add(world, own.body.id, (float) (way * ahead), (float)
                (up() * (rise - probe.distance + probe.skin)));
        return true;
    }

    private double footing(Store store, RigidBody body, int lane) {
        return Numbers.toFloat(store.cells[store.find(body.id, footing) + lane]);
    }

    /** Returns the way along y that is up. */
    private double up() {
        return rules.gravityY < 0 ? 1 : -1;
    }

    private static double relativeSpeed(RigidBody body, MoverProbe probe, double x, double y) {
        return body.velocityX * x
                + body.velocityY * y
                - Objects.requireNonNull(probe.met).body.speedAt(probe.x, probe.y, x, y);
    }

    private static double toward(double from, double to, double most) {
        return Math.abs(to - from) <= most ? to : from + Math.signum(to - from) * most;
    }
}
