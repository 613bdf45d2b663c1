package dev.isotick.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.internal.bits.IntList;
import dev.isotick.math.Dice;
import dev.isotick.math.Float2;
import dev.isotick.math.Float3;
import dev.isotick.world.FloatBench;
import dev.isotick.world.Workbench;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The queries in floats, in worlds of any scale. */
class FloatSpaceTest {
    @ParameterizedTest
    @CsvSource({"0.001, 0", "1, 0", "32, 0", "32, -999000", "20000, 0"})
    void queriesMatchBruteForceWhileTheGridFitsItself(float unit, float origin) {
        FloatBench g = new FloatBench();
        World w = g.world;
        Dice dice = Dice.seeded(1);
        Supplier<Float2> somewhere =
                () -> new Float2(origin + unit * dice.between(-25f, 25f), origin + unit * dice.between(-25f, 25f));
        List<Integer> all = new ArrayList<>();
        while (all.size() < 250) {
            all.add(g.spawn(g.ball, (same, e) -> {
                g.pos.set(w, e, somewhere.get());
                g.radius.set(w, e, unit * dice.between(0f, dice.chance(1, 20) ? 6 : 1));
            }));
        }
        int rayHits = 0;
        for (int round = 0; round < 400; round++) {
            g.tick(same -> g.pos.set(w, all.get(dice.below(all.size())), somewhere.get()));
            Float2 at = somewhere.get();
            float size = unit * dice.between(0f, 3f);
            ToDoubleFunction<Integer> distance =
                    e -> Math.hypot((double) g.pos.x(w, e) - at.x(), (double) g.pos.y(w, e) - at.y());
            List<Integer> touching = all.stream()
                    .filter(e -> distance.applyAsDouble(e) <= (double) size + g.radius.get(w, e))
                    .toList();

            assertThat(list(g.space.circle(w, at, size))).isEqualTo(touching);
            assertThat(g.space.nearest(w, at, size, e -> true))
                    .isEqualTo(touching.stream()
                            .min(Comparator.comparingDouble(distance))
                            .orElse(World.NONE));
            assertThat(list(g.space.box(w, at.x(), at.y(), at.x(), at.y()))).isEqualTo(list(g.space.circle(w, at, 0)));

            float radians = dice.between(-4f, 4f);
            Ray ray = Ray.floating(at, radians, 8 * size);
            all.forEach(e -> ray.consider(
                    e,
                    (double) g.pos.x(w, e) - at.x(),
                    (double) g.pos.y(w, e) - at.y(),
                    g.radius.get(w, e),
                    any -> true));
            assertThat(g.space.ray(w, at, radians, 8 * size, e -> true)).isEqualTo(ray.floatHit());
            rayHits += ray.floatHit() == null ? 0 : 1;
        }
        assertThat(rayHits).isBetween(100, 399);

        IntList pairs = new IntList();
        g.space.index.grid(w).overlapping(pairs);
        long overlaps = all.stream()
                .flatMap(a -> all.stream()
                        .filter(b -> b > a
                                && Math.hypot(
                                                (double) g.pos.x(w, a) - g.pos.x(w, b),
                                                (double) g.pos.y(w, a) - g.pos.y(w, b))
                                        < (double) g.radius.get(w, a) + g.radius.get(w, b)))
                .count();
        assertThat((long) pairs.size()).isEqualTo(2 * overlaps).isPositive();
    }

    @Test
    void aRayOfAnyLengthMeetsACircleWhereGeometrySays() {
        FloatBench g = new FloatBench();
        int ball = g.spawn(g.ball, (w, e) -> {
            g.pos.set(w, e, 1_000_000, 3);
            g.radius.set(w, e, 5);
        });

        assertThat(g.space.ray(g.world, Float2.ZERO, 0, Float.POSITIVE_INFINITY, e -> true))
                .isEqualTo(new FloatRayHit(ball, 999_996));
        assertThat(g.space.ray(g.world, Float2.ZERO, 0, 999_995, e -> true)).isNull();
        assertThat(g.space.ray(g.world, Float2.ZERO, Float.NaN, 2e6f, e -> true))
                .isNull();
        assertThat(list(g.space.circle(g.world, Float2.ZERO, Float.POSITIVE_INFINITY)))
                .containsExactly(ball);
    }

    @Test
    void spheresAreFoundInThreeDimensions() {
        FloatBench g = new FloatBench();
        int crate = g.spawn(g.crate, (w, e) -> g.place.set(w, e, 100_000, 0, -12.5f));

        assertThat(list(g.volume.sphere(g.world, new Float3(100_000, 0, 0), 12)))
                .containsExactly(crate);
        assertThat(g.volume.nearest(g.world, new Float3(100_000, 0, 0), 11.9f, e -> true))
                .isEqualTo(World.NONE);
    }

    @Test
    void bodiesPartAndKeepTheirMomentum() {
        FloatBench g = new FloatBench();
        int light = ball(g, 100_000, 4, 1);
        int heavy = ball(g, 100_003, 0, 3);
        List<Float> speeds = new ArrayList<>();
        g.tick(w -> g.bodies.bounce(w, 1, (same, a, b, speed) -> speeds.add(speed)));

        assertThat(speeds).containsExactly(4f);
        assertThat(List.of(g.pos.x(g.world, light), g.pos.x(g.world, heavy))).containsExactly(99_999.25f, 100_003.25f);
        assertThat(List.of(g.vel.x(g.world, light), g.vel.x(g.world, heavy))).containsExactly(-2f, 2f);
    }

    @Test
    void theOtherKindOfNumberIsRefused() {
        FloatBench floats = new FloatBench();
        Workbench fixed = new Workbench(1);

        assertThatThrownBy(() -> floats.space.circle(floats.world, 1, 2, 3))
                .hasMessageContainingAll("'pos' holds floats", "2f");
        assertThatThrownBy(() -> fixed.game.space.circle(fixed.world, 1, 2, 3f))
                .hasMessageContainingAll("'pos' holds fixed-point", "Fix.of");
    }

    /** Far out, a float cannot say just where a wall is. */
    @Property(tries = 60)
    void aTileBodyNeverCreepsThroughAWallAndStandsOnAFloor(@ForAll int seed) {
        Dice dice = Dice.seeded(seed);
        float tile = new float[] {1, 16, 24, 120.5f}[dice.below(4)];
        int wall = dice.between(4, 8000);
        TileGrid grid = TileGrid.of(
                wall + 4,
                8,
                (column, row) -> Math.abs(column - wall) == 3 || row == 6 ? TileGrid.Cell.SOLID : TileGrid.Cell.EMPTY);
        FloatBench g = new FloatBench();
        float width = tile * dice.between(0.3f, 2f);
        TileBody body = new TileBody(g.pos, g.vel, width, tile * 0.9f, tile);
        int e = g.spawn(g.ball, (w, same) -> g.pos.set(w, same, tile * wall, tile * 2));

        for (int side : new int[] {1, -1}) {
            for (int tick = 0; tick < 100; tick++) {
                float speed = tile * (tick < 2 ? 3 : Math.scalb(1f, -dice.below(20)));
                g.tick(w -> {
                    g.vel.set(w, e, side * speed, speed);
                    body.move(w, e, grid);
                });
            }
            float flush = side > 0 ? tile * (wall + 3) - width / 2 : tile * (wall - 2) + width / 2;
            assertThat(g.pos.x(g.world, e)).isCloseTo(flush, within(2 * Math.ulp(flush) + tile / 30_000));
            assertThat(body.touching(g.world, e, grid)).hasToString(side > 0 ? "right floor" : "left floor");
            assertThat(body.overlaps(g.world, e, grid)).isFalse();
        }
    }

    private static int ball(FloatBench g, float x, float speed, float mass) {
        return g.spawn(g.ball, (w, e) -> {
            g.pos.set(w, e, x, 0);
            g.vel.set(w, e, speed, 0);
            g.mass.set(w, e, mass);
        });
    }

    private static List<Integer> list(Hits found) {
        try (Hits hits = found) {
            return IntStream.range(0, hits.size()).map(hits::get).boxed().toList();
        }
    }
}
