package dev.isotick.level;

import dev.isotick.internal.assets.CompactMap;
import dev.isotick.math.Fix;
import dev.isotick.math.Float2;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a {@link CompactMap}. Each part reads itself from here, in the order in which the map's compiler wrote it. */
final class MapDecoder {
    final CompactMap.Reader in;
    final List<Tile> tiles = new ArrayList<>();
    private final List<Map<String, MapProperties.Value>> propertySets = new ArrayList<>();

    MapDecoder(String compact) {
        in = new CompactMap.Reader(compact);
    }

    float number() {
        return Fix.toFloat(in.whole());
    }

    Float2 pair() {
        return new Float2(number(), number());
    }

    int[] wholes() {
        int[] all = new int[in.whole()];
        for (int i = 0; i < all.length; i++) {
            all[i] = in.whole();
        }
        return all;
    }

    Tile tile() {
        return in.shared(tiles, () -> new Tile(this));
    }

    MapProperties properties(String owner) {
        return new MapProperties(owner, in.shared(propertySets, this::values));
    }

    private Map<String, MapProperties.Value> values() {
        Map<String, MapProperties.Value> values = new LinkedHashMap<>();
        for (int left = in.whole(); left > 0; left--) {
            values.put(
                    in.text(),
                    new MapProperties.Value(
                            in.text(), in.text(), in.whole(), in.flag(), Float.intBitsToFloat(in.whole()), values()));
        }
        return values;
    }
}
