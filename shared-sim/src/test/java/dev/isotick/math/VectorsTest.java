package dev.isotick.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class VectorsTest {
    @Property
    void lengthsAndDistancesDoNotOverflow(
            @ForAll(supplier = Operands.class) int x,
            @ForAll(supplier = Operands.class) int y,
            @ForAll(supplier = Operands.class) int z,
            @ForAll(supplier = Operands.class) int u,
            @ForAll(supplier = Operands.class) int v) {
        assertThat(new Vec2(x, y).length()).isCloseTo(root(x, y), within(1));
        assertThat(new Vec3(x, y, z).length()).isCloseTo(root(x, y, z), within(1));
        assertThat(Vec2.distance(x, y, u, v)).isCloseTo(root((long) x - u, (long) y - v), within(1));
        assertThat(Vec3.distance(x, y, z, u, v, x))
                .isCloseTo(root((long) x - u, (long) y - v, (long) z - x), within(1));
    }

    @Property
    void normalisingKeepsTheDirectionAtAnySize(
            @ForAll(supplier = Operands.class) int x,
            @ForAll(supplier = Operands.class) int y,
            @ForAll(supplier = Operands.class) int z) {
        double flat = Math.max(1, StrictMath.hypot(x, y)) / Fix.ONE;
        Vec2 p = new Vec2(x, y).normalised();
        assertThat(new double[] {p.x(), p.y()}).containsExactly(new double[] {x / flat, y / flat}, within(1.0));
        double full = Math.max(1, StrictMath.hypot(StrictMath.hypot(x, y), z)) / Fix.ONE;
        Vec3 q = new Vec3(x, y, z).normalised();
        assertThat(new double[] {q.x(), q.y(), q.z()})
                .containsExactly(new double[] {x / full, y / full, z / full}, within(1.0));
    }

    @Property
    void dotAndCrossProductsStopAtTheEndsOfTheRange(
            @ForAll(supplier = Operands.class) int a,
            @ForAll(supplier = Operands.class) int b,
            @ForAll(supplier = Operands.class) int c,
            @ForAll(supplier = Operands.class) int d) {
        int dot = saturated((((long) a * c) >> 16) + (((long) b * d) >> 16));
        int cross = saturated((((long) a * d) >> 16) - (((long) b * c) >> 16));

        assertThat(new Vec2(a, b).dot(new Vec2(c, d))).isEqualTo(dot);
        assertThat(new Vec2(a, b).cross(new Vec2(c, d))).isEqualTo(cross);
        assertThat(new Vec3(a, 0, b).dot(new Vec3(c, 7, d))).isEqualTo(dot);
        assertThat(new Vec3(a, b, 0).cross(new Vec3(c, d, 0))).isEqualTo(new Vec3(0, 0, cross));
    }

    @Test
    void productsAndTurnsAreRightHanded() {
        Vec2 p = new Vec2(Fix.of(3), Fix.of(4));
        assertThat(p.rotated(Angle.QUARTER)).isEqualTo(new Vec2(Fix.of(-4), Fix.of(3)));
        assertThat(p.cross(p.rotated(Angle.QUARTER))).isEqualTo(Fix.of(25));
        assertThat(p.dot(p.times(Fix.of(2)))).isEqualTo(Fix.of(50));
        assertThat(whole(1, 2, 3).cross(whole(4, 5, 6))).isEqualTo(whole(-3, 6, -3));
        assertThat(whole(1, 2, 3).dot(whole(4, 5, 6))).isEqualTo(Fix.of(32));
    }

    @Property
    void aQuaternionTurnsAsRodriguesFormulaDoes(
            @ForAll(supplier = Operands.class) int x,
            @ForAll(supplier = Operands.class) int y,
            @ForAll(supplier = Operands.class) int z,
            @ForAll(supplier = Operands.class) int angle) {
        Vec3 axis = new Vec3(x | 1, y, z);
        double norm = StrictMath.hypot(StrictMath.hypot(axis.x(), y), z);
        double[] k = {axis.x() / norm, y / norm, z / norm};
        double cos = StrictMath.cos(Angle.wrap(angle) * StrictMath.PI / Angle.HALF);
        double sin = StrictMath.sin(Angle.wrap(angle) * StrictMath.PI / Angle.HALF);
        Vec3 turned = Quat.about(axis, angle).rotate(whole(1, 0, 0));
        assertThat(new double[] {Fix.toDouble(turned.x()), Fix.toDouble(turned.y()), Fix.toDouble(turned.z())})
                .containsExactly(
                        new double[] {
                            cos + k[0] * k[0] * (1 - cos),
                            k[2] * sin + k[1] * k[0] * (1 - cos),
                            -k[1] * sin + k[2] * k[0] * (1 - cos)
                        },
                        within(0.0005));
    }

    @Property
    void rotationsComposeInOrderAndInvert(
            @ForAll(supplier = Operands.class) int a, @ForAll(supplier = Operands.class) int b) {
        Quat first = Quat.about(whole(1, 2, 3), a);
        Quat second = Quat.about(whole(-2, 0, 1), b);
        Vec3 v = whole(0, 1, 0);
        assertThat(second.times(first).rotate(v).distance(second.rotate(first.rotate(v))))
                .isLessThan(32);
        assertThat(first.inverse().rotate(first.rotate(v)).distance(v)).isLessThan(32);
    }

    @Test
    void aLongChainOfRotationsDoesNotShrink() {
        Quat step = Quat.about(whole(1, 2, 3), 77);
        Quat chain = Quat.IDENTITY;
        for (int i = 0; i < 100_000; i++) {
            chain = step.times(chain);
        }
        assertThat(root(chain.x(), chain.y(), chain.z(), chain.w())).isCloseTo(Fix.ONE, within(1));
        assertThat(new Quat(0, 0, 0, 0).normalised()).isEqualTo(Quat.IDENTITY);
    }

    private static Vec3 whole(int x, int y, int z) {
        return new Vec3(Fix.of(x), Fix.of(y), Fix.of(z));
    }

    private static int root(long... parts) {
        BigInteger sum = BigInteger.ZERO;
        for (long part : parts) {
            sum = sum.add(BigInteger.valueOf(part).pow(2));
        }
        return sum.sqrt().min(BigInteger.valueOf(Fix.MAX)).intValue();
    }

    private static int saturated(long value) {
        return (int) Math.max(Fix.MIN, Math.min(Fix.MAX, value));
    }
}
