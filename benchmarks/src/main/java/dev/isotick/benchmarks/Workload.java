package dev.isotick.benchmarks;

import java.util.Locale;
import java.util.stream.Stream;

/**
 * A size of {@link Drift}.
 *
 * @param props how many bodies wander by themselves
 * @param stones how many lie still
 * @param side of the square field, in units
 * @param sight how far a player sees, in units; with 0, everything
 */
record Workload(String name, int rooms, int players, int props, int stones, int side, int sight) {
    static final Workload ROOMS = new Workload("rooms", 25, 8, 32, 0, 1024, 0);
    static final Workload CROWD = new Workload("crowd", 1, 16, 1000, 0, 1024, 0);

    /** About as dense as the crowd, so that a player sees some 500 bodies. */
    static final Workload WORLD = new Workload("world", 1, 64, 10_000 - 64, 90_000, 10_240, 400);

    static Workload named(String name) {
        return Stream.of(ROOMS, CROWD, WORLD)
                .filter(workload -> workload.name.equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no workload named '" + name + "'"));
    }

    String describe() {
        return String.format(
                Locale.ROOT, "%d × %d players among %,d entities, on real sockets.", rooms, players, entities());
    }

    int entities() {
        return players + props + stones;
    }

    boolean isScoped() {
        return sight > 0;
    }

    Workload withProps(int count) {
        return new Workload(name, rooms, players, count, stones, side, sight);
    }
}
