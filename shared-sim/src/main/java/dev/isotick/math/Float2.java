package dev.isotick.math;

/** A vector in the plane. An angle is in radians: 0 points along +x, and π/2 along +y. */
public record Float2(float x, float y) {
    /** The origin. */
    public static final Float2 ZERO = new Float2(0, 0);

    /** Returns the vector of a given length that points along an angle. */
    public static Float2 polar(float radians, float length) {
        return new Float2(Maths.cos(radians) * length, Maths.sin(radians) * length);
    }

    /** Returns the sum of the two. */
    public Float2 plus(Float2 other) {
        return new Float2(x + other.x, y + other.y);
    }

    /** Returns this less the other. */
    public Float2 minus(Float2 other) {
        return new Float2(x - other.x, y - other.y);
    }

    /** Returns this scaled by a factor. */
    public Float2 times(float factor) {
        return new Float2(x * factor, y * factor);
    }

    /** Returns the dot product. */
    public float dot(Float2 other) {
        return x * other.x + y * other.y;
    }

    /** Returns the z of the cross product: positive when {@code other} lies at a larger angle. */
    public float cross(Float2 other) {
        return x * other.y - y * other.x;
    }

    /** Returns this vector's length. */
    public float length() {
        return (float) norm();
    }

    /** Returns the distance to another point. */
    public float distance(Float2 other) {
        return minus(other).length();
    }

    /** Returns this scaled to length 1; zero stays zero. */
    public Float2 normalised() {
        return withLength(1);
    }

    /** Returns this, shortened to a length if it is longer. */
    public Float2 capped(float maxLength) {
        return length() <= maxLength ? this : withLength(maxLength);
    }

    /** Returns the point of an upright box that is nearest to this. */
    public Float2 clamped(Float2 min, Float2 max) {
        return new Float2(Maths.clamp(x, min.x, max.x), Maths.clamp(y, min.y, max.y));
    }

    /** Returns the point at {@code t} between this, at 0, and another, at 1. */
    public Float2 lerp(Float2 to, float t) {
        return new Float2(Maths.lerp(x, to.x, t), Maths.lerp(y, to.y, t));
    }

    /** Returns the angle that this points along, from -π to π; 0 for the zero vector. */
    public float radians() {
        return x == 0 && y == 0 ? 0 : Maths.atan2(y, x);
    }

    /** Returns this turned about the origin. */
    public Float2 rotated(float radians) {
        float cos = Maths.cos(radians);
        float sin = Maths.sin(radians);
        return new Float2(x * cos - y * sin, x * sin + y * cos);
    }

    private Float2 withLength(float length) {
        double norm = norm();
        return norm == 0 ? ZERO : new Float2((float) (x / norm * length), (float) (y / norm * length));
    }

    /** In a double, no square of a float overflows or vanishes. */
    private double norm() {
        return Math.sqrt((double) x * x + (double) y * y);
    }
}
