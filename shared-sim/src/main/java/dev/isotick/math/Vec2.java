package dev.isotick.math;

/**
 * A fixed-point vector in the plane.
 *
 * <p>The static forms take loose coordinates and allocate nothing. Lengths, distances and products are right over the whole
 * range, and saturate at {@link Fix#MAX}.
 */
public record Vec2(@Fixed int x, @Fixed int y) {
    /** The origin. */
    public static final Vec2 ZERO = new Vec2(0, 0);

    /** Returns the vector of a given length that points along an {@link Angle}. */
    public static Vec2 polar(@Fixed int angle, @Fixed int length) {
        return new Vec2(Fix.mul(Angle.cos(angle), length), Fix.mul(Angle.sin(angle), length));
    }

    /** Returns the length of {@code (x, y)}. */
    public static int length(@Fixed int x, @Fixed int y) {
        return (int) norm(x, y);
    }

    /** Returns this vector's length. */
    public int length() {
        return length(x, y);
    }

    /** Returns the distance between two points. */
    public static int distance(@Fixed int x1, @Fixed int y1, @Fixed int x2, @Fixed int y2) {
        return (int) norm((double) x2 - x1, (double) y2 - y1);
    }

    /** Returns the distance to another point. */
    public int distance(Vec2 other) {
        return distance(x, y, other.x, other.y);
    }

    /** Returns the x of {@code (x, y)} scaled to length 1; 0 for the zero vector. */
    public static int unitX(int x, int y) {
        return x == 0 ? 0 : (int) (x * 65536.0 / norm(x, y));
    }

    /** Returns the y of {@code (x, y)} scaled to length 1; 0 for the zero vector. */
    public static int unitY(int x, int y) {
        return unitX(/* x= */ y, /* y= */ x);
    }

    /** Returns the sum of the two. */
    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    /** Returns this less the other. */
    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    /** Returns this scaled by a fixed-point factor. */
    public Vec2 times(@Fixed int factor) {
        return new Vec2(Fix.mul(x, factor), Fix.mul(y, factor));
    }

    /** Returns the dot product. */
    public int dot(Vec2 other) {
        return (int) (Fix.wideMul(x, other.x) + Fix.wideMul(y, other.y));
    }

    /** Returns the z of the cross product: positive when {@code other} lies at a larger angle. */
    public int cross(Vec2 other) {
        return (int) (Fix.wideMul(x, other.y) - Fix.wideMul(y, other.x));
    }

    /** Returns this scaled to length 1; zero stays zero. */
    public Vec2 normalised() {
        return new Vec2(unitX(x, y), unitY(x, y));
    }

    /** Returns this, shortened to a length if it is longer. */
    public Vec2 capped(@Fixed int maxLength) {
        return length() <= maxLength ? this : normalised().times(maxLength);
    }

    /** Returns the point of an upright box that is nearest to this. */
    public Vec2 clamped(Vec2 min, Vec2 max) {
        return new Vec2(Fix.clamp(x, min.x, max.x), Fix.clamp(y, min.y, max.y));
    }

    /** Returns the {@link Angle} that this points along. */
    public int angle() {
        return Angle.of(x, y);
    }

    /** Returns this turned about the origin by an {@link Angle}. */
    public Vec2 rotated(@Fixed int angle) {
        Vec2 turn = new Vec2(Angle.sin(angle), Angle.cos(angle));
        return new Vec2(cross(turn), dot(turn));
    }

    /** Returns the same vector in floats. */
    public Float2 toFloat() {
        return new Float2(Fix.toFloat(x), Fix.toFloat(y));
    }

    private static double norm(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
