package dev.isotick.games.arena;

import dev.isotick.game.Button;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Stick;
import dev.isotick.game.Sync;
import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.space.Space;
import dev.isotick.world.AngleField;
import dev.isotick.world.BoolField;
import dev.isotick.world.Component;
import dev.isotick.world.EnumField;
import dev.isotick.world.FixField;
import dev.isotick.world.IntField;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;

/**
 * Arena's state, and the order of its systems.
 *
 * <p>Timers are the tick on which they end, not countdowns, so a waiting timer is state that does not change. A rock
 * that was struck is <em>hot</em> for a while: it is owned by whoever struck it, and hurts everyone else.
 */
public final class Arena extends Game {
    public static final int RADIUS = 34;
    public static final int ROCKS = 320;
    public static final int MAX_HULL = 8;
    public static final int ROUND_TICKS = 90 * 60;
    public static final int RESULTS_TICKS = 8 * 60;
    public static final int DASH_TICKS = 14;
    public static final int DASH_COOLDOWN_TICKS = 90;
    public static final int HOT_TICKS = 70;
    public static final int PADS = 8;
    public static final int PAD_RING = 25;
    public static final int PAD_RADIUS = 3;

    /** What a round is doing. */
    public enum Phase {
        FIGHT,
        RESULTS
    }

    /** What a pickup gives. */
    public enum Boost {
        REPAIR,
        SPREAD
    }

    public final Stick move = stick("move");
    public final Stick aim = stick("aim");
    public final Button fire = button("fire");
    public final Button dash = button("dash");

    public final EnumField<Phase> phase = global(choice("phase", Phase.values()));
    public final IntField phaseEnds = global(integer("phaseEnds"));
    public final IntField round = global(integer("round"));

    public final IntField score = perPlayer(integer("score").range(0, 999));
    public final IntField wins = perPlayer(integer("wins").range(0, 999));
    public final IntField respawnAt = perPlayer(integer("respawnAt"));

    public final Vec2Field pos = vec2("pos").precision(Fix.ratio(1, 128)).tolerance(Fix.ratio(1, 128));
    public final Vec2Field vel = vec2("vel").precision(Fix.ratio(1, 256)).tolerance(Fix.ratio(1, 1024));
    public final FixField radius = fixed("radius");
    final FixField mass = fixed("mass").stepped();
    final Component body = component("body", pos, vel, radius, mass);

    public final AngleField facing = angle("facing").precision(Angle.TURN / 256);
    public final BoolField thrusting = bool("thrusting");
    public final IntField hull = integer("hull").range(0, MAX_HULL).initially(MAX_HULL);
    public final IntField shieldEnds = integer("shieldEnds");
    public final IntField dashReadyAt = integer("dashReadyAt");
    public final IntField spreadEnds = integer("spreadEnds");
    final IntField reloadedAt = integer("reloadedAt").ownerOnly();
    final IntField bruisedUntil = integer("bruisedUntil").ownerOnly();
    final IntField attacker = integer("attacker").range(-1, 7).initially(-1).hostOnly();
    final IntField attackedAt = integer("attackedAt").hostOnly();
    final Component vessel = component(
            "vessel",
            facing,
            thrusting,
            hull,
            shieldEnds,
            dashReadyAt,
            spreadEnds,
            reloadedAt,
            bruisedUntil,
            attacker,
            attackedAt);

    public final IntField hotUntil = integer("hotUntil");
    public final EnumField<Boost> boost = choice("boost", Boost.values());

    public final Prefab ship = playerPrefab("ship", body, vessel).limit(4);
    public final Prefab bolt = playerPrefab("bolt", pos, vel).limit(64);
    public final Prefab rock = prefab("rock", body, hotUntil);
    public final Prefab pickup = prefab("pickup", pos, boost).limit(5);

    public final IntField seat = integer("seat").range(-1, 7);
    public final IntField bySeat = integer("bySeat").range(-1, 7);
    public final IntField points = integer("points").range(0, 2);

    public final Event fired = event("fired", pos, seat);
    public final Event dashed = event("dashed", pos, seat);
    public final Event struck = event("struck", pos, seat);
    public final Event bumped = event("bumped", pos);
    public final Event hurt = event("hurt", pos, seat);
    public final Event wrecked = event("wrecked", pos, seat, bySeat, points);
    public final Event launched = event("launched", pos, seat);
    public final Event collected = event("collected", pos, seat, boost);
    public final Event roundEnded = event("roundEnded", seat);

    final Space solids = new Space(having(body), pos, radius);

    public Arena() {
        this(ROCKS);
    }

    /** Makes one with another number of rocks, to measure. */
    public Arena(int rocks) {
        super("arena");
        rock.limit(rocks);
        describe(
                "Arena",
                "Shove and shoot among 320 rocks. A rock you strike is a weapon until it cools. Most wrecks in 90 seconds wins.");
        setDefaults(Settings.builder().set(Setting.COMPUTERS, 5));
        setModes(Sync.values()); // Its hidden fields only save bytes.
        computer(dice -> new Pilot(this, dice));
        enableChat();

        Damage damage = new Damage(this);
        Flight flight = new Flight(this);
        Guns guns = new Guns(this, damage);
        Physics physics = new Physics(this, damage);
        Pickups pickups = new Pickups(this);
        Rounds rounds = new Rounds(this, flight, physics);

        onStart(rounds::begin);
        onJoin(flight::launch);
        system("steer", ship, flight::steer);
        system("fire", ship, guns::fire);
        system("drift", rock, physics::drift);
        system("clear-pads", physics::clearPads);
        system("move", having(body), physics::move);
        system("collide", physics::collide);
        system("bolts", bolt, guns::fly);
        system("collect", pickup, pickups::collect).hostOnly();
        system("drop", pickups::drop).hostOnly();
        system("wreck", ship, damage::wreck).hostOnly();
        playerSystem("respawn", flight::respawn).hostOnly();
        system("round", rounds::advance).hostOnly();
    }

    /** Returns the middle of a launch pad. */
    public static Vec2 pad(int index) {
        return Vec2.polar(index * Angle.TURN / PADS, Fix.of(PAD_RING));
    }

    /** Returns the one player with the highest score, or nobody if it is shared or zero. */
    Player leader(World world) {
        Player leader = world.nobody();
        int best = 0;
        for (Player player : world.players()) {
            if (score.get(player) >= best) {
                leader = score.get(player) > best ? player : world.nobody();
                best = score.get(player);
            }
        }
        return leader;
    }

    boolean isDashing(World world, int entity) {
        return dashReadyAt.get(world, entity) - world.tick() > DASH_COOLDOWN_TICKS - DASH_TICKS;
    }
}
