package dev.isotick.games.frontier;

import dev.isotick.game.Button;
import dev.isotick.game.Detail;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.Scope;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Stick;
import dev.isotick.game.Sync;
import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.space.Hindsight;
import dev.isotick.space.Space;
import dev.isotick.world.AngleField;
import dev.isotick.world.BoolField;
import dev.isotick.world.Component;
import dev.isotick.world.EntityField;
import dev.isotick.world.EnumField;
import dev.isotick.world.FixField;
import dev.isotick.world.IntField;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;

/**
 * Frontier's state, and the order of its systems.
 *
 * <p>A ranger holds only what its owner can predict. What the host decides, such as score and health, is in the
 * player's <em>satchel</em>, which nobody predicts, so neither a find nor a bite costs a replay. A satchel has no
 * position, so everyone is sent it, and that makes the leaderboard.
 *
 * <p>Glowcaps and lairs are numerous, so their rows are narrow and no system walks them. A beast exists only while a
 * ranger is near enough to have woken its lair.
 */
public final class Frontier extends Game {
    public static final int SEATS = 64;
    public static final int GLOWCAPS = 81_000;
    public static final int LAIRS = 22_000;
    public static final int MAX_HEALTH = 12;
    public static final int RIFLE_RANGE = 11;
    public static final int SCOPE_RADIUS = 24;

    /** For how many of its last ticks a fallen player's view is already back at the camp. */
    public static final int HOMING_TICKS = 45;

    static final int MAX_BEASTS = 4096;
    static final int MAX_EMBERS = 1024;

    public final Stick move = stick("move");
    public final Stick aim = stick("aim");
    public final Button fire = button("fire");

    /** The seat that spectators follow, or -1 for the camp. */
    public final IntField watched =
            global(integer("watched").range(-1, SEATS - 1).initially(-1));

    public final IntField respawnAt = perPlayer(integer("respawnAt").ownerOnly());
    final EntityField ownRanger = perPlayer(entity("ownRanger").ownerOnly());
    final EntityField ownSatchel = perPlayer(entity("ownSatchel").ownerOnly());

    public final Vec2Field pos = vec2("pos").precision(Fix.ratio(1, 64));
    public final AngleField facing = angle("facing").precision(Angle.TURN / 128);
    public final FixField radius = fixed("radius").stepped();
    public final BoolField walking = bool("walking");
    final Component body = component("body", pos, facing, radius, walking);

    public final IntField firedAt = integer("firedAt").initially(-1000).ownerOnly();

    public final IntField glow = integer("glow").range(0, 99_999);
    public final IntField health =
            integer("health").range(0, MAX_HEALTH).initially(MAX_HEALTH).ownerOnly();
    final IntField attacker =
            integer("attacker").range(-1, SEATS - 1).initially(-1).hostOnly();
    final IntField hurtAt = integer("hurtAt").hostOnly();

    public final EnumField<Species> species = choice("species", Species.values());
    public final IntField wounds = integer("wounds").range(0, 31);
    public final BoolField hunting = bool("hunting");
    final EntityField home = entity("home").hostOnly();
    final EntityField noticed = entity("noticed").hostOnly();
    final IntField awakeUntil = integer("awakeUntil").hostOnly();
    final IntField restsUntil = integer("restsUntil").hostOnly();
    final Component animal = component("animal", species, wounds, hunting, home, noticed, awakeUntil, restsUntil);

    /** When a picked glowcap has grown back, or a lair has a beast in it again. */
    public final IntField readyAt = integer("readyAt").hostOnly();

    public final IntField worth = integer("worth").range(0, 99_999);

    public final Prefab ranger = playerPrefab("ranger", body, firedAt).limit(2);
    public final Prefab satchel =
            prefab("satchel", glow, health, attacker, hurtAt).limit(2 * SEATS);
    public final Prefab beast = prefab("beast", body, animal).limit(MAX_BEASTS);
    public final Prefab ember = prefab("ember", pos, worth).limit(MAX_EMBERS);
    public final Prefab glowcap = prefab("glowcap", pos, readyAt).limit(GLOWCAPS);
    public final Prefab lair = prefab("lair", pos, readyAt).limit(LAIRS);

    public final IntField seat = integer("seat").range(-1, SEATS - 1);
    public final IntField bySeat = integer("bySeat").range(-1, SEATS - 1);
    public final FixField reach = fixed("reach");

    public final Event fired = event("fired", pos, facing, reach);
    public final Event struck = event("struck", pos, bySeat);
    public final Event slain = event("slain", pos, bySeat);
    public final Event growled = event("growled", pos);
    public final Event hurt = event("hurt", pos, seat);
    public final Event fell = event("fell", pos, seat, bySeat, worth);
    public final Event arrived = event("arrived", pos, seat);
    public final Event gathered = event("gathered", pos, seat, worth);
    public final Event brightened = event("brightened", pos, seat);

    final Space bodies = new Space(having(body), pos, radius).cellSize(Fix.of(8));
    final Space ground = new Space(anyOf(ember, glowcap, lair), pos).cellSize(Fix.of(8));
    final Hindsight seen = hindsight(30, pos, ranger, beast).maxTravel(Fix.of(4));

    public Frontier() {
        super("frontier");
        describe(
                "Frontier",
                "Gather light in a dark wilderness of 100,000 things. It feeds your lantern and your rifle, and you drop half when you fall.");
        setSeats(SEATS);
        setDefaults(Settings.builder().sync(Sync.STATE).set(Setting.COMPUTERS, 4));
        // The rifle's range lies inside the nearest band, where a target is drawn with the least delay.
        Detail detail = Detail.band(60, 60, 1).then(85, 10, 2).then(100, 5, 4);
        setScope(Scope.within(pos, Fix.of(SCOPE_RADIUS), detail).where(new Fog(this)));
        computer(dice -> new Scout(this, dice));
        enableChat();
        setSpectatorView(world -> world.player(watched.get(world)));

        Rangers rangers = new Rangers(this);
        Forage forage = new Forage(this);
        Harm harm = new Harm(this, forage);
        Rifles rifles = new Rifles(this, harm);
        Wildlife wildlife = new Wildlife(this, harm);

        onStart(forage::sow);
        onStart(wildlife::settle);
        onJoin(rangers::join);
        // Following a person would let a rival with a second tab see into their thicket.
        onJoin((world, player) -> watched.set(world, player.computer() ? player.seat() : watched.get(world)));
        onLeave((world, player) -> watched.set(world, watched.get(world) == player.seat() ? -1 : watched.get(world)));
        onLeave((world, player) -> world.despawn(ownSatchel.get(player)));
        system("walk", ranger, rangers::walk);
        system("trigger", ranger, rifles::trigger);
        system("judge", ranger, rifles::judge).hostOnly();
        system("wake", ranger, wildlife::wake).hostOnly();
        system("roam", beast, wildlife::roam).hostOnly();
        system("gather", ranger, forage::gather).hostOnly();
        system("fade", ember, forage::fade).hostOnly();
        system("fall-or-heal", ranger, harm::fallOrHeal).hostOnly();
        playerSystem("respawn", rangers::respawn).hostOnly();
        playerSystem("look", rangers::look);
    }

    int satchelOf(World world, int rangerId) {
        return ownSatchel.get(world.owner(rangerId));
    }

    int level(Player player) {
        return Lantern.level(glow.get(player.world(), ownSatchel.get(player)));
    }
}
