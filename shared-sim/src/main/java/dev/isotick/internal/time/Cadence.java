package dev.isotick.internal.time;

/** Says when something that happens so many times a second is due. It keeps the rate, but never makes up a backlog. */
public final class Cadence {
    /** Polls come on a grid of their own, and one that is a hair early should count. */
    private static final double EARLY_MS = 2;

    private final double periodMs;
    private double nextMs = Double.NEGATIVE_INFINITY;

    public Cadence(double perSecond) {
        periodMs = 1000 / perSecond;
    }

    /** Returns true once for each period. */
    public boolean due(double nowMs) {
        if (nowMs < nextMs - EARLY_MS) {
            return false;
        }
        nextMs = (nowMs - nextMs > periodMs ? nowMs : nextMs) + periodMs;
        return true;
    }

    public boolean overdue(double nowMs) {
        return nowMs - nextMs > periodMs;
    }
}
