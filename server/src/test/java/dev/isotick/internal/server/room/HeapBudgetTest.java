package dev.isotick.internal.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HeapBudgetTest {
    private final List<Integer> collections = new ArrayList<>();
    private long usedBytes;
    private int second;
    private final HeapBudget heap = new HeapBudget(100, () -> usedBytes, () -> collections.add(second));

    @Test
    void roomsThatStartTogetherCountBeforeTheyAreBuilt() {
        assertThat(IntStream.range(0, 5).mapToObj(i -> heap.take(30))).containsExactly(true, true, true, false, false);
    }

    @Test
    void whatElseTheHeapHoldsCountsAndARoomThatStopsIsFreeBeforeItIsCollected() {
        heap.take(30);
        heap.started(30);
        usedBytes = 90;

        heap.measureIfTight(30, 0);
        assertThat(heap.take(30)).isFalse();

        heap.giveBack(30);
        assertThat(List.of(heap.take(30), heap.take(30))).containsExactly(true, false);
    }

    @Test
    void aHeapWithSpaceIsNeverCollected() {
        usedBytes = 60;
        heap.measureIfTight(30, 0);

        assertThat(collections).isEmpty();
    }

    @Test
    void aHeapThatStaysFullIsCollectedLessAndLessOften() {
        usedBytes = 120;
        for (; second < 1000; second++) {
            heap.measureIfTight(1, TimeUnit.SECONDS.toNanos(second));
        }

        assertThat(collections).containsExactly(0, 30, 120, 390, 690, 990);
    }
}
