package dev.isotick.internal.debug;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import org.jspecify.annotations.Nullable;

/** A deliberate change to one field, chosen so that the rules do not simply overwrite it. */
public record Corruption(int tick, int entity, String component, String field) {
    private static final int MUST_LAST_TICKS = 60;
    private static final int MAX_TRIES = 40;

    /** Changes a world, and says how; null if no change that it tried would last. Scenery is tried before players. */
    public static @Nullable Corruption apply(Simulation simulation) {
        Store store = simulation.store;
        Layout layout = store.layout;
        int[] untouched = future(simulation, store.cells);
        int tries = 0;
        for (RowShape.Role role :
                new RowShape.Role[] {RowShape.Role.HOST_PREFAB, RowShape.Role.PLAYER_PREFAB, RowShape.Role.WORLD}) {
            for (int slot = store.nextLive(0, layout.slots);
                    slot < layout.slots;
                    slot = store.nextLive(slot + 1, layout.slots)) {
                RowShape shape = layout.shapeOf(slot);
                for (int i = shape.fields.length - 1; shape.role == role && i >= 0 && tries < MAX_TRIES; i--) {
                    FieldInfo field = shape.fields[i];
                    if (field.name.startsWith("$") || field.isSequence()) {
                        continue;
                    }
                    tries++;
                    int cell = store.find(store.idAt(slot), field);
                    int[] cells = store.cells.clone();
                    cells[cell] += cells[cell] < field.max ? 1 : -1;
                    if (future(simulation, cells)[cell] != untouched[cell]) {
                        store.putRow(slot, cells, layout.row(slot));
                        return new Corruption(store.tick(), store.idAt(slot), field.component, field.name);
                    }
                }
            }
        }
        return null;
    }

    private static int[] future(Simulation like, int[] cells) {
        Simulation trial = new Simulation(like.rules, 0);
        trial.store.load(cells);
        Frame idle = new Frame(like.rules);
        for (int i = 0; i < MUST_LAST_TICKS; i++) {
            trial.step(idle);
        }
        return trial.store.cells;
    }
}
