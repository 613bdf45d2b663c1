package dev.isotick.internal.sync.state;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.RowCodec;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.sync.ByteCounts;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How rows of one shape are sent to one kind of viewer: which cells, and how finely.
 *
 * <pre>
 * whole    each cell as wide(value, in its steps); each list or text as RowCodec writes it
 * delta    each cell as signed(value - what the baseline predicts, in its steps)
 *          each list or text as flag(changed), and if so all of it
 * </pre>
 */
public final class RowPlan {
    final RowShape shape;

    private final CellPlan[] cells;
    private final FieldInfo[] sequences;

    RowPlan(RowShape shape, boolean toOwner, boolean exact, int coarserBits) {
        this.shape = shape;
        List<CellPlan> shown = new ArrayList<>();
        List<FieldInfo> lists = new ArrayList<>();
        for (FieldInfo field : shape.fields) {
            if (field.isShown(toOwner) && field.isSequence()) {
                lists.add(field);
            } else if (field.isShown(toOwner)) {
                for (int lane = 0; lane < field.lanes; lane++) {
                    shown.add(new CellPlan(field.offsetIn(shape) + lane, field, exact, coarserBits));
                }
            }
        }
        cells = shown.toArray(new CellPlan[0]);
        sequences = lists.toArray(new FieldInfo[0]);
    }

    /** Guesses the size of a whole row's record. */
    public int wholeBits() {
        return 64 + 14 * cells.length + 64 * sequences.length;
    }

    /** Returns a stored row as it would be sent. */
    public int[] capture(int[] source, int at) {
        int[] row = shape.blank.clone();
        for (int cell = 0; cell < RowShape.HEADER; cell++) {
            row[cell] = source[at + cell];
        }
        for (CellPlan cell : cells) {
            row[cell.at] = cell.round(source[at + cell.at]);
        }
        for (FieldInfo field : sequences) {
            System.arraycopy(source, at + field.offsetIn(shape), row, field.offsetIn(shape), field.lanes);
        }
        return row;
    }

    /** Returns whether a client that holds a row has nothing to learn from a stored one. */
    public boolean matches(int[] held, int[] source, int at) {
        for (CellPlan cell : cells) {
            if (!cell.stands(held[cell.at], source[at + cell.at])) {
                return false;
            }
        }
        for (FieldInfo field : sequences) {
            if (!sameSequence(field, held, source, at)) {
                return false;
            }
        }
        return held[RowShape.OWNER] == source[at + RowShape.OWNER]
                && held[RowShape.JUMPS] == source[at + RowShape.JUMPS];
    }

    public boolean moved(int[] from, int[] to) {
        for (CellPlan cell : cells) {
            if (cell.field.blended && from[cell.at] != to[cell.at]) {
                return true;
            }
        }
        return false;
    }

    public void write(BitWriter out, Sample sample, @Nullable Sample baseline) {
        write(out, sample, baseline, null);
    }

    /** Writes a row. If given a list of ends, it adds to it the bit position before the first value and after each. */
    public void write(BitWriter out, Sample sample, @Nullable Sample baseline, @Nullable IntList ends) {
        mark(ends, out);
        for (CellPlan cell : cells) {
            if (baseline == null) {
                out.wide(cell.toSteps(sample.row[cell.at]));
            } else {
                out.signed(cell.stepsBetween(baseline.predict(cell, sample.tick), sample.row[cell.at]));
            }
            mark(ends, out);
        }
        for (FieldInfo field : sequences) {
            if (baseline == null || out.flag(!sameSequence(field, baseline.row, sample.row, 0))) {
                RowCodec.write(out, field, sample.row, field.offsetIn(shape));
            }
            mark(ends, out);
        }
        if (baseline != null) {
            sample.follow(baseline);
        }
    }

    /** Enters the values of a row that was written, and returns how many bits they took. */
    public int account(IntList ends, ByteCounts byteCounts) {
        for (int i = 0; i < cells.length + sequences.length; i++) {
            int cell = i < cells.length ? cells[i].at : sequences[i - cells.length].offsetIn(shape);
            byteCounts.addCell(shape, cell, ends.get(i + 1) - ends.get(i));
        }
        return ends.get(ends.size() - 1) - ends.get(0);
    }

    /** Fills in a sample whose row is blank but for its header. */
    public void read(BitReader in, Sample sample, @Nullable Sample baseline) {
        for (CellPlan cell : cells) {
            int steps = baseline == null ? in.wide() : in.signed() + cell.toSteps(baseline.predict(cell, sample.tick));
            sample.row[cell.at] = cell.fromSteps(steps);
        }
        for (FieldInfo field : sequences) {
            int at = field.offsetIn(shape);
            if (baseline == null || in.flag()) {
                RowCodec.read(in, field, sample.row, at);
            } else {
                System.arraycopy(baseline.row, at, sample.row, at, field.lanes);
            }
        }
        if (baseline != null) {
            sample.follow(baseline);
        }
    }

    private static void mark(@Nullable IntList ends, BitWriter out) {
        if (ends != null) {
            ends.add(out.bitLength());
        }
    }

    private boolean sameSequence(FieldInfo field, int[] held, int[] source, int at) {
        int first = field.offsetIn(shape);
        for (int cell = first; cell <= first + held[first]; cell++) {
            if (held[cell] != source[at + cell]) {
                return false;
            }
        }
        return true;
    }
}
