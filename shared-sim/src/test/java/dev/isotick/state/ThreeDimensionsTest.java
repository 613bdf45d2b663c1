package dev.isotick.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Detail;
import dev.isotick.game.Game;
import dev.isotick.game.Scope;
import dev.isotick.game.Settings;
import dev.isotick.game.Stick;
import dev.isotick.game.Sync;
import dev.isotick.math.Angle;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Quat;
import dev.isotick.math.Vec3;
import dev.isotick.space.Hits;
import dev.isotick.space.Space3;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.view.EntityView;
import dev.isotick.world.AngleField;
import dev.isotick.world.FixField;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.QuatField;
import dev.isotick.world.Vec3Field;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThreeDimensionsTest {
    private static final int SPIN = Angle.TURN / 12;

    /** Rocks that tumble and drift in a box, until a tick. */
    static final class Orbit extends Game {
        final Stick move = stick("move");
        final Vec3Field pos = vec3("pos").precision(Fix.ONE / 256);
        final FixField size = fixed("size");
        final QuatField turn = quat("turn").precision(Fix.ONE / 4096);
        final AngleField facing = angle("facing");
        final Prefab ship = playerPrefab("ship", pos, turn).limit(1);
        final Prefab rock = prefab("rock", pos, size, turn).limit(300);
        final Prefab top = prefab("top", turn, facing).limit(1);
        final Space3 rocks = new Space3(rock, pos, size);

        Orbit(int lastTick) {
            super("orbit");
            setDefaults(Settings.builder().sync(Sync.STATE));
            setScope(Scope.within(pos, Fix.of(30), Detail.HIGH));
            onStart(world -> {
                top.spawn(world);
                for (int i = 0; i < 300; i++) {
                    int e = rock.spawn(world);
                    pos.set(world, e, point(world.random(e), Fix.of(40)));
                    size.set(world, e, world.random(e).below(Fix.of(i % 20 == 0 ? 12 : 2)));
                }
            });
            onJoin((world, player) -> ship.spawn(world, player));
            system("fly", ship, (world, e) -> {
                Player player = world.owner(e);
                pos.add(world, e, new Vec3(move.x(player) / 8, 0, move.y(player) / 8));
                turn.set(world, e, Quat.about(new Vec3(1, 1, 0), pos.z(world, e) / 16));
                player.lookFrom(pos.get(world, e));
            });
            system("tumble", rock, (world, e) -> {
                if (world.tick() <= lastTick) {
                    pos.add(world, e, point(world.random(e), Fix.HALF));
                    turn.set(world, e, Quat.about(pos.get(world, e), world.tick() * 300));
                }
            });
            // Wrapping the angle flips the quaternion's sign once in each turn.
            system("spin", top, (world, e) -> {
                int angle = Angle.wrap(Math.min(lastTick, world.tick()) * SPIN);
                facing.set(world, e, angle);
                turn.set(world, e, Quat.about(new Vec3(0, 0, Fix.ONE), angle));
            });
        }

        static Vec3 point(Dice dice, int reach) {
            return new Vec3(dice.between(-reach, reach), dice.between(-reach, reach), dice.between(-reach, reach));
        }
    }

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(ints = {1, 2, 3})
    void eachCopyEndsAsTheSphereAboutItsViewpoint(int seed) {
        Orbit game = new Orbit(300);
        TestMatch match = new TestMatch(game, seed);
        List<TestPlayer> players = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            players.add(match.join("p", Conditions.parse("rtt:150,jitter:30,loss:10,dup:10,reorder:10"))
                    .playWith(new Fidget(game, seed + i)));
        }
        match.run(5);
        players.forEach(player -> player.playWith(null).pad().release());
        match.run(4);

        match.assertInSync();
        World truth = match.host().world();
        for (TestPlayer player : players) {
            Vec3 eye = truth.player(player.client().seat()).viewpoint();
            List<Integer> rocks = MeadowFixture.all(truth, game.rock);
            assertThat(MeadowFixture.all(player.client().world(), game.rock))
                    .hasSizeGreaterThan(20)
                    .containsAll(rocks.stream()
                            .filter(e -> apart(game.pos.get(truth, e), eye) < 29.99)
                            .toList())
                    .allMatch(e -> apart(game.pos.get(truth, e), eye) < 33.01);
        }
    }

    @Test
    void theNearestRockIsTheNearestOfThoseThatPassTheTest() {
        Orbit game = new Orbit(0);
        TestMatch match = new TestMatch(game, 1);
        match.join("p", new Conditions());
        World world = match.host().world();

        assertThat(game.rocks.nearest(world, Vec3.ZERO, Fix.of(80), e -> e % 3 == 0))
                .isEqualTo(MeadowFixture.all(world, game.rock).stream()
                        .filter(e -> e % 3 == 0)
                        .min(Comparator.comparingDouble(e -> apart(game.pos.get(world, e), Vec3.ZERO)))
                        .orElseThrow());
    }

    /** A quarter turn between updates is wide enough that a linear blend of the parts would be a degree out. */
    @Test
    void rotationsAndAnglesTakeTheShortWayAtASteadyRate() {
        Orbit game = new Orbit(Integer.MAX_VALUE);
        TestMatch match = new TestMatch(game, 1);
        TestPlayer player = match.join("p", new Conditions().rtt(60));
        player.machine().setFrameRate(144);
        match.run(3);
        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        player.afterEachFrame(() -> {
            EntityView top = player.client().view().entities(game.top).get(0);
            double expected = 2 * Math.PI * top.tick() * SPIN / Angle.TURN;
            double[] q = top.get(game.turn);
            errors.accept(Math.abs(Math.IEEEremainder(2 * Math.atan2(q[2], q[3]) - expected, 2 * Math.PI)));
            errors.accept(Math.abs(Math.IEEEremainder(top.radians(game.facing) - expected, 2 * Math.PI)));
        });
        match.run(2);

        assertThat(errors.getCount()).isGreaterThan(500);
        assertThat(Math.toDegrees(errors.getMax())).isLessThan(0.2);
    }

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(ints = {1, 2})
    void aSphereQueryFindsWhatBruteForceDoes(int seed) {
        Orbit game = new Orbit(Integer.MAX_VALUE);
        TestMatch match = new TestMatch(game, seed);
        match.join("p", new Conditions());
        World world = match.host().world();
        Dice dice = Dice.seeded(seed);
        int total = 0;
        for (int i = 0; i < 100; i++) {
            match.run(0.02);
            Vec3 centre = Orbit.point(dice, Fix.of(45));
            int radius = dice.below(Fix.of(i % 10 == 0 ? 200 : 15));
            try (Hits hits = game.rocks.sphere(world, centre, radius)) {
                assertThat(IntStream.range(0, hits.size())
                                .map(hits::get)
                                .boxed()
                                .toList())
                        .containsExactlyInAnyOrderElementsOf(MeadowFixture.all(world, game.rock).stream()
                                .filter(e -> apart(game.pos.get(world, e), centre)
                                        <= Fix.toDouble(radius + game.size.get(world, e)))
                                .toList());
                total += hits.size();
            }
        }
        assertThat(total).isGreaterThan(500);
    }

    private static double apart(Vec3 a, Vec3 b) {
        return Math.hypot(Math.hypot(a.x() - b.x(), a.y() - b.y()), a.z() - b.z()) / Fix.ONE;
    }
}
