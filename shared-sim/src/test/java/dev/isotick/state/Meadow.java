package dev.isotick.state;

import dev.isotick.game.Action;
import dev.isotick.game.Button;
import dev.isotick.game.Detail;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.Scene;
import dev.isotick.game.Scope;
import dev.isotick.game.Stick;
import dev.isotick.math.Angle;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.world.AngleField;
import dev.isotick.world.BoolField;
import dev.isotick.world.Component;
import dev.isotick.world.EntityField;
import dev.isotick.world.EnumField;
import dev.isotick.world.FixField;
import dev.isotick.world.IntField;
import dev.isotick.world.ListField;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.QuatField;
import dev.isotick.world.TextField;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.Vec3Field;
import dev.isotick.world.World;
import dev.isotick.world.WorldRule;
import java.util.HashMap;
import java.util.Map;

/** A game with every kind of field and authority, whose host does whatever a test schedules. */
final class Meadow extends Game {
    static final int SPEED = Fix.ratio(8, 60);
    static final int STEP = Fix.ONE / 64;
    static final int TOLERANCE = Fix.ONE / 8;
    static final int RADIUS = Fix.of(40);

    enum Skin {
        PLAIN,
        SPOTTED,
        STRIPED
    }

    final Stick move = stick("move");
    final Button fire = button("fire");

    final Vec2Field pos = vec2("pos").precision(STEP).tolerance(TOLERANCE);
    final Vec2Field vel = vec2("vel").hostOnly();
    final IntField number = integer("number");
    final IntField secret = integer("secret").hostOnly();
    final IntField ammo = integer("ammo").ownerOnly();
    final BoolField cloaked = bool("cloaked");
    final FixField glow = fixed("glow").blend((from, to, t) -> t < 1 ? from + 1000 : to + 1000);
    final AngleField facing = angle("facing").precision(Angle.TURN / 256);
    final EnumField<Skin> skin = choice("skin", Skin.values());
    final EntityField friend = entity("friend");
    final Vec3Field place = vec3("place").precision(STEP);
    final QuatField turn = quat("turn").precision(Fix.ONE / 512);
    final ListField cards = list("cards", 6);
    final TextField label = text("label", 8);
    final ListField ledger = list("ledger", 1000);
    final TextField story = text("story", 1000);
    final IntField round = global(integer("round"));
    final IntField deck = global(integer("deck").hostOnly());
    final IntField score = perPlayer(integer("score"));
    final IntField hand = perPlayer(integer("hand").ownerOnly());

    private final Component basics = component("basics", pos, number, secret, ammo, cloaked);
    private final Component extras = component("extras", glow, facing, skin, friend, place, turn, cards, label);

    final Prefab hero = playerPrefab("hero", basics).limit(1);
    final Prefab pet = playerPrefab("pet", basics).limit(400);
    final Prefab critter = prefab("critter", basics, vel).limit(5000);
    final Prefab chest = prefab("chest", basics, extras).limit(64);
    final Prefab book = prefab("book", pos, ledger, story).limit(40);
    final Prefab diary = playerPrefab("diary", pos, ledger, story).limit(1);
    final Prefab tree = scenePrefab("tree", pos, number).limit(2000);

    final Scene glade = scene("glade", world -> plant(world, 5));
    final Scene forest = scene("forest", world -> plant(world, 2000));
    final Event rustle = event("rustle", pos, number, secret, ammo);
    final Action enterForest = action("enter-forest").hostOnly();
    final Action enterGlade = action("enter-glade").hostOnly();

    /** Runs on the host on every tick. It must depend on the world alone, since a rewind runs it again. */
    WorldRule script = world -> {};

    /** Runs on every side on every tick. */
    WorldRule shared = world -> {};

    private final Map<Integer, WorldRule> scheduled = new HashMap<>();

    Meadow(Detail detail) {
        super("meadow");
        setSeats(3);
        setPlayersPerConnection(2);
        setScope(Scope.within(pos, RADIUS, detail).where((world, viewer, e) -> !isCloaked(world, e)));
        onJoin((world, player) -> hero.spawn(world, player));
        onAction(enterForest, (world, sender, data) -> forest.enter(world));
        onAction(enterGlade, (world, sender, data) -> glade.enter(world));
        system("walk", anyOf(hero, pet), (world, e) -> {
            Player player = world.owner(e);
            pos.add(world, e, Fix.mul(move.x(player), SPEED), Fix.mul(move.y(player), SPEED));
        });
        system("look", hero, (world, e) -> world.owner(e).lookFrom(pos.x(world, e), pos.y(world, e)));
        system("roam", critter, (world, e) -> pos.add(world, e, vel.get(world, e)))
                .hostOnly();
        system("shared", world -> shared.run(world));
        system("script", world -> {
                    scheduled.getOrDefault(world.tick(), w -> {}).run(world);
                    script.run(world);
                })
                .hostOnly();
    }

    void at(int tick, WorldRule rule) {
        scheduled.put(tick, rule);
    }

    /** Spawns at a place in whole units. */
    int put(World world, Prefab prefab, int x, int y) {
        return put(world, prefab, world.nobody(), x, y);
    }

    int put(World world, Prefab prefab, Player owner, int x, int y) {
        int e = prefab.spawn(world, owner);
        pos.set(world, e, Fix.of(x), Fix.of(y));
        return e;
    }

    /** Fills a book or a diary with several packets of noise. */
    void scribble(World world, int e) {
        Dice dice = world.random(e);
        ledger.clear(world, e);
        for (int left = dice.between(600, 1000); left > 0; left--) {
            ledger.add(world, e, dice.bits() >> 16);
        }
        story.set(world, e, ("🚀é" + dice.below(10)).repeat(dice.between(200, 300)));
    }

    boolean isCloaked(World world, int e) {
        return !book.contains(world, e) && !diary.contains(world, e) && cloaked.get(world, e);
    }

    private void plant(World world, int trees) {
        for (int i = 0; i < trees; i++) {
            int e = tree.spawn(world);
            pos.set(world, e, world.random().bits() >> 8, world.random(e).bits() >> 8);
            number.set(world, e, world.tick());
        }
    }
}
