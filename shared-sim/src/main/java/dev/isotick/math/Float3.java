package dev.isotick.math;

/** A vector in space. */
public record Float3(float x, float y, float z) {
    /** The origin. */
    public static final Float3 ZERO = new Float3(0, 0, 0);

    /** Returns the sum of the two. */
    public Float3 plus(Float3 other) {
        return new Float3(x + other.x, y + other.y, z + other.z);
    }

    /** Returns this less the other. */
    public Float3 minus(Float3 other) {
        return new Float3(x - other.x, y - other.y, z - other.z);
    }

    /** Returns this scaled by a factor. */
    public Float3 times(float factor) {
        return new Float3(x * factor, y * factor, z * factor);
    }

    /** Returns the dot product. */
    public float dot(Float3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** Returns the cross product, by the right-hand rule. */
    public Float3 cross(Float3 other) {
        return new Float3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    /** Returns this vector's length. */
    public float length() {
        return (float) norm();
    }

    /** Returns the distance to another point. */
    public float distance(Float3 other) {
        return minus(other).length();
    }

    /** Returns this scaled to length 1; zero stays zero. */
    public Float3 normalised() {
        double norm = norm();
        return norm == 0 ? ZERO : new Float3((float) (x / norm), (float) (y / norm), (float) (z / norm));
    }

    /** Returns the point at {@code t} between this, at 0, and another, at 1. */
    public Float3 lerp(Float3 to, float t) {
        return new Float3(Maths.lerp(x, to.x, t), Maths.lerp(y, to.y, t), Maths.lerp(z, to.z, t));
    }

    private double norm() {
        return Math.sqrt((double) x * x + (double) y * y + (double) z * z);
    }
}
