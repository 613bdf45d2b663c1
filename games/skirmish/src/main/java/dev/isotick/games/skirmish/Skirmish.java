package dev.isotick.games.skirmish;

import dev.isotick.game.Action;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.BoolField;
import dev.isotick.world.Data;
import dev.isotick.world.EntityField;
import dev.isotick.world.EnumField;
import dev.isotick.world.IntField;
import dev.isotick.world.ListField;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;
import java.util.Arrays;

/**
 * Skirmish's state, and the order of its systems.
 *
 * <p>Units and flags belong to a <em>side</em>, not to a seat. Each side's army names the seat that leads it, so an
 * army outlasts its leader. There is no held input: all that a player ever sends is an order.
 */
public final class Skirmish extends Game {
    public static final int TICKS_PER_SECOND = 20;
    public static final int SIDES = 4;
    public static final int NOBODY = -1;
    public static final int HALF_WIDTH = 48;
    public static final int HALF_HEIGHT = 30;
    public static final int FLAGS = 7;
    public static final int FLAG_RADIUS = 5;
    public static final int CAPTURE_STEPS = 8;
    public static final int WINNING_SCORE = 500;
    public static final int BATTLE_TICKS = 4 * 60 * TICKS_PER_SECOND;
    public static final int RESULTS_TICKS = 8 * TICKS_PER_SECOND;
    public static final int STRIKE_TICKS = 15;

    static final int MIN_UNITS = 20;
    static final int MAX_UNITS = 2000;

    /** What a battle is doing. */
    public enum Phase {
        FIGHT,
        RESULTS
    }

    /** How many units a battle starts with. */
    public final int units;

    public final EnumField<Phase> phase = global(choice("phase", Phase.values()));
    public final IntField began = global(integer("began"));
    public final IntField phaseEnds = global(integer("phaseEnds"));
    public final IntField battle = global(integer("battle"));
    public final IntField winner = global(integer("winner").range(NOBODY, SIDES - 1));

    public final IntField side = integer("side").range(NOBODY, SIDES - 1);
    public final Vec2Field pos = vec2("pos").precision(Fix.ratio(1, 32));

    public final IntField leader = integer("leader").range(NOBODY, SIDES - 1).initially(NOBODY);
    public final IntField score = integer("score").range(0, WINNING_SCORE);
    public final IntField strength = integer("strength");
    public final IntField flagsHeld = integer("flagsHeld").range(0, FLAGS);

    public final IntField claimant = integer("claimant").range(NOBODY, SIDES - 1);
    public final IntField claim = integer("claim").range(0, CAPTURE_STEPS);

    public final EnumField<Kind> kind = choice("kind", Kind.values());
    public final EntityField foe = entity("foe");
    final IntField health = integer("health").range(0, 31).hostOnly();
    final Vec2Field vel = vec2("vel").stepped().hostOnly();
    final Vec2Field post = vec2("post").stepped().hostOnly();
    final BoolField keepsStep = bool("keepsStep").hostOnly();
    final IntField hurriesUntil = integer("hurriesUntil").hostOnly();

    public final Prefab army =
            prefab("army", side, leader, score, strength, flagsHeld).limit(SIDES);
    public final Prefab flag = prefab("flag", pos, side, claimant, claim).limit(FLAGS);
    public final Prefab unit = prefab("unit", pos, side, kind, foe, health, vel, post, keepsStep, hurriesUntil);

    /** The units that an order is for, by ascending id. Close ids take a few bits each on the wire. */
    public final ListField troops = list("troops", MAX_UNITS / 2);

    public final Action order = action("order", troops, pos).unpredicted();

    public final IntField lostBy = integer("lostBy").range(NOBODY, SIDES - 1);
    public final Event captured = event("captured", pos, side, lostBy);
    public final Event landed = event("landed", pos, side);
    public final Event ended = event("ended", side);

    public Skirmish() {
        this(MAX_UNITS);
    }

    /** Makes the game with 20 to 2,000 units. */
    public Skirmish(int units) {
        super("skirmish");
        if (units < MIN_UNITS || units > MAX_UNITS) {
            throw new IllegalArgumentException(
                    "a skirmish has " + MIN_UNITS + " to " + MAX_UNITS + " units, not " + units);
        }
        this.units = units;
        unit.limit(mostUnits());
        describe(
                "Skirmish",
                "Lead riders, pikes and bows in a battle of 2,000. Flags bring recruits and points. First to 500 wins.");
        setSeats(SIDES);
        setModes(Sync.values()); // Its hidden fields only save bytes.
        setTicksPerSecond(TICKS_PER_SECOND);
        setDefaults(Settings.builder()
                .sync(Sync.LOCKSTEP)
                .set(Setting.COMPUTERS, 1)
                .set(Setting.SENDS_PER_SECOND, TICKS_PER_SECOND)
                .set(Setting.INPUT_PACKETS_PER_SECOND, TICKS_PER_SECOND)
                .set(Setting.LATE_WINDOW_TICKS, 2));
        enableChat();
        computer(dice -> new General(this, dice));

        setExpectedToPlay((world, player) -> phase.get(world) == Phase.FIGHT && sideOf(player) != NOBODY);
        Orders orders = new Orders(this);
        Muster muster = new Muster(this);
        Leaders leaders = new Leaders(this, muster);
        Soldiers soldiers = new Soldiers(this);
        Flags flags = new Flags(this, muster);
        Battles battles = new Battles(this, leaders);

        onStart(battles::begin);
        onJoin(leaders::join);
        onLeave(leaders::leave);
        onAction(order, orders::refusal, orders::obey);
        system("soldiers", soldiers::act).hostOnly();
        system("flags", flags::contest).hostOnly();
        system("battle", battles::advance).hostOnly();
    }

    /** Returns how many ticks ago a unit last had its turn to strike. Turns are spread evenly over the ticks. */
    public static int sinceStrike(int tick, int unit) {
        return (tick + (unit & 0xffff)) % STRIKE_TICKS;
    }

    /** Returns the side that a player leads, or {@link #NOBODY}. */
    public int sideOf(Player player) {
        World world = player.world();
        for (int each = army.first(world); each != World.NONE; each = army.next(world, each)) {
            if (player.present() && leader.get(world, each) == player.seat()) {
                return side.get(world, each);
            }
        }
        return NOBODY;
    }

    /** Returns an order that sends some units to a place. Their ids may come in any order. */
    public Data orderFor(int[] ids, Vec2 place) {
        int[] ascending = ids.clone();
        Arrays.sort(ascending);
        Data data = order.create().set(pos, place);
        for (int id : ascending) {
            data.add(troops, id);
        }
        return data;
    }

    /** Returns how many units there can be. The spare room is for armies that join a battle under way. */
    int mostUnits() {
        return units + units / 2;
    }

    /** Returns a side's army, or {@link World#NONE}. */
    int armyOf(World world, int wanted) {
        int each = army.first(world);
        while (each != World.NONE && side.get(world, each) != wanted) {
            each = army.next(world, each);
        }
        return each;
    }

    /** Returns whether an army is beaten: it has no flag, and too few troops to be worth hunting down. */
    public boolean isRouted(int troopsLeft, int flags) {
        return flags == 0 && troopsLeft <= units / 50;
    }

    boolean isRouted(World world, int someArmy) {
        return isRouted(strength.get(world, someArmy), flagsHeld.get(world, someArmy));
    }
}
