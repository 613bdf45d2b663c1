package dev.isotick.internal.server.room;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Whether there is memory for another room. Running out would end them all.
 *
 * <p>It adds up the rooms' estimates, and so knows of a room before that is built, and as soon as it has stopped. What else
 * the heap holds, and by how much the estimates fall short, it measures whenever memory looks tight.
 */
final class HeapBudget {
    private static final long FIRST_WAIT_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final long LONGEST_WAIT_NANOS = TimeUnit.MINUTES.toNanos(5);

    private final long maxBytes;
    private final LongSupplier usedBytes;
    private final Runnable collect;

    // Guarded by this.
    private long runningBytes;
    private long startingBytes;
    private long otherBytes;
    private long waitNanos;
    private long collectedNanos;

    HeapBudget(long maxBytes, LongSupplier usedBytes, Runnable collect) {
        this.maxBytes = maxBytes;
        this.usedBytes = usedBytes;
        this.collect = collect;
    }

    /** Only the pools for long-lived objects take a threshold. The others fill and empty all the time. */
    static HeapBudget ofThisProcess(double maxShare) {
        List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
                .toList();
        long size = pools.stream()
                .mapToLong(pool -> pool.getUsage().getMax())
                .filter(max -> max > 0)
                .max()
                .orElse(Runtime.getRuntime().maxMemory());
        return new HeapBudget(
                (long) (maxShare * size),
                () -> pools.stream()
                        .mapToLong(pool -> pool.getUsage().getUsed())
                        .sum(),
                System::gc);
    }

    synchronized boolean fits(long bytes) {
        return otherBytes + runningBytes + startingBytes + bytes <= maxBytes;
    }

    synchronized boolean isAmple(long bytes) {
        return fits(bytes + maxBytes / 2);
    }

    synchronized boolean take(long bytes) {
        boolean fits = fits(bytes);
        startingBytes += fits ? bytes : 0;
        return fits;
    }

    synchronized void started(long bytes) {
        startingBytes -= bytes;
        runningBytes += bytes;
    }

    synchronized void giveBack(long bytes) {
        runningBytes -= bytes;
    }

    /**
     * What looks full may be garbage, which an idle server would never get round to. But a collection may pause every
     * room, so each that is in vain puts the next one further off.
     */
    void measureIfTight(long bytes, long nowNanos) {
        if (beginMeasuring(bytes, nowNanos)) {
            collect.run();
            finishMeasuring(bytes);
        }
    }

    private synchronized boolean beginMeasuring(long bytes, long nowNanos) {
        long used = usedBytes.getAsLong();
        if (fits(bytes) && used + startingBytes + bytes <= maxBytes) {
            return false;
        }
        if (waitNanos > 0 && nowNanos - collectedNanos < waitNanos) {
            return false;
        }
        collectedNanos = nowNanos;
        waitNanos = Math.max(waitNanos, FIRST_WAIT_NANOS);
        // Until the collection is over, others go by the worst that it could find.
        otherBytes = Math.max(otherBytes, used - runningBytes);
        return true;
    }

    private synchronized void finishMeasuring(long bytes) {
        otherBytes = Math.max(0, usedBytes.getAsLong() - runningBytes);
        waitNanos = fits(bytes) ? FIRST_WAIT_NANOS : Math.min(LONGEST_WAIT_NANOS, 3 * waitNanos);
    }
}
