package dev.isotick.space;

import dev.isotick.math.Float2;

/** Where the cells of a grid lie in the world, and which are neighbours. */
public final class CellLayout {
    /** Squares of one unit, from the origin. */
    public static final CellLayout SQUARES = new CellLayout(Kind.ORTHOGONAL, 1, 1, 1, 0, false, false);

    /** A map's orientation in Tiled. */
    public enum Kind {
        /** Squares. */
        ORTHOGONAL,
        /** Diamonds, whose columns run down to the right and whose rows run down to the left. */
        ISOMETRIC,
        /** Diamonds, with every other row or column shifted. */
        STAGGERED,
        /** Hexagons, with every other row or column shifted. */
        HEXAGONAL
    }

    private final Kind kind;
    private final int rows;
    private final int widthPx;
    private final int heightPx;
    private final boolean shiftsColumns;
    private final int shiftsEven;
    /** The size of a cell's box, and how far its slanted sides reach into that. All in pixels. */
    private final int boxX;

    private final int boxY;
    private final int slantX;
    private final int slantY;
    private final int sideX;
    private final int sideY;

    CellLayout(Kind kind, int rows, int widthPx, int heightPx, int sidePx, boolean shiftsColumns, boolean shiftsEven) {
        this.kind = kind;
        this.rows = rows;
        this.widthPx = widthPx;
        this.heightPx = heightPx;
        this.shiftsColumns = shiftsColumns && isShifted();
        this.shiftsEven = shiftsEven ? 1 : 0;
        boxX = isShifted() ? Math.max(2, widthPx & ~1) : widthPx;
        boxY = isShifted() ? Math.max(2, heightPx & ~1) : heightPx;
        slantX = (boxX - (shiftsColumns ? sidePx : 0)) / 2;
        slantY = (boxY - (shiftsColumns ? 0 : sidePx)) / 2;
        sideX = shiftsColumns ? sidePx : 0;
        sideY = shiftsColumns ? 0 : sidePx;
    }

    /** Returns its orientation. */
    public Kind kind() {
        return kind;
    }

    /** Returns how many pixels of the art make a world unit across: one cell's width. */
    public int unitWidthPx() {
        return widthPx;
    }

    /** Returns how many make a unit down. An orthogonal cell is one unit high; the other kinds keep their proportions. */
    public int unitHeightPx() {
        return kind == Kind.ORTHOGONAL ? heightPx : widthPx;
    }

    /** Returns the middle of a cell. */
    public Float2 center(int column, int row) {
        return new Float2((float) ((leftPx(column, row) + boxX / 2.0) / unitWidthPx()), (float)
                ((topPx(column, row) + boxY / 2.0) / unitHeightPx()));
    }

    /** Returns the middle of a cell. */
    public Float2 center(GridCell cell) {
        return center(cell.column(), cell.row());
    }

    /** Returns the cell that a position is in, which may be off the grid. */
    public GridCell cellAt(Float2 position) {
        double x = (double) position.x() * unitWidthPx();
        double y = (double) position.y() * unitHeightPx();
        if (kind == Kind.ORTHOGONAL) {
            return new GridCell((int) Math.floor(position.x()), (int) Math.floor(position.y()));
        } else if (kind == Kind.ISOMETRIC) {
            double across = x / widthPx - rows / 2.0;
            return new GridCell((int) Math.floor(y / heightPx + across), (int) Math.floor(y / heightPx - across));
        }
        // Boxes overlap only along the shifted axis, so it is in this line of cells or in the one before.
        int line = (int) Math.floor(shiftsColumns ? x / (slantX + sideX) : y / (slantY + sideY));
        GridCell cell = inLine(line, x, y);
        double intoX = x - leftPx(cell.column(), cell.row());
        double intoY = y - topPx(cell.column(), cell.row());
        boolean inCorner = shiftsColumns
                ? intoX * slantY < Math.abs(intoY - slantY) * slantX
                : intoY * slantX < Math.abs(intoX - slantX) * slantY;
        return inCorner ? inLine(line - 1, x, y) : cell;
    }

    /** Returns the left edge of a cell's box, in the art's pixels. */
    public double leftPx(int column, int row) {
        return switch (kind) {
            case ORTHOGONAL -> (double) column * widthPx;
            case ISOMETRIC -> (column - row + rows - 1) * (widthPx / 2.0);
            case STAGGERED, HEXAGONAL ->
                shiftsColumns ? (double) column * (slantX + sideX) : (double) column * boxX + shift(row) * slantX;
        };
    }

    /** Returns its top edge. */
    public double topPx(int column, int row) {
        return switch (kind) {
            case ORTHOGONAL -> (double) row * heightPx;
            case ISOMETRIC -> (column + row) * (heightPx / 2.0);
            case STAGGERED, HEXAGONAL ->
                shiftsColumns ? (double) row * boxY + shift(column) * slantY : (double) row * (slantY + sideY);
        };
    }

    /** Returns the height of a cell's box. */
    public int cellHeightPx() {
        return boxY;
    }

    /** Returns a cell's corners, clockwise, as x and y in half pixels from its box's top left. */
    int[] outline() {
        int x = 2 * slantX;
        int y = 2 * slantY;
        return switch (kind) {
            case ORTHOGONAL -> new int[] {0, 0, 2 * boxX, 0, 2 * boxX, 2 * boxY, 0, 2 * boxY};
            case ISOMETRIC -> new int[] {boxX, 0, 2 * boxX, boxY, boxX, 2 * boxY, 0, boxY};
            case STAGGERED, HEXAGONAL ->
                shiftsColumns
                        ? new int[] {x, 0, x + 2 * sideX, 0, 2 * (x + sideX), y, x + 2 * sideX, 2 * y, x, 2 * y, 0, y}
                        : new int[] {x, 0, 2 * x, y, 2 * x, y + 2 * sideY, x, 2 * (y + sideY), 0, y + 2 * sideY, 0, y};
        };
    }

    /** Returns the cell some steps away along two axes on which all neighbours are one step: see {@link #axes}. */
    GridCell moved(GridCell from, int stepsU, int stepsV) {
        if (!isShifted()) {
            return new GridCell(from.column() + stepsU, from.row() + stepsV);
        }
        int lines = kind == Kind.HEXAGONAL ? stepsV : stepsU + stepsV;
        int line = lineOf(from) + lines;
        int along = slanted(from) + (kind == Kind.HEXAGONAL ? stepsU : -stepsV) + ((line + shiftsEven) >> 1);
        return shiftsColumns ? new GridCell(line, along) : new GridCell(along, line);
    }

    /** Returns the steps from one cell to another. Diamonds are a grid of squares, turned; on hexagons (1, -1) is one step too. */
    int[] axes(GridCell from, GridCell to) {
        if (!isShifted()) {
            return new int[] {to.column() - from.column(), to.row() - from.row()};
        }
        int lines = lineOf(to) - lineOf(from);
        int along = slanted(to) - slanted(from);
        return kind == Kind.HEXAGONAL ? new int[] {along, lines} : new int[] {along + lines, -along};
    }

    private int lineOf(GridCell cell) {
        return shiftsColumns ? cell.column() : cell.row();
    }

    /** Returns a cell's place in its line, counted as if every line were shifted half a cell on from the last. */
    private int slanted(GridCell cell) {
        return (shiftsColumns ? cell.row() : cell.column()) - ((lineOf(cell) + shiftsEven) >> 1);
    }

    private GridCell inLine(int line, double x, double y) {
        return shiftsColumns
                ? new GridCell(line, (int) Math.floor((y - shift(line) * slantY) / boxY))
                : new GridCell((int) Math.floor((x - shift(line) * slantX) / boxX), line);
    }

    private int shift(int line) {
        return (line & 1) ^ shiftsEven;
    }

    private boolean isShifted() {
        return kind == Kind.STAGGERED || kind == Kind.HEXAGONAL;
    }
}
