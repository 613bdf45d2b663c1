package dev.isotick.internal.sync.state;

/** How many bytes one client may be sent. It falls quickly while the link is queueing, and recovers slowly. */
final class Budget {
    private static final double LEAST_BYTES_PER_SECOND = 1000;
    private static final int CALM_SECONDS = 3;

    private final double mostPerSecond;
    private final int sendsPerSecond;
    private double perSecond;
    private double usedPerSecond;
    private int calmSends;

    /** What this send may take. Going over is a debt for the next. */
    private double bytes;

    /** What rows that the client only watches have taken and not yet earned. This debt is never forgiven. */
    private double othersBytes;

    Budget(int mostPerSecond, int sendsPerSecond) {
        this.mostPerSecond = mostPerSecond;
        this.sendsPerSecond = sendsPerSecond;
        perSecond = mostPerSecond;
    }

    void beginSend(boolean congested) {
        if (congested) {
            // Starting from what is really used: cutting an allowance that was never reached would change nothing.
            perSecond = Math.min(perSecond, usedPerSecond) * Math.pow(0.5, 1.0 / sendsPerSecond);
        } else {
            // A long calm suggests that the queue was a passing stall, and not the most that the link can carry.
            perSecond *= Math.pow(calmSends > CALM_SECONDS * sendsPerSecond ? 4 : 1.3, 1.0 / sendsPerSecond);
        }
        calmSends = congested ? 0 : Math.min(calmSends, CALM_SECONDS * sendsPerSecond) + 1;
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
