package dev.isotick.internal.sync.state;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.store.Layout;

/**
 * The state section of a packet, and the running context that keeps its records short. Each packet stands alone.
 *
 * <pre>
 * flag(0), then a header and records; or flag(1), then one of the Pieces of them, for a row that outgrows a packet
 * header    flag(short), then the tick's low 8 bits or all 31; flag(first packet of its update); flag(settled)
 * records   in order of band, then of slot. Band 0 is the world's row and the rows that the client predicts.
 *   1            the next slot: a delta
 *   0 1 gap      a later slot: a delta
 *   0 0 op       3 bits:
 *     AGE        count(ticks - 1): how much older the baselines are from here on
 *     BAND       3 bits; slots start again from 0
 *     HEADER     count(owner), count(jumps), for the next delta
 *     REST       the next record is of a row that is not moving
 *     ADD        gap, 11 bits of generation, count(stamp), count(owner), count(jumps), the whole row
 *     REMOVE     gap
 *     END        flag(band 0 is complete)
 * a gap     the slots skipped: count(gap >> k), then its k low bits. k follows the gap before.
 * </pre>
 */
public final class UpdateFormat {
    public static final int AGE = 0;
    public static final int BAND = 1;
    public static final int HEADER = 2;
    public static final int REST = 3;
    public static final int ADD = 4;
    public static final int REMOVE = 5;
    public static final int END = 6;

    public static final int END_BITS = 6;

    /** The last slot that had a record. */
    public int slot;

    public int band;
    public int ageTicks;

    private int gapBits;

    public void reset() {
        startBand(0);
        ageTicks = 0;
    }

    public void startBand(int newBand) {
        band = newBand;
        slot = -1;
        gapBits = 0;
    }

    public static BitWriter writeOp(BitWriter out, int op) {
        return out.bits(op << 2, 5);
    }

    public void writeDeltaSlot(BitWriter out, int next) {
        if (out.flag(next == slot + 1)) {
            slot = next;
        } else {
            writeGap(out.bits(1, 1), next);
        }
    }

    public void writeGap(BitWriter out, int next) {
        int gap = next - slot - 1;
        out.count(gap >> gapBits).bits(gap, gapBits);
        passGap(gap);
    }

    public void readGap(BitReader in) {
        passGap(in.count(Layout.SLOT_MASK >> gapBits, "a gap between slots") << gapBits | in.bits(gapBits));
    }

    private void passGap(int gap) {
        slot += gap + 1;
        gapBits = (gapBits + Math.max(0, BitWriter.width(gap) - 1) + 1) / 2;
        gapBits -= gap == 0 && gapBits > 0 ? 1 : 0;
    }
}
