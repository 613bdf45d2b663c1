package dev.isotick.internal.store;

import java.util.Objects;

/**
 * Hands out entity ids so that a predicted spawn gets the id the host will give it.
 *
 * <p>Each seat has its own pool of each player prefab, and a pool is walked round-robin by a counter that is state:
 * the counter's remainder is the slot, and its quotient the generation. Others can still free a seat's entity without
 * its knowing yet, so a freed slot rests for longer than any prediction runs. Only a pool with nothing else left
 * reuses one sooner.
 */
public final class Allocator {
    /** Part of the rules, not a setting: it decides ids. */
    public static final int REST_TICKS = 128;

    private Allocator() {}

    /**
     * Spawns an entity for a seat, or for nobody with -1. Returns its id, or 0 if the pool is full or the entity is not
     * this client's to predict.
     */
    public static int spawn(Store store, RowShape shape, int seat) {
        store.requireOpen();
        if (!store.authority.maySpawn(shape, seat)) {
            return 0;
        }
        int count = nextCount(store, shape, seat, REST_TICKS);
        if (count < 0) {
            count = nextCount(store, shape, seat, 0);
        }
        if (count < 0) {
            // Players can fill a pool, and must not end the room by it. What is missing from a set-up is a mistake.
            if (store.tick() > 0 && shape.role != RowShape.Role.SCENE_PREFAB) {
                store.attachment(SpawnMisses.KEY).add(shape);
                return 0;
            }
            throw new IllegalStateException("no room for another '" + shape.name + "': its limit is " + shape.limit
                    + (pool(shape, seat) < 0 ? "" : " for each seat") + ". Raise it, or ask hasRoom first");
        }
        int slot = firstSlot(shape, seat) + count % shape.limit;
        int id = (1 + count / shape.limit) << Layout.SLOT_BITS | slot;
        setCounter(store, shape, seat, (count + 1) % period(shape));
        store.putRow(slot, shape.blank, 0);
        store.putHeader(slot, RowShape.ID, id);
        store.putHeader(slot, RowShape.STAMP, store.tick() + 1);
        store.putHeader(slot, RowShape.OWNER, seat + 1);
        return id;
    }

    public static boolean hasRoom(Store store, RowShape shape, int seat) {
        return nextCount(store, shape, seat, 0) >= 0;
    }

    public static void despawn(Store store, int id) {
        store.requireOpen();
        if (isEntity(store, id) && store.authority.mayWrite(Layout.slot(id))) {
            store.clearRow(Layout.slot(id), store.tick() + 1);
        }
    }

    /** Empties a scene prefab, so that its next ids depend on a number alone and not on what it held. */
    public static void restart(Store store, RowShape shape, int number) {
        for (int slot = shape.firstSlot; slot < shape.endSlot; slot++) {
            store.clearRow(slot, 0);
        }
        setCounter(store, shape, -1, Math.floorMod(number, Layout.GENERATIONS) * shape.limit);
    }

    /** Returns the seat whose pool a slot is in, or -1. */
    public static int poolOf(Layout layout, int slot) {
        RowShape shape = layout.shapeOf(slot);
        return shape.role == RowShape.Role.PLAYER_PREFAB ? (slot - shape.firstSlot) / shape.limit - 1 : -1;
    }

    /** Tells a live entity from a stale id, and from the rows of the world and the seats. */
    public static boolean isEntity(Store store, int id) {
        return store.exists(id) && Layout.slot(id) >= store.layout.player.endSlot;
    }

    /** Returns the counter's next value whose slot has been empty for so long, or -1. */
    private static int nextCount(Store store, RowShape shape, int seat, int restTicks) {
        int first = firstSlot(shape, seat);
        int now = store.tick() + 1;
        int count = store.get(counterRow(shape, seat), Objects.requireNonNull(shape.spawns));
        for (int tries = 0; tries < shape.limit; tries++, count++) {
            count %= period(shape);
            int slot = first + count % shape.limit;
            int stamp = store.header(slot, RowShape.STAMP);
            if (store.idAt(slot) == 0 && (stamp == 0 || now - stamp >= restTicks)) {
                return count;
            }
        }
        return -1;
    }

    private static void setCounter(Store store, RowShape shape, int seat, int count) {
        int row = counterRow(shape, seat);
        store.put(Layout.slot(row), store.find(row, Objects.requireNonNull(shape.spawns)), count);
    }

    private static int period(RowShape shape) {
        return shape.limit * Layout.GENERATIONS;
    }

    private static int pool(RowShape shape, int seat) {
        return shape.role == RowShape.Role.PLAYER_PREFAB ? seat : -1;
    }

    private static int firstSlot(RowShape shape, int seat) {
        return shape.firstSlot + (pool(shape, seat) + 1) * shape.limit;
    }

    private static int counterRow(RowShape shape, int seat) {
        return pool(shape, seat) < 0 ? Layout.WORLD_ID : Layout.playerId(seat);
    }
}
