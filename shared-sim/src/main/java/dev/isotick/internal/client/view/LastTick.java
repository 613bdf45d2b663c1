package dev.isotick.internal.client.view;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.rules.Surroundings;
import dev.isotick.internal.rules.Viewers;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.Simulation;

/** Shows a simulated world part of the way through its newest tick. The history already holds the rows before it. */
public final class LastTick {
    private final Simulation simulation;
    private final Store store;
    private final Viewers viewers;
    private final int reach;
    private final Surroundings surroundings;
    private final IntList slots = new IntList();

    /** For each slot, where its old row is in the newest frame of the history; 0 if it did not change. */
    private final int[] oldRows;

    /** Shows only what a scope admits. */
    public LastTick(Simulation simulation, ScopeRule scope) {
        this.simulation = simulation;
        viewers = new Viewers(simulation.world, scope);
        reach = ScopeRule.withMargin(scope.radius());
        store = simulation.store;
        surroundings = new Surroundings(store, scope);
        oldRows = new int[store.layout.slots];
    }

    /** Puts a party's view on the stage, as it is at a position that a {@code Pacer} gave. */
    public void show(Stage stage, Party party, double position, double nowMs) {
        double t = Math.max(0, Math.min(1, position - store.tick()));
        choose(stage, party);
        stage.begin(store.tick() - 1 + t, nowMs);
        index(true);
        int[] earlier = simulation.history().newest().buffer();
        for (int i = 0; i < slots.size(); i++) {
            int slot = slots.get(i);
            int row = store.layout.row(slot);
            boolean changed = oldRows[slot] != 0;
            if (i == 0 || slot != slots.get(i - 1)) {
                stage.show(slot, changed ? earlier : store.cells, changed ? oldRows[slot] : row, store.cells, row, t);
            }
        }
        index(false);
        stage.end();
    }

    private void choose(Stage stage, Party party) {
        Layout layout = store.layout;
        slots.clear();
        surroundings.refresh();
        viewers.look(party).candidates(surroundings, reach, null, slots);
        int kept = 0;
        for (int i = 0; i < slots.size(); i++) {
            int slot = slots.get(i);
            if (viewers.distanceTo(slot, stage.entity(store.idAt(slot)) != null) != Viewers.UNSEEN) {
                slots.set(kept++, slot);
            }
        }
        slots.truncate(kept);
        for (RowShape shape : layout.shapes) {
            if (!shape.isPrefab() || shape.role == RowShape.Role.SCENE_PREFAB) {
                surroundings.addLive(shape, -1, slots);
            }
        }
        slots.sort();
    }

    private void index(boolean on) {
        IntList frame = simulation.history().newest();
        for (int at = 0; at < frame.size(); at += 1 + store.rowWidth(frame.get(at))) {
            oldRows[frame.get(at)] = on ? at + 1 : 0;
        }
    }
}
