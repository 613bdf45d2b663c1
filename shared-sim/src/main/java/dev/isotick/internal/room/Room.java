package dev.isotick.internal.room;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.Command;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import dev.isotick.world.Data;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;

/** What every sync mode needs of a room: its peers, its seats, its clock, and the host's own actions. */
public final class Room {
    private static final int MAX_STRANGERS = 16;
    private static final int HELLO_MS = 10_000;
    private static final int MAX_HOST_ACTIONS = 1024;

    /** Keeps a clock that has summed sixtieths from falling a hair short of a tick. */
    private static final double ROUNDING_TICKS = 1e-3;

    public final Rulebook rules;
    public final Settings settings;
    public final Roster roster;
    public final ChecksumLog checksums;

    /** The peers that have seats. */
    public final List<Peer> peers = new ArrayList<>();

    final int fingerprint;
    final RoomSignals signals;

    /** The peers that have yet to show a ticket, oldest first. */
    private final List<Peer> strangers = new ArrayList<>();

    private final ArrayDeque<Data> hostActions = new ArrayDeque<>();
    private double clockTicks = ROUNDING_TICKS;

    public Room(Game game, Settings settings, IntSupplier entropy, RoomSignals signals) {
        this.rules = game.rulebook();
        this.settings = settings;
        this.signals = signals;
        roster = new Roster(game, settings, entropy);
        checksums = new ChecksumLog(rules.ticksPerSecond);
        fingerprint = rules.fingerprint();
    }

    /** Returns the room's time, in ticks and parts of one. It stands still while nobody is here. */
    public double clockTicks() {
        return clockTicks;
    }

    public boolean isEmpty() {
        return roster.taken() == 0;
    }

    public void accept(Transport transport, double nowMs) {
        if (strangers.size() >= MAX_STRANGERS + roster.seats()) {
            // The oldest goes, so that sockets which never speak cannot keep a real player out.
            strangers.remove(0).connection.close(CloseReason.LOST.because("too many connections are waiting to join"));
        }
        strangers.add(new Peer(this, transport, nowMs));
    }

    public boolean queue(Data action) {
        rules.actionIndex(action.shape());
        return hostActions.size() < MAX_HOST_ACTIONS && hostActions.add(action.copy());
    }

    /** Moves the clock on, takes in what has arrived, and notices who came and went. */
    public void receive(double nowMs, double stepMs) {
        if (roster.isLively()) {
            clockTicks += stepMs / rules.tickMs();
        }
        roster.expire(nowMs);
        int timeoutMs = settings.get(Setting.TIMEOUT_MS);
        for (int i = 0; i < peers.size(); i++) {
            peers.get(i).connection.receive(nowMs, timeoutMs);
        }
        for (int i = 0; i < strangers.size(); i++) {
            Peer stranger = strangers.get(i);
            stranger.connection.receive(nowMs, HELLO_MS);
            if (stranger.seat() >= 0) {
                peers.add(stranger);
            } else if (nowMs - stranger.arrivedMs > HELLO_MS) {
                stranger.connection.close(CloseReason.BAD_TICKET.because("no ticket came in " + HELLO_MS + " ms"));
            }
            if (stranger.seat() >= 0 || stranger.connection.closure() != null) {
                strangers.remove(i--);
            }
        }
        dropClosed();
    }

    /** Makes the frame of the world's next tick. */
    public void fill(Simulation simulation, Frame frame) {
        roster.openFrame(simulation, frame);
        for (int i = 0; i < Frame.MAX_ACTIONS_PER_SEAT && !hostActions.isEmpty(); i++) {
            frame.commands.add(new Command(Command.HOST, 0, hostActions.remove()));
        }
        roster.play(simulation, frame);
    }

    /** Sends the messages and acks that are due. */
    public void flush() {
        for (int i = 0; i < peers.size(); i++) {
            peers.get(i).connection.flush();
        }
        for (int i = 0; i < strangers.size(); i++) {
            strangers.get(i).connection.flush();
        }
    }

    public void close(Closure why) {
        for (Peer peer : strangers) {
            peer.connection.close(why);
        }
        for (Peer peer : peers) {
            peer.connection.close(why);
        }
        strangers.clear();
        dropClosed();
    }

    private void dropClosed() {
        for (int i = 0; i < peers.size(); i++) {
            Closure why = peers.get(i).connection.closure();
            if (why != null) {
                int seat = peers.remove(i--).seat();
                roster.release(seat);
                signals.left(seat, why);
            }
        }
    }
}
