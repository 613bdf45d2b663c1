package dev.isotick.page;

import dev.isotick.game.Asset;
import dev.isotick.internal.files.Downloads;
import dev.isotick.level.ImageLayer;
import dev.isotick.level.MapLayer;
import dev.isotick.level.MapObject;
import dev.isotick.level.ObjectLayer;
import dev.isotick.level.Tile;
import dev.isotick.level.TileLayer;
import dev.isotick.level.TileMap;
import dev.isotick.math.Fix;
import dev.isotick.math.Float2;
import dev.isotick.space.CellLayout;
import java.util.HashMap;
import java.util.Map;

/** Draws a Tiled map as Tiled does, and only the part of it that is in sight. Get one from {@link Page#tiles}. */
public final class Tiles {
    private final Asset<TileMap> map;
    private final MapImages images;
    private final Map<ObjectLayer, ObjectIndex> indexes = new HashMap<>();
    /** How many world units past its own cell any tile may be drawn. */
    private double overhang;

    Tiles(Asset<TileMap> map, Downloads downloads) {
        this.map = map;
        images = new MapImages(map, downloads);
        downloads.afterAssets(() -> map.get().tiles().forEach(this::measure));
    }

    /** Draws every visible layer of tiles or of an image, from back to front. Objects are left to the game, which makes entities of them. */
    public void draw(Graphics g) {
        for (MapLayer layer : map.get().allLayers()) {
            if (layer.visible() && !(layer instanceof ObjectLayer)) {
                draw(g, layer);
            }
        }
    }

    /** Does the same with the layers of objects too: their tiles and their texts. */
    public void drawAll(Graphics g) {
        for (MapLayer layer : map.get().allLayers()) {
            if (layer.visible()) {
                draw(g, layer);
            }
        }
    }

    /** Draws one layer, with its offset, parallax, tint, opacity and animations. Tiles meet with no seams. */
    public void draw(Graphics g, MapLayer layer) {
        Float2 origin = map.get().parallaxOrigin();
        // Objects have their layer's offset already.
        Float2 offset = layer instanceof ObjectLayer ? Float2.ZERO : layer.offset();
        g.push(
                offset.x() + (1 - layer.parallax().x()) * (g.camera().x() - origin.x()),
                offset.y() + (1 - layer.parallax().y()) * (g.camera().y() - origin.y()),
                0,
                1);
        g.fade(Fix.toDouble(layer.opacity()));
        if (!layer.blendMode().equals("normal")) {
            g.context.setGlobalCompositeOperation(layer.blendMode().equals("add") ? "lighter" : layer.blendMode());
        }
        Area sight = g.inSight();
        if (layer instanceof TileLayer tiles) {
            drawCells(g, tiles, sight);
        } else if (layer instanceof ImageLayer image) {
            drawImage(g, image, sight);
        } else if (layer instanceof ObjectLayer objects) {
            for (MapObject object : indexes.computeIfAbsent(objects, unused -> new ObjectIndex(objects, overhang))
                    .in(sight)) {
                if (object.visible() || !objects.visible()) {
                    draw(g, object, layer.tint());
                }
            }
        }
        g.pop();
    }

    /** Draws one tile object or text where the map has it. */
    public void draw(Graphics g, MapObject object) {
        draw(g, object, -1);
    }

    /** Returns how a tile looks at a time, flipped as it was placed. Use it to draw an entity as its tile. */
    public Image image(Tile tile, double seconds) {
        return image(tile, tile.picture((int) (1000 * seconds)), -1);
    }

    private void drawCells(Graphics g, TileLayer layer, Area sight) {
        CellLayout cells = map.get().cells();
        usePixels(g);
        CellOrder.walk(
                map.get(),
                new Area(
                        sight.left() - overhang,
                        sight.top() - overhang,
                        sight.right() + overhang,
                        sight.bottom() + overhang),
                (column, row) -> {
                    Tile tile = layer.at(column, row);
                    if (tile != null) {
                        Tile.Picture picture = tile.picture((int) (1000 * g.seconds()));
                        boolean fits = tile.style().fitsCell();
                        drawTile(
                                g,
                                tile,
                                picture,
                                layer.tint(),
                                cells.leftPx(column, row),
                                cells.topPx(column, row) + cells.cellHeightPx(),
                                fits ? map.get().tileWidthPx() : picture.widthPx(),
                                fits ? map.get().tileHeightPx() : picture.heightPx());
                    }
                });
    }

    private void draw(Graphics g, MapObject object, int tint) {
        MapObject.Frame frame = object.frame();
        Tile tile = object.tile();
        MapObject.Text text = object.text();
        g.push(frame.anchor().x(), frame.anchor().y(), 0, 1);
        usePixels(g);
        g.context.rotate(frame.radians());
        g.context.translate(frame.leftPx(), frame.topPx());
        if (tile != null) {
            drawTile(
                    g,
                    tile,
                    tile.picture((int) (1000 * g.seconds())),
                    tint,
                    0,
                    frame.heightPx(),
                    frame.widthPx(),
                    frame.heightPx());
        } else if (text != null) {
            MapTexts.draw(g.context, text, frame.widthPx(), frame.heightPx());
        }
        g.pop();
    }

    /** Takes the bottom left corner of the box to draw in, and that box's size before any quarter turn. */
    private void drawTile(
            Graphics g,
            Tile tile,
            Tile.Picture picture,
            int tint,
            double left,
            double bottom,
            double width,
            double height) {
        Tile.Style style = tile.style();
        double scaleX = width / picture.widthPx();
        double scaleY = height / picture.heightPx();
        if (style.keepsAspect()) {
            scaleX = Math.min(scaleX, scaleY);
            scaleY = scaleX;
        }
        boolean swaps = tile.flippedDiagonally();
        double x = left + style.offsetXPx() * scaleX + (swaps ? height : width) / 2;
        double y = bottom + style.offsetYPx() * scaleY - (swaps ? width : height) / 2;
        double across = swaps ? scaleY * picture.heightPx() : scaleX * picture.widthPx();
        double down = swaps ? scaleX * picture.widthPx() : scaleY * picture.heightPx();
        Image image = image(tile, picture, tint);
        if (style.degrees() == 0) {
            g.tile(image, x - across / 2, y - down / 2, across, down);
        } else {
            g.push(x, y, Math.toRadians(style.degrees()), 1);
            g.image(image, -across / 2, -down / 2, across, down);
            g.pop();
        }
    }

    private void drawImage(Graphics g, ImageLayer layer, Area sight) {
        Image image = new Image(() -> images.get(layer.image(), layer.transparentColor(), layer.tint()), 0, 0, 0, 0, 0);
        double width = (double) image.widthPx() / map.get().cells().unitWidthPx();
        double height = (double) image.heightPx() / map.get().cells().unitHeightPx();
        for (double row = layer.repeatsY() ? Math.floor(sight.top() / height) : 0;
                height > 0 && (layer.repeatsY() ? row * height < sight.bottom() : row == 0);
                row++) {
            for (double column = layer.repeatsX() ? Math.floor(sight.left() / width) : 0;
                    layer.repeatsX() ? column * width < sight.right() : column == 0;
                    column++) {
                g.tile(image, column * width, row * height, width, height);
            }
        }
    }

    private Image image(Tile tile, Tile.Picture picture, int tint) {
        return Image.of(() -> images.get(picture.image(), tile.style().transparentColor(), tint), tile, picture);
    }

    private void usePixels(Graphics g) {
        g.context.scale(
                1.0 / map.get().cells().unitWidthPx(), 1.0 / map.get().cells().unitHeightPx());
    }

    private void measure(Tile tile) {
        int cellPx = Math.min(map.get().tileWidthPx(), map.get().tileHeightPx());
        int offsetPx = Math.max(
                Math.abs(tile.style().offsetXPx()), Math.abs(tile.style().offsetYPx()));
        for (Tile.Picture picture : tile.pictures()) {
            double sizePx = Math.max(picture.widthPx(), picture.heightPx())
                    * (tile.style().degrees() == 0 ? 1 : 1.5);
            overhang = Math.max(
                    overhang,
                    (Math.max(0, sizePx - cellPx) + offsetPx)
                            / Math.min(
                                    map.get().cells().unitWidthPx(),
                                    map.get().cells().unitHeightPx()));
        }
    }
}
