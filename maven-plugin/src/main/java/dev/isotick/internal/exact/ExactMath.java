package dev.isotick.internal.exact;

import java.math.BigInteger;

/**
 * The exact functions that TeaVM's JDK lacks or gets wrong. Each public one takes the place of its namesake: in
 * {@code Math} and {@code StrictMath}, or if it is unsigned, in {@code Integer} or {@code Long}.
 */
public final class ExactMath {
    private static final int DIGITS = 53;
    private static final int LEAST_EXPONENT = -1074;

    private ExactMath() {}

    public static int round(float value) {
        return (int) halfUp(value);
    }

    public static long round(double value) {
        return (long) halfUp(value);
    }

    public static double rint(double value) {
        double size = Math.abs(value);
        return size < 0x1p52 ? Math.signum(value) * (size + 0x1p52 - 0x1p52) : value;
    }

    public static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    public static double ulp(double value) {
        return Double.isFinite(value) ? scalb(1.0, lastPlace(value)) : Math.abs(value);
    }

    public static double nextAfter(double from, double toward) {
        return toward > from
                ? Math.nextUp(from)
                : toward < from ? Math.nextDown(from) : toward == from ? toward : Double.NaN;
    }

    public static float nextAfter(float from, double toward) {
        return toward > from
                ? Math.nextUp(from)
                : toward < from ? Math.nextDown(from) : toward == from ? (float) toward : Float.NaN;
    }

    public static double IEEEremainder(double dividend, double divisor) {
        double step = Math.abs(divisor);
        double rest = Math.abs(dividend) % (2 * step);
        if (rest > step - rest) {
            rest -= step;
            // A tie here is between an odd count of steps and an even one.
            rest -= rest >= step - rest ? step : 0;
        }
        return Math.signum(dividend) * rest;
    }

    public static float scalb(float value, int twos) {
        return (float) scalb((double) value, twos);
    }

    /** The small factor goes first. Whatever is then rounded on the way down, the next factor takes to zero. */
    public static double scalb(double value, int twos) {
        int limited = Math.max(-2200, Math.min(2200, twos));
        double result = value * Float.intBitsToFloat((limited % 64 + 127) << 23);
        for (int steps = Math.abs(limited / 64); steps > 0; steps--) {
            result *= twos < 0 ? 0x1p-64 : 0x1p64;
        }
        return result;
    }

    /** The product is exact in a double. The sum is rounded to an odd one, so that only the second rounding counts. */
    public static float fma(float a, float b, float c) {
        double product = (double) a * b;
        double sum = product + c;
        double fromC = sum - product;
        double lost = (product - (sum - fromC)) + (c - fromC);
        boolean nudges = Double.isFinite(sum) && lost != 0 && (Double.doubleToLongBits(sum) & 1) == 0;
        return (float) (nudges ? nextAfter(sum, lost * Double.POSITIVE_INFINITY) : sum);
    }

    public static double fma(double a, double b, double c) {
        if (a == 0 || b == 0 || !Double.isFinite(a) || !Double.isFinite(b)) {
            return a * b + c;
        }
        if (!Double.isFinite(c)) {
            return c;
        }
        int productPlace = lastPlace(a) + lastPlace(b);
        int place = Math.min(productPlace, lastPlace(c));
        BigInteger sum = digits(a)
                .multiply(digits(b))
                .shiftLeft(productPlace - place)
                .add(digits(c).shiftLeft(lastPlace(c) - place));
        BigInteger size = sum.abs();
        int dropped = Math.max(0, Math.max(size.bitLength() - DIGITS, LEAST_EXPONENT - place));
        long kept = size.shiftRight(dropped).longValue();
        if (dropped > 0 && size.testBit(dropped - 1) && (size.getLowestSetBit() < dropped - 1 || (kept & 1) != 0)) {
            kept++;
        }
        return sum.signum() * scalb((double) kept, place + dropped);
    }

    public static long multiplyFull(int a, int b) {
        return (long) a * b;
    }

    public static long multiplyHigh(long a, long b) {
        long low = 0xffffffffL;
        long first = (a >> 32) * (b & low) + (((a & low) * (b & low)) >>> 32);
        long second = (b >> 32) * (a & low) + (first & low);
        return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
    }

    public static int divideUnsigned(int dividend, int divisor) {
        return (int) ((dividend & 0xffffffffL) / (divisor & 0xffffffffL));
    }

    public static long divideUnsigned(long dividend, long divisor) {
        long quotient = divisor < 0 ? 0 : ((dividend >>> 1) / divisor) << 1;
        return quotient + (Long.compareUnsigned(dividend - quotient * divisor, divisor) >= 0 ? 1 : 0);
    }

    public static int remainderUnsigned(int dividend, int divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    public static long remainderUnsigned(long dividend, long divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    /** Adding a half first would round twice. */
    static double halfUp(double value) {
        double floor = Math.floor(value);
        return value - floor >= 0.5 ? floor + 1 : floor;
    }

    /** Returns the power of two that a finite double's last bit stands for. */
    static int lastPlace(double value) {
        return Math.max(LEAST_EXPONENT, Math.getExponent(value) - (DIGITS - 1));
    }

    static BigInteger digits(double value) {
        return BigInteger.valueOf((long) scalb(value, -lastPlace(value)));
    }
}
