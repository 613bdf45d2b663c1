package dev.isotick.internal.server.tick;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.internal.server.config.Config;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class OverloadTest {
    private final Semaphore release = new Semaphore(0);
    private final TickThreads threads = new TickThreads(Config.of("max-busy-percent", "100"), 60, 1);

    @AfterEach
    void stop() {
        release.release(1000);
        threads.close();
    }

    @Test
    void aRoomOverrunsOnceItTakesHalfOfAThreadAndUntilItHasLongBeenModest() {
        TickTimes times = new TickTimes();

        assertThat(play(times, 0, 5, 9)).as("45% of a thread").isFalse();
        times.add(5010, 900);
        assertThat(play(times, 5, 7, 1)).as("one pause").isFalse();
        assertThat(play(times, 7, 9, 12)).isTrue();
        assertThat(play(times, 9, 30, 9)).isTrue();
        assertThat(play(times, 30, 39, 1)).isTrue();
        assertThat(play(times, 39, 42, 1)).isFalse();
    }

    @Test
    void aRoomThatNeverReturnsLosesItsThreadAndItsNeighbourGoesOn() {
        Room neighbour = new Room(() -> {});
        Room stuck = new Room(release::acquireUninterruptibly);
        await(release::hasQueuedThreads);
        AtomicBoolean asked = new AtomicBoolean();
        stuck.place.execute(() -> asked.set(true));

        int polls = neighbour.polls.get();
        await(() -> neighbour.polls.get() > polls + 2);

        assertThat(stuck.times.overrunning()).isTrue();
        assertThat(asked).as("a task ran during its room's tick").isFalse();
        assertThatThrownBy(() -> IntStream.range(0, 4096).forEach(i -> stuck.place.execute(() -> {})))
                .isInstanceOf(RejectedExecutionException.class);

        release.release(1000);
        await(() -> asked.get() && stuck.thread.equals("isotick-tick-slow"));
    }

    @Test
    void aRoomThatOverrunsIsMovedToTheSlowThread() {
        Room slow = new Room(() -> LockSupport.parkNanos(40_000_000));

        await(() -> slow.thread.equals("isotick-tick-slow"));

        assertThat(slow.times.overrunning()).isTrue();
    }

    @Test
    void aBusyThreadIsOverloadedAndAnIdleOneIsNot() {
        TickThreads strict = new TickThreads(Config.of("max-busy-percent", "5"), 60, 1);
        try {
            assertThat(strict.isOverloaded()).isFalse();
            for (int i = 0; i < 8; i++) {
                new Room(strict, () -> LockSupport.parkNanos(2_000_000));
            }
            await(() -> strict.busyShare() > 0.06);

            assertThat(strict.isOverloaded()).isTrue();
        } finally {
            strict.close();
        }
    }

    @Test
    void busyTimeIsSmoothedAndFades() {
        TickLoop lane = new TickLoop("unstarted", TickGrid.fromNow(60), null);
        Watchdog dog = new Watchdog(lane, 0);
        for (long tenth = 1; tenth <= 200; tenth++) {
            lane.workedNanos.addAndGet(80_000_000);
            dog.look(tenth * 100_000_000);
        }
        assertThat(lane.busyShare).isCloseTo(0.8, within(0.01));

        dog.look(30_000_000_000L);

        assertThat(lane.busyShare).isLessThan(0.01);
    }

    @Test
    void aRoomWithNothingToDoIsNotPolledUntilATaskGivesItSomething() {
        Room room = new Room(() -> {});
        await(() -> threads.busyRooms() == 1);

        room.busy = false;
        await(() -> threads.busyRooms() == 0);
        int polls = room.polls.get();
        room.place.execute(() -> room.busy = true);

        await(() -> room.polls.get() > polls + 2);
    }

    /** Polls 50 times a second, and returns whether it then overruns. */
    private static boolean play(TickTimes times, int fromSecond, int toSecond, double tookMs) {
        for (int nowMs = 1000 * fromSecond + 20; nowMs <= 1000 * toSecond; nowMs += 20) {
            times.add(nowMs, tookMs);
        }
        return times.overrunning();
    }

    private static void await(BooleanSupplier done) {
        for (int waits = 0; !done.getAsBoolean(); waits++) {
            assertThat(waits).as("waits of 5 ms").isLessThan(6000);
            LockSupport.parkNanos(5_000_000);
        }
    }

    private final class Room implements Tickable {
        final TickTimes times = new TickTimes();
        final AtomicInteger polls = new AtomicInteger();

        final RoomThreads.Slot place;
        volatile String thread = "";
        volatile boolean busy = true;
        private final Runnable work;

        Room(Runnable work) {
            this(threads, work);
        }

        Room(TickThreads on, Runnable work) {
            this.work = work;
            place = on.newSlot();
            place.run(this);
        }

        @Override
        public String label() {
            return "test";
        }

        @Override
        public TickTimes times() {
            return times;
        }

        @Override
        public void poll(double nowMs) {
            thread = Thread.currentThread().getName();
            work.run();
            polls.incrementAndGet();
        }

        @Override
        public boolean isBusy() {
            return busy;
        }
    }
}
