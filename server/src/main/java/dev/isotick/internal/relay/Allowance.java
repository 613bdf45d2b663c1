package dev.isotick.internal.relay;

/** How much of something a peer may still send. Some is saved up, since a stalled link delivers all at once. */
final class Allowance {
    private static final int SAVED_SECONDS = 4;

    private final int perSecond;
    private double left;
    private long countedMs;

    Allowance(int perSecond, long nowMs) {
        this.perSecond = perSecond;
        left = SAVED_SECONDS * perSecond;
        countedMs = nowMs;
    }

    /** Returns false if that is more than is left. */
    boolean spend(int amount, long nowMs) {
        left = Math.min(SAVED_SECONDS * perSecond, left + (nowMs - countedMs) * perSecond / 1000.0) - amount;
        countedMs = nowMs;
        return left >= 0;
    }
}
