package dev.isotick.math;

/**
 * Q16.16 fixed-point numbers: an {@code int} that counts 65,536ths.
 *
 * <p>Add, subtract and compare them as ints, and scale them by a whole number with {@code *} and {@code /}. Those wrap
 * like ints. Products and quotients stop at the ends of the range, and nothing here throws.
 */
public final class Fix {
    /** The number 1. */
    public static final int ONE = 1 << 16;

    /** The number 0.5. */
    public static final int HALF = ONE / 2;

    /** The largest number, just under 32,768. */
    public static final int MAX = Integer.MAX_VALUE;

    /** The smallest number, -32,768. */
    public static final int MIN = Integer.MIN_VALUE;

    /** A double holds every whole number up to here. */
    private static final double EXACT_BELOW = 0x1p53;

    private Fix() {}

    /** Returns a whole number as fixed point, saturating outside the range. */
    public static int of(int whole) {
        return whole > 0x7fff ? MAX : whole < -0x8000 ? MIN : whole << 16;
    }

    /** Returns the fraction {@code numerator / denominator} of two whole numbers. */
    public static int ratio(int numerator, int denominator) {
        return div(numerator, denominator);
    }

    /** Returns {@code a × b}, rounded down. Out of range, it is {@link #MAX} or {@link #MIN}. */
    public static int mul(@Fixed int a, @Fixed int b) {
        // Any product that is in range fits a double exactly. A long would be a BigInt in JavaScript, and five times
        // slower.
        return (int) Math.floor((double) a * b / ONE);
    }

    /** Returns {@code a × b} rounded down, and exact however far out of range it is. */
    static double wideMul(int a, int b) {
        return (double) (a >> 16) * b + Math.floor((double) (a & 0xffff) * b / ONE);
    }

    /** Returns {@code a / b}, rounded toward zero. Dividing by zero gives {@link #MAX}, {@link #MIN} or 0 by sign. */
    public static int div(@Fixed int a, @Fixed int b) {
        return mulDiv(a, ONE, b);
    }

    /** Returns {@code a × b / c} with no overflow in between, rounded and saturated like {@link #div}. */
    public static int mulDiv(int a, int b, int c) {
        double product = (double) a * b;
        if (c == 0) {
            return product > 0 ? MAX : product < 0 ? MIN : 0;
        }
        int quotient = (int) (product / c);
        if (Math.abs(product) < EXACT_BELOW) {
            return quotient;
        }
        // The product was rounded, so the quotient may be one off. Taken in halves, its remainder is exact.
        double remainder = (double) (a & ~0xffff) * b
                - (double) (quotient & ~0xffff) * c
                + (double) (a & 0xffff) * b
                - (double) (quotient & 0xffff) * c;
        return (int) (quotient + (quotient > 0 ? Math.floor(remainder / c) : Math.ceil(remainder / c)));
    }

    /** Returns the square root, rounded down; 0 for a negative number. */
    public static int sqrt(@Fixed int a) {
        return a <= 0 ? 0 : (int) Math.sqrt(a * 65536.0);
    }

    /** Returns the largest whole number that is not above {@code a}. */
    public static int floor(@Fixed int a) {
        return a >> 16;
    }

    /** Returns the smallest whole number that is not below {@code a}. */
    public static int ceil(@Fixed int a) {
        return (a >> 16) + ((a & 0xffff) == 0 ? 0 : 1);
    }

    /** Returns the nearest whole number; halves go up. */
    public static int round(@Fixed int a) {
        return (a >> 16) + ((a >> 15) & 1);
    }

    /** Returns the magnitude, which for {@link #MIN} is {@link #MAX}. */
    public static int abs(int a) {
        return a == MIN ? MAX : Math.abs(a);
    }

    /** Returns the value in {@code [min, max]} that is nearest to {@code a}. */
    public static int clamp(int a, int min, int max) {
        return a < min ? min : Math.min(a, max);
    }

    /** Returns the point at {@code t} between {@code from}, at 0, and {@code to}, at {@link #ONE}. */
    public static int lerp(int from, int to, @Fixed int t) {
        return (int) (from + Math.floor(((double) to - from) * t / ONE));
    }

    /** Returns the number as a double, exactly. */
    public static double toDouble(@Fixed int a) {
        return a / 65536.0;
    }

    /** Returns the number as the nearest float. */
    public static float toFloat(@Fixed int a) {
        return a / 65536f;
    }
}
