package dev.isotick.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Sync;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits of docs/internals/performance.md. On the virtual clock, every run counts the same bytes. */
class ByteTargetsTest {
    private static final int SECONDS = 5;
    private static final int MOST_UP = 200;
    private static final int MOST_UP_WHEN_LOSSY = 400;

    /** A cap that is never reached loses nothing, but flags the link as lossy, so baselines wait for their acks. */
    private static final String FLAGGED_LOSSY = "rate:999999999";

    private record Bytes(double down, double up, double perEntityUpdate) {}

    @ParameterizedTest
    @CsvSource({"ROOMS, ROLLBACK, 450", "ROOMS, STATE, 1300", "CROWD, ROLLBACK, 650"})
    void aClientsBytesPerSecondAreWithinTheTargets(Workload workload, Sync sync, int mostDown) {
        Bytes bytes = measure(workload, sync, "rtt:0");

        assertThat(bytes.down).isLessThanOrEqualTo(mostDown);
        assertThat(bytes.up).isLessThanOrEqualTo(MOST_UP);
    }

    @Test
    void aCrowdsStateIsWithinItsTargets() {
        Bytes bytes = measure(Workload.CROWD, Sync.STATE, "rtt:0");

        assertThat(bytes.down).isLessThanOrEqualTo(24_000);
        assertThat(bytes.up).isLessThanOrEqualTo(MOST_UP);
        assertThat(bytes.perEntityUpdate).isLessThanOrEqualTo(1.2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rtt:100", "rtt:100," + FLAGGED_LOSSY})
    void anEntityUpdateStaysSmallWhenAcksAreSlow(String conditions) {
        assertThat(measure(Workload.CROWD, Sync.STATE, conditions).perEntityUpdate)
                .isLessThanOrEqualTo(1.7);
    }

    /** WebTransport flags every link as lossy, so the first of these is the usual case. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "ROLLBACK | rtt:0," + FLAGGED_LOSSY + " | 450",
                "ROLLBACK | rtt:100," + FLAGGED_LOSSY + " | 650",
                "ROLLBACK | rtt:100,loss:5 | 1300",
                "STATE | rtt:0," + FLAGGED_LOSSY + " | 1400",
                "STATE | rtt:100," + FLAGGED_LOSSY + " | 2000",
                "STATE | rtt:100,loss:5 | 2000"
            })
    void aLinkThatLosesPacketsCostsLittleMoreEachWay(Sync sync, String conditions, int mostDown) {
        Bytes bytes = measure(Workload.ROOMS, sync, conditions);

        assertThat(bytes.down).isLessThanOrEqualTo(mostDown);
        assertThat(bytes.up).isLessThanOrEqualTo(MOST_UP_WHEN_LOSSY);
    }

    private static Bytes measure(Workload workload, Sync sync, String conditions) {
        VirtualRoom room = new VirtualRoom(workload, sync, conditions);
        Traffic traffic = room.measure(SECONDS);
        double down = traffic.downBytes() / SECONDS / workload.players();
        Bytes bytes = new Bytes(
                down,
                traffic.upBytes() / SECONDS / workload.players(),
                down / Drift.SENDS_PER_SECOND / workload.entities());
        System.out.println(workload + ", " + sync + ", " + conditions + ", seed " + VirtualRoom.SEED + ": " + bytes);
        return bytes;
    }
}
