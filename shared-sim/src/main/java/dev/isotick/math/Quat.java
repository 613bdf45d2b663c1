package dev.isotick.math;

/** A rotation in space, as a fixed-point quaternion of length 1. */
public record Quat(
        @Fixed int x, @Fixed int y, @Fixed int z, @Fixed int w) {
    /** No rotation. */
    public static final Quat IDENTITY = new Quat(0, 0, 0, Fix.ONE);

    /** Returns a turn by an {@link Angle} about an axis of any length, by the right-hand rule. */
    public static Quat about(Vec3 axis, @Fixed int angle) {
        int half = angle >> 1;
        Vec3 v = axis.normalised().times(Angle.sin(half));
        return new Quat(v.x(), v.y(), v.z(), Angle.cos(half)).normalised();
    }

    /** Returns the rotation that applies {@code first} and then this. It is normalised, so chains do not shrink. */
    public Quat times(Quat first) {
        return new Quat(
                        Fix.mul(w, first.x) + Fix.mul(x, first.w) + Fix.mul(y, first.z) - Fix.mul(z, first.y),
                        Fix.mul(w, first.y) - Fix.mul(x, first.z) + Fix.mul(y, first.w) + Fix.mul(z, first.x),
                        Fix.mul(w, first.z) + Fix.mul(x, first.y) - Fix.mul(y, first.x) + Fix.mul(z, first.w),
                        Fix.mul(w, first.w) - Fix.mul(x, first.x) - Fix.mul(y, first.y) - Fix.mul(z, first.z))
                .normalised();
    }

    /** Returns the opposite rotation. */
    public Quat inverse() {
        return new Quat(-x, -y, -z, w);
    }

    /** Returns a vector with this rotation applied. */
    public Vec3 rotate(Vec3 v) {
        Vec3 axis = new Vec3(x, y, z);
        Vec3 half = axis.cross(v).times(w).plus(axis.cross(axis.cross(v)));
        return v.plus(half).plus(half);
    }

    /** Returns this scaled to length 1; zero gives {@link #IDENTITY}. */
    public Quat normalised() {
        double norm = Math.sqrt((double) x * x + (double) y * y + (double) z * z + (double) w * w);
        return norm == 0 ? IDENTITY : new Quat(unit(x, norm), unit(y, norm), unit(z, norm), unit(w, norm));
    }

    private static int unit(int part, double norm) {
        return (int) Math.floor(part * 65536.0 / norm + 0.5);
    }
}
