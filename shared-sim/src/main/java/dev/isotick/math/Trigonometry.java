package dev.isotick.math;

/** The circular functions, as Taylor series over a small arc. */
final class Trigonometry {
    /** Below this, an angle is its own sine and tangent to the last bit. */
    private static final double TINY = 0x1p-30;

    private static final Wide PI = Quadrant.HALF_PI.times(Wide.of(2));

    /** The arctangents of 0, ¼, ½, ¾ and 1. */
    private static final Wide[] ARCTANGENTS = {
        Wide.of(0),
        new Wide(0x1.f5b75f92c80ddp-3, 0x1.8ab6e3cf7afbdp-57),
        new Wide(0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56),
        new Wide(0x1.4978fa3269ee1p-1, 0x1.2419a87f2a458p-56),
        Quadrant.HALF_PI.times(Wide.of(0.5))
    };

    private Trigonometry() {}

    /** Returns the sine of an angle that is not negative, plus so many quarter turns. */
    static double sine(double radians, int quarters) {
        if (!Double.isFinite(radians)) {
            return Double.NaN;
        }
        Quadrant angle = Quadrant.of(radians);
        return sineInQuadrant(
                angle.quarters() + quarters, angle.rest().high(), angle.rest().low());
    }

    /** Does the same to the precision of a float, and allocates nothing for an angle that a game might have. */
    static double roughSine(double radians, int quarters) {
        if (radians < Quadrant.NEAR) {
            double count = Quadrant.quartersIn(radians);
            return sineInQuadrant((int) count + quarters, Quadrant.roughRest(radians, count), 0);
        }
        return sine(radians, quarters);
    }

    /** Takes an angle that is not negative. */
    static double tangent(double radians) {
        if (radians < TINY || !Double.isFinite(radians)) {
            return radians < TINY ? radians : Double.NaN;
        }
        Quadrant angle = Quadrant.of(radians);
        Wide x = angle.rest();
        Wide sine = Wide.sum(x.high(), sineTail(x.high(), x.low()));
        Wide cosine = Wide.of(1).minus(Wide.product(x.high(), x.high() / 2)).plus(cosineTail(x.high(), x.low()));
        return (angle.quarters() & 1) == 0
                ? sine.dividedBy(cosine).high()
                : -cosine.dividedBy(sine).high();
    }

    /** Returns the direction, 0 to π, of a point that is so far up and across. Neither is negative or NaN. */
    static double direction(double up, double across, boolean backward) {
        if (up == across) {
            return direction(Wide.of(up == 0 ? 0 : 1), Wide.of(1), backward);
        }
        double larger = Math.max(up, across);
        double slope = Math.min(up, across) / larger;
        if (slope < TINY) {
            return fromOctant(Wide.of(slope), up > across, backward);
        }
        double scale = larger > 0x1p500 ? 0x1p-600 : larger < 0x1p-500 ? 0x1p600 : 1;
        return direction(Wide.of(up * scale), Wide.of(across * scale), backward);
    }

    /** Takes 0 to 1. */
    static double arcsine(double x) {
        return x < TINY ? x : direction(Wide.of(x), otherSide(x), false);
    }

    /** Takes -1 to 1. */
    static double arccosine(double x) {
        return direction(otherSide(x), Wide.of(Math.abs(x)), x < 0);
    }

    private static Wide otherSide(double x) {
        return Wide.sum(1, -x).times(Wide.sum(1, x)).sqrt();
    }

    private static double direction(Wide up, Wide across, boolean backward) {
        boolean steep = up.high() > across.high();
        Wide slope = steep ? across.dividedBy(up) : up.dividedBy(across);

        // Measured from the nearest slope in the table, what is left is at most an eighth.
        int nearest = (int) (4 * slope.high() + 0.5);
        Wide from = Wide.of(nearest / 4.0);
        Wide rest = slope.minus(from).dividedBy(slope.times(from).plus(1));
        double square = rest.high() * rest.high();
        double series = 0;
        for (int n = 19; n > 1; n -= 2) {
            series = 1.0 / n - square * series;
        }
        return fromOctant(ARCTANGENTS[nearest].plus(rest).plus(-rest.high() * square * series), steep, backward);
    }

    private static double fromOctant(Wide angle, boolean steep, boolean backward) {
        Wide forward = steep ? Quadrant.HALF_PI.minus(angle) : angle;
        return (backward ? PI.minus(forward) : forward).high();
    }

    private static double sineInQuadrant(int quarters, double x, double low) {
        double value = (quarters & 1) == 0 ? x + sineTail(x, low) : 1 - (x * x / 2 - cosineTail(x, low));
        return (quarters & 2) == 0 ? value : -value;
    }

    /** Returns the sine of {@code x + low}, less {@code x}. */
    private static double sineTail(double x, double low) {
        double z = x * x;
        double series = 1.0 / 6_227_020_800L - z * (1.0 / 1_307_674_368_000L - z * (1.0 / 355_687_428_096_000L));
        series = 1.0 / 120 - z * (1.0 / 5040 - z * (1.0 / 362_880 - z * (1.0 / 39_916_800 - z * series)));
        return low * (1 - z / 2) - x * z * (1.0 / 6 - z * series);
    }

    /** Returns the cosine of {@code x + low}, less {@code 1 - x²/2}. */
    private static double cosineTail(double x, double low) {
        double z = x * x;
        double series = 1.0 / 479_001_600 - z * (1.0 / 87_178_291_200L - z * (1.0 / 20_922_789_888_000L));
        series = 1.0 / 24 - z * (1.0 / 720 - z * (1.0 / 40_320 - z * (1.0 / 3_628_800 - z * series)));
        return z * z * series - x * low;
    }
}
