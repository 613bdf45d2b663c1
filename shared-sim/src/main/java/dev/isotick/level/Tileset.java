package dev.isotick.level;

import dev.isotick.internal.json.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** An embedded tileset: one image cut into a grid, or a collection with an image for each tile. */
final class Tileset {
    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");
    private static final int MAX_FRAME_MS = 3_600_000;

    final String name;
    final int firstId;
    final List<String> images = new ArrayList<>();

    /** Where a tile object's position lies in it, in halves of its size from the top left corner. */
    final int anchorX;

    final int anchorY;

    private final MapPart set;
    private final MapProperties properties;
    private final Map<Integer, MapPart> described = new HashMap<>();

    Tileset(Json json) {
        name = json.text("name", json.text("source", ""));
        set = new MapPart("the tileset '" + name + "'", json);
        set.refuse(
                json.has("source"),
                "is in a file of its own",
                "press Embed Tileset in the Tilesets panel, or export with Embed tilesets on");
        set.refuse(json.has("transparentcolor"), "has a transparent colour", "use an image with an alpha channel");
        set.refuse(
                json.has("tileoffset")
                        && (json.get("tileoffset").fix("x", 1)
                                        | json.get("tileoffset").fix("y", 1))
                                != 0,
                "has a drawing offset",
                "set its Drawing Offset to 0");
        set.refuse(
                !json.text("tilerendersize", "tile").equals("tile"),
                "is drawn at the grid's size",
                "set its Tile Render Size to Tile Size");
        set.refuse(
                !json.text("fillmode", "stretch").equals("stretch"),
                "keeps its aspect ratio",
                "set its Fill Mode to Stretch");
        firstId = json.get("firstgid").whole(1, Tilesets.ID_BITS);
        String alignment = json.text("objectalignment", "unspecified");
        int anchor = ALIGNMENTS.indexOf(alignment.equals("unspecified") ? "bottomleft" : alignment);
        set.refuse(anchor < 0, "aligns objects by " + alignment, "choose another Object Alignment");
        anchorX = anchor % 3;
        anchorY = anchor / 3;
        properties = MapProperties.of(set);
        addImage(json);
        for (Json each : json.list("tiles")) {
            int id = each.get("id").whole(0, Tilesets.ID_BITS);
            MapPart tile = new MapPart("tile " + id + " of " + set.label(), each);
            tile.refuse(
                    each.has("objectgroup")
                            && !each.get("objectgroup").list("objects").isEmpty(),
                    "has collision shapes",
                    "delete them in the Tile Collision Editor, since tiles collide as whole squares");
            described.put(id, tile);
            addImage(each);
        }
    }

    boolean has(int id) {
        return set.json().has("image")
                ? id < set.json().get("tilecount").whole(0, Tilesets.ID_BITS)
                : described.containsKey(id);
    }

    Tile tile(int id, int flips) {
        MapPart part = described.get(id);
        if (part == null) {
            MapProperties none = MapProperties.empty("tile " + id + " of " + set.label());
            return new Tile(this, id, flips, "", properties.under(none), List.of(picture(id, 0)));
        }
        List<Tile.Picture> frames = new ArrayList<>();
        for (Json frame : part.json().list("animation")) {
            int shown = frame.get("tileid").whole(0, Tilesets.ID_BITS);
            if (!has(shown)) {
                throw part.fault("is animated with tile " + shown + ", which is not there: remove that frame");
            }
            frames.add(picture(shown, frame.get("duration").whole(0, MAX_FRAME_MS)));
        }
        if (frames.isEmpty()) {
            frames.add(picture(id, 0));
        }
        return new Tile(this, id, flips, part.type(), properties.under(MapProperties.of(part)), frames);
    }

    private Tile.Picture picture(int id, int durationMs) {
        Json sheet = set.json();
        if (!sheet.has("image")) {
            Json own = Objects.requireNonNull(described.get(id)).json();
            return new Tile.Picture(
                    own.get("image").text(),
                    own.whole("x", 0),
                    own.whole("y", 0),
                    own.whole("width", own.whole("imagewidth", 0)),
                    own.whole("height", own.whole("imageheight", 0)),
                    durationMs);
        }
        int width = sheet.get("tilewidth").whole(1, MapReader.MAX_TILE_PX);
        int height = sheet.get("tileheight").whole(1, MapReader.MAX_TILE_PX);
        int columns = sheet.get("columns").whole(1, Tilesets.ID_BITS);
        int margin = sheet.whole("margin", 0);
        int spacing = sheet.whole("spacing", 0);
        return new Tile.Picture(
                sheet.get("image").text(),
                margin + id % columns * (width + spacing),
                margin + id / columns * (height + spacing),
                width,
                height,
                durationMs);
    }

    private void addImage(Json owner) {
        if (owner.has("image")) {
            images.add(owner.get("image").text());
        }
    }
}
