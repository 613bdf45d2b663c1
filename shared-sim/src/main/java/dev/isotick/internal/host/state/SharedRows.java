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
    /** The last that was made of one slot's row for one kind of viewer. */
    static final class Coded {
        Sample sample;

        private final RowPlan plan;
        private final @Nullable Coded next;
        private @Nullable Sample baseline;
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
        Coded coded = bySlot[mirror.slot];
        while (coded != null && coded.plan != plan) {
            coded = coded.next;
        }
        int[] shared = coded != null && coded.look == look && coded.sample.tick == tick ? coded.sample.row : null;
        if (coded != null && shared != null && mirror.sent == baseline && isLike(baseline, coded.baseline)) {
            return coded;
        }

        Sample sample =
                new Sample(tick, shared != null ? shared : plan.capture(store.cells, store.layout.row(mirror.slot)));
        sample.band = mirror.band;
        sample.resting = mirror.sent == null || !plan.moved(mirror.sent.row, sample.row);
        if (coded == null) {
            coded = new Coded(plan, sample, bySlot[mirror.slot]);
            bySlot[mirror.slot] = coded;
        }
        coded.sample = sample;
        // Whether it rests depends on the last that was sent, so it is for others only if that was its baseline.
        coded.baseline = mirror.sent == baseline ? baseline : null;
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
        return baseline != null && other != null && (baseline == other || baseline.isLike(other));
    }
}
