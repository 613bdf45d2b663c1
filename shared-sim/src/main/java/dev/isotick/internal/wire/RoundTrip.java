package dev.isotick.internal.wire;

/**
 * What acks say about the path: how long to wait for one, and whether a queue is building. The wait is the smoothed
 * round trip, plus 4 deviations, plus the delay that an ack may have.
 */
final class RoundTrip {
    private static final double FIRST_TIMEOUT_MS = 1000;
    private static final double MAX_TIMEOUT_MS = 3000;
    private static final double QUEUE_MS = 100;
    private static final double BASE_WINDOW_MS = 10_000;

    private final double[] recent = new double[6];
    private int samples;
    private double smoothedMs;
    private double deviationMs;

    // The least seen in this window and the one before, so that a path which gets longer is in time accepted.
    private double leastMs = Double.POSITIVE_INFINITY;
    private double leastBeforeMs = Double.POSITIVE_INFINITY;
    private double windowEndsMs;

    void sample(double ms, double nowMs) {
        deviationMs = samples == 0 ? ms / 4 : deviationMs + (Math.abs(ms - smoothedMs) - deviationMs) / 4;
        smoothedMs = samples == 0 ? ms : smoothedMs + (ms - smoothedMs) / 8;
        recent[samples++ % recent.length] = ms;
        if (samples == 2 * recent.length) {
            samples = recent.length;
        }
        if (nowMs >= windowEndsMs) {
            windowEndsMs = nowMs + BASE_WINDOW_MS;
            leastBeforeMs = leastMs;
            leastMs = ms;
        }
        leastMs = Math.min(leastMs, ms);
    }

    double smoothedMs() {
        return smoothedMs;
    }

    double timeoutMs() {
        return samples == 0
                ? FIRST_TIMEOUT_MS
                : Math.min(MAX_TIMEOUT_MS, smoothedMs + 4 * deviationMs + Channel.MAX_ACK_DELAY_MS);
    }

    /** Jitter spares some packets and a queue spares none. Loss says nothing: a bad radio link loses at any rate. */
    boolean congested() {
        double floorMs = Math.min(leastMs, leastBeforeMs) + QUEUE_MS;
        for (double ms : recent) {
            if (ms <= floorMs) {
                return false;
            }
        }
        return true;
    }
}
