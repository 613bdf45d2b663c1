package dev.isotick.internal.sync.state;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.wire.Connection;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.transport.InProcessTransport;
import dev.isotick.internal.wire.Limits;
import java.util.List;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.timeline.Simulation;
import java.util.stream.Stream;
import dev.isotick.transport.Transport;

import dev.isotick.benchmarks.Mute;
import dev.isotick.benchmarks.Ticking;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * For JMH: all that a host does to send a client one moving entity: scope, priority, rounding, the delta and its ack.
 * It is in this package to reach those without a room.
 */
@State(Scope.Thread)
public class Encoding {
    private static final int ENTITIES = 1000;
    private static final int CLIENTS = 16;
    private static final int SENDS_PER_SECOND = 20;

    private final Simulation simulation = Ticking.crowd(0);
    private final Frame frame = new Frame(simulation.rules);
    private final Survey survey = new Survey(simulation, SENDS_PER_SECOND);
    private final List<UpdateWriter> writers =
            Stream.generate(this::newWriter).limit(CLIENTS).toList();
    private final BitWriter packet = new BitWriter();
    private int sequence;

    @Setup(Level.Invocation)
    public void advance() {
        for (int i = 0; i < simulation.rules.ticksPerSecond / SENDS_PER_SECOND; i++) {
            simulation.step(frame);
        }
    }

    @Benchmark
    @OperationsPerInvocation(ENTITIES)
    public int deltaEncode() {
        return send(1);
    }

    @Benchmark
    @OperationsPerInvocation(CLIENTS * ENTITIES)
    public int deltaEncodeForEachOf16() {
        return send(CLIENTS);
    }

    private int send(int clients) {
        int bytes = 0;
        survey.beginSend();
        for (int i = 0; i < clients; i++) {
            UpdateWriter writer = writers.get(i);
            writer.begin(true);
            while (writer.write(packet.reset(), Transport.MAX_PACKET_BYTES, ++sequence)) {
                bytes += packet.length();
                writer.acked(sequence);
            }
        }
        return bytes;
    }

    private UpdateWriter newWriter() {
        Connection connection = new Connection(new InProcessTransport(), Limits.HOST, new Mute(), 0);
        return new UpdateWriter(survey, Party.NOBODY, connection, 1_000_000);
    }
}
