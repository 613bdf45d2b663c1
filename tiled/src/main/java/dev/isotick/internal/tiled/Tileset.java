package dev.isotick.internal.tiled;

import dev.isotick.level.Tile;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;

/** A tileset: one image cut into a grid, or a collection with an image for each tile. */
final class Tileset {
    static final int MAX_PX = 4096;
    static final int ID_BITS = 0x0fffffff;
    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");
    private static final int MAX_FRAME_MS = 3_600_000;

    final String name;
    final Piece set;
    final Map<String, CustomProperties.Value> properties;
    final boolean hasShapes;

    private final Map<Integer, Piece> described = new HashMap<>();
    private final Map<Integer, Tile.Picture> ownPictures = new HashMap<>();
    private final boolean isSheet;
    private final String sheet;
    private final int tileWidth;
    private final int tileHeight;
    private final int margin;
    private final int spacing;
    private int columns;
    private int count;

    Tileset(Piece source, Documents documents, CustomProperties custom) {
        name = source.text("name", "");
        set = source.with("the tileset '" + name + "'", source.json());
        properties = CustomProperties.merged(List.of(custom.ofClass(set.text("class", "")), custom.own(set)));
        isSheet = set.has("image");
        sheet = documents.image(set);
        tileWidth = isSheet ? set.whole("tilewidth", 1, MAX_PX) : 1;
        tileHeight = isSheet ? set.whole("tileheight", 1, MAX_PX) : 1;
        margin = (int) set.whole("margin", 0, MAX_PX, 0);
        spacing = (int) set.whole("spacing", 0, MAX_PX, 0);
        columns = (int) set.whole("columns", 0, ID_BITS, 0);
        count = (int) set.whole("tilecount", 0, ID_BITS, 0);
        if (isSheet && (columns == 0 || count == 0)) {
            int[] size = sizeOf(set, documents);
            columns = Math.max(1, (size[0] - margin + spacing) / (tileWidth + spacing));
            count = size[0] == 0
                    ? ID_BITS
                    : columns * Math.max(0, (size[1] - margin + spacing) / (tileHeight + spacing));
        }
        for (Piece each : set.list("tiles")) {
            int id = each.whole("id", 0, ID_BITS);
            Piece tile = each.with("tile " + id + " of " + set.label(), each.json());
            described.put(id, tile);
            if (!isSheet) {
                int[] size = sizeOf(tile, documents);
                ownPictures.put(
                        id,
                        new Tile.Picture(
                                documents.image(tile),
                                tile.pixels("x"),
                                tile.pixels("y"),
                                (int) tile.whole("width", 0, 1 << 16, size[0]),
                                (int) tile.whole("height", 0, 1 << 16, size[1]),
                                0));
            }
        }
        hasShapes = described.values().stream()
                .anyMatch(tile -> !tile.child("objectgroup").list("objects").isEmpty());
    }

    boolean has(int id) {
        return id >= 0 && (isSheet ? id < count : described.containsKey(id));
    }

    Piece tile(int id) {
        return described.getOrDefault(
                id, set.with("tile " + id + " of " + set.label(), set.json().path("no tile")));
    }

    Tile.Picture picture(int id, int durationMs) {
        Tile.Picture own = ownPictures.get(id);
        return own != null
                ? new Tile.Picture(own.image(), own.xPx(), own.yPx(), own.widthPx(), own.heightPx(), durationMs)
                : new Tile.Picture(
                        sheet,
                        margin + id % columns * (tileWidth + spacing),
                        margin + id / columns * (tileHeight + spacing),
                        tileWidth,
                        tileHeight,
                        durationMs);
    }

    List<Tile.Picture> frames(int id) {
        List<Tile.Picture> frames = new ArrayList<>();
        for (Piece frame : tile(id).list("animation")) {
            int shown = frame.whole("tileid", 0, ID_BITS);
            if (has(shown)) {
                frames.add(picture(shown, (int) frame.whole("duration", 0, MAX_FRAME_MS, 0)));
            } else {
                frame.warn("is animated with tile " + shown + ", which is not there");
            }
        }
        return frames.isEmpty() ? List.of(picture(id, 0)) : frames;
    }

    /** Returns where a tile object's position lies in it, from 0 at its top left to 8 at its bottom right, row by row. */
    int anchor(boolean isometric) {
        int anchor = ALIGNMENTS.indexOf(set.text("objectalignment", ""));
        return anchor >= 0 ? anchor : ALIGNMENTS.indexOf(isometric ? "bottom" : "bottomleft");
    }

    /** Early releases of Tiled did not write an image's size down. */
    private static int[] sizeOf(Piece owner, Documents documents) {
        String path =
                owner.has("imagewidth") || owner.text("image", "").isEmpty() ? null : documents.pathOf(owner, "image");
        try {
            byte[] content = path == null ? null : documents.files.read(path);
            BufferedImage image = content == null ? null : ImageIO.read(new ByteArrayInputStream(content));
            return image != null
                    ? new int[] {image.getWidth(), image.getHeight()}
                    : new int[] {owner.pixels("imagewidth"), owner.pixels("imageheight")};
        } catch (IOException e) {
            owner.warn("has an image that cannot be read: " + e.getMessage());
            return new int[2];
        }
    }
}
