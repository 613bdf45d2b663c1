package dev.isotick.internal.tick;

import dev.isotick.internal.config.Config;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.threads.Daemons;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Spreads rooms over the tick threads, and keeps one room from slowing the rest. */
public final class TickThreads {
    private static final int STOP_MS = 10_000;

    private final List<Lane> lanes = new ArrayList<>();
    private final Lane slow;
    private final double maxBusyShare;
    private final Heap heap;
    private final ScheduledExecutorService watcher = Daemons.timer("watchdog");

    public TickThreads(Config config, int ticksPerSecond) {
        this(config, ticksPerSecond, Math.max(1, Runtime.getRuntime().availableProcessors() / 2));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A look throws nothing.
    TickThreads(Config config, int ticksPerSecond, int count) {
        maxBusyShare = config.limits.busyPercent / 100.0;
        heap = new Heap(config.limits.heapPercent / 100.0);
        long originNanos = System.nanoTime();
        slow = new Lane("slow", originNanos, ticksPerSecond, null);
        for (int i = 0; i < count; i++) {
            lanes.add(new Lane(String.valueOf(i), originNanos, ticksPerSecond, slow));
        }
        for (Lane lane : all()) {
            lane.start();
            Watchdog dog = new Watchdog(lane, originNanos);
            watcher.scheduleWithFixedDelay(
                    () -> dog.look(System.nanoTime()), Watchdog.LOOK_MS, Watchdog.LOOK_MS, TimeUnit.MILLISECONDS);
        }
    }

    /** Refuses if one more room would slow the others down, or leave them short of memory. */
    public void checkSpareTime() throws Refusal {
        // One slow room is its game's fault. Several that fill their thread mean that this machine is too small.
        if (lanes.stream().allMatch(this::isFull) || (slow.rooms.size() > 1 && isFull(slow))) {
            throw new Refusal(503, "overloaded", "The server is too busy for another room. Try again later.");
        }
        if (heap.isFull(System.nanoTime())) {
            throw new Refusal(503, "low-memory", "The server has no memory for another room. Try again later.");
        }
    }

    /** Returns the share of their time that they have lately spent working, from 0 to 1. */
    public double busyShare() {
        return lanes.stream().mapToDouble(TickThreads::share).average().orElseThrow();
    }

    /** Returns a place for one room. A new room costs nothing yet, so among threads that are as busy, numbers decide. */
    public TickThread leastBusy() {
        // Each is read once, since a comparison must not see it change.
        return new TickThread(lanes.stream()
                .map(lane -> Map.entry(lane, ((long) (5 * share(lane)) << 32) + lane.rooms.size()))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey());
    }

    /** Returns how many rooms they poll. */
    public int roomCount() {
        return all().stream().mapToInt(lane -> lane.rooms.size()).sum();
    }

    /** Stops every room that has not hung, and waits for that to be done. */
    public void stop() throws InterruptedException {
        all().forEach(Lane::stop);
        List<Lane> ended = new ArrayList<>();
        for (Lane lane : all()) {
            if (lane.awaitEnd(STOP_MS)) {
                ended.add(lane);
            }
        }
        watcher.shutdownNow();
        // A room that was changing lanes may have come to one that had just ended.
        ended.forEach(Lane::stopRooms);
    }

    private boolean isFull(Lane lane) {
        return share(lane) > maxBusyShare;
    }

    private static double share(Lane lane) {
        return Math.min(1, lane.busyShare);
    }

    private List<Lane> all() {
        return Stream.concat(lanes.stream(), Stream.of(slow)).toList();
    }
}
