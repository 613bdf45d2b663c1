package dev.isotick.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.store.Layout;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.Workbench;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class BodiesTest {
    private Workbench bench = new Workbench(1);
    private final List<Integer> speeds = new ArrayList<>();

    @Property(tries = 200)
    void aCollisionKeepsMomentumAndPartsTheCircles(@ForAll int seed) {
        bench = new Workbench(seed);
        Dice dice = Dice.seeded(seed);
        int massA = dice.between(1, 9);
        int massB = dice.between(1, 9);
        Vec2 apart = Vec2.polar(dice.angle(), dice.between(Fix.HALF, Fix.of(2) - 9));
        Vec2 va = Vec2.polar(dice.angle(), dice.fraction());
        Vec2 vb = Vec2.polar(dice.angle(), dice.fraction());
        int a = body(Vec2.ZERO, va, massA);
        int b = body(apart, vb, massB);
        collide(dice.fraction());
        Vec2 gained = velocity(a)
                .minus(va)
                .times(Fix.of(massA))
                .plus(velocity(b).minus(vb).times(Fix.of(massB)));
        assertThat(gained.length()).isLessThan(128);
        assertThat(position(a).distance(position(b))).isCloseTo(Fix.of(2), within(16));
        assertThat(velocity(b).minus(velocity(a)).dot(apart.normalised())).isGreaterThan(-32);
        assertThat(speeds).hasSize(1);
    }

    @Test
    void equalElasticBodiesSwapVelocities() {
        int a = body(Vec2.ZERO, along(1), 1);
        int b = body(along(1), along(-2), 1);
        collide(Fix.ONE);
        assertThat(List.of(velocity(a), velocity(b))).containsExactly(along(-2), along(1));
        assertThat(speeds).containsExactly(Fix.of(3));
    }

    @Test
    void aBodyWithNoMassCannotBeMoved() {
        int left = body(along(-1), along(1), 1);
        int wall = body(Vec2.ZERO, Vec2.ZERO, 0);
        int twin = body(along(1), Vec2.ZERO, 0);
        int right = body(along(2), along(-1), 1);
        collide(Fix.ONE);
        assertThat(Stream.of(left, wall, twin, right).map(this::position))
                .containsExactly(along(-2), Vec2.ZERO, along(1), along(3));
        assertThat(Stream.of(left, wall, twin, right).map(this::velocity))
                .containsExactly(along(-1), Vec2.ZERO, Vec2.ZERO, along(1));
    }

    @Test
    void coincidentCentresPartAlongX() {
        int a = body(Vec2.ZERO, Vec2.ZERO, 1);
        int b = body(Vec2.ZERO, Vec2.ZERO, 1);
        collide(Fix.ONE);
        assertThat(List.of(position(a), position(b))).containsExactly(along(-1), along(1));
        assertThat(speeds).containsExactly(0);
    }

    @Test
    void theyCollideWithNobodyListening() {
        int a = body(Vec2.ZERO, along(4), 1);
        int b = body(along(1), Vec2.ZERO, 1);
        bench.tick(w -> {
            bench.game.bodies.collide(w, Fix.ONE);
            bench.game.vel.scale(w, b, Fix.HALF);
        });

        assertThat(List.of(velocity(a), velocity(b))).containsExactly(Vec2.ZERO, along(2));
    }

    @Property(tries = 20)
    void aCrowdEndsTheSameWhateverTheIndexWentThrough(@ForAll int seed) {
        bench = Workbench.stirred(seed, 200);
        bench.tick(w -> bench.game.ball.forEach(w, (same, e) -> bench.game.mass.set(w, e, Fix.ONE)));
        byte[] start = bench.snapshot();
        collide(Fix.HALF);
        int expected = bench.world.checksum();
        bench.stir(Dice.seeded(seed), 5);
        collide(Fix.HALF);
        bench.simulation.history().rewind(201);
        collide(Fix.HALF);
        assertThat(bench.world.checksum()).isEqualTo(expected);
        bench = new Workbench(0);
        bench.load(start);
        collide(Fix.HALF);
        assertThat(bench.world.checksum()).isEqualTo(expected);
        assertThat(speeds).isNotEmpty();
    }

    /** From a heap, through a plain, to circles that span the whole range, so that rows wrap and share buckets. */
    @Property(tries = 100)
    void theIndexFindsThePairsThatTryingEveryOneDoes(@ForAll int seed) {
        bench = new Workbench(seed);
        Dice dice = Dice.seeded(seed);
        int span = Fix.MAX >> dice.below(14);
        List<int[]> balls = new ArrayList<>();
        while (balls.size() < 30) {
            int[] ball = {0, dice.between(-span, span), dice.between(-span, span), span >> dice.between(1, 4)};
            ball[0] = Layout.slot(SpaceTest.ball(bench, ball[1], ball[2], ball[3]));
            balls.add(ball);
        }
        List<Integer> expected = new ArrayList<>();
        for (int[] a : balls) {
            for (int[] b : balls) {
                if ((b[3] < a[3] || (b[3] == a[3] && b[0] > a[0]))
                        && Vec2.distance(a[1], a[2], b[1], b[2]) < a[3] + b[3]) {
                    expected.addAll(List.of(a[0], b[0]));
                }
            }
        }

        IntList found = new IntList();
        bench.game.space.index.grid(bench.world).overlapping(found);
        assertThat(Arrays.stream(found.buffer(), 0, found.size())).containsExactlyElementsOf(expected);
    }

    private int body(Vec2 position, Vec2 velocity, int mass) {
        int e = SpaceTest.ball(bench, position.x(), position.y(), Fix.ONE);
        bench.tick(w -> {
            bench.game.vel.set(w, e, velocity);
            bench.game.mass.set(w, e, Fix.of(mass));
        });
        return e;
    }

    private void collide(int restitution) {
        speeds.clear();
        bench.tick(w -> bench.game.bodies.collide(w, restitution, (same, a, b, speed) -> speeds.add(speed)));
    }

    private Vec2 position(int e) {
        return bench.game.pos.get(bench.world, e);
    }

    private Vec2 velocity(int e) {
        return bench.game.vel.get(bench.world, e);
    }

    private static Vec2 along(int x) {
        return new Vec2(Fix.of(x), 0);
    }
}
