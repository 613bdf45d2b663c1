package dev.isotick.internal.tiled;

import java.util.LinkedHashSet;
import java.util.Set;

/** All that is wrong with a map, so that its author hears of it at once. */
final class Problems {
    private static final int MAX_LISTED = 100;

    /** What only affects drawing. */
    final Set<String> warnings = new LinkedHashSet<>();

    private final Set<String> faults = new LinkedHashSet<>();

    void add(String fault) {
        if (faults.size() < MAX_LISTED) {
            faults.add(fault);
        }
    }

    boolean isEmpty() {
        return faults.isEmpty();
    }

    void throwIfAny() {
        if (!faults.isEmpty()) {
            throw new IllegalArgumentException(
                    faults.size() == 1
                            ? faults.iterator().next()
                            : "the map has " + (faults.size() == MAX_LISTED ? "at least " : "") + faults.size()
                                    + " problems:\n  " + String.join("\n  ", faults));
        }
    }
}
