package dev.isotick.internal.server.tick;

import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** How long a room's polls took in the last whole second. Its tick thread writes it, and any thread may read it. */
public final class TickTimes {
    /** A room that takes more than this of a thread's time overruns, until it has long taken less than the other. */
    private static final double GREEDY_SHARE = 0.5;

    private static final double MODEST_SHARE = 0.25;
    private static final int PROBATION_MS = 10_000;
    private static final long HUNG_NANOS = TimeUnit.SECONDS.toNanos(5);

    private volatile double meanMs;
    private volatile double maxMs;
    private volatile boolean overrunning;
    private volatile @Nullable Long heldUpNanos;
    private volatile @Nullable DoubleConsumer listener;
    private double sinceMs = Double.NaN;
    private double immodestMs;
    private double sumMs;
    private double longestMs;
    private int polls;

    public double meanMs() {
        return meanMs;
    }

    public double maxMs() {
        return maxMs;
    }

    /** Returns whether it takes so long that it runs apart from the other rooms. */
    public boolean overrunning() {
        return overrunning;
    }

    /** Returns whether it has been in one turn for seconds, so that there is no use in asking it anything. */
    public boolean hung() {
        Long sinceNanos = heldUpNanos;
        return sinceNanos != null && System.nanoTime() - sinceNanos > HUNG_NANOS;
    }

    /** Has the tick thread tell how many milliseconds each poll took. */
    public void listen(DoubleConsumer tookMs) {
        listener = tookMs;
    }

    void holdUp() {
        heldUpNanos = System.nanoTime();
        overrunning = true;
    }

    void add(double nowMs, double tookMs) {
        DoubleConsumer listening = listener;
        if (listening != null) {
            listening.accept(tookMs);
        }
        if (heldUpNanos != null) {
            heldUpNanos = null;
            immodestMs = nowMs;
        }
        sinceMs = Double.isNaN(sinceMs) ? nowMs : sinceMs;
        sumMs += tookMs;
        longestMs = Math.max(longestMs, tookMs);
        polls++;
        if (nowMs - sinceMs >= 1000) {
            // One long poll may have been the garbage collector's doing.
            double share = (sumMs - longestMs) / (nowMs - sinceMs);
            immodestMs = share > MODEST_SHARE ? nowMs : immodestMs;
            overrunning = share > GREEDY_SHARE || (overrunning && nowMs - immodestMs < PROBATION_MS);
            meanMs = sumMs / polls;
            maxMs = longestMs;
            sinceMs = nowMs;
            sumMs = 0;
            longestMs = 0;
            polls = 0;
        }
    }
}
