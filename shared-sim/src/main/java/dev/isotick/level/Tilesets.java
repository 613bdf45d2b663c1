package dev.isotick.level;

import dev.isotick.internal.json.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a map's global tile ids into tiles, of which it makes one for each id and way of flipping. */
final class Tilesets {
    /** Above these are three flips, and a flag that only hexagonal maps use but that others may still carry. */
    static final int ID_BITS = 0x0fffffff;

    private final List<Tileset> sets = new ArrayList<>();
    private final Map<Integer, Tile> made = new HashMap<>();

    Tilesets(List<Json> all) {
        for (Json json : all) {
            sets.add(new Tileset(json));
        }
    }

    List<String> images() {
        Set<String> images = new LinkedHashSet<>();
        for (Tileset set : sets) {
            images.addAll(set.images);
        }
        return Collections.unmodifiableList(new ArrayList<>(images));
    }

    /** Returns null for an empty cell. */
    @Nullable
    Tile tile(int globalId, MapPart user) {
        int id = globalId & ID_BITS;
        if (id == 0) {
            return null;
        }
        Tile tile = made.get(globalId);
        if (tile == null) {
            Tileset owner = null;
            for (Tileset set : sets) {
                if (set.firstId <= id && (owner == null || set.firstId > owner.firstId)) {
                    owner = set;
                }
            }
            if (owner == null || !owner.has(id - owner.firstId)) {
                throw user.fault("uses tile " + id + ", which is in no tileset: erase it, or restore its tileset");
            }
            tile = owner.tile(id - owner.firstId, globalId & ~ID_BITS);
            made.put(globalId, tile);
        }
        return tile;
    }
}
