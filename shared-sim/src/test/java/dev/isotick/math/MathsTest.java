package dev.isotick.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.internal.bits.Hash;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The true values are summed in sixty digits. An inverse function is judged by how far the function misses its argument. */
class MathsTest {
    private static final MathContext DIGITS = new MathContext(60);
    private static final BigDecimal TURN = arccotangent(5)
            .multiply(BigDecimal.valueOf(32))
            .subtract(arccotangent(239).multiply(BigDecimal.valueOf(8)));
    private static final int ROUNDS = 2000;

    private static final double[] EDGES = {
        0,
        -0.0,
        1,
        -1,
        0.5,
        -0.5,
        2,
        -2,
        3,
        -3,
        1e-200,
        1e200,
        -1e200,
        0x1p53 + 2,
        Double.NaN,
        Double.POSITIVE_INFINITY,
        Double.NEGATIVE_INFINITY,
        Double.MAX_VALUE,
        -Double.MAX_VALUE,
        Double.MIN_VALUE,
        -Double.MIN_VALUE,
        Double.MIN_NORMAL,
        709.7,
        709.8,
        -745,
        -746
    };

    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void sineCosineAndTangentAreWithinTwoUlpAtAnySize() {
        for (int round = 0; round < ROUNDS; round++) {
            double x = switch (round % 4) {
                case 0 -> sized(-40, 1023);
                case 1 -> random.nextInt(1 << random.nextInt(1, 24)) * (Math.PI / 2);
                default -> sized(-2, 4);
            };
            assertCircular(x);
        }
        // No double is nearer to a quarter turn than this one.
        assertCircular(Math.scalb(6381956970095103.0, 797));
    }

    @Test
    void theirInversesAreWithinTwoUlp() {
        for (int round = 0; round < ROUNDS; round++) {
            double x = round % 2 == 0 ? sized(-6, -1) : Math.copySign(1 - Math.abs(sized(-52, -2)), sized(0, 1));
            double asin = Maths.asin(x);
            assertOffBy(sin(asin).subtract(exact(x)).divide(cos(asin), DIGITS), asin, "asin", x);
            double acos = Maths.acos(x);
            assertOffBy(cos(acos).subtract(exact(x)).divide(sin(acos), DIGITS), acos, "acos", x);

            int scale = random.nextInt(-1000, 980);
            int spread = round % 2 == 0 ? 2 : 40;
            double up = sized(scale, scale + spread);
            double across = sized(scale, scale + spread);
            assertDirection(Maths.atan2(up, across), up, across);
            assertDirection(Maths.atan(up / across), up / across, 1);
            assertNear(
                    Maths.hypot(up, across),
                    exact(up).pow(2).add(exact(across).pow(2)).sqrt(DIGITS),
                    "hypot",
                    up);
        }
    }

    @Test
    void exponentialsLogarithmsAndPowersAreWithinTwoUlp() {
        for (int round = 0; round < ROUNDS; round++) {
            double power = round % 2 == 0 ? random.nextDouble(-745, 709) : sized(-30, 1);
            assertNear(Maths.exp(power), exp(exact(power)), "exp", power);

            double base = round % 3 == 0 ? Math.abs(sized(-1073, 1023)) : 1 + sized(round % 3 == 1 ? -50 : -3, -2);
            BigDecimal log = log(base);
            assertNear(Maths.log(base), log, "log", base);
            double exponent = power / log.doubleValue();
            assertNear(Maths.pow(base, exponent), exp(log.multiply(exact(exponent))), "pow " + exponent, base);
        }
    }

    @Test
    void wholePowersAreExact() {
        for (int base = -200; base <= 200; base++) {
            BigInteger expected = BigInteger.ONE;
            for (int power = 0; power < 60 && expected.bitLength() <= 53; power++) {
                assertThat(Maths.pow((double) base, power))
                        .as("%d^%d", base, power)
                        .isEqualTo(expected.doubleValue());
                expected = expected.multiply(BigInteger.valueOf(base));
            }
        }
    }

    @Test
    void zerosInfinitiesAndNaNAreTreatedAsMathDoes() {
        for (double x : EDGES) {
            assertAlike(Maths.sin(x), StrictMath.sin(x), "sin", x, 0);
            assertAlike(Maths.cos(x), StrictMath.cos(x), "cos", x, 0);
            assertAlike(Maths.tan(x), StrictMath.tan(x), "tan", x, 0);
            assertAlike(Maths.asin(x), StrictMath.asin(x), "asin", x, 0);
            assertAlike(Maths.acos(x), StrictMath.acos(x), "acos", x, 0);
            assertAlike(Maths.atan(x), StrictMath.atan(x), "atan", x, 0);
            assertAlike(Maths.exp(x), StrictMath.exp(x), "exp", x, 0);
            assertAlike(Maths.log(x), StrictMath.log(x), "log", x, 0);
            for (double y : EDGES) {
                assertAlike(Maths.atan2(x, y), StrictMath.atan2(x, y), "atan2", x, y);
                assertAlike(Maths.hypot(x, y), StrictMath.hypot(x, y), "hypot", x, y);
                assertAlike(Maths.pow(x, y), StrictMath.pow(x, y), "pow", x, y);
            }
        }
    }

    @Test
    void theFloatsAreWithinAnUlp() {
        for (int round = 0; round < 50 * ROUNDS; round++) {
            float x = (float) (round % 2 == 0 ? sized(-30, 40) : random.nextInt(1 << 20) * (Math.PI / 2));
            float sine = (float) StrictMath.sin(x);
            float cosine = (float) StrictMath.cos(x);
            assertThat(Maths.sin(x)).as("sin %s", x).isCloseTo(sine, within(Math.ulp(sine)));
            assertThat(Maths.cos(x)).as("cos %s", x).isCloseTo(cosine, within(Math.ulp(cosine)));
        }
    }

    @Test
    void anglesWrapAndTurnTheShortWay() {
        assertThat(Maths.wrap(Maths.PI)).isEqualTo(Maths.PI);
        assertThat(Maths.wrap(1.5f * Maths.PI)).isCloseTo(-Maths.PI / 2, within(1e-6f));
        assertThat(Maths.wrap(1 - 3 * Maths.TAU)).isCloseTo(1, within(1e-5f));
        assertThat(Maths.wrap(Float.MAX_VALUE)).isBetween(-Maths.PI, Maths.PI);
        assertThat(Maths.turn(3, -3, 0.1f)).isEqualTo(3.1f);
        assertThat(Maths.turn(3, -3, 1)).isEqualTo(-3);
    }

    /** A change to any of these changes every match that uses them. */
    @Test
    void theResultsAreWhatTheyAlwaysWere() {
        int hash = 0;
        Dice dice = Dice.seeded(1);
        for (int round = 0; round < ROUNDS; round++) {
            float x = dice.between(-1f, 1f);
            float y = dice.between(0f, 100f) * (round % 8 == 0 ? 1e20f : 1);
            double wide = x / 3.0;
            Float2 v = new Float2(x, y).rotated(y).capped(9).lerp(Float2.polar(x, 2), x);
            Float3 w = Rotation.about(new Float3(x, 1, 2), y)
                    .times(Rotation.about(new Float3(0, x, 1), x))
                    .rotate(new Float3(1, 2, 3));
            for (double result : new double[] {
                Maths.sin(y),
                Maths.cos(y),
                Maths.sin(y * wide),
                Maths.cos(y * wide),
                Maths.tan(y * wide),
                Maths.asin(wide),
                Maths.acos(wide),
                Maths.atan2(wide, y),
                Maths.hypot(wide, y),
                Maths.exp(wide * y),
                Maths.log(y / 3.0),
                Maths.pow(y, wide),
                Maths.wrap(y),
                v.radians(),
                v.length(),
                w.x(),
                w.z()
            }) {
                hash = Hash.add(hash, Double.hashCode(result));
            }
        }
        assertThat(Hash.hex(hash)).isEqualTo("c62605a4");
    }

    private void assertCircular(double x) {
        assertNear(Maths.sin(x), sin(x), "sin", x);
        assertNear(Maths.cos(x), cos(x), "cos", x);
        assertNear(Maths.tan(x), sin(x).divide(cos(x), DIGITS), "tan", x);
    }

    private static void assertDirection(double angle, double up, double across) {
        BigDecimal aside = exact(across).multiply(sin(angle)).subtract(exact(up).multiply(cos(angle)));
        BigDecimal ahead = exact(across).multiply(cos(angle)).add(exact(up).multiply(sin(angle)));
        assertThat(ahead).isPositive();
        assertOffBy(aside.divide(ahead, DIGITS), angle, "atan2 " + up, across);
    }

    private static void assertNear(double result, BigDecimal truth, String function, double argument) {
        assertOffBy(exact(result).subtract(truth), truth.doubleValue(), function, argument);
    }

    private static void assertOffBy(BigDecimal error, double value, String function, double argument) {
        assertThat(error.abs().divide(exact(Math.ulp(value)), DIGITS).doubleValue())
                .as("the ulps in %s of %s", function, argument)
                .isLessThan(2);
    }

    private static void assertAlike(double result, double expected, String function, double x, double y) {
        if (Double.isFinite(expected) && expected != 0) {
            assertThat(Math.abs(result - expected))
                    .as("%s of %s, %s", function, x, y)
                    .isLessThanOrEqualTo(Math.ulp(expected));
        } else {
            assertThat(String.valueOf(result))
                    .as("%s of %s, %s", function, x, y)
                    .isEqualTo(String.valueOf(expected));
        }
    }

    /** Returns a number of either sign, with an exponent in a range. */
    private double sized(int least, int most) {
        return Math.scalb(random.nextDouble(1, 2), random.nextInt(least, most + 1)) * (random.nextBoolean() ? 1 : -1);
    }

    private static BigDecimal exact(double value) {
        return new BigDecimal(value);
    }

    private static BigDecimal sin(double radians) {
        return circular(radians, 1);
    }

    private static BigDecimal cos(double radians) {
        return circular(radians, 0);
    }

    private static BigDecimal circular(double radians, int firstPower) {
        BigDecimal x = exact(radians).remainder(TURN).round(DIGITS);
        BigDecimal square = x.multiply(x, DIGITS).negate();
        BigDecimal sum = BigDecimal.ZERO;
        BigDecimal term = x.pow(firstPower);
        for (long n = firstPower; n < 90; n += 2) {
            sum = sum.add(term, DIGITS);
            term = term.multiply(square).divide(BigDecimal.valueOf((n + 1) * (n + 2)), DIGITS);
        }
        return sum;
    }

    private static BigDecimal exp(BigDecimal power) {
        BigDecimal x = power.divide(BigDecimal.valueOf(4096), DIGITS);
        BigDecimal sum = BigDecimal.ONE;
        for (int n = 35; n > 0; n--) {
            sum = BigDecimal.ONE.add(sum.multiply(x).divide(BigDecimal.valueOf(n), DIGITS), DIGITS);
        }
        return sum.pow(4096, DIGITS);
    }

    /** Each of Newton's steps doubles the digits that are right. */
    private static BigDecimal log(double x) {
        BigDecimal log = exact(StrictMath.log(x));
        for (int step = 0; step < 2; step++) {
            log = log.add(exact(x).divide(exp(log), DIGITS).subtract(BigDecimal.ONE), DIGITS);
        }
        return log;
    }

    /** Returns it to 400 places, for Machin's formula. */
    private static BigDecimal arccotangent(int n) {
        BigInteger sum = BigInteger.ZERO;
        BigInteger power = BigInteger.TEN.pow(400).divide(BigInteger.valueOf(n));
        for (int k = 1; power.signum() != 0; k += 2) {
            sum = sum.add(power.divide(BigInteger.valueOf(k)));
            power = power.divide(BigInteger.valueOf((long) -n * n));
        }
        return new BigDecimal(sum, 400);
    }
}
