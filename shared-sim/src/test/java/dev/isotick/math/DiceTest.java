package dev.isotick.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiceTest {
    @Property
    void drawsStayInTheirBounds(
            @ForAll int seed, @ForAll(supplier = Operands.class) int a, @ForAll(supplier = Operands.class) int b) {
        Dice dice = Dice.seeded(seed);
        assertThat(dice.between(Math.min(a, b), Math.max(a, b))).isBetween(Math.min(a, b), Math.max(a, b));
        assertThat(dice.below(Math.max(1, a))).isBetween(0, Math.max(1, a) - 1);
        assertThat(dice.fraction()).isBetween(0, Fix.ONE - 1);
        assertThat(dice.chance(0, 5)).isFalse();
        assertThat(dice.chance(5, 5)).isTrue();
    }

    /** A bare remainder would make the low third of the largest bound twice as likely as the rest. */
    @ParameterizedTest
    @ValueSource(ints = {12, 1200, 3 << 29})
    void eachValueIsAsLikelyAsTheNext(int bound) {
        Dice dice = Dice.seeded(bound);
        int[] counts = new int[12];
        for (int i = 0; i < 120_000; i++) {
            counts[dice.below(bound) / (bound / 12)]++;
        }
        double chiSquare = Arrays.stream(counts)
                .mapToDouble(count -> Math.pow(count - 10_000, 2) / 10_000)
                .sum();
        assertThat(chiSquare)
                .as("seed %d, against the 99.9th percentile", bound)
                .isLessThan(31.3);
    }

    @Test
    void anEmptyRangeIsRefused() {
        assertThatThrownBy(() -> Dice.seeded(1).below(0)).hasMessageContaining("must be positive, not 0");
        assertThatThrownBy(() -> Dice.seeded(1).between(3, 2)).hasMessageContaining("3 to 2");
    }
}
