package dev.isotick.internal.grid;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.IntList;
import dev.isotick.math.Vec2;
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
    private int[] sorted = new int[0];

    /** Where each bucket starts among those. One more marks the end. */
    private int[] starts = new int[0];

    private int buckets;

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
            sorted = new int[STRIDE * buckets / 2];
        }
        Arrays.fill(starts, 0, buckets + 1, 0);
        for (int i = 0; i < members.size(); i++) {
            starts[bucketOf(members.get(i))] += STRIDE;
        }
        for (int bucket = 1; bucket <= buckets; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        int[] bodies = grid.bodies;
        for (int i = 0; i < members.size(); i++) {
            int slot = members.get(i);
            int bucket = bucketOf(slot);
            int at = starts[bucket] - STRIDE;
            starts[bucket] = at;
            sorted[at] = bodies[4 * slot];
            sorted[at + 1] = bodies[4 * slot + 1];
            sorted[at + 2] = slot;
            sorted[at + 3] = bodies[4 * slot + 3];
        }
    }

    /** Each pair is found by its larger circle, or of equal ones the first, which need look no further than twice its own radius. */
    private void findPartners(int slot) {
        partners.clear();
        int x = grid.bodies[4 * slot];
        int y = grid.bodies[4 * slot + 1];
        int reach = Grid.sum(grid.bodies[4 * slot + 3], grid.bodies[4 * slot + 3]);
        int left = grid.cell(x, -reach);
        int columns = grid.cell(x, reach) - left + 1;
        int top = grid.cell(y, -reach);
        int bottom = grid.cell(y, reach);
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
        int[] others = sorted;
        int x = grid.bodies[4 * slot];
        int y = grid.bodies[4 * slot + 1];
        int size = grid.bodies[4 * slot + 3];
        for (int at = starts[firstBucket], end = starts[endBucket]; at < end; at += STRIDE) {
            int other = others[at + 3];
            int touch = Grid.sum(size, other);
            // Each is negative for a circle that is no partner, so one branch, seldom taken, tests all three.
            int larger = size - other + ((others[at + 2] - slot - 1) >> 31);
            int nearInX = touch - Math.abs(others[at] - x);
            int nearInY = touch - Math.abs(others[at + 1] - y);
            if ((larger | nearInX | nearInY) >= 0 && Vec2.distance(x, y, others[at], others[at + 1]) < touch) {
                partners.add(others[at + 2]);
            }
        }
    }

    private int bucketOf(int slot) {
        return Grid.hash(grid.cell(grid.bodies[4 * slot], 0), grid.cell(grid.bodies[4 * slot + 1], 0), 0)
                & (buckets - 1);
    }
}
