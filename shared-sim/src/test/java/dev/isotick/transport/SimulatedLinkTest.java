package dev.isotick.transport;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SimulatedLinkTest {
    private record Arrival(int sentMs, int delayMs) {}

    private static final class Path {
        final InProcessTransport far = new InProcessTransport();
        final SimulatedLink link;
        final boolean outward;
        int nowMs;

        Path(String conditions, int seed, boolean outward) {
            link = new SimulatedLink(far.otherEnd(), Conditions.parse(conditions), seed);
            this.outward = outward;
        }

        /** Sends so many packets of 100 bytes at an interval, and waits for the last. */
        List<Arrival> carry(int packets, int everyMs) {
            List<Arrival> arrivals = new ArrayList<>();
            for (int ms = 0; ms < packets * everyMs + 1500; ms++, nowMs++) {
                if (ms % everyMs == 0 && ms / everyMs < packets) {
                    (outward ? link : far)
                            .send(ByteBuffer.allocate(100).putInt(nowMs).array(), 100, nowMs);
                }
                if (outward) {
                    assertThat(link.receive(nowMs)).isNull();
                }
                Transport to = outward ? far : link;
                for (byte[] packet = to.receive(nowMs); packet != null; packet = to.receive(nowMs)) {
                    int sentMs = ByteBuffer.wrap(packet).getInt();
                    arrivals.add(new Arrival(sentMs, nowMs - sentMs));
                }
            }
            return arrivals;
        }
    }

    @Property
    void eachWayTakesHalfTheRoundTripAndCanChange(@ForAll boolean outward) {
        Path path = new Path("rtt:150", 1, outward);
        assertThat(path.carry(10, 5)).hasSize(10).allMatch(arrival -> arrival.delayMs == 75);
        assertThat(path.link.reliable()).isTrue();
        path.link.conditions().rtt(20);
        assertThat(path.carry(10, 5)).hasSize(10).allMatch(arrival -> arrival.delayMs == 10);
        path.link.conditions().loss(100);
        assertThat(path.carry(10, 5)).isEmpty();
        assertThat(path.link.reliable()).isFalse();
    }

    @Property
    void jitterVariesTheDelayAndKeepsTheOrder(@ForAll boolean outward) {
        var delays = new Path("rtt:100,jitter:5", 1, outward)
                .carry(300, 11).stream().mapToInt(Arrival::delayMs).summaryStatistics();
        assertThat(List.of(delays.getMin(), delays.getMax())).as("seed 1").containsExactly(45, 55);
        assertThat(new Path("rtt:100,jitter:50", 1, outward)
                        .carry(300, 1).stream().map(Arrival::sentMs))
                .hasSize(300)
                .isSorted();
    }

    @Property
    void faultsComeAtTheirRates(@ForAll boolean outward) {
        assertThat(new Path("loss:25", 1, outward).carry(4000, 1).size())
                .as("seed 1")
                .isBetween(2900, 3100);
        assertThat(new Path("dup:25", 1, outward).carry(4000, 1).size())
                .as("seed 1")
                .isBetween(4900, 5100);
        List<Arrival> reordered = new Path("reorder:25", 1, outward).carry(4000, 1);
        assertThat(reordered.stream().filter(arrival -> arrival.delayMs > 0).count())
                .as("seed 1")
                .isBetween(900L, 1100L);
        assertThat(reordered).hasSize(4000).allMatch(arrival -> arrival.delayMs <= 100);
        assertThat(reordered.stream().map(Arrival::sentMs).toList())
                .isNotEqualTo(IntStream.range(0, 4000).boxed().toList());
    }

    @Property
    void aRateCapQueuesOneSecondAndDropsTheRest(@ForAll boolean outward) {
        List<Arrival> arrivals = new Path("rate:10000", 1, outward).carry(2000, 1);
        assertThat(arrivals.size()).isBetween(299, 301);
        assertThat(arrivals.get(0).delayMs).isEqualTo(10);
        assertThat(arrivals.get(arrivals.size() - 1).delayMs).isBetween(1000, 1010);
    }

    @Property
    void itDropsTheNextPacketsOnRequest(@ForAll boolean outward) {
        Path path = new Path("", 1, outward);
        path.link.dropNextSent(2);
        path.link.dropNextReceived(3);
        assertThat(path.carry(5, 1).stream().map(Arrival::sentMs))
                .isEqualTo(outward ? List.of(2, 3, 4) : List.of(3, 4));
    }

    @Property(tries = 10)
    void theSameSeedGivesTheSameFaults(@ForAll int seed, @ForAll boolean outward) {
        String bad = "rtt:80,jitter:20,loss:20,dup:20,reorder:20";
        assertThat(new Path(bad, seed, outward).carry(200, 2))
                .isEqualTo(new Path(bad, seed, outward).carry(200, 2))
                .isNotEqualTo(new Path(bad, seed + 1, outward).carry(200, 2));
    }

    @Test
    void aCloseComesBehindWhatIsInFlight() {
        Path path = new Path("rtt:100", 1, false);
        path.far.send(new byte[1], 1, 0);
        path.far.close(CloseReason.LEFT.because(""));
        assertThat(path.link.receive(0)).isNull();
        assertThat(path.link.closure()).isNull();
        assertThat(path.link.receive(50)).hasSize(1);
        assertThat(path.link.closure().reason()).isEqualTo(CloseReason.LEFT);
    }

    @Test
    void aCutLinkSwallowsACloseAndSendsNothingAfterIt() {
        Path path = new Path("loss:100", 1, true);
        path.link.close(CloseReason.LEFT.because(""));
        path.link.conditions().loss(0);
        assertThat(path.link.send(new byte[1], 1, 0)).isFalse();
        assertThat(path.far.receive(0)).isNull();
        assertThat(path.far.closure()).isNull();
    }
}
