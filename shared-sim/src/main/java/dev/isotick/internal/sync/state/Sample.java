package dev.isotick.internal.sync.state;

import dev.isotick.math.Fix;
import org.jspecify.annotations.Nullable;

/** One row as one client was sent it. Host and client hold equal ones, and no rewind alters them. */
final class Sample {
    /** How many of a row's newest samples a client keeps, and so how far back a baseline may be. */
    static final int KEPT = 32;

    final int tick;

    /** Rounded as it was sent, with hidden fields as they start. */
    final int[] row;

    /** By how much each cell differs from its baseline's, if this was coded against one. */
    int @Nullable [] steps;

    /** The baseline's own steps. A cell is expected to go on moving only if it moved both times. */
    int @Nullable [] stepsBefore;

    int stepTicks;

    /** 0 for a row at full precision, and otherwise its band of detail. */
    int band;

    /** Whether nothing that blends had changed, so that the row is not expected to move on. */
    boolean resting;

    Sample(int tick, int[] row) {
        this.tick = tick;
        this.row = row;
    }

    /** Returns what a cell is expected to be at a later tick. */
    int predict(int cell, int atTick) {
        if (steps == null || stepsBefore == null || stepsBefore[cell] == 0 || atTick - tick > 8 * stepTicks) {
            return row[cell];
        }
        return row[cell] + Fix.mulDiv(steps[cell], atTick - tick, stepTicks);
    }
}
