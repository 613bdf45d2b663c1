package dev.isotick.benchmarks;

import dev.isotick.game.Axis;
import dev.isotick.game.Detail;
import dev.isotick.game.Game;
import dev.isotick.game.Scope;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.math.Angle;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.world.AngleField;
import dev.isotick.world.IntField;
import dev.isotick.world.Prefab;
import dev.isotick.world.Query;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;
import dev.isotick.world.WorldRule;

/** Points that move along their headings and bounce off the walls. Players steer theirs, and props turn at random. */
final class Drift extends Game {
    static final int TICKS_PER_SECOND = 60;
    static final int SENDS_PER_SECOND = 20;
    static final int INPUTS_PER_SECOND = 30;
    static final int DIRECTIONS = 8;

    static final int POSITION_STEP = Fix.ONE / 16;
    static final int ANGLE_STEP = Angle.TURN / 256;

    private static final int SPEED = Fix.ratio(120, TICKS_PER_SECOND);
    private static final int TICKS_BETWEEN_PROP_TURNS = 2 * TICKS_PER_SECOND;

    final Axis direction = axis("direction", 0, DIRECTIONS - 1);
    final Vec2Field pos = vec2("pos").precision(POSITION_STEP);
    final AngleField heading = angle("heading").precision(ANGLE_STEP);

    // A player needs these two to predict their own body. Nobody else is sent them.
    private final Vec2Field velocity = vec2("velocity").ownerOnly();
    private final IntField steered = integer("steered").initially(-1).ownerOnly();

    final Prefab avatar =
            playerPrefab("avatar", pos, heading, velocity, steered).limit(1);
    final Prefab prop = prefab("prop", pos, heading, velocity);
    final Prefab stone = prefab("stone", pos, heading, velocity);
    final Query movers = anyOf(avatar, prop);
    final Query bodies = anyOf(avatar, prop, stone);

    private final int side;

    Drift(Workload workload) {
        this(workload, world -> {});
    }

    /** The observer sees the world at the end of each tick that this object runs in full, and must not change it. */
    Drift(Workload workload, WorldRule observer) {
        super("drift");
        side = Fix.of(workload.side());
        setModes(workload.isScoped() ? new Sync[] {Sync.STATE} : Sync.values());
        setSeats(workload.players());
        setTicksPerSecond(TICKS_PER_SECOND);
        setDefaults(Settings.builder()
                .sync(workload.isScoped() ? Sync.STATE : Sync.ROLLBACK)
                .set(Setting.SENDS_PER_SECOND, SENDS_PER_SECOND)
                .set(Setting.INPUT_PACKETS_PER_SECOND, INPUTS_PER_SECOND));
        prop.limit(workload.props());
        stone.limit(Math.max(1, workload.stones()));

        onStart(world -> {
            for (int i = 0; i < workload.props(); i++) {
                scatter(world, prop.spawn(world));
            }
            for (int i = 0; i < workload.stones(); i++) {
                scatter(world, stone.spawn(world));
            }
        });
        onJoin((world, player) -> scatter(world, avatar.spawn(world, player)));
        system("steer", avatar, this::steer);
        system("wander", prop, this::wander);
        if (workload.isScoped()) {
            setScope(Scope.within(pos, Fix.of(workload.sight()), Detail.FULL));
            system("look", avatar, (world, body) -> world.owner(body).lookFrom(pos.x(world, body), pos.y(world, body)))
                    .hostOnly();
        }
        system("observe", observer).hostOnly();
    }

    private void scatter(World world, int body) {
        Dice dice = world.random(body);
        pos.set(world, body, dice.below(side), dice.below(side));
        turn(world, body, dice.angle());
    }

    /** Only a change of direction turns it, so it keeps the heading that a bounce gave it. */
    private void steer(World world, int body) {
        int wanted = direction.get(world.owner(body));
        if (wanted != steered.get(world, body)) {
            steered.set(world, body, wanted);
            turn(world, body, wanted * Angle.TURN / DIRECTIONS);
        }
        move(world, body);
    }

    private void wander(World world, int body) {
        Dice dice = world.random(body);
        if (dice.chance(1, TICKS_BETWEEN_PROP_TURNS)) {
            turn(world, body, dice.angle());
        }
        move(world, body);
    }

    private void move(World world, int body) {
        int x = pos.x(world, body) + velocity.x(world, body);
        int y = pos.y(world, body) + velocity.y(world, body);
        if (x < 0 || x > side) {
            x = x < 0 ? -x : 2 * side - x;
            turn(world, body, Angle.HALF - heading.get(world, body));
        }
        if (y < 0 || y > side) {
            y = y < 0 ? -y : 2 * side - y;
            turn(world, body, -heading.get(world, body));
        }
        pos.set(world, body, x, y);
    }

    private void turn(World world, int body, int angle) {
        heading.set(world, body, angle);
        // Not Vec2.polar: the JIT does not always remove its object, which would count as the engine's allocation.
        velocity.set(world, body, Fix.mul(Angle.cos(angle), SPEED), Fix.mul(Angle.sin(angle), SPEED));
    }
}
