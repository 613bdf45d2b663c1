package dev.isotick.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FixTest {
    @Property
    void aProductIsRoundedDownAndSaturates(
            @ForAll(supplier = Operands.class) int a, @ForAll(supplier = Operands.class) int b) {
        assertThat(Fix.mul(a, b)).isEqualTo(quotient(((long) a * b) >> 16, 1));
    }

    @Property
    void aQuotientIsRoundedTowardZeroAndSaturates(
            @ForAll(supplier = Operands.class) int a, @ForAll(supplier = Operands.class) int b) {
        assertThat(Fix.div(a, b)).isEqualTo(quotient((long) a << 16, b));
    }

    @Property
    void mulDivLosesNothingInBetween(
            @ForAll(supplier = Operands.class) int a,
            @ForAll(supplier = Operands.class) int b,
            @ForAll(supplier = Operands.class) int c) {
        assertThat(Fix.mulDiv(a, b, c)).isEqualTo(quotient((long) a * b, c));
    }

    @Property(tries = 5000)
    void mulDivIsExactWhereTheProductDoesNotFitADouble(
            @ForAll(supplier = Operands.class) int a, @ForAll(supplier = Operands.class) int b) {
        assertThat(Fix.mulDiv(a, b, b)).isEqualTo(b == 0 ? 0 : a);
        assertThat(Fix.mulDiv(a, b, -b)).isEqualTo(quotient((long) a * b, -b));
        // (a - 1)(a + 1) / a falls short of a by a hair.
        assertThat(Fix.mulDiv(a - 1, a + 1, a)).isEqualTo(quotient((long) (a - 1) * (a + 1), a));
    }

    @Property
    void aRootIsRoundedDown(@ForAll(supplier = Operands.class) int a) {
        assertThat(Fix.sqrt(a))
                .isEqualTo(
                        BigInteger.valueOf(Math.max(0, a)).shiftLeft(16).sqrt().intValue());
    }

    @Property
    void lerpIsRoundedDownAndSaturates(
            @ForAll(supplier = Operands.class) int from,
            @ForAll(supplier = Operands.class) int to,
            @ForAll(supplier = Operands.class) int t) {
        assertThat(Fix.lerp(from, to, t)).isEqualTo(saturated(from + ((((long) to - from) * t) >> 16)));
        assertThat(Fix.lerp(from, to, Fix.ONE)).isEqualTo(to);
    }

    @Property
    void roundingMatchesTheJdk(@ForAll(supplier = Operands.class) int a) {
        assertThat(Fix.floor(a)).isEqualTo((int) StrictMath.floor(a / 65536.0));
        assertThat(Fix.ceil(a)).isEqualTo((int) StrictMath.ceil(a / 65536.0));
        assertThat(Fix.round(a)).isEqualTo((int) StrictMath.round(a / 65536.0));
        assertThat(Fix.of(a)).isEqualTo(saturated((long) a << 16));
        assertThat(Fix.abs(a)).isEqualTo(saturated(Math.abs((long) a)));
    }

    private static int quotient(long dividend, int divisor) {
        return saturated(divisor == 0 ? Long.signum(dividend) * Long.MAX_VALUE : dividend / divisor);
    }

    private static int saturated(long value) {
        return (int) Math.max(Fix.MIN, Math.min(Fix.MAX, value));
    }
}
