package dev.isotick.page;

import dev.isotick.game.Asset;
import dev.isotick.internal.files.Download;
import dev.isotick.internal.files.Downloads;
import dev.isotick.level.Tile;
import dev.isotick.level.TileLayer;
import dev.isotick.level.TileMap;
import dev.isotick.math.Fix;
import java.util.LinkedHashMap;
import java.util.Map;

/** Draws a Tiled map with its own tilesets, a tile to a world unit. Get one from {@link Page#tiles}. */
public final class Tiles {
    private final Asset<TileMap> map;
    private final Map<String, Download> files = new LinkedHashMap<>();

    /** How many cells beyond its own the largest picture may cover, to the right and upwards. */
    private int overhang;

    Tiles(Asset<TileMap> map, Downloads downloads) {
        this.map = map;
        String folder = map.name().substring(0, map.name().lastIndexOf('/') + 1);
        downloads.afterAssets(() -> {
            for (String image : map.get().images()) {
                files.put(image, downloads.image(withoutDots(folder + image)));
            }
            map.get().layers().forEach(this::measure);
        });
    }

    /** Draws every visible tile layer, from back to front. */
    public void draw(Graphics g) {
        for (TileLayer layer : map.get().layers()) {
            if (layer.visible()) {
                draw(g, layer);
            }
        }
    }

    /** Draws the part of a layer that the camera sees, with its opacity, flips and animations, and with no seams. */
    public void draw(Graphics g, TileLayer layer) {
        Camera camera = g.camera();
        int firstColumn = (int) Math.max(0, camera.worldX(0) - overhang);
        int lastColumn = (int) Math.min(map.get().width() - 1, camera.worldX(g.width()));
        int firstRow = (int) Math.max(0, camera.worldY(0));
        int lastRow = (int) Math.min(map.get().height() - 1, camera.worldY(g.height()) + overhang);
        g.push(0, 0, 0, 1);
        g.fade(Fix.toDouble(layer.opacity()));
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                Tile tile = layer.at(column, row);
                if (tile != null) {
                    Image image = image(tile, g.seconds());
                    double width = (double) image.widthPx() / map.get().tileWidthPx();
                    double height = (double) image.heightPx() / map.get().tileHeightPx();
                    g.tile(image, column, row + 1 - height, width, height);
                }
            }
        }
        g.pop();
    }

    /** Returns how a tile looks at a time, flipped as it was placed. Use it to draw a tile object. */
    public Image image(Tile tile, double seconds) {
        Tile.Picture picture = tile.picture((int) (1000 * seconds));
        Download file = files.get(picture.image());
        if (file == null) {
            throw new IllegalArgumentException("'" + map.name() + "' has no tileset with '" + picture.image() + "'");
        }
        return Image.of(file, tile, picture);
    }

    /** Tiled names an image from the map's own folder, as in {@code ../art/tiles.png}. */
    private static String withoutDots(String path) {
        String plain = path;
        for (int up = plain.indexOf("/../"); up > 0 && !plain.startsWith("../"); up = plain.indexOf("/../")) {
            plain = plain.substring(0, plain.lastIndexOf('/', up - 1) + 1) + plain.substring(up + 4);
        }
        return plain;
    }

    private void measure(TileLayer layer) {
        int cellPx = Math.min(map.get().tileWidthPx(), map.get().tileHeightPx());
        for (int row = 0; row < map.get().height(); row++) {
            for (int column = 0; column < map.get().width(); column++) {
                Tile tile = layer.at(column, row);
                if (tile != null) {
                    Tile.Picture picture = tile.picture(0);
                    overhang = Math.max(overhang, (Math.max(picture.widthPx(), picture.heightPx()) - 1) / cellPx);
                }
            }
        }
    }
}
