package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Sync;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Seeded matches of ten minutes in every mode, in which players and spectators join, leave, hide, freeze and are cut
 * off, on links with up to 25% loss. Worlds must agree, actions and messages must apply exactly once, no tick may be
 * skipped, and memory must not grow. {@code -Dsoak.hours=100} runs more of them, and {@code -Dsoak.seed=N} starts from another.
 */
class SoakIT {
    private static final int MATCH_SECONDS = 600;
    private static final long MOST_GROWTH_BYTES = 4 << 20;

    @Test
    void worldsAgreeActionsApplyOnceAndNoTickIsSkipped() {
        int first = Integer.getInteger("soak.seed", 1);
        int matches = (int) Math.ceil(Double.parseDouble(System.getProperty("soak.hours", "1")) * 3600 / MATCH_SECONDS);
        int[] totals = IntStream.range(first, first + matches)
                .parallel()
                .mapToObj(SoakIT::play)
                .reduce(new int[3], (a, b) -> new int[] {a[0] + b[0], a[1] + b[1], a[2] + b[2]});
        System.out.printf(
                "soak: %d matches, %d actions, %d resumes, %d visits%n", matches, totals[0], totals[1], totals[2]);
        assertThat(Arrays.stream(totals).min().orElseThrow()).isGreaterThan(matches);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void memoryDoesNotGrowWithTheLengthOfAMatch(Sync sync) {
        Soak soak = new Soak(sync, 1);
        soak.run(MATCH_SECONDS / 2);
        long early = usedBytes();
        soak.run(Double.parseDouble(System.getProperty("soak.hours", "1")) > 1 ? 10 * MATCH_SECONDS : MATCH_SECONDS);
        assertThat(usedBytes() - early).isLessThan(MOST_GROWTH_BYTES);
        soak.settle();
    }

    private static int[] play(int seed) {
        Soak soak = new Soak(Sync.values()[seed % Sync.values().length], seed);
        soak.run(MATCH_SECONDS);
        soak.settle();
        return new int[] {soak.actions, soak.resumes, soak.visits};
    }

    private static long usedBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
