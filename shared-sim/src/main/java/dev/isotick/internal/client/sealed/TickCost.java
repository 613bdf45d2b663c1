package dev.isotick.internal.client.sealed;

/** What a tick costs on this device. It tends to the median, which a pause or a cold start does not move far. */
final class TickCost {
    /** A browser's clock is too coarse to time fewer. */
    private static final int SAMPLE_TICKS = 8;

    private double ms = 0.1;
    private double sampleMs;
    private int sampleTicks;

    double ms() {
        return ms;
    }

    void add(double tookMs) {
        sampleMs += tookMs;
        if (++sampleTicks == SAMPLE_TICKS) {
            ms = sampleMs > SAMPLE_TICKS * ms ? ms * 1.2 : Math.max(0.01, ms / 1.2);
            sampleMs = 0;
            sampleTicks = 0;
        }
    }
}
