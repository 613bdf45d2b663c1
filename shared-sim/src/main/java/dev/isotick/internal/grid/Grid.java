package dev.isotick.internal.grid;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.store.Changes;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Shape;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec3;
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

    /** For each slot: x, y, z and radius as last read. */
    public final int[] bodies;

    private final Store store;
    private final Changes changes;
    private final IntConsumer reread = this::reread;
    private final int dimensions;
    private final int shift;
    private final int[] positionOffsets;
    private final int[] radiusOffsets;
    private final int[] heads;
    private final int[] next;
    private final int[] previous;
    private final int[] buckets;
    private final Shape[] shapes;
    private @Nullable Pairs pairs;
    private int members;
    private int largestRadius;

    /** Cells are {@code cellSize} wide, rounded down to a power of two. */
    public Grid(Store store, Shape[] shapes, FieldInfo position, @Nullable FieldInfo radius, int cellSize) {
        this.store = store;
        this.shapes = shapes;
        changes = new Changes(store);
        dimensions = position.lanes;
        shift = Math.max(8, BitWriter.width(cellSize) - 1);
        positionOffsets = new int[store.layout.shapes.size()];
        radiusOffsets = new int[positionOffsets.length];
        int capacity = 1;
        for (Shape shape : shapes) {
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
    public int largestRadius() {
        return largestRadius;
    }

    /** Adds the slot of each member whose centre is within {@code reach} of a point on every axis, and some more. */
    public void around(int x, int y, int z, int reach, IntList found) {
        boolean flat = dimensions == 2;
        collect(
                cell(x, -reach),
                cell(x, reach),
                cell(y, -reach),
                cell(y, reach),
                flat ? 0 : cell(z, -reach),
                flat ? 0 : cell(z, reach),
                found);
    }

    /** Adds the slot of each member whose centre is within {@code reach} of a flat box, and some more. */
    public void inBox(int minX, int minY, int maxX, int maxY, int reach, IntList found) {
        collect(cell(minX, -reach), cell(maxX, reach), cell(minY, -reach), cell(maxY, reach), 0, 0, found);
    }

    /** Adds the slot of each member that touches a circle or sphere, and no other, in no particular order. */
    public void touching(int x, int y, int z, int radius, IntList found) {
        int kept = found.size();
        around(x, y, z, sum(radius, largestRadius), found);
        for (int i = kept; i < found.size(); i++) {
            int slot = found.get(i);
            if (distance(slot, x, y, z) <= sum(radius, bodies[4 * slot + 3])) {
                found.set(kept++, slot);
            }
        }
        found.truncate(kept);
    }

    /** Returns how far a member's centre is from a point, whose z a flat grid ignores. */
    public int distance(int slot, int x, int y, int z) {
        int at = 4 * slot;
        return Vec3.distance(x, y, dimensions == 2 ? 0 : z, bodies[at], bodies[at + 1], bodies[at + 2]);
    }

    /** Adds the slots of each two circles that overlap, in an order that depends on state alone. It must be flat. */
    public void overlapping(IntList found) {
        pairs = pairs == null ? new Pairs(this) : pairs;
        pairs.find(found);
    }

    /** Adds two numbers, stopping at the ends of the range. */
    public static int sum(int a, int b) {
        int sum = a + b;
        return ((a ^ sum) & (b ^ sum)) >= 0 ? sum : a < 0 ? Fix.MIN : Fix.MAX;
    }

    /** Adds the slot of every member, in order. One that has been spawned since the last refresh is not one yet. */
    void addMembers(IntList found) {
        for (Shape shape : shapes) {
            int end = shape.endSlot;
            for (int slot = store.nextLive(shape.firstSlot, end); slot < end; slot = store.nextLive(slot + 1, end)) {
                if (buckets[slot] != END) {
                    found.add(slot);
                }
            }
        }
    }

    private void collect(int fromX, int toX, int fromY, int toY, int fromZ, int toZ, IntList found) {
        if ((toX - fromX + 1.0) * (toY - fromY + 1.0) * (toZ - fromZ + 1.0) > 16.0 + 2.0 * members) {
            addMembers(found);
            return;
        }
        for (int z = fromZ; z <= toZ; z++) {
            for (int y = fromY; y <= toY; y++) {
                for (int x = fromX; x <= toX; x++) {
                    for (int slot = heads[bucket(x, y, z)]; slot != END; slot = next[slot]) {
                        int at = 4 * slot;
                        if (bodies[at] >> shift == x && bodies[at + 1] >> shift == y && bodies[at + 2] >> shift == z) {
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
        if (cells[row + Shape.ID] != 0) {
            int x = cells[row + offset];
            int y = cells[row + offset + 1];
            int z = dimensions == 2 ? 0 : cells[row + offset + 2];
            int radius = radiusOffsets[shape] == 0 ? 0 : Math.max(0, cells[row + radiusOffsets[shape]]);
            bodies[4 * slot] = x;
            bodies[4 * slot + 1] = y;
            bodies[4 * slot + 2] = z;
            bodies[4 * slot + 3] = radius;
            largestRadius = Math.max(largestRadius, radius);
            bucket = bucket(x >> shift, y >> shift, z >> shift);
        }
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

    int cell(int coordinate, int offset) {
        return sum(coordinate, offset) >> shift;
    }

    /** Cells in a row get neighbouring buckets, which is kind to the cache. */
    static int hash(int x, int y, int z) {
        return x + ((y * 0x9e3779b1 + z * 0x85ebca6b) >>> 10);
    }

    private int bucket(int x, int y, int z) {
        return hash(x, y, z) & (heads.length - 1);
    }
}
