package dev.isotick.math;

/** An angle as a count of quarter turns, and what is left over: at most about an eighth of a turn either way. */
record Quadrant(int quarters, Wide rest) {
    static final Wide HALF_PI = new Wide(0x1.921fb54442d18p0, 0x1.1a62633145c07p-54);

    /** Below this, a count of quarter turns times any of the first three parts of π/2 is exact. */
    static final double NEAR = 0x1p20;

    private static final double PART_1 = 0x1.921fb544p0;
    private static final double PART_2 = 0x1.0b4611a6p-34;
    private static final double PART_3 = 0x1.3198a2ep-69;
    private static final double PART_4 = 0x1.b839a252049c1p-104;

    private static final double DIGIT = 0x1p24;

    /** No double comes within 2^-62 of a quarter turn, so this many digits after the point leave enough. */
    private static final int DIGITS = 8;

    /** The digits of 2/π after the point, in base 2^24, as far as the largest double needs them. */
    private static final int[] TWO_OVER_PI = {
        0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041, 0xfe5163, 0xabdebb, 0xc561b7,
        0x246e3a, 0x424dd2, 0xe00649, 0x2eea09, 0xd1921c, 0xfe1deb, 0x1cb129, 0xa73ee8, 0x8235f5, 0x2ebb44, 0x84e99c,
        0x7026b4, 0x5f7e41, 0x3991d6, 0x398353, 0x39f49c, 0x845f8b, 0xbdf928, 0x3b1ff8, 0x97ffde, 0x05980f, 0xef2f11,
        0x8b5a0a, 0x6d1f6d, 0x367ecf, 0x27cb09, 0xb74f46, 0x3f669e, 0x5fea2d, 0x7527ba, 0xc7ebe5, 0xf17b3d, 0x0739f7,
        0x8a5292, 0xea6bfb, 0x5fb11f, 0x8d5d08, 0x560330, 0x46fc7b
    };

    /** Takes a finite angle that is not negative. */
    static Quadrant of(double radians) {
        if (radians >= NEAR) {
            return far(radians);
        }
        double count = quartersIn(radians);
        Wide rest = Wide.sum(radians - count * PART_1, -count * PART_2);
        return new Quadrant((int) count, rest.plus(-count * PART_3).plus(-count * PART_4));
    }

    static double quartersIn(double radians) {
        return Math.floor(radians * (2 / Math.PI) + 0.5);
    }

    /** Returns what is left over of an angle below {@link #NEAR}, closely enough for a float. */
    static double roughRest(double radians, double quarters) {
        return radians - quarters * PART_1 - quarters * PART_2 - quarters * PART_3;
    }

    /** Long multiplication by 2/π, leaving out the digits that only count whole turns (Payne and Hanek, 1983). */
    private static Quadrant far(double radians) {
        int top = Math.getExponent(radians) / 24;
        double[] digits = new double[DIGITS + 1];
        double left = Math.scalb(radians, -24 * top);
        for (int place = top; left != 0; place--) {
            double digit = Math.floor(left);
            left = (left - digit) * DIGIT;
            for (int i = Math.max(0, 1 - place); i <= DIGITS; i++) {
                digits[i] += digit * TWO_OVER_PI[i + place - 1];
            }
        }
        for (int i = DIGITS; i > 0; i--) {
            double carry = Math.floor(digits[i] / DIGIT + (i == 1 ? 0.5 : 0));
            digits[i] -= carry * DIGIT;
            digits[i - 1] += carry;
        }
        Wide fraction = Wide.of(0);
        for (int i = 1; i <= DIGITS; i++) {
            fraction = fraction.plus(Math.scalb(digits[i], -24 * i));
        }
        return new Quadrant((int) (digits[0] % 4), fraction.times(HALF_PI));
    }
}
