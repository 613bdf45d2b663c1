package dev.isotick.internal.wire;

/** A counter for each kind of {@link Rejection}. */
public final class Rejections {
    private final int[] counts = new int[Rejection.values().length];

    public void add(Rejection kind) {
        counts[kind.ordinal()]++;
    }

    public int count(Rejection kind) {
        return counts[kind.ordinal()];
    }
}
