package dev.isotick.internal.sync.state;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.grid.Grid;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.store.Changes;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Shape;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.math.Vec3;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What all of a room's clients share when a send is prepared: which rows changed, and where everything is. */
final class Survey {
    final Rulebook rules;
    final Store store;
    final World world;
    final RowPlans plans;
    final int sendsPerSecond;

    /** Counts sends. */
    int send;

    private final Changes changes;
    private final int[] changedSend;
    private final IntConsumer noteChange = this::noteChange;
    private final List<Shape> unplaced = new ArrayList<>();
    private final List<Shape> placedPlayerPrefabs = new ArrayList<>();
    private final @Nullable Grid grid;

    Survey(Simulation simulation, int sendsPerSecond) {
        this.sendsPerSecond = sendsPerSecond;
        rules = simulation.rules;
        store = simulation.store;
        world = simulation.world;
        plans = new RowPlans(rules);
        changes = new Changes(store);
        changedSend = new int[rules.layout.slots];
        FieldInfo position = rules.scope.position();
        List<Shape> placed = new ArrayList<>();
        for (Shape shape : rules.layout.shapes) {
            if (shape.isPrefab() && shape.role != Shape.Role.SCENE_PREFAB) {
                boolean hasPlace = position != null && position.isIn(shape);
                (hasPlace ? placed : unplaced).add(shape);
                if (hasPlace && shape.role == Shape.Role.PLAYER_PREFAB) {
                    placedPlayerPrefabs.add(shape);
                }
            }
        }
        grid = position == null
                ? null
                : new Grid(store, placed.toArray(new Shape[0]), position, null, rules.scope.radius() / 2);
    }

    void beginSend() {
        send++;
        changes.drain(noteChange);
        if (grid != null) {
            grid.refresh();
        }
    }

    boolean changedSince(int slot, int earlierSend) {
        return changedSend[slot] > earlierSend;
    }

    /** Adds the slot of every entity that a seat might see, some perhaps twice. */
    void candidates(int seat, Vec3 viewpoint, IntList found) {
        if (grid != null) {
            grid.around(viewpoint.x(), viewpoint.y(), viewpoint.z(), ScopeRule.withMargin(rules.scope.radius()), found);
        }
        for (Shape shape : unplaced) {
            addLive(shape, -1, found);
        }
        for (Shape shape : placedPlayerPrefabs) {
            addLive(shape, seat, found);
        }
    }

    private void addLive(Shape shape, int owner, IntList found) {
        int end = shape.endSlot;
        for (int slot = store.nextLive(shape.firstSlot, end); slot < end; slot = store.nextLive(slot + 1, end)) {
            if (owner < 0 || store.header(slot, Shape.OWNER) == owner + 1) {
                found.add(slot);
            }
        }
    }

    private void noteChange(int slot) {
        changedSend[slot] = send;
    }
}
