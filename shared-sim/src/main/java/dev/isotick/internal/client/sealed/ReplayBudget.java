package dev.isotick.internal.client.sealed;

import java.util.function.DoubleSupplier;

/**
 * Learns what a tick costs on this device, and keeps a rollback short enough for a frame. A slow device shows a tick that is
 * less far ahead. Its input is still made on time for the host, so to the player that is input delay.
 */
final class ReplayBudget {
    private static final double REPLAY_MS = 8;

    /** The delay takes time to grow. Until it has, the picture waits rather than go past this. */
    private static final double MAX_REPLAY_MS = 50;

    /** The most that a poll spends on sealed ticks, beyond one block. */
    private static final double CATCH_UP_MS = 100;

    /** Sealed ticks come a few at a time, and the picture must move on between them. */
    private static final double LEAST_DEPTH_TICKS = 4;

    /** By what share the picture slows down or speeds up while the delay changes. */
    private static final double MAX_STRETCH = 0.25;

    /** A replayed tick is taken to be at most so many times cheaper than the usual one, since there may be few to go by. */
    private static final double MAX_COLD_FACTOR = 4;

    private final DoubleSupplier stopwatchMs;
    private final double tickMs;
    private final TickCost anyTick = new TickCost();

    /** Ticks that run one after another cost far less than one that follows a frame's drawing, with cold caches. */
    private final TickCost replayedTick = new TickCost();

    private double startedMs;

    private double depthTicks;
    private double delayTicks;

    ReplayBudget(DoubleSupplier stopwatchMs, double tickMs) {
        this.stopwatchMs = stopwatchMs;
        this.tickMs = tickMs;
    }

    void beforeTick() {
        startedMs = stopwatchMs.getAsDouble();
    }

    void afterTick(boolean replayed) {
        double tookMs = stopwatchMs.getAsDouble() - startedMs;
        anyTick.add(tookMs);
        if (replayed) {
            replayedTick.add(tookMs);
        }
    }

    /** Takes how far the tick of the newest input is past the last sealed one. Returns how far past it to show. */
    double shownTicks(double aheadTicks, double stepMs) {
        depthTicks += (aheadTicks - depthTicks) * Math.min(1, stepMs / 500);
        double costMs = Math.max(anyTick.ms() / MAX_COLD_FACTOR, Math.min(replayedTick.ms(), anyTick.ms()));
        double wanted = Math.max(0, depthTicks - Math.max(LEAST_DEPTH_TICKS, REPLAY_MS / costMs));
        double most = MAX_STRETCH * stepMs / tickMs;
        delayTicks += Math.max(-most, Math.min(most, wanted - delayTicks));
        return Math.min(aheadTicks - delayTicks, Math.max(2 * LEAST_DEPTH_TICKS, MAX_REPLAY_MS / anyTick.ms()));
    }

    /** Returns how many sealed ticks one poll should run. */
    int ticksPerPoll() {
        return (int) Math.ceil(CATCH_UP_MS / anyTick.ms());
    }

    /** Returns whether a backlog would be worked off slowly, or never. */
    boolean isOverloaded() {
        return anyTick.ms() > tickMs / 2;
    }
}
