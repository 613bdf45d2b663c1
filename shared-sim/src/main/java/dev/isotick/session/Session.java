package dev.isotick.session;

import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.Pad;
import dev.isotick.game.Settings;
import dev.isotick.internal.client.ClientStats;
import dev.isotick.internal.client.input.KeptActions;
import dev.isotick.internal.client.view.Stage;
import dev.isotick.internal.messages.MessageDispatcher;
import dev.isotick.internal.messages.MessageFrame;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.time.SteadyClock;
import dev.isotick.transport.Closure;
import dev.isotick.view.View;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One player's part in a match, over a network or not. Set its {@link #pad}, {@link #poll} it, draw its {@link #view}. */
public abstract class Session {
    /** Where a session is in its life. */
    public enum State {
        /** Waiting for a seat and a world. */
        CONNECTING,
        /** In the match. */
        PLAYING,
        /** The connection is lost, and it is trying to get its seat back. */
        RECONNECTING,
        /** Over; {@link Session#closure} says why. */
        CLOSED
    }

    final Game game;

    final SessionListener listener;
    final ClientStats stats;
    final MessageDispatcher dispatcher;
    /** The pad of each player who may be here, with the actions that it has sent. */
    final KeptActions[] kept;

    final PlayerWatcher playerWatcher;

    /** The epoch of the room that it last heard from. */
    int epoch;

    /** A hidden tab may be polled only once a second, so it takes more than that to be a leap. */
    final SteadyClock time = new SteadyClock(1500);

    private final Messages messages;

    private boolean everPlayed;
    private State state = State.CONNECTING;
    private @Nullable Closure closure;
    private boolean viewIsFresh;

    Session(Game game, SessionListener listener) {
        this.game = game;
        this.listener = listener;
        kept = new KeptActions[game.playersPerConnection()];
        for (int player = 0; player < kept.length; player++) {
            kept[player] = new KeptActions(GameAccess.newPad(game.rulebook()));
        }
        stats = new ClientStats(game.rulebook());
        dispatcher = new MessageDispatcher(game.rulebook(), this::post);
        messages = new Messages(dispatcher);
        playerWatcher = new PlayerWatcher(game.seats());
    }

    /**
     * Does what is due: takes in packets, runs ticks, sends. Call it on every frame, and when a packet arrives.
     *
     * @param nowMs the time in milliseconds, from any origin
     */
    public final void poll(double nowMs) {
        if (state != State.CLOSED) {
            viewIsFresh = false;
            time.advance(nowMs);
            advance();
        }
        if (state == State.PLAYING) {
            playerWatcher.look(world(), party(), listener);
        }
        if (state != State.CLOSED) {
            dispatcher.deliver(time.nowMs());
        }
    }

    /** Returns the way to send and receive the game's messages. */
    public final Messages messages() {
        return messages;
    }

    /** Returns the seats that a lockstep room is standing still for. */
    public abstract List<Integer> waitingFor();

    /** Returns the controls; of several players here, the first one's. */
    public final Pad pad() {
        return pad(0);
    }

    /** Returns the controls of one of the players who share this session, counted from 0 in the order of {@link #seats}. */
    public final Pad pad(int player) {
        if (player < 0 || player >= kept.length) {
            throw new IllegalArgumentException(
                    "'" + game.id() + "' has no pad " + player + ": raise setPlayersPerConnection");
        }
        return kept[player].pad;
    }

    /** Returns what to draw, as of the last poll. A session that is never asked for it does no work for it. */
    public final View view() {
        if (!viewIsFresh) {
            viewIsFresh = true;
            show();
            stage().confirmedTick = confirmedTick();
        }
        return stage();
    }

    /** Returns the newest simulated world, read-only. */
    public abstract World world();

    /** Returns the newest simulated tick. */
    public final int tick() {
        return world().tick();
    }

    /** Returns the newest tick that is final. */
    public abstract int confirmedTick();

    /** Returns this player's seat, or -1 for a spectator and before they have one. Of several, it is the first. */
    public final int seat() {
        return party().first();
    }

    /** Returns a new list of the seats of the players who share this session. */
    public final List<Integer> seats() {
        List<Integer> seats = new ArrayList<>();
        for (int player = 0; player < party().size(); player++) {
            seats.add(party().seat(player));
        }
        return seats;
    }

    /** Returns the room's settings; before they arrive, the game's. */
    public abstract Settings settings();

    /** Returns a new map of the checksums that this side computed for the final ticks of the last 30 s. */
    public final Map<Integer, Integer> checksums() {
        return stats.checksums.toMap();
    }

    /** Returns a measurement. */
    public abstract double read(Meter meter);

    /** Says whether the player can see the match. A hidden one lets go of its controls and stops simulating. */
    public abstract void setHidden(boolean hidden);

    /** Leaves the match. */
    public abstract void leave();

    /** Returns where it is in its life. */
    public final State state() {
        return state;
    }

    /** Returns why it closed, or null if it has not. */
    public final @Nullable Closure closure() {
        return closure;
    }

    abstract Stage stage();

    abstract Party party();

    abstract void advance();

    abstract void show();

    /** Takes a message to send, or returns false. */
    abstract boolean post(MessageFrame frame);

    final void releasePads() {
        for (KeptActions each : kept) {
            each.pad.release();
        }
    }

    /** Returns whether this is the first time. */
    final boolean beginPlaying() {
        boolean first = !everPlayed;
        state = State.PLAYING;
        everPlayed = true;
        if (first) {
            listener.playing();
        }
        return first;
    }

    final void beginReconnecting(Closure why) {
        state = State.RECONNECTING;
        listener.lost(why);
    }

    final void end(Closure why) {
        if (state != State.CLOSED) {
            state = State.CLOSED;
            closure = why;
            // The host's last words may have come with its close.
            dispatcher.deliver(time.nowMs());
            dispatcher.failAll(why.reason().words());
            listener.closed(why);
        }
    }
}
