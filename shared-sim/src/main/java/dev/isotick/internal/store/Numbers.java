package dev.isotick.internal.store;

import dev.isotick.math.Fix;

/**
 * The two ways in which a cell holds a number on a scale, and the arithmetic of each, so that queries need only one
 * implementation. A <em>value</em> is a double: a float as it is, or a fixed-point number as its count of 65,536ths.
 *
 * <p>A float's cell is its sign and magnitude as an int. So cells compare as their floats do, a range is a range of
 * ints, and zeroed memory holds 0. There is no cell for NaN, an infinity or -0.
 */
public final class Numbers {
    public static final Numbers FIXED = new Numbers(false);
    public static final Numbers FLOAT = new Numbers(true);

    /** The cell of the largest float. */
    public static final int MAX_FLOAT_CELL = 0x7f7fffff;

    public final boolean floating;

    /** The value of one unit. */
    public final double one;

    private Numbers(boolean floating) {
        this.floating = floating;
        one = floating ? 1 : Fix.ONE;
    }

    public static float toFloat(int cell) {
        return Float.intBitsToFloat(cell < 0 ? Integer.MIN_VALUE - cell : cell);
    }

    /** For what is not finite, it is beyond {@link #MAX_FLOAT_CELL} on one side or the other. */
    public static int toCell(float value) {
        int bits = Float.floatToRawIntBits(value);
        return bits < 0 ? Integer.MIN_VALUE - bits : bits;
    }

    public double value(int cell) {
        return floating ? (double) toFloat(cell) : (double) cell;
    }

    /** Returns the cell for a value that is not NaN, stopping at the ends of the range. */
    public int cell(double value) {
        return floating ? Math.max(-MAX_FLOAT_CELL, Math.min(MAX_FLOAT_CELL, toCell((float) value))) : (int) value;
    }

    public double sum(double a, double b) {
        return settle(a + b);
    }

    public double product(double a, double b) {
        return settle(a * b / one);
    }

    /** Dividing zero by zero gives zero. */
    public double quotient(double a, double b) {
        return !floating ? Fix.div((int) a, (int) b) : a == 0 ? 0 : a / b;
    }

    public double sqrt(double a) {
        return settle(Math.sqrt(a * one));
    }

    public double length(double x, double y, double z) {
        return settle(Math.sqrt(x * x + y * y + z * z));
    }

    /** Returns the error for a caller who gave the other kind of number to something that holds this kind. */
    public IllegalArgumentException mismatch(String what) {
        return new IllegalArgumentException(what
                + (floating
                        ? " holds floats, and was given ints, which mean fixed point: write 2f for 2"
                        : " holds fixed-point numbers, and was given floats: write Fix.of(2) for 2"));
    }

    /** In fixed point every step is rounded down and saturates, as in {@link Fix}. */
    private double settle(double value) {
        return floating ? value : value >= Fix.MAX ? Fix.MAX : value <= Fix.MIN ? Fix.MIN : Math.floor(value);
    }
}
