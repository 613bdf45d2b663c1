package dev.isotick.internal.server.tick;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.threads.Daemons;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Spreads rooms over the tick threads, and keeps one room from slowing the rest. */
public final class TickThreads implements RoomThreads, AutoCloseable {
    public final TickGrid grid;

    private final List<TickLoop> loops = new ArrayList<>();
    private final TickLoop slow;
    private final double maxBusyShare;
    private final ScheduledExecutorService watcher = Daemons.timer("watchdog");

    public TickThreads(Config config, int ticksPerSecond) {
        this(config, ticksPerSecond, Math.max(1, Runtime.getRuntime().availableProcessors() / 2));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A look throws nothing.
    TickThreads(Config config, int ticksPerSecond, int count) {
        maxBusyShare = config.limits.busyPercent / 100.0;
        grid = TickGrid.fromNow(ticksPerSecond);
        slow = new TickLoop("slow", grid, null);
        for (int i = 0; i < count; i++) {
            loops.add(new TickLoop(String.valueOf(i), grid, slow));
        }
        for (TickLoop loop : all()) {
            loop.start();
            Watchdog dog = new Watchdog(loop, grid.originNanos());
            watcher.scheduleWithFixedDelay(
                    () -> dog.look(System.nanoTime()), Watchdog.LOOK_MS, Watchdog.LOOK_MS, TimeUnit.MILLISECONDS);
        }
    }

    /** One slow room is its game's fault. Several that fill their thread mean that this machine is too small. */
    @Override
    public boolean isOverloaded() {
        return loops.stream().allMatch(this::isFull) || (slow.busyRooms.size() > 1 && isFull(slow));
    }

    /** A new room costs nothing yet, so among threads that are as busy, numbers decide. */
    @Override
    public Slot newSlot() {
        // Each is read once, since a comparison must not see it change.
        return new TickSlot(loops.stream()
                .map(loop -> Map.entry(loop, ((long) (5 * share(loop)) << 32) + loop.busyRooms.size()))
                .min(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey());
    }

    /** Returns the share of their time that they have lately spent working, from 0 to 1. */
    public double busyShare() {
        return loops.stream().mapToDouble(TickThreads::share).average().orElseThrow();
    }

    /** Returns how many rooms they poll. */
    public int busyRooms() {
        return all().stream().mapToInt(loop -> loop.busyRooms.size()).sum();
    }

    @Override
    public void close() {
        all().forEach(TickLoop::stop);
        watcher.shutdownNow();
    }

    private boolean isFull(TickLoop loop) {
        return share(loop) > maxBusyShare;
    }

    private static double share(TickLoop loop) {
        return Math.min(1, loop.busyShare);
    }

    private List<TickLoop> all() {
        return Stream.concat(loops.stream(), Stream.of(slow)).toList();
    }
}
