package dev.isotick.internal.room;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.input.InputInbox;
import dev.isotick.internal.time.ClockReply;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.internal.wire.Connection;
import dev.isotick.internal.wire.Limits;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Transport;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One client, as the host sees it: from its first packet, through taking a seat, until it is gone. */
public final class Peer implements Connection.Endpoint, Occupant {
    private static final int MAX_BLOCKS_PER_POLL = 64;

    public final Connection connection;

    /** Whether its tab is hidden, so that it neither plays nor needs to be sent the match. */
    public boolean hidden;

    /** Whether it lacks a world that the tick stream would apply to. */
    public boolean needsSnapshot = true;

    /** Whether it is being sent the match. */
    public boolean following;

    public double lastSnapshotMs = Double.NEGATIVE_INFINITY;

    /** How often the host went back for an input of its that came late. */
    public int rewinds;

    /** In {@code state} mode, what it may be sent now. */
    public double budgetBytesPerSecond;

    final double arrivedMs;

    private final Room room;
    private final ClockReply clock = new ClockReply();
    private @Nullable InputInbox inbox;
    private int seat = -1;
    private String name = "";
    private int desyncs;

    Peer(Room room, Transport transport, double nowMs) {
        this.room = room;
        this.arrivedMs = nowMs;
        connection = new Connection(transport, Limits.HOST, this, nowMs);
    }

    /** Returns its seat, or -1 until it has shown a ticket. */
    public int seat() {
        return seat;
    }

    /** Returns what it has sent. It must be seated. */
    public InputInbox inbox() {
        return Objects.requireNonNull(inbox);
    }

    public int desyncs() {
        return desyncs;
    }

    /** Takes the inputs that have arrived. Ticks up to {@code closedTick} can no longer change. */
    public void readInputs(int closedTick) {
        try {
            for (int i = 0; i < MAX_BLOCKS_PER_POLL; i++) {
                BitReader block = connection.streamIn.next();
                if (block == null) {
                    return;
                }
                inbox().read(block, closedTick, room.clockTicks());
            }
        } catch (Malformed e) {
            connection.refuse(e);
        }
    }

    /** Queues a reliable message, or cuts a client that has left too many unread. */
    public void send(byte[] message) {
        if (!connection.messages.send(message)) {
            connection.close(CloseReason.TOO_SLOW.because("too many messages are waiting for it"));
        }
    }

    /** Adds a block to its tick stream, or cuts a client that is too far behind. */
    public void stream(BitWriter block) {
        if (!connection.streamOut.append(block)) {
            connection.close(CloseReason.TOO_SLOW.because("too many ticks are waiting for it"));
        }
    }

    @Override
    public void message(byte[] message) {
        BitReader in = BitReader.of(message);
        Control kind = Control.read(in);
        if (connection.closure() != null) {
            return;
        }
        if ((kind == Control.HELLO) != (seat < 0)) {
            throw kind.unexpected();
        }
        switch (kind) {
            case HELLO -> hello(in);
            case HIDDEN -> {
                hidden = in.flag();
                following &= !hidden;
                needsSnapshot |= hidden;
            }
            case DESYNC -> {
                int tick = in.count();
                // Each repair allows one report, so a client cannot flood the log.
                if (!needsSnapshot) {
                    needsSnapshot = true;
                    desyncs++;
                    room.signals.desynced(seat, tick);
                }
            }
            default -> throw kind.unexpected();
        }
    }

    @Override
    public void readClock(BitReader in, double nowMs) {
        clock.readPing(in, nowMs);
    }

    @Override
    public boolean writeClock(BitWriter out, double nowMs) {
        return inbox != null && clock.writePong(out, nowMs, room.clockTicks(), inbox.depth);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public boolean isComputer() {
        return false;
    }

    @Override
    public void play(Simulation simulation, Frame frame) {
        inbox().take(simulation.tick() + 1, frame);
    }

    private void hello(BitReader in) {
        if (in.bits(32) != room.fingerprint) {
            connection.close(CloseReason.OTHER_VERSION.because(
                    "the host's rules have the fingerprint " + Hash.hex(room.fingerprint)));
            return;
        }
        Roster.Reservation reservation = room.roster.claim(in.text(Control.MAX_TICKET_LENGTH), this);
        if (reservation == null) {
            connection.close(CloseReason.BAD_TICKET.because("the ticket is unknown, used or expired"));
            return;
        }
        seat = reservation.seat();
        name = reservation.name();
        inbox = new InputInbox(room.rules, seat, room.settings, connection.rejections);
        BitWriter welcome = Control.WELCOME.begin().count(seat);
        Control.writeSettings(welcome, room.settings);
        send(welcome.toBytes());
        room.signals.joined(seat, name);
    }
}
