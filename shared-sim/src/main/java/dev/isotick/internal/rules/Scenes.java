package dev.isotick.internal.rules;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.store.Allocator;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import dev.isotick.world.WorldRule;
import java.util.ArrayList;
import java.util.List;

/**
 * A game's scenes. Which one is current is state; its scenery is built from that alone, the same on every side.
 *
 * <p>A scene is built as if on the tick when it was entered, so that a client who joins later gets the same random
 * numbers, ids and ages.
 */
public final class Scenes {
    public final List<String> names = new ArrayList<>();
    private final List<WorldRule> builders = new ArrayList<>();
    public final FieldInfo current;
    private final FieldInfo enteredAt;
    private final FieldInfo entries;

    /** The entry whose scenery this side holds. */
    private final FieldInfo built;

    Scenes(Layout layout) {
        current = layout.builtIn(layout.world, "scene", FieldInfo.Kind.INT, 1).range(0, 0);
        enteredAt = layout.builtIn(layout.world, "scene-tick", FieldInfo.Kind.INT, 1)
                .range(0, Integer.MAX_VALUE);
        entries = layout.builtIn(layout.world, "scene-entries", FieldInfo.Kind.INT, 1);
        built = layout.builtIn(layout.world, "scene-built", FieldInfo.Kind.INT, 3)
                .shownTo(FieldInfo.Audience.HOST);
    }

    public int add(String name, WorldRule builder) {
        if (names.contains(name)) {
            throw new IllegalArgumentException("two scenes are named '" + name + "'");
        }
        current.range(0, names.size());
        names.add(name);
        builders.add(builder);
        return names.size() - 1;
    }

    public int current(Store store) {
        return store.get(World.GLOBAL, current);
    }

    public String name(Store store) {
        return names.get(current(store));
    }

    public void enter(Store store, int scene) {
        store.set(World.GLOBAL, current, scene);
        store.set(World.GLOBAL, enteredAt, store.tick());
        store.set(World.GLOBAL, entries, store.get(World.GLOBAL, entries) + 1);
    }

    public void enterFirst(Store store) {
        if (!names.isEmpty()) {
            enter(store, 0);
        }
    }

    /** Has the current scene be built again; or the first, in a match that began with none. */
    public void discardScenery(Store store) {
        if (store.get(World.GLOBAL, entries) == 0) {
            enterFirst(store);
        }
        if (!names.isEmpty()) {
            store.set(World.GLOBAL, built, -1);
        }
    }

    /** All three are compared: a host that rewinds may enter another scene, or the same on another tick. */
    public boolean isStale(Store store) {
        if (names.isEmpty()) {
            return false;
        }
        int at = store.find(World.GLOBAL, built);
        return store.cells[at] != store.get(World.GLOBAL, entries)
                || store.cells[at + 1] != current(store)
                || store.cells[at + 2] != store.get(World.GLOBAL, enteredAt);
    }

    public void build(World world) {
        Store store = WorldAccess.store(world);
        int at = store.find(World.GLOBAL, built);
        store.put(0, at, store.get(World.GLOBAL, entries));
        store.put(0, at + 1, current(store));
        store.put(0, at + 2, store.get(World.GLOBAL, enteredAt));
        for (RowShape shape : store.layout.shapes) {
            if (shape.role == RowShape.Role.SCENE_PREFAB) {
                Allocator.restart(store, shape, store.cells[at]);
            }
        }
        int now = store.tick();
        store.setTick(store.cells[at + 2]);
        store.authority.buildingScene = true;
        try {
            builders.get(current(store)).run(world);
        } finally {
            store.authority.buildingScene = false;
            store.setTick(now);
        }
    }

    int hash(int hash) {
        int result = hash;
        for (String name : names) {
            result = Hash.add(result, name);
        }
        return result;
    }
}
