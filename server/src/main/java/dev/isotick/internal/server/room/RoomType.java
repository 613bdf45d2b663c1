package dev.isotick.internal.server.room;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.isotick.game.Game;
import dev.isotick.game.Settings;
import dev.isotick.internal.host.room.Origin;
import dev.isotick.internal.server.ids.Signer;
import dev.isotick.internal.server.store.RoomJournal;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.world.Data;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.Executor;

/** Something that this server opens rooms of: one of its games, or the relay. */
public abstract class RoomType {
    /** The kind of a room that has all its type's defaults. */
    public static final String USUAL_KIND = "";

    private static final Signer DIGEST = new Signer("kinds of room");

    public final Game game;

    /** When its cluster first had these rules. A room moves only to later ones. */
    public volatile long deployedMs;

    protected RoomType(Game game) {
        this.game = game;
        // This also freezes it, before any other thread can see it.
        game.rulebook();
    }

    public final String id() {
        return game.id();
    }

    /** Returns whether the server simulates its rooms, and has a page for them. */
    public abstract boolean isGame();

    /** Returns the hash of its rules, but for their code. */
    public abstract int rules();

    /** Returns a saved room with just those of its choices that these rules offer. */
    public RoomSpec adapt(RoomSpec saved) {
        return saved;
    }

    /** Returns what a client must have to play it. */
    public abstract String fingerprint();

    /** Returns a room's settings. It throws {@link IllegalArgumentException} for those that it cannot run. */
    public abstract Settings settings(RoomSpec room);

    /** Describes a room that could be opened. It has no id of its own yet. */
    public abstract RoomSpec describe(Settings settings, Data options, boolean listed);

    /** Returns about how much memory a running room takes. */
    protected abstract long estimatedBytes(Settings settings);

    /** Sets a room up, or brings it back. It may be slow, and may throw. */
    protected abstract RoomProgram start(RoomJournal journal, Origin origin, Executor roomThread);

    /** Returns a room's options. It throws {@link IllegalArgumentException} for those that the game lacks. */
    public final Data options(RoomSpec room) {
        Data data = game.options();
        room.options().forEach((name, text) -> game.rulebook().options.set(data, name, text));
        return data;
    }

    /** Returns a text that is the same, on every node, for just those rooms that have the same settings and options. */
    public final String kindOf(RoomSpec room) {
        List<?> choices = choices(describe(settings(room), options(room), true));
        return choices.equals(choices(describe(game.settings(), game.options(), true)))
                ? USUAL_KIND
                : DIGEST.signInHex(JsonNodeFactory.instance.pojoNode(choices).toString());
    }

    private static List<?> choices(RoomSpec room) {
        return List.of(room.sync(), new TreeMap<>(room.settings()), new TreeMap<>(room.options()));
    }
}
