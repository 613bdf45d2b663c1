package dev.isotick.internal.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.world.EntityRule;
import dev.isotick.world.Sampler;
import dev.isotick.world.Workbench;
import dev.isotick.world.WorldRule;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HistoryTest {
    @Property(tries = 40)
    void aRewindGivesBackTheSavedWorldAcrossRingWraps(@ForAll int seed) {
        Workbench bench = new Workbench(seed);
        History history = bench.simulation.history();
        Dice dice = Dice.seeded(seed);
        Map<Integer, int[]> cells = new HashMap<>();
        Map<Integer, List<Integer>> entities = new HashMap<>();
        for (int i = 0; i < 300; i++) {
            int now = bench.world.tick();
            cells.put(now, bench.store.cells.clone());
            entities.put(now, bench.all(bench.game.placed));
            if (dice.chance(1, 20)) {
                int tick = dice.chance(1, 3) ? history.oldestTick() : dice.between(history.oldestTick(), now);
                history.rewind(tick);
                assertThat(bench.store.cells).isEqualTo(cells.get(tick));
                assertThat(bench.all(bench.game.placed))
                        .isEqualTo(entities.get(tick))
                        .hasSize(bench.world.entityCount());
            } else {
                bench.stir(dice, 1);
            }
        }
    }

    @Property(tries = 40)
    void aRollbackAcrossSpawnsAndDespawnsMatchesAStraightRun(@ForAll int seed) {
        Workbench straight = new Workbench(seed);
        Workbench guessing = new Workbench(seed);
        Dice guesses = Dice.seeded(~seed);
        for (int tick = 0; tick < 50; tick++) {
            guessing.stir(guesses, guesses.between(0, Workbench.HISTORY_TICKS));
            guessing.simulation.history().rewind(tick);
            guessing.stir(Dice.seeded(seed + tick), 1);
            straight.stir(Dice.seeded(seed + tick), 1);
        }
        assertThat(guessing.all(guessing.game.placed)).isNotEmpty().isEqualTo(straight.all(straight.game.placed));
        assertThat(guessing.world.checksum()).isEqualTo(straight.world.checksum());
    }

    @Test
    void aTickOutsideTheRingIsRefused() {
        Workbench bench = Workbench.stirred(1, 40);
        History history = bench.simulation.history();
        assertThatThrownBy(() -> history.rewind(23)).hasMessage("tick 23 is outside the history, 24 to 40");
        assertThatThrownBy(() -> history.rewind(41)).hasMessageContaining("outside the history");
        bench.load(bench.snapshot());
        assertThat(history.oldestTick()).isEqualTo(40);
    }

    @Test
    void aTickLogsEachChangedRowOnceAndNoOther() {
        Workbench bench = Workbench.stirred(1, 200);
        Sampler g = bench.game;
        int ball = g.ball.first(bench.world);
        bench.tick(w -> {
            g.ball.forEach(w, (same, e) -> g.pos.add(w, e, 0, 0));
            g.pos.add(w, ball, 1, 1);
            g.vel.add(w, ball, 1, 1);
        });
        // The world's own row holds the tick.
        assertThat(bench.simulation.history().newest().size())
                .isEqualTo(2 + bench.store.rowWidth(0) + bench.store.rowWidth(Layout.slot(ball)));
    }

    @Test
    void onceWarmTicksAndRewindsAllocateNothing() {
        Workbench bench = Workbench.stirred(1, 100);
        Sampler g = bench.game;
        EntityRule drift = (w, e) -> g.pos.add(w, e, Fix.HALF, w.random(e).below(9));
        WorldRule rule = w -> {
            g.placed.forEach(w, drift);
            w.despawn(g.ball.spawn(w));
            g.space.circle(w, 0, 0, Fix.of(9)).close();
        };
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        // The JVM allocates a little on this thread as it compiles. What the engine allocated would show in every
        // round.
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 20; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 20; i++) {
                bench.tick(rule);
                bench.tick(rule);
                bench.simulation.history().rewind(bench.world.tick() - 1);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes()).isPositive();
        assertThat(least).isZero();
    }
}
