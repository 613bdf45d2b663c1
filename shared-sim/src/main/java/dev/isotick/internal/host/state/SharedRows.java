package dev.isotick.internal.host.state;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.sync.state.RowPlan;
import dev.isotick.internal.sync.state.Sample;
import org.jspecify.annotations.Nullable;

/**
 * Rounds each row once a send, and codes it once for all the clients that hold the same baseline. Those that follow
 * an entity on good links do so from its third update on, however far apart they began.
 */
final class SharedRows {
    /** Clients on links that lose packets build on what each has acknowledged, so a row may be coded in several ways. */
    private static final int MAX_CODINGS = 8;

    /** One slot's row, as coded for one kind of viewer that has been sent the same before. */
    static final class Coded {
        Sample sample;
        private final @Nullable Coded next;
        private RowPlan plan;
        private @Nullable Sample baseline;

        /** The row that was last sent, on which it depends whether this one rests. */
        private int @Nullable [] sentRow;

        private int look;

        // Where its values are among this send's bits.
        private int from;
        private int to;

        private Coded(RowPlan plan, Sample sample, @Nullable Coded next) {
            this.plan = plan;
            this.sample = sample;
            this.next = next;
        }
    }

    private final Store store;
    private final @Nullable Coded[] bySlot;
    private final BitWriter bits = new BitWriter();
    private int look;

    SharedRows(Store store) {
        this.store = store;
        bySlot = new Coded[store.layout.slots];
    }

    /** Call it when the world may have changed. */
    void forget() {
        look++;
        bits.reset();
    }

    /** Returns a client's next record of a row. It is good until the next call. */
    Coded code(Mirror mirror, RowPlan plan, int tick, @Nullable Sample baseline) {
        int[] sentRow = mirror.sent == null ? null : mirror.sent.row;
        int[] shared = null;
        Coded coded = null;
        int codings = 0;
        for (Coded other = bySlot[mirror.slot]; other != null; other = other.next) {
            boolean current = other.look == look && other.sample.tick == tick;
            if (current && other.plan == plan) {
                if (other.sentRow == sentRow && isLike(baseline, other.baseline)) {
                    return other;
                }
                shared = other.sample.row;
            }
            if (coded == null && (!current || ++codings == MAX_CODINGS)) {
                coded = other;
            }
        }
        Sample sample =
                new Sample(tick, shared != null ? shared : plan.capture(store.cells, store.layout.row(mirror.slot)));
        sample.band = mirror.band;
        sample.resting = sentRow == null || !plan.moved(sentRow, sample.row);
        if (coded == null) {
            coded = new Coded(plan, sample, bySlot[mirror.slot]);
            bySlot[mirror.slot] = coded;
        }
        coded.plan = plan;
        coded.sample = sample;
        coded.baseline = baseline;
        coded.sentRow = sentRow;
        coded.look = look;
        coded.from = bits.bitLength();
        plan.write(bits, sample, baseline);
        coded.to = bits.bitLength();
        return coded;
    }

    void writeValues(BitWriter out, Coded coded) {
        out.append(bits, coded.from, coded.to);
    }

    private static boolean isLike(@Nullable Sample baseline, @Nullable Sample other) {
        return baseline == other || (baseline != null && other != null && baseline.isLike(other));
    }
}
