package dev.isotick.internal.host.state;

/**
 * How many bytes one client may be sent. It falls while the link is queueing. It rises slowly near the rate at which
 * that began, and quickly elsewhere, so a passing stall is soon forgotten.
 */
final class BandwidthBudget {
    private static final double LEAST_BYTES_PER_SECOND = 1000;

    private final double mostPerSecond;
    private final int sendsPerSecond;
    private double perSecond;
    private double usedPerSecond;
    /** What was being sent when the link last began to queue. */
    private double troublePerSecond;

    private boolean wasCongested;

    /** What this send may take. Going over is a debt for the next. */
    private double bytes;

    /** What rows that the client only watches have taken and not yet earned. This debt is never forgiven. */
    private double othersBytes;

    BandwidthBudget(int mostPerSecond, int sendsPerSecond) {
        this.mostPerSecond = mostPerSecond;
        this.sendsPerSecond = sendsPerSecond;
        perSecond = mostPerSecond;
    }

    void beginSend(boolean congested) {
        if (congested) {
            // Starting from what is really used: cutting an allowance that was never reached would change nothing.
            troublePerSecond = wasCongested ? troublePerSecond : usedPerSecond;
            perSecond = Math.min(perSecond, usedPerSecond) * Math.pow(0.5, 1.0 / sendsPerSecond);
        } else {
            boolean nearTrouble = perSecond > troublePerSecond / 2 && perSecond < 2 * troublePerSecond;
            perSecond *= Math.pow(nearTrouble ? 1.3 : 4, 1.0 / sendsPerSecond);
        }
        wasCongested = congested;
        perSecond = Math.max(LEAST_BYTES_PER_SECOND, Math.min(mostPerSecond, perSecond));
        usedPerSecond *= 1 - 2.0 / sendsPerSecond;
        bytes = Math.max(-perSecond, Math.min(0, bytes)) + perSecond / sendsPerSecond;
        othersBytes = Math.max(0, othersBytes - perSecond / sendsPerSecond);
    }

    void spend(int length) {
        bytes -= length;
        usedPerSecond += 2.0 * length;
    }

    /** Notes that part of what is spent went on a row that the client only watches. */
    void spendOnOther(int bits) {
        othersBytes += bits / 8.0;
    }

    /** Returns false while a large row is being paid off. */
    boolean allowsOthers() {
        return othersBytes < perSecond / sendsPerSecond;
    }

    int bits() {
        return (int) (8 * bytes);
    }

    double perSecond() {
        return perSecond;
    }
}
