package dev.isotick.session;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.Part;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.client.ClientContext;
import dev.isotick.internal.client.ClientSync;
import dev.isotick.internal.client.sealed.SealedClient;
import dev.isotick.internal.client.state.StateClient;
import dev.isotick.internal.client.time.ClockSync;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.control.Resume;
import dev.isotick.internal.control.Welcome;
import dev.isotick.internal.messages.MessageFrame;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.time.Cadence;
import dev.isotick.internal.time.SteadyClock;
import dev.isotick.internal.timeline.RuleFailure;
import dev.isotick.internal.wire.Connection;
import dev.isotick.internal.wire.Limits;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Transport;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A client's connection, and all that it has learnt over it. It may outlive many transports. */
final class HostLink implements Connection.Endpoint {
    final Connection connection;
    final ClockSync clock;
    final List<Integer> waitingFor = new ArrayList<>();

    /** What the host calls this connection; 0 before its welcome. */
    int number;

    @Nullable
    ClientContext seat;

    @Nullable
    ClientSync sync;

    private final Session session;
    private final Rulebook rules;
    private Cadence sends = new Cadence(30);
    private boolean hostThinksHidden;

    HostLink(Session session, Transport transport, String ticket, double nowMs) {
        this.session = session;
        rules = session.game.rulebook();
        clock = new ClockSync(rules.tickMs());
        connection = new Connection(transport, Limits.CLIENT, this, nowMs);
        // State can overtake the welcome that says how to read it.
        connection.stateIn = (in, sequence, timeMs) -> false;
        connection.messages.send(
                Control.HELLO.begin().bits(rules.fingerprint(), 32).text(ticket).toBytes());
    }

    void poll(SteadyClock time, boolean hidden, int timeoutMs) {
        double nowMs = time.nowMs();
        if (time.leapt()) {
            clock.restart();
        }
        connection.receive(nowMs, timeoutMs);
        boolean sampled = false;
        try {
            sampled = sync != null && play(sync, time, hidden);
        } catch (Malformed e) {
            connection.refuse(e);
        } catch (RuleFailure e) {
            connection.close(CloseReason.GAME_FAILED.because(String.valueOf(e.getMessage())));
        }
        // A send waits for a tick's input, so that the two do not beat against each other.
        if (time.leapt() || ((sampled || sends.overdue(nowMs)) && sends.due(nowMs))) {
            if (seat != null) {
                seat.outboxes.closeBlocks();
            }
            connection.sendTicks();
        }
        connection.flush();
    }

    void carryOn(Transport transport, boolean expectSnapshot, double nowMs) {
        connection.reopen(transport, nowMs);
        clock.restart();
        if (sync != null) {
            sync.resumed(expectSnapshot);
        }
    }

    /** Sends what the link before it never did. Of what that sent with no ack, nobody can say whether it arrived. */
    void inheritMessages(HostLink earlier) {
        for (boolean wentOut : new boolean[] {true, false}) {
            for (byte[] message : earlier.connection.messages.unacknowledged(wentOut)) {
                MessageFrame frame = MessageFrame.toCarryOver(message, rules);
                if (frame != null && (wentOut || !connection.messages.send(message))) {
                    session.dispatcher.refuse(
                            frame.kind(),
                            frame.call(),
                            "the connection was lost on its way",
                            session.listener::refused);
                }
            }
        }
    }

    @Override
    public void message(byte[] message) {
        BitReader in = BitReader.of(message);
        Control kind = Control.read(in);
        if (sync == null) {
            welcome(kind, in);
            return;
        }
        switch (kind) {
            case MESSAGE -> session.dispatcher.receive(MessageFrame.read(in, rules));
            case REFUSED -> session.dispatcher.readRefusal(in, session.listener::refused);
            case IDLE -> session.listener.idle(in.count());
            case STORED -> {
                for (int player = 0; player < session.party().size(); player++) {
                    session.kept[player].stored(in.count());
                }
            }
            case WAITING -> {
                waitingFor.clear();
                for (int left = in.count(rules.layout.seats, "the seats waited for"); left > 0; left--) {
                    waitingFor.add(in.count(rules.layout.seats - 1, "a seat"));
                }
                sync.resumed(false);
            }
            default -> sync.message(kind, in);
        }
    }

    @Override
    public void note(BitReader in, int length) {
        session.dispatcher.receive(MessageFrame.readNote(in, rules));
    }

    /** An answer is repeated for each greeting that was on its way. */
    @Override
    public void greeting(BitReader in, double nowMs) {
        Resume.Answer.read(in);
    }

    @Override
    public void readClock(BitReader in, double nowMs) {
        clock.readPong(in, nowMs);
    }

    @Override
    public boolean writeClock(BitWriter out, double nowMs) {
        return clock.writePing(out, nowMs);
    }

    private boolean play(ClientSync mode, SteadyClock time, boolean hidden) {
        if (hidden != hostThinksHidden
                && connection.messages.send(
                        Control.HIDDEN.begin().bits(hidden ? 1 : 0, 1).toBytes())) {
            hostThinksHidden = hidden;
            mode.setHidden(hidden);
            clock.restart();
        }
        return mode.advance(time.nowMs(), time.stepMs());
    }

    private void welcome(Control kind, BitReader in) {
        if (kind != Control.WELCOME) {
            throw kind.unexpected();
        }
        Welcome welcome = Welcome.read(in, rules);
        number = welcome.connection();
        if (session.epoch != number >>> Control.EPOCH_SHIFT) {
            // The last ticks before a crash never happened.
            session.epoch = number >>> Control.EPOCH_SHIFT;
            session.stats.checksums.clear();
        }
        Settings settings = welcome.settings();
        sends = new Cadence(settings.get(Setting.INPUT_PACKETS_PER_SECOND));
        seat = new ClientContext(rules, welcome, connection, clock, session.kept, session.listener, session.stats);
        sync = settings.sync() == Sync.STATE ? stateClient(seat) : new SealedClient(seat);
    }

    @Part(Part.STATE)
    private static ClientSync stateClient(ClientContext seat) {
        return new StateClient(seat);
    }
}
