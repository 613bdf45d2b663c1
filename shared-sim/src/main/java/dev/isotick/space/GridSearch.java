package dev.isotick.space;

import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One search outward from a cell, cheapest first. Its time and memory follow the cells that it looks at, not the grid's size. */
final class GridSearch {
    private static final int STRAIGHT = 10;
    private static final int DIAGONAL = 14;
    private static final int[][] SIDES = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    private static final int[][] SQUARE = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    private static final int[][] HEXAGON = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};

    /** A cell that has been reached. {@code from} is the next on the way back to where the search began. */
    static final class Node {
        final GridCell cell;

        @Nullable
        Node from;

        private int cost = Integer.MAX_VALUE;
        private boolean settled;

        Node(GridCell cell) {
            this.cell = cell;
        }
    }

    /** No two have the same order, so the heap's own treatment of ties, which differs between platforms, never counts. */
    private record Offer(Node node, int total, int left, int order) implements Comparable<Offer> {
        @Override
        public int compareTo(Offer other) {
            return total != other.total
                    ? Integer.compare(total, other.total)
                    : left != other.left ? Integer.compare(left, other.left) : Integer.compare(order, other.order);
        }
    }

    /** How many cells it has settled. */
    int looked;
    /** Of those, the nearest to its target. */
    Node nearest;

    private final TileGrid grid;
    private final int[][] steps;
    private final ToIntFunction<GridCell> costs;
    private final @Nullable GridCell target;
    private final Map<Integer, Node> nodes = new HashMap<>();
    private final PriorityQueue<Offer> open = new PriorityQueue<>();
    private int offers;

    /** A cell that costs 0 is shut. With no target it goes every way, and its costs are those of walking toward the start. */
    GridSearch(
            TileGrid grid,
            boolean diagonals,
            ToIntFunction<GridCell> costs,
            GridCell start,
            @Nullable GridCell target) {
        this.grid = grid;
        this.costs = costs;
        this.target = target;
        steps = grid.cells().kind() == CellLayout.Kind.HEXAGONAL ? HEXAGON : diagonals ? SQUARE : SIDES;
        nearest = new Node(start);
        if (grid.has(start)) {
            nodes.put(grid.indexOf(start), nearest);
            offer(nearest, 0, null);
        }
    }

    /** Returns whether it is done: at the target, or with nowhere left to go. */
    boolean run(int mostCells) {
        while (!open.isEmpty() && !(nearest.cell.equals(target) && nearest.settled)) {
            if (looked >= mostCells) {
                return false;
            }
            Offer best = open.remove();
            if (!best.node.settled) {
                best.node.settled = true;
                looked++;
                nearest = best.left < distance(nearest.cell) ? best.node : nearest;
                spreadFrom(best.node);
            }
        }
        return true;
    }

    @Nullable
    Node settled(GridCell cell) {
        Node node = grid.has(cell) ? nodes.get(grid.indexOf(cell)) : null;
        return node != null && node.settled ? node : null;
    }

    /** Returns the cheapest settled cell next to one, as for somebody who has been pushed into a wall. */
    @Nullable
    Node settledBeside(GridCell cell) {
        Node best = null;
        for (int[] step : steps) {
            Node node = settled(grid.cells().moved(cell, step[0], step[1]));
            best = node != null && (best == null || node.cost < best.cost) ? node : best;
        }
        return best;
    }

    private void spreadFrom(Node node) {
        for (int[] step : steps) {
            GridCell next = grid.cells().moved(node.cell, step[0], step[1]);
            boolean diagonal = steps.length == SQUARE.length && step[0] != 0 && step[1] != 0;
            int entering = costs.applyAsInt(next);
            if (entering == 0
                    || (diagonal
                            && (costs.applyAsInt(grid.cells().moved(node.cell, step[0], 0)) == 0
                                    || costs.applyAsInt(grid.cells().moved(node.cell, 0, step[1])) == 0))) {
                continue;
            }
            Node reached = nodes.computeIfAbsent(grid.indexOf(next), unused -> new Node(next));
            int cost = node.cost
                    + (diagonal ? DIAGONAL : STRAIGHT)
                            * (target == null ? Math.max(1, costs.applyAsInt(node.cell)) : entering);
            if (cost < reached.cost) {
                offer(reached, cost, node);
            }
        }
    }

    private void offer(Node node, int cost, @Nullable Node from) {
        node.cost = cost;
        node.from = from;
        int left = distance(node.cell);
        open.add(new Offer(node, cost + left, left, offers++));
    }

    private int distance(GridCell cell) {
        if (target == null) {
            return 0;
        }
        int[] way = grid.cells().axes(cell, target);
        int u = Math.abs(way[0]);
        int v = Math.abs(way[1]);
        return steps.length == HEXAGON.length
                ? STRAIGHT * Math.max(Math.max(u, v), Math.abs(way[0] + way[1]))
                : STRAIGHT * (u + v) - (steps.length == SQUARE.length ? (2 * STRAIGHT - DIAGONAL) * Math.min(u, v) : 0);
    }
}
