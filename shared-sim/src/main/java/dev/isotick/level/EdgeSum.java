package dev.isotick.level;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.bits.IntList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Adds up the edges of clockwise outlines. Where two shapes meet, their edges run opposite ways and cancel; where edges follow
 * one another in a line, they become one. What is left is the outline of the whole, and only that takes memory.
 */
final class EdgeSum {
    /** A point on a line whose direction is in lowest terms, and to the right or else straight down. */
    private record Mark(int dx, int dy, int x, int y) implements Comparable<Mark> {
        @Override
        public int compareTo(Mark other) {
            int order = dx != other.dx
                    ? Integer.compare(dx, other.dx)
                    : dy != other.dy ? Integer.compare(dy, other.dy) : Long.compare(line(), other.line());
            return order != 0 ? order : x != other.x ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
        }

        /** A record's own hash is the same for many points of a grid. */
        @Override
        public int hashCode() {
            return Hash.finish(Hash.add(Hash.add(Hash.add(dx, dy), x), y));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Mark mark && compareTo(mark) == 0;
        }

        private Mark point() {
            return new Mark(0, 0, x, y);
        }

        private long line() {
            return (long) dx * y - (long) dy * x;
        }
    }

    /** By how much the count of edges along a line changes at each mark. */
    private final Map<Mark, Integer> changes = new HashMap<>();

    void add(int fromX, int fromY, int toX, int toY) {
        int divisor = Math.abs(toX - fromX);
        for (int rest = Math.abs(toY - fromY); rest != 0; ) {
            int next = divisor % rest;
            divisor = rest;
            rest = next;
        }
        if (divisor != 0) {
            divisor = toX > fromX || (toX == fromX && toY > fromY) ? divisor : -divisor;
            change(new Mark((toX - fromX) / divisor, (toY - fromY) / divisor, fromX, fromY), 1);
            change(new Mark((toX - fromX) / divisor, (toY - fromY) / divisor, toX, toY), -1);
        }
    }

    /** Returns x and y of each point of each chain. One that is closed ends where it began. */
    List<IntList> chains(boolean onlyTops) {
        List<Mark> marks = new ArrayList<>(changes.keySet());
        Collections.sort(marks);
        Map<Mark, List<Mark>> onward = new LinkedHashMap<>();
        Set<Mark> ends = new HashSet<>();
        for (int i = 0, count = 0; i + 1 < marks.size(); i++) {
            count += Objects.requireNonNull(changes.get(marks.get(i)));
            Mark from = marks.get(count > 0 ? i : i + 1);
            Mark to = marks.get(count > 0 ? i + 1 : i);
            if (count != 0 && (!onlyTops || to.x > from.x)) {
                onward.computeIfAbsent(from.point(), unused -> new ArrayList<>())
                        .add(to.point());
                ends.add(to.point());
            }
        }
        List<IntList> chains = new ArrayList<>();
        // Those that have a first point come first, or they would be cut in two.
        for (int pass = 0; pass < 2; pass++) {
            for (Map.Entry<Mark, List<Mark>> start : onward.entrySet()) {
                while (!start.getValue().isEmpty() && (pass == 1 || !ends.contains(start.getKey()))) {
                    chains.add(follow(start.getKey(), onward));
                }
            }
        }
        return chains;
    }

    private static IntList follow(Mark start, Map<Mark, List<Mark>> onward) {
        IntList chain = new IntList();
        for (Mark at = start; ; ) {
            chain.add(at.x);
            chain.add(at.y);
            List<Mark> next = onward.get(at);
            if (next == null || next.isEmpty()) {
                return chain;
            }
            at = next.remove(0);
        }
    }

    private void change(Mark mark, int by) {
        Integer before = changes.remove(mark);
        if (before == null || before + by != 0) {
            changes.put(mark, before == null ? by : before + by);
        }
    }
}
