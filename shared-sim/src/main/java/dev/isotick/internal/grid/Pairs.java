package dev.isotick.internal.grid;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.store.Numbers;
import java.util.Arrays;

/**
 * Finds all the circles of a flat {@link Grid} that overlap. It sorts them by cell first, so that a row of cells is one
 * run of memory: to follow the grid's chains for every circle costs mostly in branches that were guessed wrong.
 */
final class Pairs {
    private static final int STRIDE = 4;

    private final Grid grid;
    private final IntList members = new IntList();
    private final IntList partners = new IntList();

    /** The x, y, slot and radius of each member, in order of bucket. */
    private double[] sorted = new double[0];

    /** Where each bucket starts among those. One more marks the end. */
    private int[] starts = new int[0];

    private int buckets;
    private double cellsPerValue;

    Pairs(Grid grid) {
        this.grid = grid;
    }

    /** Adds the two slots of each pair, the larger circle's first, in order of the one and then of the other. */
    void find(IntList found) {
        members.clear();
        grid.addMembers(members);
        sortByBucket();
        for (int i = 0; i < members.size(); i++) {
            int slot = members.get(i);
            findPartners(slot);
            // Rows that share a bucket bring the same partner twice.
            partners.sort();
            for (int p = 0; p < partners.size(); p++) {
                if (p == 0 || partners.get(p) != partners.get(p - 1)) {
                    found.add(slot);
                    found.add(partners.get(p));
                }
            }
        }
    }

    private void sortByBucket() {
        buckets = 2 << BitWriter.width(members.size());
        if (starts.length <= buckets) {
            starts = new int[buckets + 1];
            sorted = new double[STRIDE * buckets / 2];
        }
        double radii = 0;
        for (int i = 0; i < members.size(); i++) {
            radii += grid.radius(members.get(i));
        }
        // A usual circle then looks in two rows of two cells, or fewer.
        cellsPerValue = radii == 0 ? 1 : members.size() / (4 * radii);
        Arrays.fill(starts, 0, buckets + 1, 0);
        for (int i = 0; i < members.size(); i++) {
            starts[bucketOf(members.get(i))] += STRIDE;
        }
        for (int bucket = 1; bucket <= buckets; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }

        for (int i = 0; i < members.size(); i++) {
            int slot = members.get(i);
            int bucket = bucketOf(slot);
            int at = starts[bucket] - STRIDE;
            starts[bucket] = at;
            sorted[at] = grid.x(slot);
            sorted[at + 1] = grid.y(slot);
            sorted[at + 2] = slot;
            sorted[at + 3] = grid.radius(slot);
        }
    }

    /** Each pair is found by its larger circle, or of equal ones the first, which need look no further than twice its own radius. */
    private void findPartners(int slot) {
        partners.clear();
        double reach = 2 * grid.radius(slot);
        int left = column(grid.x(slot) - reach);
        int columns = column(grid.x(slot) + reach) - left + 1;
        int top = column(grid.y(slot) - reach);
        int bottom = column(grid.y(slot) + reach);
        if ((bottom - top + 1.0) * columns > buckets) {
            test(slot, 0, buckets);
            return;
        }
        for (int row = top; row <= bottom; row++) {
            int first = Grid.hash(left, row, 0) & (buckets - 1);
            test(slot, first, Math.min(buckets, first + columns));
            if (first + columns > buckets) {
                test(slot, 0, first + columns - buckets);
            }
        }
    }

    private void test(int slot, int firstBucket, int endBucket) {
        double[] others = sorted;
        Numbers numbers = grid.numbers;
        double x = grid.x(slot);
        double y = grid.y(slot);
        double size = grid.radius(slot);
        for (int at = starts[firstBucket], end = starts[endBucket]; at < end; at += STRIDE) {
            double dx = others[at] - x;
            double dy = others[at + 1] - y;
            double other = others[at + 3];
            // Few circles pass the first test, so its branch is seldom guessed wrong.
            if (dx * dx + dy * dy <= (size + other) * (size + other)
                    && (other < size || (other == size && others[at + 2] > slot))
                    && numbers.length(dx, dy, 0) < numbers.sum(size, other)) {
                partners.add((int) others[at + 2]);
            }
        }
    }

    private int column(double coordinate) {
        return Grid.column(coordinate, cellsPerValue);
    }

    private int bucketOf(int slot) {
        return Grid.hash(column(grid.x(slot)), column(grid.y(slot)), 0) & (buckets - 1);
    }
}
