package dev.isotick.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class SharedGameTest {
    @Test
    void twoThreadsMayBeTheFirstToUseOneGame() throws Exception {
        int cells = new Wide().rulebook().layout.cells;
        ExecutorService threads = Executors.newFixedThreadPool(2);
        try {
            for (int round = 0; round < 200; round++) {
                Game game = new Wide();
                CyclicBarrier together = new CyclicBarrier(2);
                Callable<Integer> use = () -> {
                    together.await();
                    return game.rulebook().layout.cells;
                };
                for (Future<Integer> seen : threads.invokeAll(List.of(use, use))) {
                    assertThat(seen.get()).as("round %d", round).isEqualTo(cells);
                }
            }
        } finally {
            threads.shutdownNow();
        }
    }

    /** It takes a while to lay out. */
    private static final class Wide extends Game {
        Wide() {
            super("wide");
            prefab("dot", integer("size")).limit(100_000);
        }
    }
}
