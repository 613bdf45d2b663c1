package dev.isotick.internal.exact;

import org.teavm.interop.NoSideEffects;

/** The casts and the checks that JavaScript's operators do not make. This class is not rewritten, so its own casts wrap. */
final class Conversions {
    /** From here on, a long may have more bits than a double. */
    private static final long WIDE = 1L << 53;

    private Conversions() {}

    @NoSideEffects
    static int toInt(double value) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value));
    }

    @NoSideEffects
    static long toLong(double value) {
        if (value >= 0x1p63) {
            return Long.MAX_VALUE;
        }
        return Double.isNaN(value) ? 0 : (long) Math.max(-0x1p63, value);
    }

    /** The bits that a double would lose are kept as one that it will not, so that only the second rounding counts. */
    @NoSideEffects
    static float toFloat(long value) {
        boolean loses = (value >= WIDE || value <= -WIDE) && (value & 0x7ff) != 0;
        return Operations.toFloat((double) (loses ? (value & ~0x7ff) | 0x800 : value));
    }

    static int divisor(int value) {
        if (value == 0) {
            throw byZero();
        }
        return value;
    }

    static long divisor(long value) {
        if (value == 0) {
            throw byZero();
        }
        return value;
    }

    private static ArithmeticException byZero() {
        return new ArithmeticException("/ by zero");
    }
}
