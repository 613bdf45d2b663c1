package dev.isotick.internal.tiled;

import dev.isotick.internal.assets.CompactMap;
import dev.isotick.space.CellLayout;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Turns the ids that a map or a template places into tiles, and writes each of those out the first time that it is used. */
final class TileTable {
    private final Documents documents;
    private final CustomProperties custom;
    private final MapFacts map;
    private final Map<String, Tileset> external = new HashMap<>();
    private final Map<PlacedTile, Integer> written = new HashMap<>();

    TileTable(Documents documents, CustomProperties custom, MapFacts map) {
        this.documents = documents;
        this.custom = custom;
        this.map = map;
    }

    /** The tilesets of one file, by their first ids. One that could not be read is empty. */
    final class Ids {
        private final NavigableMap<Integer, Optional<Tileset>> sets = new TreeMap<>();

        Ids(List<Piece> references) {
            for (Piece reference : references) {
                Piece file = reference.has("source") ? documents.open(reference, "source", "tileset") : null;
                sets.put(
                        reference.whole("firstgid", 1, Tileset.ID_BITS),
                        !reference.has("source")
                                ? Optional.of(new Tileset(reference, documents, custom))
                                : Optional.ofNullable(file)
                                        .map(found -> external.computeIfAbsent(
                                                found.file(), unused -> new Tileset(found, documents, custom))));
            }
        }

        /** Returns null for an empty cell, and for one that has been noted as a problem. */
        @Nullable
        PlacedTile tile(int globalId, Piece user) {
            int id = globalId & Tileset.ID_BITS;
            Map.Entry<Integer, Optional<Tileset>> owner = sets.floorEntry(id);
            if (id == 0 || (owner != null && owner.getValue().isEmpty())) {
                return null;
            }
            if (owner == null || !owner.getValue().get().has(id - owner.getKey())) {
                user.fault("uses tile " + id + ", which is in no tileset: erase it, or restore its tileset");
                return null;
            }
            int flags = globalId
                    & ~Tileset.ID_BITS
                    & (map.kind() == CellLayout.Kind.HEXAGONAL ? -1 : ~PlacedTile.HEXAGONS_ONLY);
            return new PlacedTile(owner.getValue().get(), id - owner.getKey(), flags);
        }
    }

    void write(PlacedTile tile, CompactMap.Writer out) {
        if (out.isFirst(written, tile)) {
            tile.write(map, custom, out);
        }
    }
}
