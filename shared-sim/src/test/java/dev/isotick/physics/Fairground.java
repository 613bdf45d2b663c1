package dev.isotick.physics;

import dev.isotick.game.Button;
import dev.isotick.game.Game;
import dev.isotick.game.Stick;
import dev.isotick.game.Sync;
import dev.isotick.math.Dice;
import dev.isotick.math.Float2;
import dev.isotick.math.Maths;
import dev.isotick.world.Float2Field;
import dev.isotick.world.FloatField;
import dev.isotick.world.IntField;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.RadiansField;
import dev.isotick.world.World;

/** Every kind of body, shape, joint and query, kept in motion by its players and its own rules. Browsers run it too. */
public final class Fairground extends Game {
    private static final Shape[] JUNK = {
        Shape.circle(0.4f).bounce(0.6f),
        Shape.box(0.9f, 0.7f),
        Shape.capsule(1.4f, 0.5f).friction(0.1f),
        Shape.polygon(0, -0.5f, 0.6f, 0.1f, 0.2f, 0.5f, -0.5f, 0.3f).layer(1).ignoring(1),
        Shape.concave(0, 0, 1.2f, 0, 1.2f, 0.4f, 0.4f, 0.4f, 0.4f, 1, 0, 1)
    };

    final Stick move = stick("move");
    final Button act = button("act");
    final Float2Field pos = float2("pos");
    final RadiansField heading = radians("heading");
    final IntField variety = integer("variety");
    final FloatField size = number("size").initially(1);
    /** A hash of every collision and of what the queries found. */
    final IntField heard = global(integer("heard"));

    final IntField broken = global(integer("broken"));
    final Prefab car = playerPrefab("car").limit(1);
    final Prefab tyre = playerPrefab("tyre").limit(2);
    final Prefab axle = playerPrefab("axle").limit(2);
    final Prefab walker = playerPrefab("walker").limit(1);
    final Prefab junk;
    final Prefab crate = prefab("crate").limit(8);
    final Prefab shot = prefab("shot").limit(2);
    final Prefab lift = prefab("lift").limit(1);
    final Prefab zone = prefab("zone").limit(1);
    final Prefab post = scenePrefab("post").limit(2);

    final Physics physics = physics(pos, heading);
    final Mover mover = physics.mover(walker, Shape.capsule(0.7f, 1.5f)).acceleration(60, 20);
    final Joint wheel = physics.wheelJoint(axle).limits(-0.2f, 0.2f);
    final Joint spring =
            physics.distanceJoint(prefab("spring").limit(1)).spring(2, 0.1f).limits(1, 4);
    final Joint hinge = physics.hingeJoint(prefab("hinge").limit(1)).motor(2, 300);
    final Joint slider =
            physics.sliderJoint(prefab("slider").limit(1), 0.3f).limits(-2, 2).spring(1, 0.1f);
    final Prefab glue = prefab("glue").limit(2);
    final Joint weld = physics.weldJoint(glue);

    public Fairground() {
        this(20, 12);
    }

    Fairground(float gravity, int mostJunk) {
        super("fairground");
        setSeats(2);
        setModes(Sync.values());
        junk = prefab("junk").limit(mostJunk);
        physics.gravity(0, gravity)
                .walls(Shape.loop(-16, -14, 16, -14, 16, -2, 12, 0, 3, 0, 0, -0.6f, -3, 0, -16, 0))
                .walls(Shape.chain(4, -3, 9, -3.5f).oneWay(), Shape.chain(20, -9, 20, 0, 30, 0, 30, -9, 20, -9))
                .body(car, Shape.box(2, 0.5f), Shape.circle(0.35f).at(0, -0.4f))
                .body(tyre, Shape.circle(0.35f).friction(1.5f))
                .body(junk, Body.dynamic(JUNK).chosenBy(variety).scaledBy(size).damping(0.05f, 0.1f))
                .body(crate, Shape.box(1, 1))
                .body(
                        shot,
                        Body.dynamic(Shape.circle(0.15f).bounce(0.7f).density(9))
                                .fast()
                                .gravityScale(0.5f))
                .body(lift, Body.kinematic(Shape.box(3, 0.4f)))
                .body(zone, Body.fixed(Shape.box(6, 3).sensor()))
                .body(post, Body.fixed(Shape.capsule(0.5f, 2)))
                .onBegin(zone, this::hear)
                .onEnd(zone, this::hear)
                .onBegin(junk, anyOf(junk, crate, car), this::hear)
                .onHit(shot, junk, (world, hit) -> world.despawn(hit.other()));
        scene("fair", world -> place(world, post, -8, -6));
        onStart(this::build);
        onJoin(this::join);
        playerSystem(
                "drive",
                (world, player) -> axle.forEach(world, (w, joint) -> {
                    if (w.owner(joint) == player) {
                        wheel.drive(w, joint, 25 * move.direction(player).x(), 8);
                    }
                }));
        system("walk", walker, (world, e) -> {
            mover.walk(world, e, -6 * move.direction(world.owner(e)).x());
            if (act.pressed(world.owner(e)) && mover.onGround(world, e)) {
                mover.jump(world, e, 13);
            }
        });
        system("lift", lift, (world, e) -> physics.moveTo(world, e, -12, -3 + 1.5f * Maths.sin(world.tick() / 50f)));
        system("stir", this::stir).hostOnly();
        computer(dice -> (world, me, pad) -> {
            if (dice.chance(1, 40)) {
                pad.set(move, dice.between(-1, 1), 0);
                pad.set(act, dice.chance(1, 2));
            }
        });
    }

    private void build(World world) {
        place(world, lift, -12, -3);
        place(world, zone, 0, -2);
        spring.join(world, World.GLOBAL, new Float2(-4, -9), place(world, crate, -2, -7), new Float2(-2.5f, -7));
        hinge.join(world, World.GLOBAL, place(world, crate, 7, -8), new Float2(6, -8));
        slider.join(world, World.GLOBAL, place(world, crate, 12, -7), new Float2(12, -7));
        for (int i = 0; i < 4; i++) {
            place(world, crate, 25, -0.5f - i);
        }
    }

    private void join(World world, Player player) {
        float x = player.seat() == 0 ? -7 : 7;
        int body = car.spawn(world, player);
        pos.set(world, body, x, -0.8f);
        for (int side = -1; side <= 1; side += 2) {
            int e = tyre.spawn(world, player);
            pos.set(world, e, x + 0.8f * side, -0.4f);
            wheel.join(world, body, e, pos.get(world, e));
        }
        pos.set(world, walker.spawn(world, player), x / 2, -2);
    }

    private void stir(World world) {
        Dice dice = world.random();
        if (world.tick() % 45 == 0) {
            int e = place(world, junk, dice.between(-14f, 14f), -12);
            variety.set(world, e, dice.below(JUNK.length));
            size.set(world, e, dice.between(0.7f, 1.4f));
            int beside = place(world, junk, pos.x(world, e) + 1, -12);
            weld.join(world, e, beside, pos.get(world, e));
        }
        if (world.tick() % 100 == 0) {
            world.despawn(shot.first(world));
            // One in five goes to the side room, where a stack sleeps between shots.
            int e = place(world, shot, world.tick() % 500 == 0 ? 21 : 0, -4);
            physics.velocity.set(world, e, Float2.polar(dice.between(0, Maths.TAU), 120));
        }
        glue.forEach(world, (w, joint) -> {
            if (weld.force(w, joint) > 150) {
                w.despawn(joint);
                broken.add(w, 1);
            }
        });
        Float2 to = Float2.polar(world.tick() / 30f, 30);
        note(world, physics.ray(world, new Float2(0, -6), to, any -> true));
        note(world, physics.cast(world, JUNK[4], 1, new Float2(0, -10), to, e -> e != World.GLOBAL));
        for (int e : physics.overlapping(world, JUNK[2], 0, new Float2(to.x() / 3, -0.5f))) {
            physics.applyForce(world, e, new Float2(0, -15), new Float2(to.x() / 3, 0));
        }
    }

    private void note(World world, CastHit hit) {
        if (hit != null) {
            heard.set(world, 31 * heard.get(world) + hit.entity() + Float.floatToIntBits(hit.fraction()));
        }
    }

    private void hear(World world, Collision collision) {
        int details = Float.floatToIntBits(
                collision.speed() + collision.point().x() + collision.normal().y());
        heard.set(world, 31 * heard.get(world) + collision.other() + details);
    }

    private int place(World world, Prefab prefab, float x, float y) {
        int e = prefab.spawn(world);
        pos.set(world, e, x, y);
        return e;
    }
}
