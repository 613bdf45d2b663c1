package dev.isotick.internal.present;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.Simulation;

/** Shows a simulated world part of the way through its newest tick. The history already holds the rows before it. */
public final class LastTick {
    private final Simulation simulation;

    /** For each slot, where its old row is in the newest frame of the history; 0 if it did not change. */
    private final int[] oldRows;

    public LastTick(Simulation simulation) {
        this.simulation = simulation;
        oldRows = new int[simulation.rules.layout.slots];
    }

    /** Puts the whole world on the stage, as it is at a position that a {@code Pacer} gave. */
    public void showAll(Stage stage, double position, double nowMs) {
        Store store = simulation.store;
        double t = Math.max(0, Math.min(1, position - store.tick()));
        stage.begin(store.tick() - 1 + t, nowMs);
        index(true);
        for (int slot = store.nextLive(0, oldRows.length);
                slot < oldRows.length;
                slot = store.nextLive(slot + 1, oldRows.length)) {
            int row = store.layout.row(slot);
            boolean changed = oldRows[slot] != 0;
            stage.show(
                    slot,
                    changed ? simulation.history().newest().buffer() : store.cells,
                    changed ? oldRows[slot] : row,
                    store.cells,
                    row,
                    t);
        }
        index(false);
        stage.end();
    }

    private void index(boolean on) {
        IntList frame = simulation.history().newest();
        for (int at = 0; at < frame.size(); at += 1 + simulation.store.rowWidth(frame.get(at))) {
            oldRows[frame.get(at)] = on ? at + 1 : 0;
        }
    }
}
