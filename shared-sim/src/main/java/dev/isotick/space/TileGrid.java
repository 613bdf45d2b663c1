package dev.isotick.space;

/**
 * Which tiles of a level stop a {@link TileBody}. It never changes. A tile is one unit square, the first has its top
 * left corner at the origin, and y points down. The four edges are walls until they are opened.
 */
public final class TileGrid {
    /** The most tiles along a side. */
    public static final int MAX_SIDE = 8192;

    /** Even past an open edge there is a wall this many tiles from the origin, so that no position overflows. */
    static final int LIMIT = 16_000;

    private static final int ABOVE = 1;
    private static final int BELOW = 2;
    private static final int SIDES = 4;

    private final int width;
    private final int height;
    private final Cell[] cells;
    private final int openEdges;
    private final CellLayout layout;

    private TileGrid(int width, int height, Cell[] cells, int openEdges, CellLayout layout) {
        this.layout = layout;
        this.width = width;
        this.height = height;
        this.cells = cells;
        this.openEdges = openEdges;
    }

    /** Returns a grid of so many columns and rows, asking once what each cell is. */
    public static TileGrid of(int width, int height, Plan plan) {
        if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "a grid has 1 to " + MAX_SIDE + " tiles a side, not " + width + " by " + height);
        }
        Cell[] cells = new Cell[width * height];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = plan.at(i % width, i / width);
        }
        return new TileGrid(width, height, cells, 0, CellLayout.SQUARES);
    }

    /** Returns the same grid with no ceiling over it. */
    public TileGrid openAbove() {
        return new TileGrid(width, height, cells, openEdges | ABOVE, layout);
    }

    /** Returns the same grid with no floor under it. */
    public TileGrid openBelow() {
        return new TileGrid(width, height, cells, openEdges | BELOW, layout);
    }

    /** Returns the same grid with no walls to its left and right. */
    public TileGrid openAtSides() {
        return new TileGrid(width, height, cells, openEdges | SIDES, layout);
    }

    /** Returns the same grid with its cells laid out as a map's are. Only a {@link Pathfinder} heeds that. */
    public TileGrid laidOut(CellLayout cellLayout) {
        return new TileGrid(width, height, cells, openEdges, cellLayout);
    }

    /** Returns where its cells lie. */
    public CellLayout cells() {
        return layout;
    }
    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Returns a cell. All that lies beyond a closed edge is solid, so nothing gets round the end of one. */
    public Cell at(int column, int row) {
        int beyond = (column < 0 || column >= width ? SIDES : 0) | (row < 0 ? ABOVE : row >= height ? BELOW : 0);
        if (beyond == 0) {
            return cells[row * width + column];
        }
        boolean near = column >= -LIMIT && column < LIMIT && row >= -LIMIT && row < LIMIT;
        return near && (beyond & ~openEdges) == 0 ? Cell.EMPTY : Cell.SOLID;
    }

    boolean has(GridCell cell) {
        return cell.column() >= 0 && cell.column() < width && cell.row() >= 0 && cell.row() < height;
    }

    int indexOf(GridCell cell) {
        return cell.row() * width + cell.column();
    }
    /** What a tile does to a box. */
    public enum Cell {
        /** Nothing. */
        EMPTY,
        /** It stops a box from every side. */
        SOLID,
        /** It stops only a box that comes down on its top. */
        ONE_WAY
    }

    /** Says what each cell of a new grid is. */
    @FunctionalInterface
    public interface Plan {
        /** Returns one cell. */
        Cell at(int column, int row);
    }
}
