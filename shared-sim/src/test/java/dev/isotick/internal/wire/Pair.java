package dev.isotick.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.math.Dice;
import dev.isotick.transport.Conditions;
import dev.isotick.transport.InProcessTransport;
import dev.isotick.transport.SimulatedLink;
import dev.isotick.transport.Transport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Two connections over a simulated link, polled at 60 Hz on a virtual clock. They send ticks on every other poll. */
final class Pair {
    static final int TIMEOUT_MS = 4500;

    /** A connection, and all that it has delivered. */
    static final class End implements Connection.Endpoint {
        final Connection connection;
        final List<byte[]> messages = new ArrayList<>();
        final List<byte[]> blocks = new ArrayList<>();

        End(Transport transport, Limits limits) {
            connection = new Connection(transport, limits, this, 0);
        }

        void stream(byte[] bytes) {
            assertThat(connection.streamOut.append(block(bytes))).isTrue();
        }

        void poll(double nowMs, boolean regular) {
            connection.receive(nowMs, TIMEOUT_MS);
            for (BitReader in = connection.streamIn.next(); in != null; in = connection.streamIn.next()) {
                int length = in.remaining();
                int at = in.bytes(length);
                blocks.add(Arrays.copyOfRange(in.buffer(), at, at + length));
            }
            if (regular) {
                connection.sendTicks();
            }
            connection.flush();
        }

        @Override
        public void message(byte[] message) {
            messages.add(message);
        }

        @Override
        public void readClock(BitReader in, double nowMs) {
            in.bits(8);
        }

        @Override
        public boolean writeClock(BitWriter out, double nowMs) {
            return false;
        }
    }

    final SimulatedLink link;
    final End host;
    final End client;
    private final int seed;
    int polls;

    Pair(String conditions, int seed) {
        this.seed = seed;
        InProcessTransport wire = new InProcessTransport();
        link = new SimulatedLink(wire, Conditions.parse(conditions), seed);
        host = new End(link, Limits.HOST);
        client = new End(wire.otherEnd(), Limits.CLIENT);
    }

    static byte[] noise(Dice dice, int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) dice.bits();
        }
        return bytes;
    }

    static BitWriter block(byte[] bytes) {
        return new BitWriter().bytes(bytes, 0, bytes.length);
    }

    void run(int count) {
        for (int i = 0; i < count; i++, polls++) {
            host.poll(polls * 1000.0 / 60, polls % 2 == 0);
            client.poll(polls * 1000.0 / 60, polls % 2 == 0);
        }
    }

    void runUntil(BooleanSupplier done) {
        for (int start = polls; !done.getAsBoolean(); run(1)) {
            assertThat(host.connection.closure())
                    .as("the host, with seed %d", seed)
                    .isNull();
            assertThat(client.connection.closure())
                    .as("the client, with seed %d", seed)
                    .isNull();
            assertThat(polls - start).as("polls, with seed %d", seed).isLessThan(60 * 120);
        }
    }
}
