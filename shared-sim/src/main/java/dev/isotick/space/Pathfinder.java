package dev.isotick.space;

import dev.isotick.internal.store.Store;
import dev.isotick.math.Float2;
import dev.isotick.world.Float2Field;
import dev.isotick.world.Query;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds ways through the cells of a grid that are not solid. Declare it once, as a field of the game. Its answers depend only on
 * state and on what the tick has asked so far, never on what it has kept from earlier ticks.
 */
public final class Pathfinder {
    private static final int MAX_COST = 100;
    private static final int MAX_CELLS = 1 << 20;

    private final Supplier<TileGrid> grid;
    private final Function<Store, Memory> key;
    private boolean diagonals = true;
    private IntBinaryOperator costs = (column, row) -> 1;
    private @Nullable Query blockers;
    private @Nullable Float2Field blockerPosition;
    private int pathCellsPerTick = 5_000;
    private int flowCells = 20_000;
    private int flowsPerTick = 4;

    /** Takes the asset that holds the grid, or anything else that always gives the same one. */
    public Pathfinder(Supplier<TileGrid> grid) {
        this.grid = grid;
        key = store -> new Memory();
    }

    /** Keeps to a cell's four sides. Unless told it goes diagonally too, but never past a corner. Hexagons have six ways either way. */
    public Pathfinder withoutDiagonals() {
        diagonals = false;
        return this;
    }

    /** Sets what it costs to enter the cell in a column and a row, from 1 to 100. It must not read the world. */
    public Pathfinder costs(IntBinaryOperator ofCell) {
        costs = ofCell;
        return this;
    }

    /** Has each of some entities, such as towers or doors, shut the cell that it is in when the tick first asks. */
    public Pathfinder blockedBy(Query entities, Float2Field position) {
        blockers = entities;
        blockerPosition = position;
        return this;
    }

    /**
     * Sets how many cells all of a tick's paths may look at; 5,000 unless told. Past that a path is
     * {@code OUT_OF_TIME}, and leads as near as it got.
     */
    public Pathfinder pathLimit(int cellsPerTick) {
        pathCellsPerTick = checked("a tick's cells", cellsPerTick, MAX_CELLS);
        return this;
    }

    /** Sets how many cells a flow covers, nearest first, and how many goals a tick may ask about; 20,000 and 4 unless told. */
    public Pathfinder flowLimit(int cells, int goalsPerTick) {
        flowCells = checked("a flow's cells", cells, MAX_CELLS);
        flowsPerTick = checked("a tick's goals", goalsPerTick, 256);
        return this;
    }

    /** Returns the cheapest way from one cell to another. */
    public GridPath path(World world, GridCell from, GridCell to) {
        Memory memory = refreshed(world);
        GridSearch search = new GridSearch(grid.get(), diagonals, cell -> cost(memory, cell), from, to);
        boolean done = search.run(pathCellsPerTick - memory.pathCells);
        memory.pathCells += search.looked;
        List<GridCell> cells = new ArrayList<>();
        for (GridSearch.Node node = search.nearest; node.from != null; node = node.from) {
            cells.add(node.cell);
        }
        Collections.reverse(cells);
        return new GridPath(
                search.nearest.cell.equals(to)
                        ? GridPath.Outcome.FOUND
                        : done ? GridPath.Outcome.NO_WAY : GridPath.Outcome.OUT_OF_TIME,
                cells);
    }

    /**
     * Returns the direction in which to go from a position toward a goal. One search serves a whole crowd, for as long as the goal
     * stays in its cell. It is zero at the goal, where the flow does not reach, and for more goals than a tick may have.
     */
    public Float2 flow(World world, Float2 position, Float2 goal) {
        CellLayout cells = grid.get().cells();
        GridSearch field = flowTo(refreshed(world), cells.cellAt(goal));
        GridCell here = cells.cellAt(position);
        if (field == null) {
            return Float2.ZERO;
        }
        GridSearch.Node node = field.settled(here);
        GridSearch.Node next = node == null ? field.settledBeside(here) : node.from;
        return node == null && next == null
                ? Float2.ZERO
                : (next == null ? goal : cells.center(next.cell))
                        .minus(position)
                        .normalised();
    }

    /** A goal counts against the tick whether or not its flow was kept, or a client that joined late would get other answers. */
    private @Nullable GridSearch flowTo(Memory memory, GridCell goal) {
        if (!memory.goals.contains(goal)) {
            if (memory.goals.size() == flowsPerTick) {
                return null;
            }
            memory.goals.add(goal);
            GridSearch field = memory.flows.remove(goal);
            if (field == null) {
                field = new GridSearch(grid.get(), diagonals, cell -> cost(memory, cell), goal, null);
                field.run(flowCells);
            }
            memory.flows.put(goal, field);
            if (memory.flows.size() > 2 * flowsPerTick) {
                memory.flows.remove(memory.flows.keySet().iterator().next());
            }
        }
        return memory.flows.get(goal);
    }

    /** A computer player asks between ticks, on the host alone. Each such question has a tick's limits to itself. */
    private Memory refreshed(World world) {
        Store store = WorldAccess.store(world);
        Memory memory = store.attachment(key);
        if (!store.open || memory.run != store.runs) {
            memory.run = store.open ? store.runs : -1;
            memory.pathCells = 0;
            memory.goals.clear();
            Set<Integer> shut = shutCells(world);
            if (shut.size() != memory.shut.size() || !shut.containsAll(memory.shut)) {
                memory.shut = shut;
                memory.flows.clear();
            }
        }
        return memory;
    }

    private Set<Integer> shutCells(World world) {
        Set<Integer> shut = new HashSet<>();
        if (blockers != null && blockerPosition != null) {
            for (int e = blockers.first(world); e != World.NONE; e = blockers.next(world, e)) {
                GridCell cell = grid.get().cells().cellAt(blockerPosition.get(world, e));
                if (grid.get().has(cell)) {
                    shut.add(grid.get().indexOf(cell));
                }
            }
        }
        return shut;
    }

    private int cost(Memory memory, GridCell cell) {
        TileGrid tiles = grid.get();
        boolean open = tiles.has(cell)
                && tiles.at(cell.column(), cell.row()) != TileGrid.Cell.SOLID
                && !memory.shut.contains(tiles.indexOf(cell));
        return open ? checked("a cell's cost", costs.applyAsInt(cell.column(), cell.row()), MAX_COST) : 0;
    }

    private static int checked(String what, int value, int most) {
        if (value < 1 || value > most) {
            throw new IllegalArgumentException(what + " must be 1 to " + most + ", not " + value);
        }
        return value;
    }

    /** What one world's tick has asked, and the flows that are still true. */
    private static final class Memory {
        final List<GridCell> goals = new ArrayList<>();
        /** The one that was asked for longest ago is first. */
        final Map<GridCell, GridSearch> flows = new LinkedHashMap<>();

        Set<Integer> shut = new HashSet<>();
        int run = -1;
        int pathCells;
    }
}
