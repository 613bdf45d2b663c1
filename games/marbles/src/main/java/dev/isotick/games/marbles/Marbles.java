package dev.isotick.games.marbles;

import dev.isotick.game.Action;
import dev.isotick.game.Button;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.Pad;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Stick;
import dev.isotick.game.Sync;
import dev.isotick.math.Angle;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Quat;
import dev.isotick.math.Vec2;
import dev.isotick.math.Vec3;
import dev.isotick.world.EnumField;
import dev.isotick.world.IntField;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.QuatField;
import dev.isotick.world.Vec3Field;
import dev.isotick.world.World;

/** Marbles roll on a round table, hop for gems and knock each other off. Y points up, as it does in three.js. */
public final class Marbles extends Game {
    private static final int TABLE_RADIUS = Fix.of(9);
    private static final int RADIUS = Fix.HALF;
    private static final int PUSH = Fix.ratio(1, 150);
    private static final int DRAG = Fix.ratio(97, 100);
    private static final int GRAVITY = Fix.ratio(1, 90);
    private static final int HOP = Fix.ratio(1, 4);
    /** How many turns a marble makes as it rolls one unit: 1 / (2 pi r). */
    private static final int TURNS_PER_UNIT = Fix.ratio(318, 1000);

    private static final int GEMS = 6;

    /** What a marble looks like. */
    public enum Finish {
        GLASS,
        STEEL,
        GOLD
    }

    public final Stick roll = stick("roll");
    public final Button hop = button("hop");

    public final Vec3Field pos = vec3("pos");
    public final Vec3Field vel = vec3("vel");
    public final QuatField turn = quat("turn");
    public final EnumField<Finish> finish = choice("finish", Finish.values());
    public final IntField score = perPlayer(integer("score"));

    public final Prefab marble = playerPrefab("marble", pos, vel, turn, finish).limit(1);
    public final Prefab gem = prefab("gem", pos).limit(GEMS);

    public final Action polish = action("polish", finish);
    public final Event hopped = event("hopped", pos);
    public final Event collected = event("collected", pos);

    public Marbles() {
        super("marbles");
        describe(
                "Marbles",
                "Roll and hop for gems, and knock the others off the table. It is drawn in JavaScript, with three.js.");
        setDefaults(Settings.builder().set(Setting.COMPUTERS, 2));
        setModes(Sync.values());
        enableChat();
        onStart(world -> {
            for (int i = 0; i < GEMS; i++) {
                scatter(world, gem.spawn(world));
            }
        });
        onJoin((world, player) -> drop(world, marble.spawn(world, player)));
        onAction(
                polish,
                (world, player, data) ->
                        data.get(finish) == Finish.GOLD && score.get(player) < 10 ? "Gold takes 10 gems." : null,
                (world, player, data) -> finish.set(world, marble.ownedBy(player), data.get(finish)));
        system("roll", marble, this::roll);
        system("knock", marble, this::knock).hostOnly();
        system("collect", marble, this::collect).hostOnly();
        computer(dice -> this::chaseGem);
    }

    private void roll(World world, int e) {
        Player player = world.owner(e);
        Vec3 at = pos.get(world, e);
        Vec3 speed = vel.get(world, e);
        boolean onTable = at.y() == RADIUS && Vec2.length(at.x(), at.z()) < TABLE_RADIUS;
        int rise = onTable ? 0 : speed.y() - GRAVITY;
        if (onTable && hop.pressed(player)) {
            rise = HOP;
            hopped.emit(world, e).set(pos, at);
        }
        Vec3 along = speed.times(DRAG).plus(new Vec3(roll.x(player), 0, roll.y(player)).times(PUSH));
        Vec3 next = at.plus(new Vec3(along.x(), rise, along.z()));
        boolean lands = at.y() >= RADIUS && next.y() < RADIUS && Vec2.length(next.x(), next.z()) < TABLE_RADIUS;
        pos.set(world, e, next.x(), lands ? RADIUS : next.y(), next.z());
        vel.set(world, e, along.x(), rise, along.z());

        Vec3 axle = new Vec3(along.z(), 0, -along.x());
        if (axle.length() > 0) {
            Quat spin = Quat.about(axle.normalised(), Fix.mul(axle.length(), TURNS_PER_UNIT));
            turn.set(world, e, spin.times(turn.get(world, e)).normalised());
        }
        if (next.y() < Fix.of(-12)) {
            score.set(player, Math.max(0, score.get(player) - 3));
            drop(world, e);
        }
    }

    private void knock(World world, int e) {
        for (int other = marble.next(world, e); other != World.NONE; other = marble.next(world, other)) {
            Vec3 apart = pos.get(world, other).minus(pos.get(world, e));
            int closing = vel.get(world, e).minus(vel.get(world, other)).dot(apart.normalised());
            if (apart.length() < 2 * RADIUS && closing > 0) {
                Vec3 kick = apart.normalised().times(closing + 8 * PUSH);
                vel.add(world, other, kick);
                vel.add(world, e, Vec3.ZERO.minus(kick));
            }
        }
    }

    private void collect(World world, int e) {
        int nearest = nearestGem(world, e);
        if (pos.get(world, nearest).distance(pos.get(world, e)) < 2 * RADIUS) {
            score.add(world.owner(e), 1);
            collected.emit(world, nearest).set(pos, pos.get(world, nearest));
            scatter(world, nearest);
        }
    }

    private int nearestGem(World world, int e) {
        Vec3 at = pos.get(world, e);
        int nearest = gem.first(world);
        for (int other = nearest; other != World.NONE; other = gem.next(world, other)) {
            nearest =
                    pos.get(world, other).distance(at) < pos.get(world, nearest).distance(at) ? other : nearest;
        }
        return nearest;
    }

    private void scatter(World world, int e) {
        Dice dice = world.random(e);
        Vec2 place = Vec2.polar(dice.angle(), dice.between(Fix.of(2), Fix.of(8)));
        pos.set(world, e, place.x(), dice.between(RADIUS, Fix.of(3)), place.y());
        world.teleport(e);
    }

    private void drop(World world, int e) {
        Vec2 place = Vec2.polar(world.owner(e).seat() * Angle.TURN / world.seats(), Fix.of(3));
        pos.set(world, e, place.x(), Fix.of(4), place.y());
        vel.set(world, e, Vec3.ZERO);
        world.teleport(e);
    }

    private void chaseGem(World world, Player me, Pad pad) {
        int own = marble.ownedBy(me);
        Vec3 way = pos.get(world, nearestGem(world, own)).minus(pos.get(world, own));
        Vec3 steer =
                way.minus(vel.get(world, own).times(Fix.of(20))).normalised().times(Fix.ratio(2, 3));
        // A brain that changes its mind on every tick costs every client a rollback each time.
        if (world.tick() % 10 == 0) {
            pad.set(roll, new Vec2(steer.x(), steer.z()));
            pad.set(hop, way.y() > RADIUS && Vec2.length(way.x(), way.z()) < Fix.ONE && world.tick() % 20 == 0);
        }
    }
}
