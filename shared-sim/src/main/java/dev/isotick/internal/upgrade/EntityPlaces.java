package dev.isotick.internal.upgrade;

import dev.isotick.internal.store.Allocator;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.world.World;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Consumer;

/** Where each row of a saved world goes in the new one. An entity keeps its place in its pool, if the pool still has it. */
final class EntityPlaces {
    private final SavedWorld saved;
    private final Layout before;
    private final Layout after;
    private final UpgradePlan plan;
    private final Consumer<String> problems;

    /** For each old slot, the id of its row in the new world, or 0. */
    private final int[] newIds;

    private final BitSet taken = new BitSet();

    EntityPlaces(SavedWorld saved, Layout after, UpgradePlan plan, Consumer<String> problems) {
        this.saved = saved;
        this.before = saved.layout();
        this.after = after;
        this.plan = plan;
        this.problems = problems;
        newIds = new int[before.slots];
        for (int slot = 0; slot < Math.min(before.player.endSlot, after.player.endSlot); slot++) {
            newIds[slot] = Layout.WORLD_ID + slot;
        }
        for (boolean keepingIndex : new boolean[] {true, false}) {
            for (int slot = before.player.endSlot; slot < before.slots; slot++) {
                if (header(slot, RowShape.ID) != 0 && newIds[slot] == 0) {
                    place(slot, keepingIndex);
                }
            }
        }
    }

    int idOf(int oldSlot) {
        return newIds[oldSlot];
    }

    /** Returns the new id of a live row, and otherwise none. */
    int newId(int oldId) {
        return isLive(oldId) ? newIds[Layout.slot(oldId)] : World.NONE;
    }

    boolean isLive(int oldId) {
        return oldId != 0 && Layout.slot(oldId) < before.slots && header(Layout.slot(oldId), RowShape.ID) == oldId;
    }

    /** Returns the prefab that an old one is now, if there is one. */
    Optional<RowShape> heirOf(RowShape prefab) {
        String name = plan.newName("", prefab.name);
        return after.shapes.stream()
                .filter(shape -> shape.isPrefab() && shape.name.equals(name) && isScenery(shape) == isScenery(prefab))
                .findAny();
    }

    static boolean isScenery(RowShape shape) {
        return shape.role == RowShape.Role.SCENE_PREFAB;
    }

    private void place(int slot, boolean keepingIndex) {
        RowShape old = before.shapeOf(slot);
        RowShape shape = heirOf(old).orElse(null);
        boolean mayGo = isScenery(old) || plan.drops("", old.name);
        if ((shape == null && mayGo) || (isScenery(old) && !keepingIndex)) {
            return;
        }
        if (shape == null) {
            problems.accept("the prefab '" + old.name + "' is gone: " + WorldMove.renameOrDrop(old.name));
            return;
        }
        int pool = old.role == RowShape.Role.PLAYER_PREFAB
                ? Allocator.poolOf(before, slot)
                : header(slot, RowShape.OWNER) - 1;
        int first = shape.firstSlot
                + (shape.role == RowShape.Role.PLAYER_PREFAB && pool < after.seats ? (pool + 1) * shape.limit : 0);
        int place = keepingIndex ? first + (slot - old.firstSlot) % old.limit : taken.nextClearBit(first);
        if (place < first + shape.limit && !taken.get(place)) {
            taken.set(place);
            newIds[slot] = (header(slot, RowShape.ID) & ~Layout.SLOT_MASK) | place;
        } else if (!keepingIndex && !mayGo) {
            problems.accept("there are more of '" + old.name + "' than its limit of " + shape.limit
                    + ": raise that, or add drop(\"" + old.name + "\")");
        }
    }

    private int header(int slot, int cell) {
        return saved.cells()[before.row(slot) + cell];
    }
}
