package dev.isotick.internal.store;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;

/**
 * A whole world as bits. Slots that were never used are left out.
 *
 * <pre>
 * the world's fields, then each seat's       as RowCodec writes them
 * for each slot that was ever used           count(slots skipped), count(stamp), flag(filled)
 *   if filled                                11 bits of generation, count(owner), count(jumps), its fields
 * count(slots skipped)                       which reaches the end
 * </pre>
 */
public final class Snapshot {
    private Snapshot() {}

    public static void write(BitWriter out, Store store) {
        write(out, store.layout, store.cells);
    }

    public static void write(BitWriter out, Layout layout, int[] cells) {
        int next = layout.player.endSlot;
        for (int slot = 0; slot < next; slot++) {
            RowCodec.write(out, layout.shapeOf(slot), cells, layout.row(slot));
        }
        for (int slot = next; slot < layout.slots; slot++) {
            int row = layout.row(slot);
            if (cells[row + RowShape.STAMP] == 0) {
                continue;
            }
            out.count(slot - next).count(cells[row + RowShape.STAMP]);
            next = slot + 1;
            if (out.flag(cells[row + RowShape.ID] != 0)) {
                out.bits(cells[row + RowShape.ID] >> Layout.SLOT_BITS, 11);
                out.count(cells[row + RowShape.OWNER]).count(cells[row + RowShape.JUMPS]);
                RowCodec.write(out, layout.shapeOf(slot), cells, row);
            }
        }
        out.count(layout.slots - next);
    }

    /** Replaces the store's world. If the bits are malformed, it is left as it was. */
    public static void read(BitReader in, Store store) {
        store.load(read(in, store.layout));
    }

    /** Returns the cells of a world. */
    public static int[] read(BitReader in, Layout layout) {
        int[] cells = new int[layout.cells];
        int slot = 0;
        for (; slot < layout.player.endSlot; slot++) {
            cells[layout.row(slot) + RowShape.ID] = Layout.WORLD_ID + slot;
            RowCodec.read(in, layout.shapeOf(slot), cells, layout.row(slot));
        }
        for (slot = skip(in, layout, slot); slot < layout.slots; slot = skip(in, layout, slot + 1)) {
            int row = layout.row(slot);
            cells[row + RowShape.STAMP] = BitReader.within(in.count(), 1, Integer.MAX_VALUE, "a stamp");
            if (in.flag()) {
                int generation = BitReader.within(in.bits(11), 1, Layout.GENERATIONS, "a generation");
                cells[row + RowShape.ID] = generation << Layout.SLOT_BITS | slot;
                cells[row + RowShape.OWNER] = in.count(layout.seats, "an owner");
                cells[row + RowShape.JUMPS] = in.count();
                RowCodec.read(in, layout.shapeOf(slot), cells, row);
            }
        }
        return cells;
    }

    private static int skip(BitReader in, Layout layout, int slot) {
        return slot + in.count(layout.slots - slot, "a run of unused slots");
    }
}
