package dev.isotick.games.skirmish;

import dev.isotick.math.Fix;
import dev.isotick.world.World;

/**
 * The living units, in plain arrays and filed by side and square. It is made afresh for one tick, so it is not state.
 *
 * <p>A {@code Space} would do, but a unit that looks for a foe would then wade through a hundred friends.
 */
final class Census {
    private static final int SQUARE_BITS = 18;
    private static final int COLUMNS = (Fix.of(2 * Skirmish.HALF_WIDTH) >> SQUARE_BITS) + 1;
    private static final int ROWS = (Fix.of(2 * Skirmish.HALF_HEIGHT) >> SQUARE_BITS) + 1;

    /** Distances lose this many bits before they are squared, so that the squares fit an int. */
    private static final int COARSE_BITS = 8;

    final int[] ids;
    final int[] xs;
    final int[] ys;
    final int[] sides;
    int size;

    /** What the last {@link #near} found, as indexes into the arrays. */
    final int[] found;

    /** Chains hold an index plus one, so that a new array is all empty chains. */
    private final int[] heads = new int[Skirmish.SIDES * COLUMNS * ROWS];

    private final int[] next;

    /** For each side and row, a bit for each square that is not empty. Most searches end here. */
    private final int[] occupied = new int[Skirmish.SIDES * ROWS];

    Census(Skirmish game, World world) {
        int most = game.unit.count(world);
        ids = new int[most];
        xs = new int[most];
        ys = new int[most];
        sides = new int[most];
        found = new int[most];
        next = new int[most];
        game.unit.forEach(
                world, (w, unit) -> add(unit, game.pos.x(w, unit), game.pos.y(w, unit), game.side.get(w, unit)));
    }

    /** Finds a side's units within a radius of a point, and returns how many there are. */
    int near(int side, int x, int y, int radius) {
        int count = 0;
        int limit = squared(radius, 0);
        int lastRow = row(y + radius);
        int firstColumn = column(x - radius);
        int lastColumn = column(x + radius);
        int wanted = (2 << lastColumn) - (1 << firstColumn);
        for (int row = row(y - radius); row <= lastRow; row++) {
            int squares = occupied[side * ROWS + row] & wanted;
            for (int column = firstColumn; squares >> column != 0; column++) {
                for (int i = heads[chain(side, row, column)] - 1; i >= 0; i = next[i] - 1) {
                    if (squared(xs[i] - x, ys[i] - y) <= limit) {
                        found[count++] = i;
                    }
                }
            }
        }
        return count;
    }

    /** Returns how many units of other sides are within a radius of a point. */
    int foesNear(int side, int x, int y, int radius) {
        int count = 0;
        for (int other = 0; other < Skirmish.SIDES; other++) {
            count += other == side ? 0 : near(other, x, y, radius);
        }
        return count;
    }

    /** Returns the id of the nearest unit of another side within a radius of one, or {@link World#NONE}. */
    int nearestFoe(int index, int radius) {
        int x = xs[index];
        int y = ys[index];
        int nearest = World.NONE;
        int best = Integer.MAX_VALUE;
        for (int side = 0; side < Skirmish.SIDES; side++) {
            int count = side == sides[index] ? 0 : near(side, x, y, radius);
            for (int i = 0; i < count; i++) {
                int distance = squared(xs[found[i]] - x, ys[found[i]] - y);
                if (distance < best) {
                    best = distance;
                    nearest = ids[found[i]];
                }
            }
        }
        return nearest;
    }

    private void add(int unit, int x, int y, int side) {
        int row = row(y);
        int column = column(x);
        int chain = chain(side, row, column);
        occupied[side * ROWS + row] |= 1 << column;
        ids[size] = unit;
        xs[size] = x;
        ys[size] = y;
        sides[size] = side;
        next[size] = heads[chain];
        heads[chain] = ++size;
    }

    private static int squared(int dx, int dy) {
        return (dx >> COARSE_BITS) * (dx >> COARSE_BITS) + (dy >> COARSE_BITS) * (dy >> COARSE_BITS);
    }

    private static int chain(int side, int row, int column) {
        return (side * ROWS + row) * COLUMNS + column;
    }

    private static int column(int x) {
        return Fix.clamp((x + Skirmish.HALF_WIDTH * Fix.ONE) >> SQUARE_BITS, 0, COLUMNS - 1);
    }

    private static int row(int y) {
        return Fix.clamp((y + Skirmish.HALF_HEIGHT * Fix.ONE) >> SQUARE_BITS, 0, ROWS - 1);
    }
}
