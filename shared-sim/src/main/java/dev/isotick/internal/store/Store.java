package dev.isotick.internal.store;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * The cells of one world. Every change passes through here, so that watchers hear of it first.
 *
 * <p>Past the last row lies a run of zeros. A stale id reads from there and cannot write there, so a miss needs no
 * branch in the caller.
 */
public final class Store {
    public final Layout layout;

    /** Free to read. Writing to it directly would escape rewind. */
    public final int[] cells;

    /** Whether rules are running. At any other time a write is a bug that would desync. */
    public boolean open;
    /** Goes up each time that rules start to run, also for a tick that is run again. */
    public int runs;

    /** Which rows those rules may change. */
    public final Authority authority = new Authority(this);

    private final int[] rowOfSlot;
    private final short[] shapeOfSlot;
    private final int nowhere;
    private final int[] liveBits;
    private final int[] liveCounts;

    /** For each slot, a bit for each watcher that wants to hear of its next change. */
    private final int[] armed;

    private Watcher[] watchers = new Watcher[0];
    private final List<Object> attachments = new ArrayList<>();

    public Store(Layout layout) {
        this.layout = layout.freeze();
        rowOfSlot = layout.rowOfSlot;
        shapeOfSlot = layout.shapeOfSlot;
        nowhere = layout.cells;
        cells = new int[layout.cells + layout.widestField];
        liveBits = new int[(layout.slots + 31) >> 5];
        liveCounts = new int[layout.shapes.size()];
        armed = new int[layout.slots];
        for (int slot = 0; slot < layout.player.endSlot; slot++) {
            putRow(slot, layout.shapeOf(slot).blank, 0);
            putHeader(slot, RowShape.ID, Layout.WORLD_ID + slot);
        }
    }

    public int tick() {
        return get(Layout.WORLD_ID, layout.tick);
    }

    public boolean exists(int id) {
        int slot = id & Layout.SLOT_MASK;
        return slot < rowOfSlot.length && cells[rowOfSlot[slot]] == id;
    }

    /** Returns the index of a field's first cell. */
    public int find(int id, FieldInfo field) {
        int slot = id & Layout.SLOT_MASK;
        if (slot >= rowOfSlot.length) {
            return nowhere;
        }
        int row = rowOfSlot[slot];
        if (cells[row] != id) {
            return nowhere;
        }
        int offset = field.layout == layout ? field.offsets[shapeOfSlot[slot]] : -1;
        if (offset < 0) {
            throw field.missingFrom(layout.shapeOf(slot));
        }
        return row + offset;
    }

    public int get(int id, FieldInfo field) {
        return cells[find(id, field)];
    }

    public void set(int id, FieldInfo field, int value) {
        write(id, find(id, field), value);
    }

    /** Writes a cell in the row of {@code id}, on behalf of rules. */
    public void write(int id, int cell, int value) {
        requireOpen();
        if (cell < nowhere && cells[cell] != value && authority.mayWrite(id & Layout.SLOT_MASK)) {
            put(id & Layout.SLOT_MASK, cell, value);
        }
    }

    /** Writes a cell and the next, for the price of one. */
    public void write(int id, int cell, int first, int second) {
        requireOpen();
        if (cell < nowhere
                && (cells[cell] != first || cells[cell + 1] != second)
                && authority.mayWrite(id & Layout.SLOT_MASK)) {
            put(id & Layout.SLOT_MASK, cell, first);
            cells[cell + 1] = second;
        }
    }

    /** Returns whether rules may change a slot's row. If so, its fields' cells may be written directly, until a watcher next looks. */
    public boolean beginWrite(int slot) {
        requireOpen();
        if (!authority.mayWrite(slot)) {
            return false;
        }
        announce(slot);
        return true;
    }
    /** Sets some of a holder's fields from a payload that has them, on behalf of rules. */
    public void copyIn(int id, FieldInfo[] fields, RowShape payload, int[] values) {
        for (FieldInfo field : fields) {
            for (int lane = 0; lane < field.lanes; lane++) {
                write(id, find(id, field) + lane, values[field.offsetIn(payload) + lane]);
            }
        }
    }

    /** Writes a cell in a slot's row, on behalf of the engine. */
    public void put(int slot, int cell, int value) {
        announce(slot);
        cells[cell] = value;
    }

    public void setTick(int tick) {
        put(0, find(Layout.WORLD_ID, layout.tick), tick);
    }

    public void requireOpen() {
        if (!open) {
            throw new IllegalStateException(
                    "the world is read-only here: change it from a system or a handler, or send an action");
        }
    }

    public int header(int slot, int cell) {
        return cells[rowOfSlot[slot] + cell];
    }

    public int idAt(int slot) {
        return cells[rowOfSlot[slot]];
    }

    public void putHeader(int slot, int cell, int value) {
        announce(slot);
        if (cell == RowShape.ID) {
            setLive(slot, value != 0);
        }
        cells[rowOfSlot[slot] + cell] = value;
    }

    /** Replaces a whole row. */
    public void putRow(int slot, int[] source, int offset) {
        announce(slot);
        setLive(slot, source[offset] != 0);
        int row = rowOfSlot[slot];
        for (int i = rowWidth(slot) - 1; i >= 0; i--) {
            cells[row + i] = source[offset + i];
        }
    }

    /** Empties a slot, leaving only its stamp. */
    public void clearRow(int slot, int stamp) {
        putHeader(slot, RowShape.ID, 0);
        int row = rowOfSlot[slot];
        Arrays.fill(cells, row, row + rowWidth(slot), 0);
        cells[row + RowShape.STAMP] = stamp;
    }

    /** Replaces everything. */
    public void load(int[] source) {
        System.arraycopy(source, 0, cells, 0, nowhere);
        for (int slot = 0; slot < rowOfSlot.length; slot++) {
            setLive(slot, idAt(slot) != 0);
        }
        Arrays.fill(armed, (1 << watchers.length) - 1);
        for (Watcher watcher : watchers) {
            watcher.replaced();
        }
    }

    public int rowWidth(int slot) {
        return (slot + 1 < rowOfSlot.length ? rowOfSlot[slot + 1] : nowhere) - rowOfSlot[slot];
    }

    public int count(RowShape shape) {
        return liveCounts[shape.index];
    }

    /** Returns the first filled slot in {@code [from, end)}, or {@code end}. */
    public int nextLive(int from, int end) {
        for (int slot = from; slot < end; slot = (slot | 31) + 1) {
            int word = liveBits[slot >> 5] >>> slot;
            if (word != 0) {
                return Math.min(end, (word & 1) != 0 ? slot : slot + Integer.numberOfTrailingZeros(word));
            }
        }
        return end;
    }

    /** Hashes all state. */
    public int checksum() {
        return attachment(Checksum.KEY).value();
    }

    /** Returns what this world keeps for a key, making it on first use. It is derived, never state. */
    @SuppressWarnings("unchecked") // Each value was made by the key before it.
    public <T> T attachment(Function<Store, T> key) {
        for (int i = 0; i < attachments.size(); i += 2) {
            if (attachments.get(i) == key) {
                return (T) attachments.get(i + 1);
            }
        }
        T value = key.apply(this);
        attachments.add(key);
        attachments.add(value);
        return value;
    }

    /** Registers a watcher, armed for every slot, and returns its bit. */
    int watch(Watcher watcher) {
        if (watchers.length == 31) {
            throw new IllegalStateException("a world has too many spaces: share one between systems");
        }
        int bit = 1 << watchers.length;
        watchers = Arrays.copyOf(watchers, watchers.length + 1);
        watchers[watchers.length - 1] = watcher;
        for (int slot = 0; slot < armed.length; slot++) {
            armed[slot] |= bit;
        }
        return bit;
    }

    boolean isArmed(int slot, int bit) {
        return (armed[slot] & bit) != 0;
    }

    void arm(int slot, int bit) {
        armed[slot] |= bit;
    }

    void disarm(int slot, int bit) {
        armed[slot] &= ~bit;
    }

    private void announce(int slot) {
        int bits = armed[slot];
        if (bits != 0) {
            armed[slot] = 0;
            for (int i = 0; bits != 0; i++, bits >>>= 1) {
                if ((bits & 1) != 0) {
                    watchers[i].changing(slot);
                }
            }
        }
    }

    private void setLive(int slot, boolean live) {
        int bit = 1 << slot;
        if (((liveBits[slot >> 5] & bit) != 0) != live) {
            liveBits[slot >> 5] ^= bit;
            liveCounts[shapeOfSlot[slot]] += live ? 1 : -1;
        }
    }
}
