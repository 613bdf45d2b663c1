package dev.isotick.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Detail;
import dev.isotick.game.Game;
import dev.isotick.game.Scope;
import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.session.Arrival;
import dev.isotick.session.Host;
import dev.isotick.session.SessionListener;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.world.IntField;
import dev.isotick.world.Prefab;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A host passes over what lies still, unless the scope has a rule of sight. A client must not be able to tell. */
class StillWorldTest {
    @ParameterizedTest(name = "seed {0}, {1} at one keyboard, on {2}")
    @CsvSource(
            delimiter = '|',
            value = {"1|1|rtt:0", "2|1|rtt:120,loss:20", "3|2|rtt:60,loss:5"})
    void aWandererIsSentTheSameAsIfEveryStoneWereLookedAtOnEverySend(int seed, int players, String link) {
        List<List<Integer>> looked = wander(true, seed, players, link);
        List<List<Integer>> passed = wander(false, seed, players, link);

        assertThat(looked.stream().map(List::size).distinct()).hasSizeGreaterThan(20);
        for (int frame = 0; frame < looked.size(); frame++) {
            assertThat(passed.get(frame)).as("frame %d", frame).isEqualTo(looked.get(frame));
        }
    }

    /** Returns, for each frame, the client's stones as exactly as it has them. */
    private static List<List<Integer>> wander(boolean withSight, int seed, int players, String link) {
        Quarry game = new Quarry(withSight, seed);
        TestMatch match =
                new TestMatch(Host.builder(game).settings(MeadowFixture.state().build()), seed);
        TestPlayer player =
                match.join(Arrival.of("").players(players), Conditions.parse(link), new SessionListener() {});
        List<List<Integer>> frames = new ArrayList<>();
        player.afterEachFrame(() -> {
            World copy = player.world();
            List<Integer> cells = new ArrayList<>();
            for (int e : MeadowFixture.all(copy, game.stone)) {
                cells.addAll(List.of(e, game.pos.x(copy, e), game.pos.y(copy, e), game.weight.get(copy, e)));
            }
            frames.add(cells);
        });
        match.run(20);
        return frames;
    }

    /** Viewpoints circle, stand and leap among stones, of which a few change, move, go or come. */
    private static final class Quarry extends Game {
        final Vec2Field pos = vec2("pos").precision(Fix.ONE / 16);
        final IntField weight = integer("weight");
        final Prefab stone = prefab("stone", pos, weight).limit(1000);

        Quarry(boolean withSight, int seed) {
            super("quarry");
            setPlayersPerConnection(2);
            Scope scope = Scope.within(pos, Fix.of(30), Detail.MEDIUM);
            setScope(withSight ? scope.where((world, viewer, e) -> true) : scope);
            system("stones", world -> {
                        Random random = new Random(1000L * seed + 7919L * world.tick());
                        while (stone.count(world) < 400) {
                            place(world, stone.spawn(world), random);
                        }
                        int e = MeadowFixture.all(world, stone).get(random.nextInt(400));
                        switch (random.nextInt(6)) {
                            case 0 -> world.despawn(e);
                            case 1 -> place(world, e, random);
                            case 2 -> weight.add(world, e, 1);
                            default -> {}
                        }
                    })
                    .hostOnly();
            playerSystem("look", (world, player) -> {
                        int tick = world.tick();
                        int walked = tick / 200 * 9000 + Math.min(tick % 200, 150) * 120 * (1 + player.seat());
                        player.lookFrom(35 * Angle.cos(walked), 35 * Angle.sin(walked));
                    })
                    .hostOnly();
        }

        private void place(World world, int e, Random random) {
            pos.set(world, e, random.nextInt(Fix.of(-70), Fix.of(70)), random.nextInt(Fix.of(-70), Fix.of(70)));
        }
    }
}
