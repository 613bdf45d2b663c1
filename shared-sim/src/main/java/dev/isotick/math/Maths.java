package dev.isotick.math;

/**
 * What {@link Math} leaves to each machine, done the same everywhere. Use these in rules in place of {@code Math.sin}
 * and its like; {@code Math.sqrt}, {@code floor}, {@code round}, {@code abs} and the other exact ones work as they are.
 *
 * <p>Each is within 2 ulp of the true value, and treats NaN, infinities and zeros as {@code Math} does. Angles are in
 * radians.
 */
public final class Maths {
    /** Half a turn. */
    public static final float PI = (float) Math.PI;

    /** A whole turn. */
    public static final float TAU = 2 * PI;

    private Maths() {}

    /** Returns the sine. */
    public static double sin(double radians) {
        return signed(Trigonometry.sine(Math.abs(radians), 0), radians);
    }

    /** Returns the sine. */
    public static float sin(float radians) {
        return (float) signed(Trigonometry.roughSine(Math.abs(radians), 0), radians);
    }

    /** Returns the cosine. */
    public static double cos(double radians) {
        return Trigonometry.sine(Math.abs(radians), 1);
    }

    /** Returns the cosine. */
    public static float cos(float radians) {
        return (float) Trigonometry.roughSine(Math.abs(radians), 1);
    }

    /** Returns the tangent. */
    public static double tan(double radians) {
        return signed(Trigonometry.tangent(Math.abs(radians)), radians);
    }

    /** Returns the tangent. */
    public static float tan(float radians) {
        return (float) tan((double) radians);
    }

    /** Returns the angle with a sine, from -π/2 to π/2. */
    public static double asin(double sine) {
        return Math.abs(sine) <= 1 ? signed(Trigonometry.arcsine(Math.abs(sine)), sine) : Double.NaN;
    }

    /** Returns the angle with a sine, from -π/2 to π/2. */
    public static float asin(float sine) {
        return (float) asin((double) sine);
    }

    /** Returns the angle with a cosine, from 0 to π. */
    public static double acos(double cosine) {
        return Math.abs(cosine) <= 1 ? Trigonometry.arccosine(cosine) : Double.NaN;
    }

    /** Returns the angle with a cosine, from 0 to π. */
    public static float acos(float cosine) {
        return (float) acos((double) cosine);
    }

    /** Returns the angle with a tangent, from -π/2 to π/2. */
    public static double atan(double tangent) {
        return atan2(tangent, 1);
    }

    /** Returns the angle with a tangent, from -π/2 to π/2. */
    public static float atan(float tangent) {
        return (float) atan((double) tangent);
    }

    /** Returns the direction of {@code (x, y)}, from -π to π. */
    public static double atan2(double y, double x) {
        if (Double.isNaN(x) || Double.isNaN(y)) {
            return Double.NaN;
        }
        double angle = Trigonometry.direction(Math.abs(y), Math.abs(x), isNegative(x));
        return isNegative(y) ? -angle : angle;
    }

    /** Returns the direction of {@code (x, y)}, from -π to π. */
    public static float atan2(float y, float x) {
        return (float) atan2((double) y, (double) x);
    }

    /** Returns the length of {@code (x, y)}, with no overflow on the way. */
    public static double hypot(double x, double y) {
        if (Double.isInfinite(x) || Double.isInfinite(y)) {
            return Double.POSITIVE_INFINITY;
        }
        double larger = Math.max(Math.abs(x), Math.abs(y));
        double scale = larger > 0x1p500 ? 0x1p-600 : larger < 0x1p-400 ? 0x1p600 : 1;
        return Math.sqrt(x * scale * (x * scale) + y * scale * (y * scale)) / scale;
    }

    /** Returns the length of {@code (x, y)}, with no overflow on the way. */
    public static float hypot(float x, float y) {
        return (float) hypot((double) x, (double) y);
    }

    /** Returns e to a power. */
    public static double exp(double power) {
        return Powers.exp(power, 0);
    }

    /** Returns e to a power. */
    public static float exp(float power) {
        return (float) exp((double) power);
    }

    /** Returns the natural logarithm. */
    public static double log(double x) {
        if (x > 0) {
            return Double.isFinite(x) ? Powers.log(x).high() : x;
        }
        return x == 0 ? Double.NEGATIVE_INFINITY : Double.NaN;
    }

    /** Returns the natural logarithm. */
    public static float log(float x) {
        return (float) log((double) x);
    }

    /** Returns a base to a power. A whole number to a whole power is exact, if a double can hold it. */
    public static double pow(double base, double power) {
        if (power == 0) {
            return 1;
        }
        if (base < 0 && Double.isFinite(base) && power != Math.floor(power)) {
            return Double.NaN;
        }
        double size = Powers.pow(Math.abs(base), power);
        return isNegative(base) && Math.abs(power % 2) == 1 ? -size : size;
    }

    /** Returns a base to a power. */
    public static float pow(float base, float power) {
        return (float) pow((double) base, (double) power);
    }

    /** Returns the value from {@code min} to {@code max} that is nearest to another. */
    public static float clamp(float value, float min, float max) {
        return Math.max(min, Math.min(max, value));
    }

    /** Returns the point at {@code t} between {@code from}, at 0, and {@code to}, at 1. */
    public static float lerp(float from, float to, float t) {
        return (float) (from * (1.0 - t) + (double) to * t);
    }

    /** Returns the same direction, from -π to π. So {@code wrap(to - from)} is the shortest turn between two. */
    public static float wrap(float radians) {
        if (Math.abs(radians) <= PI) {
            return radians;
        }
        double rest = radians % (2 * Math.PI);
        return (float) (Math.abs(rest) <= Math.PI ? rest : rest - Math.signum(rest) * 2 * Math.PI);
    }

    /** Returns the angle {@code from} turned the short way toward {@code to}, by at most {@code maxTurn}. */
    public static float turn(float from, float to, float maxTurn) {
        float needed = wrap(to - from);
        return wrap(Math.abs(needed) <= maxTurn ? to : from + Math.signum(needed) * maxTurn);
    }

    /** Gives an odd function's value for a negative argument, from that for its magnitude. */
    private static double signed(double value, double argument) {
        return isNegative(argument) ? -value : value;
    }

    private static boolean isNegative(double x) {
        return x < 0 || (x == 0 && 1 / x < 0);
    }
}
