package dev.isotick.internal.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.assets.CompactMap;
import dev.isotick.space.TileGrid;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads one map, with every file that it names, into its {@link CompactMap}. */
final class MapReader {
    /** In all of a map's layers together. */
    private static final long MAX_CELLS = 1L << 26;

    private static final int MAX_COORDINATE = 1 << 28;

    /** A map that can be used, and what will not be drawn as its author may expect. */
    record Result(String compact, List<String> warnings) {}

    private final Documents documents;
    private final Piece map;
    private final CustomProperties custom;
    private final CompactMap.Writer out = new CompactMap.Writer();
    private long cellsRead;

    private MapReader(Documents documents, Piece map) throws IOException {
        this.documents = documents;
        this.map = map;
        custom = new CustomProperties(documents, map);
    }

    /** @throws IllegalArgumentException with every problem, if it cannot be used */
    static Result read(ProjectFiles files, String path, String text) throws IOException {
        Documents documents = new Documents(files, path);
        Piece map = documents.parse(path, "map", text.getBytes(UTF_8));
        String compact =
                map == null ? "" : new MapReader(documents, map).write().finish(text);
        documents.problems.throwIfAny();
        return new Result(compact, List.copyOf(documents.problems.warnings));
    }

    private CompactMap.Writer write() {
        boolean infinite = map.flag("infinite", false);
        MapFacts facts = MapFacts.of(map, infinite ? new CellData.Bounds(0, 0, 1, 1) : null);
        List<FlatLayer> layers = FlatLayer.allOf(map, facts.cells(), custom);
        List<List<CellData>> cells = new ArrayList<>();
        for (FlatLayer layer : layers) {
            cells.add(layer.kind().equals("tilelayer") ? cellsOf(layer.piece(), infinite, facts) : List.of());
        }
        if (infinite) {
            facts = MapFacts.of(
                    map,
                    cells.stream()
                            .flatMap(List::stream)
                            .flatMap(data -> data.used().stream())
                            .reduce(CellData.Bounds::and)
                            .orElse(new CellData.Bounds(0, 0, 1, 1)));
        }
        boolean fits = (double) facts.width()
                                * facts.height()
                                * layers.stream()
                                        .filter(layer -> layer.kind().equals("tilelayer"))
                                        .count()
                        <= MAX_CELLS
                && cellsRead <= MAX_CELLS;
        if (!fits) {
            map.fault("has over " + MAX_CELLS + " cells in all its layers: make it smaller, or merge layers");
        }
        TileTable tiles = new TileTable(documents, custom, facts);
        TileTable.Ids ids = tiles.new Ids(map.list("tilesets"));
        ObjectWriter objects = new ObjectWriter(documents, custom, facts, tiles, ids, out);
        writeOwnFacts(facts);
        out.whole(layers.size());
        for (int i = 0; i < layers.size(); i++) {
            FlatLayer layer = layers.get(i);
            Piece piece = layer.piece();
            (layer.kind().equals("imagelayer") ? movedWithCells(layer, facts) : layer).write(custom, out);
            if (layer.kind().equals("objectgroup")) {
                out.flag(piece.text("draworder", "topdown").equals("topdown"))
                        .whole(piece.list("objects").size());
                piece.list("objects").forEach(object -> objects.write(object, layer));
            } else if (layer.kind().equals("imagelayer")) {
                out.text(documents.image(piece))
                        .text(piece.css("transparentcolor", ""))
                        .flag(piece.flag("repeatx", false))
                        .flag(piece.flag("repeaty", false));
            } else if (fits) {
                writeCells(piece, joined(cells.get(i), facts), tiles, ids);
            }
        }
        out.whole(documents.images.size());
        documents.images.forEach(out::text);
        return out;
    }

    private void writeOwnFacts(MapFacts facts) {
        facts.write(out);
        out.text(map.text("renderorder", "right-down"));
        out.whole(map.within(
                map.fix("parallaxoriginx", facts.cells().unitWidthPx(), 0) + facts.shift(true, map.pixels("height"))));
        out.whole(map.within(map.fix("parallaxoriginy", facts.cells().unitHeightPx(), 0) + facts.shift(false, 0)));
        out.text(map.css("backgroundcolor", "transparent")).text(map.text("class", ""));
        custom.write(CustomProperties.merged(List.of(custom.ofClass(map.text("class", "")), custom.own(map))), out);
    }

    private FlatLayer movedWithCells(FlatLayer layer, MapFacts facts) {
        return layer.at(
                layer.piece().within(layer.x() + facts.shift(true, map.pixels("height"))),
                layer.piece().within(layer.y() + facts.shift(false, 0)));
    }

    private List<CellData> cellsOf(Piece layer, boolean infinite, MapFacts facts) {
        List<CellData> all = new ArrayList<>();
        for (Piece part : infinite ? layer.list("chunks") : List.of(layer)) {
            int width = infinite ? part.whole("width", 1, TileGrid.MAX_SIDE) : facts.width();
            int height = infinite ? part.whole("height", 1, TileGrid.MAX_SIDE) : facts.height();
            cellsRead += (long) width * height;
            if (cellsRead <= MAX_CELLS) {
                all.add(CellData.read(
                        layer,
                        part,
                        infinite ? part.whole("x", -MAX_COORDINATE, MAX_COORDINATE) : 0,
                        infinite ? part.whole("y", -MAX_COORDINATE, MAX_COORDINATE) : 0,
                        width,
                        height));
            }
        }
        return all;
    }

    private static int[] joined(List<CellData> parts, MapFacts facts) {
        int[] ids = new int[facts.width() * facts.height()];
        for (CellData part : parts) {
            for (int i = 0; i < part.ids().length; i++) {
                if ((part.ids()[i] & Tileset.ID_BITS) != 0) {
                    ids[
                                    (part.top() + i / part.width() - facts.firstRow()) * facts.width()
                                            + part.left()
                                            + i % part.width()
                                            - facts.firstColumn()] =
                            part.ids()[i];
                }
            }
        }
        return ids;
    }

    private void writeCells(Piece layer, int[] cells, TileTable tiles, TileTable.Ids ids) {
        for (int at = 0, run; at < cells.length; at += run) {
            for (run = 1; at + run < cells.length && cells[at + run] == cells[at]; ) {
                run++;
            }
            PlacedTile tile = ids.tile(cells[at], layer);
            out.whole(tile == null ? -run : run);
            if (tile != null) {
                tiles.write(tile, out);
            }
        }
    }
}
