package dev.isotick.internal.host.state;

import dev.isotick.benchmarks.Mute;
import dev.isotick.benchmarks.Ticking;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.sync.state.RowPlan;
import dev.isotick.internal.sync.state.Sample;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.internal.wire.Connection;
import dev.isotick.internal.wire.Limits;
import dev.isotick.transport.InProcessTransport;
import dev.isotick.transport.Transport;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/**
 * For JMH: what it costs to send one moving entity. It is in this package to reach the parts without a room.
 */
@State(Scope.Thread)
public class Encoding {
    private static final int ENTITIES = 1000;
    private static final int CLIENTS = 16;
    private static final int SENDS_PER_SECOND = 20;

    private final Simulation simulation = Ticking.crowd(0);
    private final Frame frame = new Frame(simulation.rules);
    private final SendContext context = new SendContext(simulation, SENDS_PER_SECOND);
    private final List<UpdateWriter> writers =
            Stream.generate(this::newWriter).limit(CLIENTS).toList();
    private final BitWriter packet = new BitWriter();
    private final RowShape prop = simulation.rules.layout.shapes.stream()
            .filter(shape -> shape.limit == ENTITIES)
            .findFirst()
            .orElseThrow();
    private final @Nullable Sample[] baselines = new Sample[ENTITIES];
    private int sequence;

    @Setup(Level.Invocation)
    public void advance() {
        for (int i = 0; i < simulation.rules.ticksPerSecond / SENDS_PER_SECOND; i++) {
            simulation.step(frame);
        }
    }

    /** Rounds a row, and codes it against the one before. */
    @Benchmark
    @OperationsPerInvocation(ENTITIES)
    public int deltaEncode() {
        Store store = simulation.store;
        RowPlan plan = context.plans.of(prop, 1, false);
        int tick = store.tick();
        packet.reset();
        for (int i = 0; i < ENTITIES; i++) {
            Sample sample = new Sample(tick, plan.capture(store.cells, store.layout.row(prop.firstSlot + i)));
            plan.write(packet, sample, baselines[i]);
            baselines[i] = sample;
        }
        return packet.length();
    }

    /** Adds all the rest: scope, priority, the record's header, and its ack. */
    @Benchmark
    @OperationsPerInvocation(ENTITIES)
    public int sendToOne() {
        return send(1);
    }

    @Benchmark
    @OperationsPerInvocation(CLIENTS * ENTITIES)
    public int sendToEachOf16() {
        return send(CLIENTS);
    }

    private int send(int clients) {
        int bytes = 0;
        context.beginSend();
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
        return new UpdateWriter(context, Party.NOBODY, connection, 1_000_000);
    }
}
