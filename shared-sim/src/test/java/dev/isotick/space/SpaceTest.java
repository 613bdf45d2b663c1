package dev.isotick.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.math.Angle;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.Sampler;
import dev.isotick.world.Workbench;
import dev.isotick.world.World;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SpaceTest {
    @Property(tries = 40)
    void queriesMatchBruteForceThroughWritesRewindsAndLoads(@ForAll int seed) {
        Workbench bench = Workbench.stirred(seed, 100);
        Dice dice = Dice.seeded(~seed);
        byte[] earlier = bench.snapshot();
        check(bench, dice);
        bench.stir(dice, 30);
        check(bench, dice);
        bench.simulation.history().rewind(120);
        check(bench, dice);
        bench.load(earlier);
        check(bench, dice);
    }

    @Property(tries = 300)
    void aRayMeetsACircleWhereGeometrySays(@ForAll int seed) {
        Workbench bench = new Workbench(seed);
        Dice dice = Dice.seeded(seed);
        int angle = dice.angle();
        int along = dice.between(Fix.of(4), Fix.of(100));
        int aside = dice.between(Fix.of(-4), Fix.of(4));
        Vec2 centre = new Vec2(along, aside).rotated(angle);
        int ball = ball(bench, centre.x(), centre.y(), Fix.of(3));
        RayHit hit = bench.game.space.ray(bench.world, 0, 0, angle, Fix.of(200), e -> true);
        double miss = Math.abs(Fix.toDouble(aside));
        if (miss > 3.01) {
            assertThat(hit).isNull();
        } else if (miss < 2.9) {
            assertThat(hit.entity()).isEqualTo(ball);
            assertThat(Fix.toDouble(hit.distance()))
                    .isCloseTo(Fix.toDouble(along) - Math.sqrt(9 - miss * miss), within(0.01));
        }
        assertThat(bench.game.space.ray(bench.world, 0, 0, angle + Angle.HALF, Fix.of(200), e -> true))
                .isNull();
        assertThat(bench.game.space.ray(bench.world, centre.x(), centre.y(), angle, 0, e -> true))
                .isEqualTo(new RayHit(ball, 0));
    }

    @Test
    void theNearestIsTheFirstOfTheClosestThatPassTheTest() {
        Workbench bench = new Workbench(1);
        Space space = bench.game.space;
        int far = ball(bench, Fix.of(5), 0, Fix.ONE);
        int east = ball(bench, Fix.of(2), 0, 0);
        int west = ball(bench, Fix.of(-2), 0, 0);

        assertThat(space.nearest(bench.world, 0, 0, Fix.of(4), e -> true)).isEqualTo(east);
        assertThat(space.nearest(bench.world, 0, 0, Fix.of(4), e -> e != east)).isEqualTo(west);
        assertThat(space.nearest(bench.world, 0, 0, Fix.of(4), e -> e == far)).isEqualTo(far);
        assertThat(space.nearest(bench.world, 0, 0, Fix.of(3), e -> e == far)).isEqualTo(World.NONE);

        Vec2 beside = new Vec2(Fix.of(-2), Fix.ONE);
        assertThat(space.nearest(bench.world, beside, Fix.of(9), e -> true)).isEqualTo(west);
        assertThat(list(space.circle(bench.world, beside, Fix.ONE))).containsExactly(west);
    }

    @Test
    void touchingIsAHitEvenAtTheEdgeOfTheRange() {
        Workbench bench = new Workbench(1);
        Space space = bench.game.space;
        int ball = ball(bench, Fix.MAX, Fix.MIN, Fix.ONE);
        assertThat(list(space.circle(bench.world, Fix.MAX - Fix.of(3), Fix.MIN, Fix.of(2))))
                .containsExactly(ball);
        assertThat(list(space.circle(bench.world, Fix.MAX - Fix.of(3), Fix.MIN, Fix.of(2) - 1)))
                .isEmpty();
        assertThat(list(space.circle(bench.world, Fix.MIN, Fix.MIN, Fix.of(2)))).isEmpty();
        assertThat(list(space.box(bench.world, Fix.MIN, Fix.MIN, Fix.MAX - Fix.ONE, Fix.MAX)))
                .containsExactly(ball);
    }

    private static void check(Workbench bench, Dice dice) {
        Sampler g = bench.game;
        World w = bench.world;
        List<Integer> all = bench.all(g.placed);
        IntUnaryOperator radius = e -> g.ball.contains(w, e) ? g.radius.get(w, e) : 0;
        IntPredicate accept = e -> e % 5 != 0;
        for (int i = 0; i < 8; i++) {
            int x = dice.between(Fix.of(-25), Fix.of(25));
            int y = dice.between(Fix.of(-25), Fix.of(25));
            int size = dice.below(Fix.of(i == 0 ? 90 : 6));
            int angle = dice.angle();
            List<Integer> inCircle = all.stream()
                    .filter(e -> (int) Math.hypot(g.pos.x(w, e) - x, g.pos.y(w, e) - y) <= size + radius.applyAsInt(e))
                    .toList();
            List<Integer> inBox = all.stream()
                    .filter(e -> (int) Math.hypot(gap(g.pos.x(w, e), x, x + size), gap(g.pos.y(w, e), y, y + 2 * size))
                            <= radius.applyAsInt(e))
                    .toList();
            Ray ray = Ray.fixed(x, y, angle, 8 * size);
            all.forEach(e -> ray.consider(e, g.pos.x(w, e) - x, g.pos.y(w, e) - y, radius.applyAsInt(e), accept));
            for (Space space :
                    Stream.concat(Stream.of(g.space), g.otherCellSizes.stream()).toList()) {
                assertThat(list(space.circle(w, x, y, size))).isEqualTo(inCircle);
                assertThat(list(space.box(w, x, y, x + size, y + 2 * size))).isEqualTo(inBox);
                assertThat(space.ray(w, x, y, angle, 8 * size, accept)).isEqualTo(ray.fixedHit());
            }
        }
    }

    private static int gap(int value, int min, int max) {
        return Math.max(0, Math.max(min - value, value - max));
    }

    static int ball(Workbench bench, int x, int y, int radius) {
        return bench.get(w -> {
            int e = bench.game.ball.spawn(w);
            bench.game.pos.set(w, e, x, y);
            bench.game.radius.set(w, e, radius);
            return e;
        });
    }

    private static List<Integer> list(Hits hits) {
        try (hits) {
            return IntStream.range(0, hits.size()).mapToObj(hits::get).toList();
        }
    }
}
