package dev.isotick.internal.tiled;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.luben.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** The ids in a rectangle of a tile layer: all of it, or one chunk of an infinite map. */
record CellData(int left, int top, int width, int[] ids) {
    /** A rectangle of cells, whose right and bottom are outside it. */
    record Bounds(int left, int top, int right, int bottom) {
        Bounds and(Bounds other) {
            return new Bounds(
                    Math.min(left, other.left),
                    Math.min(top, other.top),
                    Math.max(right, other.right),
                    Math.max(bottom, other.bottom));
        }
    }

    /** Returns no cells at all if they cannot be read. */
    static CellData read(Piece layer, Piece holder, int left, int top, int width, int height) {
        int[] ids = new int[width * height];
        JsonNode data = holder.json().path("data");
        try {
            int found = data.isArray()
                    ? listed(data, ids)
                    : layer.text("encoding", "csv").equals("base64")
                            ? packed(data.asText(), layer.text("compression", ""), ids)
                            : separated(data.asText(), ids);
            if (found == ids.length) {
                return new CellData(left, top, width, ids);
            }
            layer.fault("has " + (found > ids.length ? "more than" : found + " cells, and not") + " the " + ids.length
                    + " cells that its size gives it: open it in Tiled, and save it again");
        } catch (IOException | IllegalArgumentException e) {
            layer.fault("has cells that cannot be read (" + e.getMessage()
                    + "): save it again, with another Tile Layer Format if need be");
        }
        return new CellData(left, top, width, new int[0]);
    }

    /** Returns the least rectangle that holds its tiles. */
    Optional<Bounds> used() {
        return IntStream.range(0, ids.length)
                .filter(i -> (ids[i] & Tileset.ID_BITS) != 0)
                .mapToObj(i -> new Bounds(left + i % width, top + i / width, left + i % width + 1, top + i / width + 1))
                .reduce(Bounds::and);
    }

    private static int listed(JsonNode data, int[] ids) {
        for (int i = 0; i < Math.min(ids.length, data.size()); i++) {
            ids[i] = Integer.parseUnsignedInt(data.get(i).asText());
        }
        return data.size();
    }

    private static int separated(String data, int[] ids) {
        StringTokenizer cells = new StringTokenizer(data, ", \t\r\n");
        int found = 0;
        for (; found < ids.length && cells.hasMoreTokens(); found++) {
            ids[found] = Integer.parseUnsignedInt(cells.nextToken());
        }
        return found + (cells.hasMoreTokens() ? 1 : 0);
    }

    /** It inflates no more than the cells take, and one byte to see whether that was all. */
    private static int packed(String data, String compression, int[] ids) throws IOException {
        InputStream raw = new ByteArrayInputStream(Base64.getDecoder().decode(data.replaceAll("\\s", "")));
        try (InputStream in = switch (compression) {
            case "" -> raw;
            case "zlib" -> new InflaterInputStream(raw);
            case "gzip" -> new GZIPInputStream(raw);
            case "zstd" -> Zstandard.open(raw);
            default -> throw new IOException("'" + compression + "' is no compression that Tiled has");
        }) {
            byte[] bytes = in.readNBytes(Integer.BYTES * ids.length + 1);
            int found = Math.min(ids.length, bytes.length / Integer.BYTES);
            ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(ids, 0, found);
            return found + (bytes.length > Integer.BYTES * ids.length ? 1 : 0);
        }
    }

    /** A class of its own, so that its native library is loaded only for a map that needs it. */
    private static final class Zstandard {
        static InputStream open(InputStream raw) throws IOException {
            try {
                return new ZstdInputStream(raw);
            } catch (LinkageError e) {
                throw new IOException("this jar cannot unpack Zstandard on this machine; a build with Maven can", e);
            }
        }
    }
}
