package dev.isotick.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.game.Game;
import dev.isotick.internal.store.Layout;
import dev.isotick.math.Fix;
import dev.isotick.testing.TestMatch;
import dev.isotick.transport.Conditions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EntitiesTest {
    private final Workbench bench = new Workbench(1);
    private final Sampler g = bench.game;
    private final World w = bench.world;

    @Test
    void queriesListTheirPrefabsInDeclaredOrder() {
        int shot = shoot(1);
        int ball = bench.get(g.ball::spawn);
        int crate = bench.get(g.crate::spawn);
        assertThat(bench.all(g.placed)).containsExactly(crate, ball, shot);
        assertThat(bench.all(g.heavy)).containsExactly(ball);
        assertThat(bench.all(g.cratesAndShots)).containsExactly(crate, shot);
        assertThat(List.of(g.placed.first(w), g.placed.next(w, crate), g.placed.next(w, shot)))
                .containsExactly(crate, ball, World.NONE);
        assertThat(g.placed.ownedBy(w.player(1))).isEqualTo(shot);
        assertThat(g.placed.ownedBy(w.player(0))).isEqualTo(World.NONE);
        assertThat(g.heavy.contains(w, crate)).isFalse();
        assertThat(List.of(g.cratesAndShots.count(w), w.entityCount(), w.age(shot)))
                .containsExactly(2, 3, 2);
    }

    @Test
    void aWalkSkipsWhatIsDespawnedAheadOfIt() {
        List<Integer> balls =
                IntStream.range(0, 70).mapToObj(i -> bench.get(g.ball::spawn)).toList();
        List<Integer> visited = new ArrayList<>();
        bench.tick(world -> g.ball.forEach(w, (same, e) -> {
            visited.add(e);
            w.despawn(e);
            w.despawn(g.ball.next(w, e));
        }));
        assertThat(visited)
                .isEqualTo(
                        IntStream.range(0, 35).mapToObj(i -> balls.get(2 * i)).toList());
    }

    @Test
    void aSeatsIdsDoNotDependOnWhatOthersSpawn() {
        Workbench alone = new Workbench(1);
        for (int i = 0; i < 4; i++) {
            shoot(0);
            shoot(-1);
            bench.get(g.ball::spawn);
            assertThat(shoot(1)).isEqualTo(alone.get(world -> alone.game.shot.spawn(world, world.player(1))));
        }
        assertThat(g.shot.hasRoom(w, w.player(2))).isTrue();
        assertThat(g.shot.hasRoom(w, w.player(1))).isFalse();
    }

    @Test
    void aSpawnPastTheLimitGivesNothingAndWritesToItChangeNothing() {
        for (int i = 0; i < g.shot.limit(); i++) {
            assertThat(shoot(1)).isNotEqualTo(World.NONE);
        }
        bench.tick(world -> {
            int before = w.checksum();
            int extra = g.shot.spawn(w, w.player(1));
            g.pos.set(w, extra, Fix.ONE, Fix.ONE);
            assertThat(extra).isEqualTo(World.NONE);
            assertThat(w.checksum()).isEqualTo(before);
        });
        assertThat(g.shot.count(w)).isEqualTo(4);
    }

    @Test
    void aSetUpThatPassesTheLimitIsAMistake() {
        final class Crowded extends Game {
            final Prefab rock = prefab("rock").limit(1);

            Crowded() {
                super("crowded");
                onStart(world -> {
                    rock.spawn(world);
                    rock.spawn(world);
                });
            }
        }
        assertThatThrownBy(() -> new TestMatch(new Crowded(), 1).join("Ada", Conditions.parse("")))
                .hasStackTraceContaining("no room for another 'rock': its limit is 1");
    }

    @ParameterizedTest
    @CsvSource({"127, 2", "128, 0"})
    void aFreedSlotRestsFor128Ticks(int ticksLater, int expectedPlace) {
        int[] shots = {shoot(0), shoot(0), shoot(0), shoot(0)};
        bench.tick(world -> w.despawn(shots[2]));
        bench.tick(world -> w.despawn(shots[0]));
        for (int i = 1; i < ticksLater; i++) {
            bench.tick(world -> {});
        }
        assertThat(Layout.slot(shoot(0))).isEqualTo(Layout.slot(shots[expectedPlace]));
    }

    @Test
    void aFullPoolReusesASlotAtOnceUnderANewId() {
        int[] shots = {shoot(0), shoot(0), shoot(0), shoot(0)};
        int last = shots[1];
        // Past the wrap of the generation.
        for (int i = 0; i < 2 * Layout.GENERATIONS; i++) {
            int old = last;
            bench.tick(world -> w.despawn(old));
            last = shoot(0);
            assertThat(last).isPositive().isNotEqualTo(old);
            assertThat(Layout.slot(last)).isEqualTo(Layout.slot(old));
            assertThat(w.exists(last)).isTrue();
        }
    }

    @Test
    void leavingClearsAPlayerAndTheirEntities() {
        bench.join(0, "Ada");
        bench.join(1, "Bo");
        Player ada = w.player(0);
        int hers = shoot(0);
        int his = shoot(1);
        int crate = bench.get(world -> g.crate.spawn(w, ada));
        bench.tick(world -> g.score.set(ada, 50));
        assertThat(ada.name()).isEqualTo("Ada");

        bench.leave(0);
        assertThat(w.players()).containsExactly(w.player(1));
        assertThat(ada.name()).isEmpty();
        assertThat(bench.all(g.placed)).containsExactly(crate, his);
        assertThat(w.owner(crate)).isSameAs(w.nobody());

        bench.join(0, "Cy");
        assertThat(g.score.get(w.player(0))).isEqualTo(3);
        assertThat(new int[] {shoot(0), shoot(0), shoot(0), shoot(0)}).doesNotContain(hers);
    }

    private int shoot(int seat) {
        return bench.get(world -> g.shot.spawn(world, world.player(seat)));
    }
}
