package dev.isotick.internal.store;

import dev.isotick.internal.bits.IntList;
import java.util.function.Function;

/** The spawns of one tick that found their prefab at its limit. It is not state: no rule or checksum reads it. */
public final class SpawnMisses {
    public static final Function<Store, SpawnMisses> KEY = store -> new SpawnMisses();

    /** The index of each prefab that missed, once. */
    public final IntList prefabs = new IntList();

    private int count;

    public int count() {
        return count;
    }

    public void clear() {
        prefabs.clear();
        count = 0;
    }

    public void copyFrom(SpawnMisses other) {
        prefabs.clear();
        prefabs.add(other.prefabs.buffer(), 0, other.prefabs.size());
        count = other.count;
    }

    void add(RowShape prefab) {
        count++;
        for (int i = 0; i < prefabs.size(); i++) {
            if (prefabs.get(i) == prefab.index) {
                return;
            }
        }
        prefabs.add(prefab.index);
    }
}
