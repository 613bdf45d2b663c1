package dev.isotick.level;

import dev.isotick.physics.Shape;
import dev.isotick.space.CellLayout;
import dev.isotick.space.SpaceAccess;
import dev.isotick.space.TileGrid;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A layer of tiles, as large as its map. */
public final class TileLayer extends MapLayer {
    private final CellLayout cells;
    private final int width;
    private final int height;
    private final @Nullable Tile[] tiles;

    TileLayer(MapDecoder map, CellLayout cells, int width, int height) {
        super(map);
        this.cells = cells;
        this.width = width;
        this.height = height;
        tiles = new Tile[width * height];
        for (int at = 0; at < tiles.length; ) {
            // A run of one tile, or below 0, of empty cells.
            int run = map.in.whole();
            Arrays.fill(tiles, at, at + Math.abs(run), run < 0 ? null : map.tile());
            at += Math.max(1, Math.abs(run));
        }
    }

    /** Returns the tile in a cell, or null if the cell is empty or off the map. */
    public @Nullable Tile at(int column, int row) {
        return column < 0 || row < 0 || column >= width || row >= height ? null : tiles[row * width + column];
    }

    /** Returns a new grid in which every tile is solid. */
    public TileGrid grid() {
        return grid(tile -> TileGrid.Cell.SOLID);
    }

    /** Returns a new grid, asking what each tile does to a box or to a path. */
    public TileGrid grid(Function<Tile, TileGrid.Cell> kinds) {
        return TileGrid.of(width, height, (column, row) -> {
                    Tile tile = at(column, row);
                    return tile == null ? TileGrid.Cell.EMPTY : kinds.apply(tile);
                })
                .laidOut(cells);
    }

    /**
     * Returns its tiles' collision shapes as walls, with those that meet made one, so that nothing snags between them. The tiles of a
     * tileset that has no collision shapes at all fill their cells.
     */
    public Shape shape() {
        return shape(tile -> TileGrid.Cell.SOLID);
    }

    /** Does the same, asking what each tile does. One that is one-way keeps only its tops. */
    public Shape shape(Function<Tile, TileGrid.Cell> kinds) {
        Walls walls = new Walls(2 * cells.unitWidthPx(), 2 * cells.unitHeightPx(), offset());
        Solid wholeCell = new Solid(true, SpaceAccess.outline(cells));
        for (int at = 0; at < tiles.length; at++) {
            Tile tile = tiles[at];
            if (tile != null) {
                TileGrid.Cell kind = kinds.apply(tile);
                int x = (int) (2 * cells.leftPx(at % width, at / width));
                int y = (int) (2 * cells.topPx(at % width, at / width));
                if (tile.fillsCell) {
                    walls.add(wholeCell, x, y, kind);
                }
                for (Solid solid : tile.solids) {
                    walls.add(solid, x, y + 2 * cells.cellHeightPx(), kind);
                }
            }
        }
        return walls.toShape();
    }
}
