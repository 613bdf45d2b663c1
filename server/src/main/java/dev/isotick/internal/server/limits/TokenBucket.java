package dev.isotick.internal.server.limits;

/** How much of something a peer may still do. Some is saved up, since a stalled link delivers all at once. */
public final class TokenBucket {
    private static final int SAVED_SECONDS = 4;

    private final double perMs;
    private final double most;
    private double left;
    private long countedMs;

    /** Makes one that can save up four seconds' worth. */
    public TokenBucket(int perSecond, long nowMs) {
        this(perSecond / 1000.0, (double) SAVED_SECONDS * perSecond, nowMs);
    }

    private TokenBucket(double perMs, double most, long nowMs) {
        this.perMs = perMs;
        this.most = most;
        left = most;
        countedMs = nowMs;
    }

    /** Makes one that can save up a minute's worth. */
    static TokenBucket perMinute(int count, long nowMs) {
        return new TokenBucket(count / 60_000.0, count, nowMs);
    }

    /** Returns false, and spends nothing, if that is more than is left. */
    public boolean spend(int amount, long nowMs) {
        refill(nowMs);
        if (amount > left) {
            return false;
        }
        left -= amount;
        return true;
    }

    /** Returns how long it is until one more may be spent, or 0 if one may be now. */
    int secondsToWait(long nowMs) {
        refill(nowMs);
        return left >= 1 ? 0 : (int) Math.ceil((1 - left) / perMs / 1000);
    }

    private void refill(long nowMs) {
        left = Math.min(most, left + Math.max(0, nowMs - countedMs) * perMs);
        countedMs = Math.max(countedMs, nowMs);
    }
}
