package dev.isotick.internal.tiled;

import dev.isotick.internal.assets.CompactMap;
import dev.isotick.math.Fix;
import dev.isotick.space.CellLayout;
import dev.isotick.space.SpaceAccess;
import dev.isotick.space.TileGrid;
import java.awt.geom.AffineTransform;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A map's size and grid. The first column and row are what Tiled calls those that are 0 here. */
record MapFacts(
        CellLayout.Kind kind,
        int width,
        int height,
        int tileWidth,
        int tileHeight,
        int sidePx,
        boolean shiftsColumns,
        boolean shiftsEven,
        int firstColumn,
        int firstRow) {
    static MapFacts of(Piece map, CellData.@Nullable Bounds used) {
        String orientation = map.text("orientation", "orthogonal");
        CellLayout.Kind kind = Stream.of(CellLayout.Kind.values())
                .filter(each -> each.name().equalsIgnoreCase(orientation))
                .findAny()
                .orElse(CellLayout.Kind.ORTHOGONAL);
        if (!kind.name().equalsIgnoreCase(orientation)) {
            map.fault("is " + orientation + ": set its Orientation to orthogonal, isometric, staggered or hexagonal");
        }
        boolean shifted = kind == CellLayout.Kind.STAGGERED || kind == CellLayout.Kind.HEXAGONAL;
        int column = used == null ? 0 : first(used.left(), used.right());
        int row = used == null ? 0 : first(used.top(), used.bottom());
        if (used != null && Math.max(used.right() - column, used.bottom() - row) > TileGrid.MAX_SIDE) {
            map.fault("has tiles over " + TileGrid.MAX_SIDE + " cells apart: erase those that lie far off");
        }
        return new MapFacts(
                kind,
                used == null ? map.whole("width", 1, TileGrid.MAX_SIDE) : Math.max(1, used.right() - column),
                used == null ? map.whole("height", 1, TileGrid.MAX_SIDE) : Math.max(1, used.bottom() - row),
                map.whole("tilewidth", 1, Tileset.MAX_PX),
                map.whole("tileheight", 1, Tileset.MAX_PX),
                kind == CellLayout.Kind.HEXAGONAL ? (int) map.whole("hexsidelength", 0, Tileset.MAX_PX, 0) : 0,
                shifted && map.text("staggeraxis", "y").equals("x"),
                shifted && map.text("staggerindex", "odd").equals("even"),
                column,
                row);
    }

    CellLayout cells() {
        return SpaceAccess.newCellLayout(kind, height, tileWidth, tileHeight, sidePx, shiftsColumns, shiftsEven);
    }

    /** Returns what takes the place of an object, as Tiled has it, to pixels of the map's picture. */
    AffineTransform toPicture() {
        CellLayout cells = cells();
        AffineTransform place = AffineTransform.getTranslateInstance(
                cells.leftPx(0, 0) - cells.leftPx(firstColumn, firstRow),
                cells.topPx(0, 0) - cells.topPx(firstColumn, firstRow));
        if (kind == CellLayout.Kind.ISOMETRIC) {
            // There, objects are measured along the map's axes, in cells' heights.
            double across = tileWidth / (2.0 * tileHeight);
            place.concatenate(new AffineTransform(across, 0.5, -across, 0.5, height * (tileWidth / 2.0), 0));
        }
        return place;
    }

    /**
     * Returns how far an infinite map's picture has been moved along one axis, in fixed point. Tiled lays an isometric one out by the
     * height that it was made with, whatever it has grown to.
     */
    long shift(boolean across, int savedHeight) {
        CellLayout cells = cells();
        double pixels = across
                ? cells.leftPx(0, 0)
                        - cells.leftPx(firstColumn, firstRow)
                        + (kind == CellLayout.Kind.ISOMETRIC ? (height - savedHeight) * (tileWidth / 2.0) : 0)
                : cells.topPx(0, 0) - cells.topPx(firstColumn, firstRow);
        return Math.round(pixels * Fix.ONE / (across ? cells.unitWidthPx() : cells.unitHeightPx()));
    }

    void write(CompactMap.Writer out) {
        out.whole(width)
                .whole(height)
                .whole(tileWidth)
                .whole(tileHeight)
                .whole(kind.ordinal())
                .whole(sidePx)
                .flag(shiftsColumns)
                .flag(shiftsEven)
                .whole(firstColumn)
                .whole(firstRow);
    }

    /** Cells keep their numbers where they can. Otherwise they move by an even count, which keeps the same lines shifted. */
    private static int first(int least, int end) {
        return least >= 0 && end <= TileGrid.MAX_SIDE ? 0 : least & ~1;
    }
}
