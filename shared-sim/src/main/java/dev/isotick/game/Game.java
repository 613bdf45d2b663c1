package dev.isotick.game;

import dev.isotick.internal.Internal;
import dev.isotick.internal.rules.CodeHash;
import dev.isotick.internal.rules.InputLanes;
import dev.isotick.internal.rules.PhysicsFields;
import dev.isotick.internal.rules.Poses;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.rules.Step;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.RowShape;
import dev.isotick.math.Dice;
import dev.isotick.physics.Physics;
import dev.isotick.physics.PhysicsAccess;
import dev.isotick.space.Hindsight;
import dev.isotick.space.SpaceAccess;
import dev.isotick.world.ActionCheck;
import dev.isotick.world.ActionRule;
import dev.isotick.world.BoolField;
import dev.isotick.world.Component;
import dev.isotick.world.Data;
import dev.isotick.world.EntityRule;
import dev.isotick.world.Field;
import dev.isotick.world.Float2Field;
import dev.isotick.world.IntField;
import dev.isotick.world.ListField;
import dev.isotick.world.Player;
import dev.isotick.world.PlayerRule;
import dev.isotick.world.Prefab;
import dev.isotick.world.Query;
import dev.isotick.world.RadiansField;
import dev.isotick.world.Schema;
import dev.isotick.world.TextField;
import dev.isotick.world.Upgrade;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import dev.isotick.world.WorldRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A game's rules, written once and run on the host and in every player's tab.
 *
 * <p>Declare fields, inputs and prefabs in field initialisers, and rules in the constructor. After that the object
 * must not change: it is shared between rooms, and all state belongs in the {@link World}. Rules use
 * Java's own arithmetic and {@code dev.isotick.math}; never clocks, I/O or hash-ordered collections.
 *
 * <p>A tick applies the host's actions, then each seat's, then runs the systems in the order they were declared.
 */
public abstract class Game extends Schema {
    private final Rulebook rules;
    private final List<Object> declared = new ArrayList<>();
    private String title;
    private String description = "";
    private @Nullable Chat chat;
    private @Nullable Teams teams;
    private final Map<String, MatchQueue> queues = new LinkedHashMap<>();
    private Settings defaults = Settings.builder().build();
    private List<Sync> modes = List.of();
    private @Nullable Function<Dice, Brain> brains;

    /** Takes the id that names the game in links and on the command line. */
    @SuppressWarnings("this-escape") // The layout is complete once Schema is constructed.
    protected Game(String id) {
        rules = new Rulebook(id, WorldAccess.layout(this));
        rules.code = CodeHash.of(getClass(), id);
        title = id;
    }

    /** Returns the id that names the game in links and on the command line. */
    public final String id() {
        return rules.id;
    }

    /** Returns the name that the lobby shows. */
    public final String title() {
        return title;
    }

    /** Returns a sentence or two for the lobby. */
    public final String description() {
        return description;
    }

    /** Returns the most players that a room can have. */
    public final int seats() {
        return rules.layout.seats;
    }

    /** Returns the most players who can share one connection, as at one keyboard. */
    public final int playersPerConnection() {
        return rules.playersPerConnection;
    }

    /** Returns how many ticks make a second. */
    public final int ticksPerSecond() {
        return rules.ticksPerSecond;
    }

    /** Returns the settings that a room gets unless it asks for others. */
    public final Settings settings() {
        return defaults;
    }

    /** Returns the modes in which a server may open its rooms. */
    public final List<Sync> modes() {
        if (!modes.isEmpty()) {
            return modes;
        }
        boolean hides = !rules.scope.equals(ScopeRule.EVERYTHING);
        for (FieldInfo field : rules.layout.fields) {
            hides |= field.audience != FieldInfo.Audience.EVERYONE && !field.name.startsWith("$");
        }
        return hides ? List.of(Sync.STATE) : List.of(defaults.sync());
    }

    /** Returns whether its author has named a mode, in its defaults or its modes. */
    final boolean hasChosenMode() {
        return defaults.namesSync() || !modes.isEmpty();
    }

    /** Returns the game's chat, or null if it has none. */
    public final @Nullable Chat chat() {
        return chat;
    }

    /** Returns new options for a room, each as it starts, to change and give to a host. */
    public final Data options() {
        return WorldAccess.newData(rules.options.shape);
    }

    /** Returns a new profile for a player, each field as it starts, to change and give to their arrival. */
    public final Data profile() {
        return WorldAccess.newData(rules.seating.profile);
    }

    /** Returns whether the computer can play this game. */
    public final boolean hasComputer() {
        return brains != null;
    }

    /** Returns a new computer player, if the game {@link #hasComputer}. */
    public final Brain newBrain(int seed) {
        if (brains == null) {
            throw new IllegalStateException("'" + id() + "' has no computer player: declare one with computer(...)");
        }
        return brains.apply(Dice.seeded(seed));
    }

    @Internal
    public final Rulebook rulebook() {
        return rules.freeze();
    }

    final Map<String, MatchQueue> queues() {
        return queues;
    }
    /** Returns its inputs, events or messages, for a script to find them by name. */
    final <T> List<T> declared(Class<T> kind) {
        List<T> found = new ArrayList<>();
        for (Object each : declared) {
            if (kind.isInstance(each)) {
                found.add(kind.cast(each));
            }
        }
        return found;
    }

    /** Sets what the lobby shows. */
    protected final void describe(String newTitle, String newDescription) {
        WorldAccess.layout(this).requireOpen();
        title = newTitle;
        description = newDescription;
    }

    /** Numbers the rules, for an {@link Upgrade} to ask about; 1 unless told. A change is noticed without it. */
    protected final void setVersion(int version) {
        WorldAccess.layout(this).requireOpen();
        rules.version = version;
    }

    /** Adds a step for the matches that other rules have saved: what was renamed or dropped, or now means something else. */
    protected final void onUpgrade(Consumer<Upgrade> step) {
        WorldAccess.layout(this).requireOpen();
        rules.upgrades.add(step);
    }

    /** Has a match finish under the rules that it began with. One that no server has those rules for ends. */
    protected final void disableUpgrades() {
        WorldAccess.layout(this).requireOpen();
        rules.takesOver = false;
    }

    /** Sets the most players that a room can have; 8 unless told. */
    protected final void setSeats(int seats) {
        WorldAccess.layout(this).seats = checked("seats", seats, Layout.MAX_SEATS);
    }
    /** Does the same for a game that takes several players: no visitor may open a room with fewer seats than the fewest. */
    protected final void setSeats(int fewest, int most) {
        setSeats(most);
        rules.fewestSeats = checked("the fewest seats", fewest, most);
    }

    /**
     * Lets up to 4 players share one connection; 1 unless told. In {@code state} mode it is sent all that any of them
     * may see, so leave it at 1 for a game of hidden hands.
     */
    protected final void setPlayersPerConnection(int players) {
        rules.playersPerConnection = checked("the players on one connection", players, Party.MAX_SIZE);
    }

    /** Sets how many ticks make a second; 60 unless told. */
    protected final void setTicksPerSecond(int ticks) {
        rules.ticksPerSecond = checked("ticks per second", ticks, 120);
    }

    /** Sets the settings that a room gets unless it asks for others. */
    protected final void setDefaults(Settings.Builder settings) {
        WorldAccess.layout(this).requireOpen();
        defaults = settings.build();
    }

    /**
     * Sets the modes in which a server may open its rooms. Unless told, that is only the mode of its {@linkplain
     * #setDefaults defaults}; and only {@link Sync#STATE} for a game with a scope, or an owner-only or host-only field,
     * since the others show every client everything.
     */
    protected final void setModes(Sync... allowed) {
        WorldAccess.layout(this).requireOpen();
        if (allowed.length == 0) {
            throw new IllegalArgumentException("a game needs at least one mode");
        }
        List<Sync> inOrder = new ArrayList<>(List.of(Sync.values()));
        inOrder.retainAll(List.of(allowed));
        modes = Collections.unmodifiableList(inOrder);
    }

    /**
     * Gives a field to the world as a whole, and lets whoever opens a room choose what it starts as. It may be a whole
     * number, a flag, a choice or a text.
     */
    protected final <F extends Field<F>> F option(F field) {
        rules.options.add(WorldAccess.info(field));
        return field;
    }

    /** Declares an {@link #option} that only the server's own code may set, such as whether a match is ranked. */
    protected final <F extends Field<F>> F serverOption(F field) {
        rules.options.addServerOnly(WorldAccess.info(field));
        return field;
    }

    /** Gives a field or component to each player, and lets the host fill it in as they join, as from a database. */
    protected final <C extends Component> C profile(C component) {
        for (FieldInfo field : WorldAccess.members(component)) {
            rules.seating.addToProfile(field);
        }
        return component;
    }

    /** Keeps each player's account in the world, for the rules to read. Only {@link Sync#STATE} keeps it from clients. */
    protected final void enableAccounts() {
        rules.seating.enableAccounts();
    }

    /** Lets the rules know each player's team and who is expected, and declare an outcome. Each call returns the same. */
    protected final Teams teams() {
        if (teams == null) {
            IntField team = perPlayer(
                    integer("matchedTeam").range(-1, Layout.MAX_SEATS - 1).initially(-1));
            BoolField expected = perPlayer(bool("expected"));
            ListField places = list("outcomePlaces", Layout.MAX_SEATS).range(0, Layout.MAX_SEATS - 1);
            ListField stayed = list("outcomeStayed", Layout.MAX_SEATS).range(0, Layout.MAX_SEATS - 1);
            rules.enablePlans(WorldAccess.info(team), WorldAccess.info(expected));
            teams = declare(new Teams(
                    team,
                    expected,
                    global(bool("outcomeDeclared")),
                    places,
                    stayed,
                    report(Rulebook.OUTCOME, places, stayed)));
            rules.seating.afterLeave = teams::endIfAbandoned;
        }
        return teams;
    }

    /** Declares a queue that the server matches players from. The game then has {@link #teams}. */
    protected final void queue(String name, MatchQueue queue) {
        WorldAccess.layout(this).requireName(name);
        if (queues.put(name, queue) != null) {
            throw new IllegalArgumentException("there are two queues called '" + name + "'");
        }
        teams();
    }

    /**
     * Has a {@link #computer} take over from a person who leaves a room that is locked or was matched. It gets their fields
     * and entities as they are, and no {@link #onLeave} or {@link #onJoin} rule runs.
     */
    protected final void replaceLeavers() {
        WorldAccess.layout(this).requireOpen();
        rules.replacesLeavers = true;
    }

    /**
     * Declares a file that the rules read, kept among the resources as {@code isotick/games/ID/NAME}. Each side runs the
     * reader once, before tick 0, so it must be as deterministic as a rule. The content is part of the fingerprint.
     */
    protected final <T> Asset<T> asset(String name, Function<byte[], T> reader) {
        return new Asset<>(rules.assets.addBytes(name, reader));
    }

    /** Declares an {@link #asset} of UTF-8 text. A byte-order mark is dropped and CRLF becomes LF, before it is hashed. */
    protected final <T> Asset<T> textAsset(String name, Function<String, T> reader) {
        return new Asset<>(rules.assets.addText(name, reader));
    }

    /** Declares a result that the rules give to the host, with its contents. */
    protected final Report report(String name, Component... contents) {
        RowShape shape = WorldAccess.payload(this, name, contents);
        rules.reports.add(shape);
        return new Report(shape);
    }

    /** Declares a direction with a strength, such as the arrow keys or a thumbstick. */
    protected final Stick stick(String name) {
        return declare(new Stick(inputs(name), name));
    }

    /** Declares a button. */
    protected final Button button(String name) {
        return declare(new Button(inputs(name), name));
    }

    /** Declares a whole number that a player holds, such as a throttle or a chosen weapon. */
    protected final Axis axis(String name, int min, int max) {
        return declare(new Axis(inputs(name), name, min, max));
    }

    /** Declares a place in the world that a player points at. */
    protected final Pointer pointer(String name) {
        return declare(new Pointer(inputs(name), name));
    }

    /** Declares something that a player does once, with its arguments. Say what it does with {@link #onAction}. */
    protected final Action action(String name, Component... arguments) {
        return new Action(rules.addAction(WorldAccess.payload(this, name, arguments)));
    }

    /** Declares something to say outside the simulation, with its contents. Two names that hash alike are refused. */
    protected final Message message(String name, Component... contents) {
        return declare(new Message(rules.addMessage(WorldAccess.payload(this, name, contents))));
    }

    /** Gives the game a chat, with a box for it in the page. A client may send a line a second. */
    protected final void enableChat() {
        TextField words = text("chat-words", Chat.MAX_LENGTH);
        chat = new Chat(message("chat", words).limit(1), words);
    }

    /**
     * Says through whose eyes spectators see in {@code state} mode. They get that player's scope, but no owner-only
     * field. A game that narrows its scope and does not say this shows spectators no entity at all.
     */
    protected final void setSpectatorView(Function<World, Player> followed) {
        WorldAccess.layout(this).requireOpen();
        rules.spectated = followed;
    }

    /**
     * Says when the match is waiting for a player, such as on their turn. Only then does doing nothing count towards
     * {@link Setting#IDLE_SECONDS}. Unless told, that is always in a game with inputs, and never in one without.
     */
    protected final void setExpectedToPlay(BiPredicate<World, Player> expected) {
        WorldAccess.layout(this).requireOpen();
        rules.expectedToPlay = expected;
    }
    /** Declares something that the view should show or sound, with its details. */
    protected final Event event(String name, Component... details) {
        return declare(new Event(WorldAccess.payload(this, name, details)));
    }

    /** Sets what each client is sent in {@code state} mode; everything, unless told. */
    protected final void setScope(Scope scope) {
        WorldAccess.layout(this).requireOpen();
        rules.scope = scope.rule;
        WorldAccess.layout(this).holdViewpointsIn(scope.rule.numbers());
    }

    /**
     * Declares a scene, with the rule that spawns its scenery. Every side runs that rule for itself, so it may use
     * open random numbers and nothing else of the world. A match starts in the first scene declared.
     */
    protected final Scene scene(String name, WorldRule build) {
        WorldAccess.layout(this).requireName(name);
        return new Scene(rules.scenes, rules.scenes.add(name, build));
    }

    /**
     * Has some prefabs remember their recent poses, so that a rule can ask where a player saw them.
     *
     * @param maxTicks how far back a player's view is honoured; at most 60
     * @param pose the fields to remember: numbers, angles and vectors
     */
    protected final Hindsight hindsight(int maxTicks, Component pose, Prefab... prefabs) {
        RowShape[] shapes = new RowShape[prefabs.length];
        for (int i = 0; i < shapes.length; i++) {
            shapes[i] = WorldAccess.shape(prefabs[i]);
        }
        return SpaceAccess.newHindsight(rules.remember(
                checked("the ticks of hindsight", maxTicks, Poses.MAX_TICKS), WorldAccess.members(pose), shapes));
    }

    /** Gives the game rigid bodies, whose poses are kept in two of its fields. It declares {@code velocity} and {@code spin}. */
    protected final Physics physics(Float2Field position, RadiansField heading) {
        return PhysicsAccess.newPhysics(
                rules,
                new PhysicsFields(
                        position,
                        heading,
                        float2("velocity"),
                        number("spin"),
                        entity("bodyA"),
                        entity("bodyB"),
                        float2("anchorA"),
                        float2("anchorB")));
    }
    /** Adds a rule that sets the match up, on tick 0. */
    protected final void onStart(WorldRule rule) {
        WorldAccess.layout(this).requireOpen();
        rules.onStart.add(rule);
    }

    /** Adds a rule for a player who has just taken a seat. */
    protected final void onJoin(PlayerRule rule) {
        WorldAccess.layout(this).requireOpen();
        rules.onJoin.add(rule);
    }

    /** Adds a rule for a player who is about to leave. Afterwards, their player prefabs are removed. */
    protected final void onLeave(PlayerRule rule) {
        WorldAccess.layout(this).requireOpen();
        rules.onLeave.add(rule);
    }

    /** Says what an action does. */
    protected final void onAction(Action action, ActionRule rule) {
        WorldAccess.layout(this).requireOpen();
        if (action.handler.rule != null) {
            throw new IllegalArgumentException("the action '" + action.name() + "' already has a rule");
        }
        action.handler.rule = rule;
    }

    /** Says when an action is allowed, and what it does then. The sender of a refused one hears why. */
    protected final void onAction(Action action, ActionCheck check, ActionRule rule) {
        onAction(action, rule);
        action.handler.check = check;
    }

    /** Adds a system that runs once on every tick. */
    protected final GameSystem system(String name, WorldRule rule) {
        WorldAccess.layout(this).requireName(name);
        Step step = new Step(name, rule);
        rules.steps.add(step);
        return new GameSystem(WorldAccess.layout(this), step);
    }

    /** Adds a system that runs for each of some entities on every tick. A client with part of the world runs its own. */
    protected final GameSystem system(String name, Query entities, EntityRule rule) {
        return system(name, world -> WorldAccess.forEachSimulated(entities, world, rule));
    }

    /** Adds a system that runs for each player who is present on every tick. */
    protected final GameSystem playerSystem(String name, PlayerRule rule) {
        return system(name, world -> {
            for (int seat = 0; seat < world.seats(); seat++) {
                if (world.player(seat).present()
                        && WorldAccess.store(world).authority.simulates(seat)) {
                    rule.run(world, world.player(seat));
                }
            }
        });
    }

    /** Says how the computer plays. Each computer player gets a brain of its own, made with random numbers of its own. */
    protected final void computer(Function<Dice, Brain> newBrain) {
        WorldAccess.layout(this).requireOpen();
        brains = newBrain;
    }

    private <T> T declare(T thing) {
        declared.add(thing);
        return thing;
    }

    private InputLanes inputs(String name) {
        WorldAccess.layout(this).requireName(name);
        return rules.inputs;
    }

    private int checked(String what, int value, int max) {
        WorldAccess.layout(this).requireOpen();
        if (value < 1 || value > max) {
            throw new IllegalArgumentException(what + " must be 1 to " + max + ", not " + value);
        }
        return value;
    }
}
