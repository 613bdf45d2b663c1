package dev.isotick.level;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.json.Json;
import org.jspecify.annotations.Nullable;

/** Reads the cells of a tile layer: a list of global ids, or the same as little-endian words in base64. */
final class TileData {
    private static final String BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    private static final String USE_CSV = "set Tile Layer Format to CSV in Map Properties";

    private TileData() {}

    static @Nullable Tile[] read(MapPart layer, int count, Tilesets tilesets) {
        String compression = layer.json().text("compression", "");
        layer.refuse(!compression.isEmpty(), "is compressed with " + compression, USE_CSV);
        String encoding = layer.json().text("encoding", "csv");
        layer.refuse(!encoding.equals("csv") && !encoding.equals("base64"), "is encoded as " + encoding, USE_CSV);
        Json data = layer.json().get("data");
        IntList ids = encoding.equals("csv") ? listed(data) : decoded(layer, data.text());
        if (ids.size() != count) {
            throw layer.fault("has " + ids.size() + " cells, but the map has " + count);
        }
        @Nullable Tile[] tiles = new Tile[count];
        for (int i = 0; i < count; i++) {
            tiles[i] = tilesets.tile(ids.get(i), layer);
        }
        return tiles;
    }

    private static IntList listed(Json data) {
        IntList ids = new IntList();
        for (Json id : data.list()) {
            ids.add(id.unsigned());
        }
        return ids;
    }

    private static IntList decoded(MapPart layer, String text) {
        int end = text.length() - (text.endsWith("==") ? 2 : text.endsWith("=") ? 1 : 0);
        IntList ids = new IntList();
        int held = 0;
        int heldBits = 0;
        int id = 0;
        int bytes = 0;
        for (int i = 0; i < end; i++) {
            int digit = BASE64.indexOf(text.charAt(i));
            if (digit < 0) {
                throw layer.fault("has broken base64 at character " + (i + 1));
            }
            held = (held << 6) | digit;
            heldBits += 6;
            if (heldBits >= 8) {
                heldBits -= 8;
                id = (id >>> 8) | ((held >>> heldBits) << 24);
                if (++bytes % 4 == 0) {
                    ids.add(id);
                }
            }
        }
        if (bytes % 4 != 0) {
            throw layer.fault("has base64 that ends in the middle of a cell");
        }
        return ids;
    }
}
