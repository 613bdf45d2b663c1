package dev.isotick.math;

/** A rotation in space, as a quaternion of length 1. */
public record Rotation(float x, float y, float z, float w) {
    /** No rotation. */
    public static final Rotation IDENTITY = new Rotation(0, 0, 0, 1);

    /** Returns a turn about an axis of any length, by the right-hand rule. */
    public static Rotation about(Float3 axis, float radians) {
        Float3 v = axis.normalised().times(Maths.sin(radians / 2));
        return new Rotation(v.x(), v.y(), v.z(), Maths.cos(radians / 2)).normalised();
    }

    /** Returns the rotation that applies {@code first} and then this. It is normalised, so chains do not shrink. */
    public Rotation times(Rotation first) {
        return new Rotation(
                        w * first.x + x * first.w + y * first.z - z * first.y,
                        w * first.y - x * first.z + y * first.w + z * first.x,
                        w * first.z + x * first.y - y * first.x + z * first.w,
                        w * first.w - x * first.x - y * first.y - z * first.z)
                .normalised();
    }

    /** Returns the opposite rotation. */
    public Rotation inverse() {
        return new Rotation(-x, -y, -z, w);
    }

    /** Returns a vector with this rotation applied. */
    public Float3 rotate(Float3 v) {
        Float3 axis = new Float3(x, y, z);
        Float3 across = axis.cross(v).times(2);
        return v.plus(across.times(w)).plus(axis.cross(across));
    }

    /** Returns this scaled to length 1; zero gives {@link #IDENTITY}. */
    public Rotation normalised() {
        double norm = Math.sqrt((double) x * x + (double) y * y + (double) z * z + (double) w * w);
        return norm == 0
                ? IDENTITY
                : new Rotation((float) (x / norm), (float) (y / norm), (float) (z / norm), (float) (w / norm));
    }
}
