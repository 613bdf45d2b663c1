package dev.isotick.internal.rules;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.grid.Grid;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the entities that a scope might admit, at a cost that follows what is near and not the size of the world. */
public final class Surroundings {
    private final Store store;
    private final ScopeRule scope;
    private final List<RowShape> unplaced = new ArrayList<>();
    private final List<RowShape> placedPlayerPrefabs = new ArrayList<>();
    private final @Nullable Grid grid;

    public Surroundings(Store store, ScopeRule scope) {
        this.store = store;
        this.scope = scope;
        FieldInfo position = scope.position();
        List<RowShape> placed = new ArrayList<>();
        for (RowShape shape : store.layout.shapes) {
            if (shape.isPrefab() && shape.role != RowShape.Role.SCENE_PREFAB) {
                (hasPlace(shape) ? placed : unplaced).add(shape);
                if (hasPlace(shape) && shape.role == RowShape.Role.PLAYER_PREFAB) {
                    placedPlayerPrefabs.add(shape);
                }
            }
        }
        grid = position == null
                ? null
                : new Grid(store, placed.toArray(new RowShape[0]), position, null, scope.radius() * scope.step() / 4);
    }

    /** Catches up with the world. */
    public void refresh() {
        if (grid != null) {
            grid.refresh();
        }
    }

    boolean hasPlace(RowShape shape) {
        return scope.position() != null && scope.position().isIn(shape);
    }

    /** Returns how far a live entity that has a place was from a viewpoint, at the last refresh. */
    int distance(int slot, Viewpoint from) {
        return scope.steps(Objects.requireNonNull(grid).distance(slot, from.x, from.y, from.z));
    }

    /** Does for one seat what {@link Viewers#candidates} does. */
    void candidates(int seat, Viewpoint from, int reach, int @Nullable [] known, IntList found) {
        if (grid != null) {
            grid.touching(from.x, from.y, from.z, (reach + 1.0) * scope.step(), known, found);
        }
        for (RowShape shape : unplaced) {
            addLive(shape, -1, found);
        }
        for (int i = 0; seat >= 0 && i < placedPlayerPrefabs.size(); i++) {
            addLive(placedPlayerPrefabs.get(i), seat, found);
        }
    }

    /** Adds the slots of a shape's live rows: all of them, or those that a seat owns. */
    public void addLive(RowShape shape, int owner, IntList found) {
        int end = shape.endSlot;
        for (int slot = store.nextLive(shape.firstSlot, end); slot < end; slot = store.nextLive(slot + 1, end)) {
            if (owner < 0 || store.header(slot, RowShape.OWNER) == owner + 1) {
                found.add(slot);
            }
        }
    }
}
