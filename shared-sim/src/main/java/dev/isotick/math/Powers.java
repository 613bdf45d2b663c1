package dev.isotick.math;

/** The exponential and the logarithm, with enough digits between them for a power. */
final class Powers {
    /** Past this, e to a power is infinite or zero. */
    private static final double OUT_OF_RANGE = 750;

    // The first part is short, so its product with any exponent is exact.
    private static final double LN2_HIGH = 0x1.62e42feep-1;
    private static final double LN2_LOW = 0x1.a39ef35793c76p-33;

    private static final Wide TWO_THIRDS = new Wide(0x1.5555555555555p-1, 0x1.5555555555555p-55);

    private Powers() {}

    /** Returns e to the power {@code x + low}. */
    static double exp(double x, double low) {
        if (!(Math.abs(x) < OUT_OF_RANGE)) {
            return x < 0 ? 0 : x * Double.POSITIVE_INFINITY;
        }
        double twos = Math.floor(x / LN2_HIGH + 0.5);
        Wide rest = Wide.sum(x - twos * LN2_HIGH, low - twos * LN2_LOW);
        double r = rest.high();
        double series = 0;
        for (int n = 14; n > 2; n--) {
            series = r / n * (1 + series);
        }
        Wide head = Wide.product(r, r / 2).plus(r).plus(1);
        return Math.scalb(head.high() + (head.low() + r * r / 2 * series + rest.low() * head.high()), (int) twos);
    }

    /** Takes a finite number above 0. */
    static Wide log(double x) {
        int twos = Math.getExponent(x < 1 ? x * 0x1p60 : x) - (x < 1 ? 60 : 0);
        twos += Math.scalb(x, -twos) > Math.sqrt(2) ? 1 : 0;
        double near = Math.scalb(x, -twos);

        // The logarithm is 2(s + s³/3 + s⁵/5 + …).
        Wide s = Wide.of(near - 1).dividedBy(Wide.sum(near, 1));
        Wide square = s.times(s);
        double series = 0;
        for (int n = 27; n > 3; n -= 2) {
            series = 2.0 / n + square.high() * series;
        }
        return s.times(square.times(TWO_THIRDS.plus(square.high() * series)).plus(2))
                .plus(Wide.product(twos, LN2_LOW))
                .plus(twos * LN2_HIGH);
    }

    /** Takes a base that is not negative, and a power that is not zero. */
    static double pow(double base, double power) {
        if (base == 0 || !Double.isFinite(base)) {
            return exp(power * (base == 0 ? Double.NEGATIVE_INFINITY : base), 0);
        }
        Wide log = log(base);
        double roughly = power * log.high();
        if (base == 1 || !(Math.abs(roughly) < OUT_OF_RANGE)) {
            return exp(roughly, 0);
        }
        Wide exponent = log.times(Wide.of(power));
        return exp(exponent.high(), exponent.low());
    }
}
