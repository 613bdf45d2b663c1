package dev.isotick.math;

/**
 * Angles as fixed-point turns: 65,536 is a full circle, so they wrap for free.
 *
 * <p>Zero points along +x, and a quarter turn along +y. Any int is a valid angle.
 */
public final class Angle {
    /** A full circle. */
    public static final int TURN = Fix.ONE;

    /** 180 degrees. */
    public static final int HALF = TURN / 2;

    /** 90 degrees. */
    public static final int QUARTER = TURN / 4;

    // The series are summed in Q2.30, so that only the last rounding shows in the result.
    private static final int UNIT = 1 << 30;
    private static final int HALF_PI = 1_686_629_713;
    private static final int TAN_EIGHTH_PI = 444_758_426;

    private Angle() {}

    /** Returns the angle nearest to a whole number of degrees, in {@code [0, TURN)}. */
    public static int degrees(int degrees) {
        return (Math.floorMod(degrees, 360) * TURN + 180) / 360;
    }

    /** Returns the same direction in {@code [0, TURN)}. */
    public static int wrap(@Fixed int angle) {
        return angle & (TURN - 1);
    }

    /** Returns the shortest turn that leads from one angle to another, in {@code [-HALF, HALF)}. */
    public static int between(@Fixed int from, @Fixed int to) {
        return (short) (to - from);
    }

    /** Returns {@code from} turned the short way toward {@code to}, by at most {@code maxTurn}. */
    public static int toward(@Fixed int from, @Fixed int to, @Fixed int maxTurn) {
        return wrap(from + Fix.clamp(between(from, to), -maxTurn, maxTurn));
    }

    /** Returns the sine in fixed point, to the nearest 65,536th. */
    public static int sin(@Fixed int angle) {
        int half = angle & (HALF - 1);
        int x = Fix.mulDiv(Math.min(half, HALF - half), HALF_PI, QUARTER);
        int series = UNIT;
        for (int n = 12; n > 0; n -= 2) {
            series = UNIT - product(product(series, x) / (n * (n + 1)), x);
        }
        int sine = (product(series, x) + (1 << 13)) >> 14;
        return (angle & HALF) == 0 ? sine : -sine;
    }

    /** Returns the cosine in fixed point, to the nearest 65,536th. */
    public static int cos(@Fixed int angle) {
        return sin(angle + QUARTER);
    }

    /** Returns the direction of the vector {@code (x, y)} in {@code [0, TURN)}; 0 for the zero vector. */
    public static int of(int x, int y) {
        int across = Fix.abs(x);
        int up = Fix.abs(y);
        int angle =
                up <= across ? arctan(Fix.mulDiv(up, UNIT, across)) : QUARTER - arctan(Fix.mulDiv(across, UNIT, up));
        if (x < 0) {
            angle = HALF - angle;
        }
        return wrap(y < 0 ? -angle : angle);
    }

    /** Takes a slope of 0 to 1. Steep ones are measured from the diagonal, where the series converges fast. */
    private static int arctan(int slope) {
        boolean steep = slope > TAN_EIGHTH_PI;
        int t = steep ? Fix.mulDiv(UNIT - slope, UNIT / 2, UNIT / 2 + slope / 2) : slope;
        int square = product(t, t);
        int series = 0;
        for (int n = 15; n > 0; n -= 2) {
            series = UNIT / n - product(series, square);
        }
        int angle = (Fix.mulDiv(product(series, t), 2 * QUARTER, HALF_PI) + 1) >> 1;
        return steep ? QUARTER / 2 - angle : angle;
    }

    /** Faster than {@link Fix#mulDiv}, whose exact last bit a series has no use for. */
    private static int product(int a, int b) {
        return (int) ((double) a * b / UNIT);
    }
}
