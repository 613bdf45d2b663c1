package dev.isotick.internal.store;

import dev.isotick.internal.bits.IntList;

/**
 * An undo log: for each recent tick, the rows it changed as they were before. It costs what changed, whatever the
 * size of the world.
 */
public final class History implements Watcher {
    private final Store store;
    private final int bit;

    /** A ring by tick. Each frame is a run of: slot, then its old row. */
    private final IntList[] frames;

    private int newestTick;
    private int depth;

    public History(Store store, int ticks) {
        this.store = store;
        this.bit = store.watch(this);
        frames = new IntList[ticks];
        for (int i = 0; i < ticks; i++) {
            frames[i] = new IntList();
        }
        replaced();
    }

    /** Opens the next tick's frame. Call it before that tick writes anything. */
    public void begin() {
        setArmed(newest(), true);
        newestTick++;
        newest().clear();
        depth = Math.min(depth + 1, frames.length);
    }

    /** Returns the earliest tick that {@link #rewind} can reach. */
    public int oldestTick() {
        return newestTick - depth;
    }

    /** Puts the world back as it was at the end of a tick. */
    public void rewind(int tick) {
        requireReach(tick);
        // A slot's oldest entry is the one to keep. Until it is restored the slot is disarmed, so that logs nothing.
        for (int undone = tick + 1; undone < newestTick; undone++) {
            setArmed(frame(undone), false);
        }
        for (int undone = tick + 1; undone <= newestTick; undone++) {
            IntList frame = frame(undone);
            for (int at = 0; at < frame.size(); at += 1 + store.rowWidth(frame.get(at))) {
                int slot = frame.get(at);
                if (!store.isArmed(slot, bit)) {
                    store.putRow(slot, frame.buffer(), at + 1);
                    store.arm(slot, bit);
                }
            }
            frame.clear();
        }
        depth -= newestTick - tick;
        newestTick = tick;
        setArmed(newest(), false);
    }

    /** Returns the rows that the newest tick changed, as they were before it: a run of slot, then row. */
    public IntList newest() {
        return frame(newestTick);
    }

    /** Returns the same for any tick after the oldest. */
    public IntList frame(int tick) {
        return frames[tick % frames.length];
    }

    /** Returns a copy of the world's cells as they were at the end of a tick. */
    public int[] cellsAt(int tick) {
        requireReach(tick);
        int[] cells = store.cells.clone();
        for (int undone = newestTick; undone > tick; undone--) {
            IntList frame = frame(undone);
            for (int at = 0; at < frame.size(); at += 1 + store.rowWidth(frame.get(at))) {
                int slot = frame.get(at);
                System.arraycopy(frame.buffer(), at + 1, cells, store.layout.row(slot), store.rowWidth(slot));
            }
        }
        return cells;
    }

    @Override
    public void changing(int slot) {
        IntList frame = newest();
        frame.add(slot);
        frame.add(store.cells, store.layout.row(slot), store.rowWidth(slot));
    }

    @Override
    public void replaced() {
        for (IntList frame : frames) {
            frame.clear();
        }
        newestTick = store.tick();
        depth = 0;
    }

    private void requireReach(int tick) {
        if (tick < oldestTick() || tick > newestTick) {
            throw new IllegalArgumentException(
                    "tick " + tick + " is outside the history, " + oldestTick() + " to " + newestTick);
        }
    }

    private void setArmed(IntList frame, boolean armed) {
        for (int at = 0; at < frame.size(); at += 1 + store.rowWidth(frame.get(at))) {
            if (armed) {
                store.arm(frame.get(at), bit);
            } else {
                store.disarm(frame.get(at), bit);
            }
        }
    }
}
