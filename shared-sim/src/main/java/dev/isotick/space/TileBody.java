package dev.isotick.space;

import dev.isotick.math.Fix;
import dev.isotick.math.Fixed;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;

/**
 * Moves entities through a {@link TileGrid} as boxes of one size. It holds no state, and allocates nothing.
 *
 * <p>A box follows the straight line of its velocity, however fast. When a tile stops it along one axis, it ends flush
 * with that tile, that part of its velocity becomes 0, and it slides on along the other. Only a tile that it is about
 * to enter can stop it, so a box that was put partly inside a wall can come out.
 */
public final class TileBody {
    private static final int MAX_SIZE = Fix.of(256);
    private static final int LIMIT = Fix.of(TileGrid.LIMIT);

    private final Vec2Field position;
    private final Vec2Field velocity;
    private final int width;
    private final int height;

    /** Takes the box's centre, its velocity in tiles per tick, and its size in tiles, as fixed point. */
    public TileBody(Vec2Field position, Vec2Field velocity, @Fixed int width, @Fixed int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIZE) {
            throw new IllegalArgumentException(
                    "a box's sides must be above 0 and at most Fix.of(256), not " + width + " and " + height);
        }
        this.position = position;
        this.velocity = velocity;
        this.width = width;
        this.height = height;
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
        int left = start(position.x(world, entity), width);
        int top = start(position.y(world, entity), height);
        return Touch.of((gap(left, width, -1) == 0 && wall(grid, left - 1, top) ? Touch.LEFT : 0)
                | (gap(left, width, 1) == 0 && wall(grid, left + width, top) ? Touch.RIGHT : 0)
                | (gap(top, height, -1) == 0 && deck(grid, left, top - 1, false) ? Touch.CEILING : 0)
                | (gap(top, height, 1) == 0 && deck(grid, left, top + height, true) ? Touch.FLOOR : 0));
    }

    /** Returns whether any of an entity is inside a solid cell, as of a grid of spikes or water. */
    public boolean overlaps(World world, int entity, TileGrid grid) {
        int left = start(position.x(world, entity), width);
        int top = start(position.y(world, entity), height);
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
        int left = start(position.x(world, entity), width);
        int top = start(position.y(world, entity), height);
        int vx = velocity.x(world, entity);
        int vy = velocity.y(world, entity);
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
        position.set(world, entity, left + signX * lastX + width / 2, top + signY * lastY + height / 2);
        velocity.set(world, entity, lastX < stepsX ? 0 : vx, lastY < stepsY ? 0 : vy);
        return Touch.of(sides);
    }

    /** Returns how many steps along y come strictly before a step along x. */
    private static int stepsBefore(int stepX, int stepsX, int stepsY) {
        int upTo = Fix.mulDiv(stepX, stepsY, stepsX);
        // Both products may wrap, but they differ by a remainder below 2^31, so equal means a tie.
        return upTo > 0 && upTo * stepsX == stepX * stepsY ? upTo - 1 : upTo;
    }

    /** Returns a box's low edge. It covers the half-open range from there, so being flush is not overlapping. */
    private static int start(int centre, int size) {
        return Fix.clamp(centre, size / 2 - LIMIT, LIMIT - size + size / 2) - size / 2;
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
