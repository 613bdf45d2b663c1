package dev.isotick.internal.sync.state;

import org.jspecify.annotations.Nullable;

/** One row as a client was sent it. Host and client hold equal ones, and no rewind alters them. */
public final class Sample {
    /** How many of a row's newest samples a client keeps, and so how far back a baseline may be. */
    public static final int KEPT = 32;

    public final int tick;

    /** Rounded as it was sent, with hidden fields as they start. */
    public final int[] row;

    /** 0 for a row at full precision, and otherwise its band of detail. */
    public int band;

    /** Whether nothing that blends had changed, so that the row is not expected to move on. */
    public boolean resting;

    // The row of its baseline, and of that one's. To hold the samples would be to hold every one there has been.
    private int @Nullable [] before;
    private int @Nullable [] beforeThat;
    private int stepTicks;

    public Sample(int tick, int[] row) {
        this.tick = tick;
        this.row = row;
    }

    /** Notes what it was coded against. */
    void follow(Sample baseline) {
        before = baseline.row;
        beforeThat = baseline.before;
        stepTicks = tick - baseline.tick;
    }

    /** Returns what a cell is expected to be at a later tick. It goes on moving only if it moved both times before. */
    int predict(CellPlan plan, int atTick) {
        int cell = plan.at;
        int ticks = atTick - tick;
        if (before == null || beforeThat == null || before[cell] == beforeThat[cell] || ticks > 8 * stepTicks) {
            return row[cell];
        }
        return plan.extrapolate(before[cell], row[cell], ticks, stepTicks);
    }

    /** Returns whether it is as good a baseline as another. A host shares a send's rows, so it need not read them. */
    public boolean isLike(Sample other) {
        return row == other.row && before == other.before && beforeThat == other.beforeThat;
    }
}
