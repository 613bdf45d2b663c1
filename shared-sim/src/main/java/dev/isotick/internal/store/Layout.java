package dev.isotick.internal.store;

import dev.isotick.internal.bits.Hash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The schema: every field and shape that a game declared, and once frozen, where each lives in the store.
 *
 * <p>An id is an 11-bit generation, never 0, over a 20-bit slot. Slot 0 is the world's own row, the seats follow, and
 * then each prefab has a run of slots. So a slot names its shape, and ids of one prefab never depend on another's.
 */
public final class Layout {
    public static final int SLOT_BITS = 20;
    public static final int SLOT_MASK = (1 << SLOT_BITS) - 1;
    public static final int GENERATIONS = (1 << 11) - 1;
    public static final int WORLD_ID = 1 << SLOT_BITS;
    public static final int MAX_SEATS = 256;
    public static final int MAX_NAME_LENGTH = 24;

    private static final int MAX_CELLS = 1 << 26;
    private static final int MAX_PAYLOAD_CELLS = 4096;
    /** The component of the engine's own fields. */
    public static final String ENGINE = "isotick";

    public final List<FieldInfo> fields = new ArrayList<>();
    public final List<RowShape> shapes = new ArrayList<>();
    public final RowShape world = shape("world", RowShape.Role.WORLD);
    public final RowShape player = shape("player", RowShape.Role.PLAYER);

    /** Updates carry the tick in their header, so it is not sent as a field. */
    public final FieldInfo tick = builtIn(world, "tick", FieldInfo.Kind.INT, 1)
            .range(0, Integer.MAX_VALUE)
            .shownTo(FieldInfo.Audience.HOST);

    public final FieldInfo seed = builtIn(world, "seed", FieldInfo.Kind.INT, 1);

    /** The secret stream's eight words of key, then the two of its position. */
    public final FieldInfo secret =
            builtIn(world, "secret", FieldInfo.Kind.INT, 10).shownTo(FieldInfo.Audience.HOST);

    /** Whether the rules have shut the room to new players. */
    public final FieldInfo locked =
            builtIn(world, "locked", FieldInfo.Kind.BOOL, 1).range(0, 1);

    public final FieldInfo ended =
            builtIn(world, "ended", FieldInfo.Kind.BOOL, 1).range(0, 1);

    public final FieldInfo present =
            builtIn(player, "present", FieldInfo.Kind.BOOL, 1).range(0, 1);
    public final FieldInfo computer =
            builtIn(player, "computer", FieldInfo.Kind.BOOL, 1).range(0, 1);
    public final FieldInfo name = builtIn(player, "name", FieldInfo.Kind.TEXT, 1 + MAX_NAME_LENGTH);

    public final FieldInfo presence =
            builtIn(player, "presence", FieldInfo.Kind.ENUM, 1).range(0, 2);

    /** Tells a seat's player from the one before. */
    public final FieldInfo joinedAt = builtIn(player, "joined-at", FieldInfo.Kind.INT, 1);

    /** How many of this player's actions have been applied or refused. */
    public final FieldInfo actions =
            builtIn(player, "actions", FieldInfo.Kind.INT, 1).shownTo(FieldInfo.Audience.OWNER);

    /** Where this player's scope is centred. */
    public FieldInfo viewpoint =
            builtIn(player, "viewpoint", FieldInfo.Kind.VEC3, 3).shownTo(FieldInfo.Audience.HOST);

    /** A player's account, in a game that has asked for those. */
    public @Nullable FieldInfo account;

    public int seats = 8;

    // All that follows is worked out by freeze.
    public int slots;
    public int cells;
    int widestField;
    boolean hasScenery;
    int[] rowOfSlot = new int[0];
    short[] shapeOfSlot = new short[0];
    private boolean frozen;

    /** Written last, which publishes all of the above to every room's thread. */
    private volatile boolean complete;

    private final List<Runnable> lastSteps = new ArrayList<>();

    public static int slot(int id) {
        return id & SLOT_MASK;
    }

    public static int playerId(int seat) {
        return WORLD_ID + 1 + seat;
    }

    /** Undoes {@link #playerId}. For any other id, it gives no seat that a room has. */
    public static int seatOf(int id) {
        return id - playerId(0);
    }

    public FieldInfo field(String fieldName, FieldInfo.Kind kind, int lanes) {
        requireName(fieldName);
        for (FieldInfo other : fields) {
            if (other.name.equals(fieldName)) {
                throw new IllegalArgumentException("two fields are named '" + fieldName + "'");
            }
        }
        return register(new FieldInfo(this, fieldName, kind, lanes));
    }

    /** Adds a field of the engine's own. The {@code $} keeps its name apart from any game's. */
    public FieldInfo builtIn(RowShape shape, String fieldName, FieldInfo.Kind kind, int lanes) {
        FieldInfo field = builtIn(fieldName, kind, lanes);
        shape.add(field);
        return field;
    }

    /** Does the same for one that no shape has yet. */
    public FieldInfo builtIn(String fieldName, FieldInfo.Kind kind, int lanes) {
        FieldInfo field = register(new FieldInfo(this, "$" + fieldName, kind, lanes));
        field.component = ENGINE;
        return field;
    }

    public RowShape shape(String shapeName, RowShape.Role role) {
        requireName(shapeName);
        for (RowShape other : shapes) {
            if (other.name.equals(shapeName)
                    && (other.role == RowShape.Role.PAYLOAD) == (role == RowShape.Role.PAYLOAD)) {
                throw new IllegalArgumentException("the name '" + shapeName + "' is taken; choose another");
            }
        }
        RowShape shape = new RowShape(this, shapes.size(), shapeName, role);
        shapes.add(shape);
        if (shape.isPrefab()) {
            shape.spawns =
                    builtIn(world, shapeName + "-spawns", FieldInfo.Kind.INT, 1).range(0, Integer.MAX_VALUE);
            shape.spawns.shownTo(FieldInfo.Audience.OWNER).countsSpawns = true;
            hasScenery |= role == RowShape.Role.SCENE_PREFAB;
            if (role == RowShape.Role.PLAYER_PREFAB) {
                player.add(shape.spawns);
            }
        }
        return shape;
    }

    public void requireOpen() {
        if (frozen) {
            throw new IllegalStateException(
                    "the game is already in use: declare everything in its field initialisers or constructor");
        }
    }

    /** Insists on a name that is safe in a log, a URL and a page. */
    public void requireName(String text) {
        requireOpen();
        boolean valid = !text.isEmpty() && text.length() <= 40;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            valid &= (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' || c == '_';
        }
        if (!valid) {
            throw new IllegalArgumentException("'" + text + "' is not a name: use 1 to 40 letters, digits, - and _");
        }
    }

    /** Adds a step that needs the whole schema, or its rows' places. It runs before any row is made. */
    public void onceFrozen(Runnable step) {
        requireOpen();
        lastSteps.add(step);
    }

    /** Has viewpoints held in a kind of number, which is that of the positions that they are compared with. */
    public void holdViewpointsIn(Numbers numbers) {
        FieldInfo before = viewpoint;
        viewpoint = new FieldInfo(this, before.name, numbers.floating ? FieldInfo.Kind.FLOAT3 : FieldInfo.Kind.VEC3, 3)
                .shownTo(before.audience);
        viewpoint.component = ENGINE;
        fields.set(fields.indexOf(before), viewpoint);
        player.declared.set(player.declared.indexOf(before), viewpoint);
    }

    /** Fixes the layout, if it is not yet fixed. Two threads may be the first to use a game. */
    public Layout freeze() {
        if (!complete) {
            freezeOnce();
        }
        return this;
    }

    private synchronized void freezeOnce() {
        // The last steps come back here, on the thread that runs them.
        if (frozen) {
            return;
        }
        for (FieldInfo field : fields) {
            field.offsets = new int[shapes.size()];
            Arrays.fill(field.offsets, -1);
            widestField = Math.max(widestField, field.lanes);
        }
        slots = 0;
        double needed = 0;
        for (RowShape shape : shapes) {
            shape.place(slots, seats);
            slots = shape.endSlot;
            needed += (double) (shape.endSlot - shape.firstSlot) * shape.width;
            if (slots > SLOT_MASK || needed > MAX_CELLS) {
                throw new IllegalStateException("with '" + shape.name + "' the world passes " + SLOT_MASK
                        + " entities or " + MAX_CELLS + " values: lower a limit");
            }
            if (shape.role == RowShape.Role.PAYLOAD && shape.width > MAX_PAYLOAD_CELLS) {
                throw new IllegalStateException("'" + shape.name + "' carries " + shape.width
                        + " values, and the most is " + MAX_PAYLOAD_CELLS);
            }
        }
        rowOfSlot = new int[slots];
        shapeOfSlot = new short[slots];
        for (RowShape shape : shapes) {
            for (int slot = shape.firstSlot; slot < shape.endSlot; slot++) {
                rowOfSlot[slot] = cells;
                shapeOfSlot[slot] = (short) shape.index;
                cells += shape.width;
            }
        }
        frozen = true;
        for (Runnable step : lastSteps) {
            step.run();
        }
        complete = true;
    }

    public int row(int slot) {
        return rowOfSlot[slot];
    }

    public int shapeIndex(int slot) {
        return shapeOfSlot[slot];
    }

    public RowShape shapeOf(int slot) {
        return shapes.get(shapeOfSlot[slot]);
    }

    /** Hashes all that two peers must agree on to read each other's rows. */
    public int hash() {
        int hash = Hash.add(0, seats);
        for (RowShape shape : shapes) {
            hash = Hash.add(Hash.add(Hash.add(hash, shape.name), shape.role.ordinal()), shape.limit);
            for (FieldInfo field : shape.fields) {
                hash = Hash.add(Hash.add(hash, field.name), field.kind.ordinal());
                hash = Hash.add(Hash.add(hash, field.min), field.max);
                hash = Hash.add(Hash.add(hash, field.audience.ordinal()), field.roundedBits);
            }
            for (int cell : shape.blank) {
                hash = Hash.add(hash, cell);
            }
        }
        return hash;
    }

    private FieldInfo register(FieldInfo field) {
        requireOpen();
        fields.add(field);
        return field;
    }
}
