package dev.isotick.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Detail;
import dev.isotick.game.Game;
import dev.isotick.game.Scope;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.math.Vec3;
import dev.isotick.session.SessionListener;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.Query;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Sixty clients share what the host encodes, whatever their links, and are sent it in groups. */
class FullRoomIT {
    private static final int SEED = 7;
    private static final int PLAYERS = 60;
    private static final int RADIUS = Fix.of(20);
    private static final int STILL_FROM_TICK = 420;

    private static final class Plain extends Game {
        final Vec2Field pos = vec2("pos");
        final Prefab walker = prefab("walker", pos).limit(40);
        final Prefab stone = prefab("stone", pos).limit(200);
        final Query all = anyOf(walker, stone);

        Plain() {
            super("plain");
            setSeats(PLAYERS);
            setDefaults(Settings.builder().sync(Sync.STATE));
            setScope(Scope.within(pos, RADIUS, Detail.HIGH));
            system("stir", world -> {
                        if (world.tick() < STILL_FROM_TICK) {
                            stir(world);
                        }
                    })
                    .hostOnly();
        }

        private void stir(World world) {
            if (world.tick() % 5 == 0) {
                world.despawn(
                        stone.next(world, stone.first(world) + world.random().below(200)));
            }
            for (Prefab prefab : List.of(walker, stone)) {
                while (prefab.hasRoom(world)) {
                    pos.set(
                            world,
                            prefab.spawn(world),
                            world.random().below(Fix.of(80)),
                            world.random().below(Fix.of(80)));
                }
            }
            walker.forEach(world, (same, e) -> pos.add(world, e, Vec2.polar(e * 1000, Fix.ratio(1, 20))));
            for (Player player : world.players()) {
                player.lookFrom(Fix.of(10 + player.seat()), Fix.ratio(world.tick(), 7));
            }
        }
    }

    private final Plain game = new Plain();
    private final TestMatch match = new TestMatch(game, SEED);

    @Test
    void eachEndsWithExactlyWhatIsNearIt() {
        List<TestPlayer> players = fill(i -> i % 3 == 0 ? "rtt:120,jitter:30,loss:10" : "rtt:" + i);
        match.run(STILL_FROM_TICK / 60.0 + 2);

        World truth = match.host().world();
        for (TestPlayer player : players) {
            World copy = player.client().world();
            Vec3 eye = truth.player(player.client().seat()).viewpoint();
            assertThat(MeadowFixture.all(truth, game.all)).containsAll(MeadowFixture.all(copy, game.all));
            assertThat(game.all.count(copy)).isPositive();
            game.all.forEach(truth, (same, e) -> {
                Vec2 place = game.pos.get(truth, e);
                double share = Math.hypot(place.x() - eye.x(), place.y() - eye.y()) / RADIUS;
                if (share < 0.999 || share > 1.101) {
                    assertThat(copy.exists(e))
                            .as("seed %d: at %.3f of the radius", SEED, share)
                            .isEqualTo(share < 1);
                }
                if (copy.exists(e)) {
                    assertThat(game.pos.get(copy, e)).isEqualTo(place);
                }
            });
        }
    }

    @Test
    void aThirdOfThemAreSentEachTickAndEachEveryThird() {
        List<TestPlayer> players = fill(i -> "rtt:0");
        match.run(2);
        Map<Integer, Set<Integer>> seatsByTick = new TreeMap<>();
        for (TestPlayer player : players) {
            player.afterEachFrame(() -> seatsByTick
                    .computeIfAbsent(player.client().confirmedTick(), tick -> new TreeSet<>())
                    .add(player.client().seat()));
        }
        int first = match.host().tick();
        match.run(2);

        for (int tick = first + 6; tick < first + 100; tick++) {
            assertThat(seatsByTick.get(tick)).hasSize(PLAYERS / 3).isEqualTo(seatsByTick.get(tick + 3));
        }
    }

    private List<TestPlayer> fill(IntFunction<String> link) {
        return IntStream.range(0, PLAYERS)
                .mapToObj(i -> match.connect("p", Conditions.parse(link.apply(i)), new SessionListener() {}))
                .toList();
    }
}
