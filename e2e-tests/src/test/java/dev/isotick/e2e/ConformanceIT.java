package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.games.arena.Arena;
import dev.isotick.internal.debug.Conformance;
import java.util.Arrays;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shipped bundle computes what the JVM does, bit for bit. */
class ConformanceIT {
    /** Enough for the sine of every angle. */
    private static final int MATH_ROUNDS = 65_536;

    private static final int MATCH_TICKS = 10_000;

    @RegisterExtension
    final Site site = new Site();

    @ParameterizedTest
    @ValueSource(ints = {1, -20_261_225})
    void allOfMathIsTheSame(int seed) {
        int[] jvm = Conformance.math(seed, MATH_ROUNDS);

        assertThat(jvm).hasSameSizeAs(Conformance.MATH_PARTS).doesNotHaveDuplicates();
        assertThat(inBrowser("mathDigest(" + seed + ", " + MATH_ROUNDS + ")"))
                .as("the digests of %s", Conformance.MATH_PARTS)
                .containsExactly(jvm);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, -3})
    void aLongMatchOfArenaIsTheSame(int seed) {
        int[] jvm = Conformance.match(new Arena(), seed, MATCH_TICKS);

        assertThat(Arrays.stream(jvm).distinct().count()).isGreaterThan(300);
        assertThat(inBrowser("matchDigest(" + seed + ", " + MATCH_TICKS + ")")).containsExactly(jvm);
    }

    private int[] inBrowser(String call) {
        return Jar.JSON.convertValue(
                site.tab().play("?game=arena&offline&debug").eval("isotick." + call), int[].class);
    }
}
