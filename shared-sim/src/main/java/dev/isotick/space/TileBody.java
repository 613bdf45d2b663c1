package dev.isotick.space;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Fix;
import dev.isotick.math.Fixed;
import dev.isotick.world.Float2Field;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;

/**
 * Moves entities through a {@link TileGrid} as boxes of one size. It holds no state, and allocates nothing.
 *
 * <p>A box follows the straight line of its velocity, however fast. When a tile stops it along one axis, it ends flush
 * with that tile, that part of its velocity becomes 0, and it slides on along the other. Only a tile that it is about
 * to enter can stop it, so a box that was put partly inside a wall can come out. It moves in 65,536ths of a tile.
 */
public final class TileBody {
    private static final int MAX_SIZE = Fix.of(256);
    private static final int LIMIT = Fix.of(TileGrid.LIMIT);

    private final FieldInfo position;
    private final FieldInfo velocity;
    private final int width;
    private final int height;

    /** How many of the smallest steps, 65,536ths of a tile, make one of the fields' values. */
    private final double stepsPerValue;

    /** Takes the box's centre, its velocity in tiles per tick, and its size in tiles. */
    public TileBody(Float2Field position, Float2Field velocity, float width, float height) {
        this(position, velocity, width, height, 1);
    }

    /** Takes the same for a world in other units, such as pixels, of which a tile is {@code tileSize} wide and high. */
    public TileBody(Float2Field position, Float2Field velocity, float width, float height, float tileSize) {
        this(WorldAccess.info(position), WorldAccess.info(velocity), width, height, Fix.ONE / (double) tileSize);
    }

    /** Takes the box's centre, its velocity in tiles per tick, and its size in tiles, as fixed point. */
    public TileBody(Vec2Field position, Vec2Field velocity, @Fixed int width, @Fixed int height) {
        this(WorldAccess.info(position), WorldAccess.info(velocity), width, height, 1);
    }

    private TileBody(FieldInfo position, FieldInfo velocity, double width, double height, double stepsPerValue) {
        this.position = position;
        this.velocity = velocity;
        this.stepsPerValue = stepsPerValue;
        this.width = steps(width);
        this.height = steps(height);
        if (Math.min(this.width, this.height) < 1
                || Math.max(this.width, this.height) > MAX_SIZE
                || !(stepsPerValue > 0)) {
            throw new IllegalArgumentException("a box's sides must be above 0 and at most 256 tiles, not " + this.width
                    + " and " + this.height + " 65,536ths");
        }
    }

    /** Moves an entity by its velocity, and returns the sides on which it was stopped. */
    public Touch move(World world, int entity, TileGrid grid) {
        return sweep(world, entity, grid, true);
    }

    /** Does as {@link #move}, but falls through one-way tiles. */
    public Touch drop(World world, int entity, TileGrid grid) {
        return sweep(world, entity, grid, false);
    }

    /** Returns the sides on which an entity is flush with something that would stop it. */
    public Touch touching(World world, int entity, TileGrid grid) {
        int left = start(world, entity, 0, width);
        int top = start(world, entity, 1, height);
        return Touch.of((gap(left, width, -1) == 0 && wall(grid, left - 1, top) ? Touch.LEFT : 0)
                | (gap(left, width, 1) == 0 && wall(grid, left + width, top) ? Touch.RIGHT : 0)
                | (gap(top, height, -1) == 0 && deck(grid, left, top - 1, false) ? Touch.CEILING : 0)
                | (gap(top, height, 1) == 0 && deck(grid, left, top + height, true) ? Touch.FLOOR : 0));
    }

    /** Returns whether any of an entity is inside a solid cell, as of a grid of spikes or water. */
    public boolean overlaps(World world, int entity, TileGrid grid) {
        int left = start(world, entity, 0, width);
        int top = start(world, entity, 1, height);
        for (int row = Fix.floor(top); row <= Fix.floor(top + height - 1); row++) {
            if (deck(grid, left, Fix.of(row), false)) {
                return true;
            }
        }
        return false;
    }

    /**
     * The path is a staircase of the smallest steps: the i-th of n along an axis comes at time i / n, and x goes first
     * in a tie. Only a step that takes the leading edge into a new column or row can be stopped, so only those are
     * visited.
     */
    private Touch sweep(World world, int entity, TileGrid grid, boolean landsOnOneWay) {
        int left = start(world, entity, 0, width);
        int top = start(world, entity, 1, height);
        int vx = speed(world, entity, 0);
        int vy = speed(world, entity, 1);
        int signX = vx < 0 ? -1 : 1;
        int signY = vy < 0 ? -1 : 1;
        int stepsX = Fix.abs(vx);
        int stepsY = Fix.abs(vy);
        int lastX = stepsX;
        int lastY = stepsY;
        int nextX = gap(left, width, signX) + 1;
        int nextY = gap(top, height, signY) + 1;
        int sides = 0;
        while (nextX <= lastX || nextY <= lastY) {
            if (nextX <= lastX && (nextY > lastY || nextX <= Fix.mulDiv(nextY, stepsX, stepsY))) {
                int y = top + signY * Math.min(lastY, stepsBefore(nextX, stepsX, stepsY));
                if (wall(grid, vx < 0 ? left - nextX : left + width - 1 + nextX, y)) {
                    lastX = nextX - 1;
                    sides |= vx < 0 ? Touch.LEFT : Touch.RIGHT;
                }
                nextX += Fix.ONE;
            } else {
                int x = left + signX * Math.min(lastX, Fix.mulDiv(nextY, stepsX, stepsY));
                if (deck(grid, x, vy < 0 ? top - nextY : top + height - 1 + nextY, landsOnOneWay && vy > 0)) {
                    lastY = nextY - 1;
                    sides |= vy < 0 ? Touch.CEILING : Touch.FLOOR;
                }
                nextY += Fix.ONE;
            }
        }
        Store store = WorldAccess.store(world);
        store.write(
                entity,
                store.find(entity, position),
                cell(left + signX * lastX + width / 2),
                cell(top + signY * lastY + height / 2));
        int at = store.find(entity, velocity);
        store.write(entity, at, lastX < stepsX ? 0 : store.cells[at], lastY < stepsY ? 0 : store.cells[at + 1]);
        return Touch.of(sides);
    }

    /** Returns how many steps along y come strictly before a step along x. */
    private static int stepsBefore(int stepX, int stepsX, int stepsY) {
        int upTo = Fix.mulDiv(stepX, stepsY, stepsX);
        // Both products may wrap, but they differ by a remainder below 2^31, so equal means a tie.
        return upTo > 0 && upTo * stepsX == stepX * stepsY ? upTo - 1 : upTo;
    }

    /** Returns a box's low edge. It covers the half-open range from there, so being flush is not overlapping. */
    private int start(World world, int entity, int axis, int size) {
        double centre = Vectors.value(world, entity, position, axis);
        int start = Fix.clamp(steps(centre), size / 2 - LIMIT, LIMIT - size + size / 2) - size / 2;

        // Far out, floats are several steps apart. A box that was left flush must not be found inside the wall.
        int slack = position.numbers.floating ? steps(Math.ulp((float) centre) / 2) : 0;
        int lowEdgeOff = (short) start;
        int highEdgeOff = (short) (start + size);
        if (Math.abs(highEdgeOff) <= slack && (highEdgeOff > 0 || Math.abs(lowEdgeOff) > slack)) {
            return start - highEdgeOff;
        }
        return Math.abs(lowEdgeOff) <= slack ? start - lowEdgeOff : start;
    }

    private int speed(World world, int entity, int axis) {
        return steps(Vectors.value(world, entity, velocity, axis));
    }

    private int steps(double value) {
        return (int) Math.floor(value * stepsPerValue + 0.5);
    }

    private int cell(int steps) {
        return position.numbers.cell(steps / stepsPerValue);
    }

    /** Returns how far the leading edge is from the next line of the grid. */
    private static int gap(int start, int size, int sign) {
        return (sign < 0 ? start : -(start + size)) & (Fix.ONE - 1);
    }

    /** Returns whether the column at x is solid anywhere beside the box. */
    private boolean wall(TileGrid grid, int x, int top) {
        for (int row = Fix.floor(top); row <= Fix.floor(top + height - 1); row++) {
            if (grid.at(Fix.floor(x), row) == TileGrid.Cell.SOLID) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the row at y stops the box anywhere along its width. */
    private boolean deck(TileGrid grid, int left, int y, boolean oneWayStops) {
        for (int column = Fix.floor(left); column <= Fix.floor(left + width - 1); column++) {
            TileGrid.Cell cell = grid.at(column, Fix.floor(y));
            if (cell == TileGrid.Cell.SOLID || (oneWayStops && cell == TileGrid.Cell.ONE_WAY)) {
                return true;
            }
        }
        return false;
    }
}
