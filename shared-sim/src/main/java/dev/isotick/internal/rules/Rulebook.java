package dev.isotick.internal.rules;

import dev.isotick.internal.assets.GameAssets;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.world.ActionRule;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.PlayerRule;
import dev.isotick.world.Upgrade;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import dev.isotick.world.WorldRule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game's rules. They are filled in while it is constructed, and shared by all its rooms afterwards. */
public final class Rulebook {
    /** Raised when peers of different releases can no longer play together. */
    public static final int PROTOCOL_VERSION = 2;

    /** The name of the report in which a matched room's outcome leaves the world. */
    public static final String OUTCOME = "isotick-outcome";

    private static final int MAX_REFUSAL_LENGTH = 120;

    public final String id;

    /** The hash of the code that its rules can reach, or 0 if it was not built with a page. */
    public int code;

    public final Layout layout;
    public final InputLanes inputs;
    public final List<Step> steps = new ArrayList<>();
    public final List<WorldRule> onStart = new ArrayList<>();
    public final List<PlayerRule> onJoin = new ArrayList<>();
    public final List<PlayerRule> onLeave = new ArrayList<>();
    public final List<Consumer<Upgrade>> upgrades = new ArrayList<>();
    public final List<Handler> actions = new ArrayList<>();
    public final List<MessageKind> messages = new ArrayList<>();
    public final Seating seating;
    public final Scenes scenes;
    public final Options options;
    public final GameAssets assets;
    public final List<RowShape> reports = new ArrayList<>();
    public final List<Poses> poses = new ArrayList<>();

    /** The event that tells a sender why the rules refused its action. Its subject is that player. */
    public final RowShape refusal;

    public final FieldInfo refusedAction;
    public final FieldInfo refusedBecause;

    public ScopeRule scope = ScopeRule.EVERYTHING;

    /** In {@code state} mode, the player through whose eyes spectators see, if the game has said. */
    public @Nullable Function<World, Player> spectated;

    /** Whether the match is waiting for a player, if the game has said. */
    public @Nullable BiPredicate<World, Player> expectedToPlay;
    /** The input that says how far behind a seat's view is, if the game has hindsight. */
    public InputLanes.@Nullable Lane viewLag;

    /** Whether it takes matches over from other rules. */
    public boolean takesOver = true;

    /** Whether a computer takes over from somebody who leaves a room that takes no new players. */
    public boolean replacesLeavers;

    public int version = 1;
    public int ticksPerSecond = 60;
    public int playersPerConnection = 1;
    public int fewestSeats = 1;

    public Rulebook(String id, Layout layout) {
        layout.requireName(id);
        this.id = id;
        this.layout = layout;
        inputs = new InputLanes(layout);
        refusal = layout.shape("isotick-refusal", RowShape.Role.PAYLOAD);
        refusedAction = layout.builtIn(refusal, "refused-action", FieldInfo.Kind.INT, 1);
        refusedBecause = layout.builtIn(refusal, "refused-because", FieldInfo.Kind.TEXT, 1 + MAX_REFUSAL_LENGTH);
        scenes = new Scenes(layout);
        seating = new Seating(layout, onJoin, onLeave);
        builtIn(seating.join, seating::join);
        builtIn(seating.leave, seating::leave);
        builtIn(seating.change, seating::change);
        options = new Options(layout);
        assets = new GameAssets(id, layout);
    }

    public Handler addAction(RowShape shape) {
        Handler handler = new Handler(shape);
        actions.add(handler);
        return handler;
    }

    public void enablePlans(FieldInfo team, FieldInfo expected) {
        builtIn(seating.enablePlans(team, expected), seating::plan);
    }

    public Poses remember(int maxTicks, FieldInfo[] fields, RowShape[] shapes) {
        if (viewLag == null) {
            viewLag = inputs.add("$view-lag", 0, Poses.MAX_TICKS * Poses.PARTS, InputLanes.Fill.KEPT);
        }
        Poses added = new Poses(layout, "poses-" + poses.size(), viewLag.field(), maxTicks, fields, shapes);
        poses.add(added);
        return added;
    }

    public MessageKind addMessage(RowShape shape) {
        MessageKind kind = new MessageKind(shape, messages.size());
        for (MessageKind other : messages) {
            if (other.id == kind.id) {
                throw new IllegalArgumentException("the messages '" + other.shape.name + "' and '" + shape.name
                        + "' hash to the same id: rename one");
            }
        }
        messages.add(kind);
        return kind;
    }

    public MessageKind messageKind(RowShape shape) {
        for (MessageKind kind : messages) {
            if (kind.shape == shape) {
                return kind;
            }
        }
        throw new IllegalArgumentException("'" + shape.name + "' is not a message of this Game object");
    }

    /** Returns an action's number on the wire. */
    public int actionIndex(RowShape shape) {
        for (int i = 0; i < actions.size(); i++) {
            if (actions.get(i).shape == shape) {
                return i;
            }
        }
        throw new IllegalArgumentException("'" + shape.name + "' is not an action of this Game object");
    }

    public Handler handler(Data action) {
        return actions.get(actionIndex(WorldAccess.shape(action)));
    }

    public Rulebook freeze() {
        layout.freeze();
        for (Handler action : actions) {
            if (action.rule == null) {
                throw new IllegalStateException(
                        "the action '" + action.shape.name + "' does nothing: give it a rule with onAction");
            }
        }
        return this;
    }

    /** Hashes what a host and a client must agree on. Recompiling, or changing only the view, keeps it. */
    public int fingerprint() {
        return hash(Hash.add(code, PROTOCOL_VERSION), false);
    }

    /** Returns it as the routes write it. */
    public String fingerprintText() {
        return Hash.hex(fingerprint());
    }

    /** Hashes the same but for the protocol and the code: all that must hold for a recording to be run at all. */
    public int hash() {
        return hash(0, false);
    }

    /** Returns whether that hash is of these rules. The recordings of 0.1.0 have one that covers each map's text as it was saved. */
    public boolean hasHash(int recorded) {
        return recorded == hash() || recorded == hash(0, true);
    }

    private int hash(int start, boolean mapsAsSaved) {
        int hash = Hash.add(Hash.add(start, id), version);
        hash = Hash.add(Hash.add(hash, ticksPerSecond), layout.hash());
        for (Step step : steps) {
            hash = Hash.add(Hash.add(hash, step.name), step.hostOnly ? 1 : 0);
        }
        for (ScopeRule.Band band : scope.bands()) {
            hash = Hash.add(Hash.add(hash, band.perSecond()), band.coarserBits());
        }
        for (MessageKind message : messages) {
            hash = Hash.add(hash, message.reliable ? 1 : 0);
        }
        return Hash.finish(assets.hash(scenes.hash(hash), mapsAsSaved));
    }

    /** A game with no inputs may be one of turns, where only its author knows whose turn it is. */
    public boolean expectsToPlay(World world, Player player) {
        return expectedToPlay == null ? inputs.count() > (viewLag == null ? 0 : 1) : expectedToPlay.test(world, player);
    }

    public double tickMs() {
        return 1000.0 / ticksPerSecond;
    }

    private void builtIn(RowShape shape, ActionRule rule) {
        Handler handler = addAction(shape);
        handler.rule = rule;
        handler.hostOnly = true;
        handler.predicted = false;
    }
}
