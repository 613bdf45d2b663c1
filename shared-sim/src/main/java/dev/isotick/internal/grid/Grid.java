package dev.isotick.internal.grid;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.store.Changes;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Fix;
import java.util.Arrays;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A hashed grid over the circles or spheres of one world, kept up to date from the rows that change.
 *
 * <p>Its chains are in whatever order history left them, and its reach depends on the largest body it ever saw.
 * Neither may show in a result: callers test each candidate exactly, and sort what is left by slot.
 */
public final class Grid {
    private static final int END = -1;

    /** A grid with no cell size looks at how well its cells suit the queries after so many. */
    private static final int QUERIES_PER_FIT = 64;

    /** Past this column, all are one. */
    private static final int LAST_COLUMN = 1 << 29;

    /** Coordinates, radii and distances are values of this kind. */
    public final Numbers numbers;

    /** For each slot: the cells of x, y, z and radius as last read. */
    private final int[] bodies;

    private final Store store;
    private final Changes changes;
    private final IntConsumer reread = this::reread;
    private final int dimensions;
    private final boolean fitsItself;
    private final int[] positionOffsets;
    private final int[] radiusOffsets;
    private final int[] heads;
    private final int[] next;
    private final int[] previous;
    private final int[] buckets;
    private final RowShape[] shapes;
    private @Nullable Pairs pairs;
    private int members;
    private int largestRadius;

    /** A cell is 2 to this power wide. */
    private int shift;

    private double cellsPerValue;
    private int queries;

    /** By how many powers of two the queries since the last fit were wider than a cell, in all. */
    private int misfit;

    /** Cells are {@code cellSize} wide, rounded down to a power of two. With 0, they follow the size of the queries. */
    public Grid(Store store, RowShape[] shapes, FieldInfo position, @Nullable FieldInfo radius, double cellSize) {
        this.store = store;
        this.shapes = shapes;
        changes = new Changes(store);
        dimensions = position.lanes;
        numbers = position.numbers;
        fitsItself = cellSize == 0;
        resize(fitsItself ? 1 : Math.getExponent((float) cellSize));
        positionOffsets = new int[store.layout.shapes.size()];
        radiusOffsets = new int[positionOffsets.length];
        int capacity = 1;
        for (RowShape shape : shapes) {
            positionOffsets[shape.index] = position.offsetIn(shape);
            radiusOffsets[shape.index] = radius != null && radius.isIn(shape) ? radius.offsetIn(shape) : 0;
            capacity += shape.endSlot - shape.firstSlot;
        }
        heads = new int[2 << BitWriter.width(capacity)];
        Arrays.fill(heads, END);
        int slots = store.layout.slots;
        bodies = new int[4 * slots];
        next = new int[slots];
        previous = new int[slots];
        buckets = new int[slots];
        Arrays.fill(buckets, END);
    }

    /** Catches up with the world. Call it before each query. */
    public void refresh() {
        changes.drain(reread);
    }

    /** Returns a bound on every member's radius. */
    public double largestRadius() {
        return numbers.value(largestRadius);
    }

    public double x(int slot) {
        return numbers.value(bodies[4 * slot]);
    }

    public double y(int slot) {
        return numbers.value(bodies[4 * slot + 1]);
    }

    public double radius(int slot) {
        return numbers.value(bodies[4 * slot + 3]);
    }

    /** Adds the slot of each member whose centre is within {@code reach} of a flat box, and some more. */
    public void inBox(double minX, double minY, double maxX, double maxY, double reach, IntList found) {
        fit(Math.max(maxX - minX, maxY - minY) / 2 + reach);
        collect(
                column(minX - reach),
                column(maxX + reach),
                column(minY - reach),
                column(maxY + reach),
                0,
                0,
                null,
                found);
    }

    /** Adds the slot of each member that touches a circle or sphere, and no other, in no particular order. */
    public void touching(double x, double y, double z, double radius, IntList found) {
        touching(x, y, z, radius, null, found);
    }

    /** Does the same, but may pass over the slots whose bits are set in {@code known}, which spares reading them. */
    public void touching(double x, double y, double z, double radius, int @Nullable [] known, IntList found) {
        // Fixed point rounds a distance down, and floats round all that leads to it.
        double reach = (radius + largestRadius()) * (1 + 0x1p-40);
        boolean flat = dimensions == 2;
        int kept = found.size();
        fit(reach);
        collect(
                column(x - reach),
                column(x + reach),
                column(y - reach),
                column(y + reach),
                flat ? 0 : column(z - reach),
                flat ? 0 : column(z + reach),
                known,
                found);
        for (int i = kept; i < found.size(); i++) {
            int slot = found.get(i);
            if (distance(slot, x, y, z) <= numbers.sum(radius, radius(slot))) {
                found.set(kept++, slot);
            }
        }
        found.truncate(kept);
    }

    /** Returns how far a member's centre is from a point, whose z a flat grid ignores. */
    public double distance(int slot, double x, double y, double z) {
        return numbers.length(x(slot) - x, y(slot) - y, dimensions == 2 ? 0 : numbers.value(bodies[4 * slot + 2]) - z);
    }

    /** Adds the slots of each two circles that overlap, in an order that depends on state alone. It must be flat. */
    public void overlapping(IntList found) {
        pairs = pairs == null ? new Pairs(this) : pairs;
        pairs.find(found);
    }

    /** Adds the slot of every member, in order. One that has been spawned since the last refresh is not one yet. */
    void addMembers(IntList found) {
        for (RowShape shape : shapes) {
            int end = shape.endSlot;
            for (int slot = store.nextLive(shape.firstSlot, end); slot < end; slot = store.nextLive(slot + 1, end)) {
                if (buckets[slot] != END) {
                    found.add(slot);
                }
            }
        }
    }

    private void collect(
            int fromX, int toX, int fromY, int toY, int fromZ, int toZ, int @Nullable [] known, IntList found) {
        if ((toX - fromX + 1.0) * (toY - fromY + 1.0) * (toZ - fromZ + 1.0) > 16.0 + 2.0 * members) {
            addMembers(found);
            return;
        }
        for (int z = fromZ; z <= toZ; z++) {
            for (int y = fromY; y <= toY; y++) {
                for (int x = fromX; x <= toX; x++) {
                    for (int slot = heads[bucket(x, y, z)]; slot != END; slot = next[slot]) {
                        int at = 4 * slot;
                        if ((known == null || (known[slot >> 5] >>> slot & 1) == 0)
                                && columnOf(bodies[at]) == x
                                && columnOf(bodies[at + 1]) == y
                                && columnOf(bodies[at + 2]) == z) {
                            found.add(slot);
                        }
                    }
                }
            }
        }
    }

    private void reread(int slot) {
        int shape = store.layout.shapeIndex(slot);
        int offset = positionOffsets[shape];
        if (offset == 0) {
            return;
        }
        int[] cells = store.cells;
        int row = store.layout.row(slot);
        int bucket = END;
        if (cells[row + RowShape.ID] != 0) {
            int x = cells[row + offset];
            int y = cells[row + offset + 1];
            int z = dimensions == 2 ? 0 : cells[row + offset + 2];
            int radius = radiusOffsets[shape] == 0 ? 0 : Math.max(0, cells[row + radiusOffsets[shape]]);
            bodies[4 * slot] = x;
            bodies[4 * slot + 1] = y;
            bodies[4 * slot + 2] = z;
            bodies[4 * slot + 3] = radius;
            largestRadius = Math.max(largestRadius, radius);
            bucket = bucketOf(slot);
        }
        move(slot, bucket);
    }

    /** Takes a query's reach into account, and changes the cells if they have long been far from it. */
    private void fit(double reach) {
        if (!fitsItself || !(reach > 0)) {
            return;
        }
        misfit += Fix.clamp(Math.getExponent((float) reach) + 1 - shift, -8, 8);
        if (++queries < QUERIES_PER_FIT) {
            return;
        }
        if (Math.abs(misfit) >= 2 * QUERIES_PER_FIT) {
            resize(shift + misfit / QUERIES_PER_FIT);
            for (int slot = 0; slot < buckets.length; slot++) {
                move(slot, buckets[slot] == END ? END : bucketOf(slot));
            }
        }
        queries = 0;
        misfit = 0;
    }

    private void resize(int wantedShift) {
        shift = Fix.clamp(wantedShift, numbers.floating ? -8 : 8, 30);
        cellsPerValue = shift < 0 ? 1 << -shift : 1.0 / (1 << shift);
    }

    private void move(int slot, int bucket) {
        if (bucket != buckets[slot]) {
            unlink(slot);
            link(slot, bucket);
        }
    }

    private void unlink(int slot) {
        if (buckets[slot] == END) {
            return;
        }
        if (previous[slot] == END) {
            heads[buckets[slot]] = next[slot];
        } else {
            next[previous[slot]] = next[slot];
        }
        if (next[slot] != END) {
            previous[next[slot]] = previous[slot];
        }
        members--;
    }

    private void link(int slot, int bucket) {
        buckets[slot] = bucket;
        if (bucket == END) {
            return;
        }
        previous[slot] = END;
        next[slot] = heads[bucket];
        if (next[slot] != END) {
            previous[next[slot]] = slot;
        }
        heads[bucket] = slot;
        members++;
    }

    private int column(double coordinate) {
        return column(coordinate, cellsPerValue);
    }

    static int column(double coordinate, double cellsPerValue) {
        return Fix.clamp((int) Math.floor(coordinate * cellsPerValue), -LAST_COLUMN, LAST_COLUMN);
    }

    private int columnOf(int cell) {
        return numbers.floating ? column(Numbers.toFloat(cell)) : cell >> shift;
    }

    private int bucketOf(int slot) {
        return bucket(columnOf(bodies[4 * slot]), columnOf(bodies[4 * slot + 1]), columnOf(bodies[4 * slot + 2]));
    }

    /** Cells in a row get neighbouring buckets, which is kind to the cache. */
    static int hash(int x, int y, int z) {
        return x + ((y * 0x9e3779b1 + z * 0x85ebca6b) >>> 10);
    }

    private int bucket(int x, int y, int z) {
        return hash(x, y, z) & (heads.length - 1);
    }
}
