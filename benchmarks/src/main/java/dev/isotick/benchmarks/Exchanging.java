package dev.isotick.benchmarks;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.wire.Connection;
import dev.isotick.internal.wire.Limits;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** For JMH: a packet each way between two connections, each with a block of the tick stream and the other's ack. */
@State(Scope.Thread)
public class Exchanging {
    private static final int TIMEOUT_MS = 10_000;

    private final Slot up = new Slot();
    private final Slot down = new Slot();
    private final Connection host = new Connection(new End(up, down), Limits.HOST, new Mute(), 0);
    private final Connection client = new Connection(new End(down, up), Limits.CLIENT, new Mute(), 0);
    private final BitWriter block = new BitWriter().bits(0x15071c, 24);
    private double nowMs;

    @Benchmark
    public int channelSendAndReceive() {
        nowMs += 1000.0 / Drift.INPUTS_PER_SECOND;
        return pass(client, host) + pass(host, client);
    }

    private int pass(Connection from, Connection to) {
        from.streamOut.append(block);
        from.sendTicks();
        from.flush();
        to.receive(nowMs, TIMEOUT_MS);
        return Objects.requireNonNull(to.streamIn.next()).bits(24);
    }

    /** Holds one packet, in an array that is reused. A real transport makes a new one for each that it receives. */
    private static final class Slot {
        byte[] packet = new byte[0];
        boolean full;
    }

    private static final class End extends Transport {
        private final Slot in;
        private final Slot out;

        End(Slot in, Slot out) {
            this.in = in;
            this.out = out;
        }

        @Override
        public String name() {
            return "slot";
        }

        @Override
        public boolean reliable() {
            return true;
        }

        @Override
        public void close(Closure why) {
            throw new IllegalStateException("the connection ended: " + why);
        }

        @Override
        public @Nullable Closure closure() {
            return null;
        }

        @Override
        protected boolean write(byte[] packet, int length, double nowMs) {
            out.packet = out.packet.length == length ? out.packet : new byte[length];
            System.arraycopy(packet, 0, out.packet, 0, length);
            out.full = true;
            return true;
        }

        @Override
        protected byte @Nullable [] read(double nowMs) {
            boolean full = in.full;
            in.full = false;
            return full ? in.packet : null;
        }
    }
}
