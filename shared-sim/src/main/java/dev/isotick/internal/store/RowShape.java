package dev.isotick.internal.store;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The fields that one kind of row holds. A stored row opens with a header; a payload has none.
 *
 * <pre>
 * ID      the entity's id, or 0 in an empty slot
 * STAMP   1 + the tick on which the slot was last filled or freed
 * OWNER   1 + the owner's seat, or 0
 * JUMPS   counts teleports, so that the view knows not to blend
 * </pre>
 */
public final class RowShape {
    public static final int ID = 0;
    public static final int STAMP = 1;
    public static final int OWNER = 2;
    public static final int JUMPS = 3;
    public static final int HEADER = 4;

    /** What rows of a shape stand for. */
    public enum Role {
        WORLD,
        PLAYER,
        /** Entities that share one pool of ids. */
        HOST_PREFAB,
        /** Entities with a pool of ids for each seat, and one for nobody's. */
        PLAYER_PREFAB,
        /** Entities that are never sent: everyone builds them from the current scene. */
        SCENE_PREFAB,
        /** The arguments of an action or event, which the store does not hold. */
        PAYLOAD
    }

    public final Layout layout;
    public final int index;
    public final String name;
    public final Role role;

    /** How many entities each pool of ids holds. */
    public int limit = 1;

    // All that follows is worked out when the layout freezes.
    public FieldInfo[] fields = new FieldInfo[0];
    public int[] blank = new int[0];
    public int width;
    public int firstSlot;
    public int endSlot;

    /** Counts a pool's spawns: a field of the player for a seat's pool, and of the world for the shared one. */
    @Nullable
    FieldInfo spawns;

    final List<FieldInfo> declared = new ArrayList<>();

    RowShape(Layout layout, int index, String name, Role role) {
        this.layout = layout;
        this.index = index;
        this.name = name;
        this.role = role;
    }

    public void add(FieldInfo field) {
        layout.requireOpen();
        if (field.layout != layout) {
            throw field.missingFrom(this);
        }
        if (declared.contains(field)) {
            throw new IllegalArgumentException("'" + name + "' lists the field '" + field.name + "' twice");
        }
        declared.add(field);
    }

    /** Adds those of some fields that it does not have yet. */
    public void include(FieldInfo... wanted) {
        for (FieldInfo field : wanted) {
            if (!declared.contains(field)) {
                add(field);
            }
        }
    }

    public boolean isPrefab() {
        return role == Role.HOST_PREFAB || role == Role.PLAYER_PREFAB || role == Role.SCENE_PREFAB;
    }

    /** Reads a row as doubles, each {@linkplain FieldInfo#scaled scaled}. */
    public void scale(int[] cells, int row, double[] values) {
        for (int i = 0; i < width; i++) {
            values[i] = cells[row + i];
        }
        for (FieldInfo field : fields) {
            for (int lane = 0; field.numbers.floating && lane < field.lanes; lane++) {
                values[field.offsets[index] + lane] = field.scaled(cells[row + field.offsets[index] + lane]);
            }
        }
    }

    /** Gives each field its place in the row, and the shape its run of slots. */
    void place(int slot, int seats) {
        fields = declared.toArray(new FieldInfo[0]);
        width = role == Role.PAYLOAD ? 0 : HEADER;
        for (FieldInfo field : fields) {
            field.offsets[index] = width;
            width += field.lanes;
        }
        blank = new int[width];
        for (FieldInfo field : fields) {
            System.arraycopy(field.initial, 0, blank, field.offsets[index], field.lanes);
        }
        firstSlot = slot;
        endSlot = slot
                + switch (role) {
                    case WORLD -> 1;
                    case PLAYER -> seats;
                    case HOST_PREFAB, SCENE_PREFAB -> limit;
                    case PLAYER_PREFAB -> limit * (seats + 1);
                    case PAYLOAD -> 0;
                };
    }
}
