package dev.isotick.benchmarks;

import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.Pad;
import dev.isotick.game.Setting;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.client.ClientContext;
import dev.isotick.internal.client.ClientStats;
import dev.isotick.internal.client.input.KeptActions;
import dev.isotick.internal.client.time.ClockSync;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.control.Welcome;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.time.Cadence;
import dev.isotick.internal.time.SteadyClock;
import dev.isotick.internal.wire.Connection;
import dev.isotick.internal.wire.Limits;
import dev.isotick.session.SessionListener;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import org.jspecify.annotations.Nullable;

/**
 * A client with no world, which leaves the CPU to the server. It keeps time, sends input and acknowledges packets with
 * the parts that {@code Client} uses, so the host sends it the same bytes; but it drops the news unread.
 *
 * <p>All that the benchmarks know of the wire format is in this class.
 */
final class LightClient implements Connection.Endpoint {
    private static final int STREAM = 0x10;
    private static final int STATE = 0x20;
    private static final int CLOSE = 0xff;
    private static final int TIMEOUT_MS = 10_000;

    final Pad pad;

    private final Rulebook rules;
    private final ClockSync clock;
    private final NewsAsState link;
    private final Connection connection;
    private final SteadyClock time = new SteadyClock(TIMEOUT_MS);
    private final Cadence sends = new Cadence(Drift.INPUTS_PER_SECOND);
    private @Nullable ClientContext seat;
    private int updates;
    private int inputPackets;

    LightClient(Game game, Transport transport, String ticket) {
        rules = game.rulebook();
        pad = GameAccess.newPad(rules);
        clock = new ClockSync(rules.tickMs());
        link = new NewsAsState(transport);
        connection = new Connection(link, Limits.CLIENT, this, 0);
        connection.stateIn = (in, sequence, nowMs) -> dropNews(in);
        connection.messages.send(
                Control.HELLO.begin().bits(rules.fingerprint(), 32).text(ticket).toBytes());
    }

    void poll(double outsideMs) {
        double nowMs = time.advance(outsideMs);
        connection.receive(nowMs, TIMEOUT_MS);
        if (connection.closure() != null) {
            return;
        }
        boolean sampled = seat != null && clock.ready() && sample(seat, nowMs);
        if ((sampled || sends.overdue(nowMs)) && sends.due(nowMs)) {
            if (seat != null) {
                seat.outboxes.closeBlocks();
            }
            inputPackets += connection.streamOut.due() > 0 ? 1 : 0;
            connection.sendTicks();
        }
        connection.flush();
    }

    /** Returns how many of the host's sends have arrived, however many packets each took. */
    int updates() {
        return updates;
    }

    int inputPackets() {
        return inputPackets;
    }

    @Nullable
    Closure closure() {
        return connection.closure();
    }

    @Override
    public void message(byte[] message) {
        BitReader in = BitReader.of(message);
        if (Control.read(in) == Control.WELCOME) {
            KeptActions[] kept = {new KeptActions(pad)};
            seat = new ClientContext(
                    rules,
                    Welcome.read(in, rules),
                    connection,
                    clock,
                    kept,
                    new SessionListener() {},
                    new ClientStats(rules));
        }
    }

    @Override
    public void readClock(BitReader in, double nowMs) {
        clock.readPong(in, nowMs);
    }

    @Override
    public boolean writeClock(BitWriter out, double nowMs) {
        return clock.writePing(out, nowMs);
    }

    private boolean sample(ClientContext seated, double nowMs) {
        // The tick that the newest news would have told of.
        int known = (int) Math.max(0, clock.hostTicks(nowMs) - clock.rttMs() / 2 / rules.tickMs());
        int cap = known + seated.settings.get(Setting.PREDICTION_CAP_TICKS);
        return seated.outboxes.sample(known + 1, (int) seated.pacer.advance(nowMs, time.stepMs(), known, cap));
    }

    private boolean dropNews(BitReader in) {
        if (seat == null) {
            return false;
        }
        updates += seat.settings.sync() != Sync.STATE || (link.hadState && opensUpdate(in)) ? 1 : 0;
        in.bytes(in.remaining());
        return true;
    }

    private static boolean opensUpdate(BitReader in) {
        if (in.flag()) {
            return false;
        }
        in.bits(in.flag() ? 8 : 31);
        return in.flag();
    }

    /**
     * Only decoding the state section tells where the stream section begins. They end a packet, so this relabels both
     * as state, to be dropped together.
     */
    private static final class NewsAsState extends Transport {
        private final Transport inner;

        /** Whether the last packet had a state section of its own. */
        boolean hadState;

        NewsAsState(Transport inner) {
            this.inner = inner;
        }

        @Override
        public String name() {
            return inner.name();
        }

        @Override
        public boolean reliable() {
            return inner.reliable();
        }

        @Override
        public void close(Closure why) {
            inner.close(why);
        }

        @Override
        public @Nullable Closure closure() {
            return inner.closure();
        }

        @Override
        protected boolean write(byte[] packet, int length, double nowMs) {
            return inner.send(packet, length, nowMs);
        }

        @Override
        protected byte @Nullable [] read(double nowMs) {
            byte[] packet = inner.receive(nowMs);
            hadState = packet != null && packet.length > 0 && (packet[0] & STATE) != 0;
            if (packet != null && packet.length > 0 && (packet[0] & 0xff) != CLOSE && (packet[0] & STREAM) != 0) {
                packet[0] = (byte) ((packet[0] & ~STREAM) | STATE);
            }
            return packet;
        }
    }
}
