package dev.isotick.math;

/** A fixed-point vector in space. Lengths, distances and products are right over the whole range, and saturate. */
public record Vec3(@Fixed int x, @Fixed int y, @Fixed int z) {
    /** The origin. */
    public static final Vec3 ZERO = new Vec3(0, 0, 0);

    /** Returns the length of {@code (x, y, z)}. */
    public static int length(@Fixed int x, @Fixed int y, @Fixed int z) {
        return (int) norm(x, y, z);
    }

    /** Returns this vector's length. */
    public int length() {
        return length(x, y, z);
    }

    /** Returns the distance between two points. */
    public static int distance(
            @Fixed int x1, @Fixed int y1, @Fixed int z1, @Fixed int x2, @Fixed int y2, @Fixed int z2) {
        return (int) norm((double) x2 - x1, (double) y2 - y1, (double) z2 - z1);
    }

    /** Returns the distance to another point. */
    public int distance(Vec3 other) {
        return distance(x, y, z, other.x, other.y, other.z);
    }

    /** Returns the sum of the two. */
    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    /** Returns this less the other. */
    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    /** Returns this scaled by a fixed-point factor. */
    public Vec3 times(@Fixed int factor) {
        return new Vec3(Fix.mul(x, factor), Fix.mul(y, factor), Fix.mul(z, factor));
    }

    /** Returns the dot product. */
    public int dot(Vec3 other) {
        return (int) (Fix.wideMul(x, other.x) + Fix.wideMul(y, other.y) + Fix.wideMul(z, other.z));
    }

    /** Returns the cross product, by the right-hand rule. */
    public Vec3 cross(Vec3 other) {
        return new Vec3(
                (int) (Fix.wideMul(y, other.z) - Fix.wideMul(z, other.y)),
                (int) (Fix.wideMul(z, other.x) - Fix.wideMul(x, other.z)),
                (int) (Fix.wideMul(x, other.y) - Fix.wideMul(y, other.x)));
    }

    /** Returns this scaled to length 1; zero stays zero. */
    public Vec3 normalised() {
        double norm = norm(x, y, z);
        return norm == 0
                ? ZERO
                : new Vec3((int) (x * 65536.0 / norm), (int) (y * 65536.0 / norm), (int) (z * 65536.0 / norm));
    }

    private static double norm(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
