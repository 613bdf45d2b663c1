package dev.isotick.benchmarks;

import dev.isotick.world.World;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Watches a host's ticks from inside its game: first when they run, and then, outside the window, what they hold. */
final class Probe {
    /** The ticks of all rooms in the window, and how late they ran. */
    record Ticks(int count, double lateP50Ms, double lateP99Ms) {}

    private enum Phase {
        IDLE,
        TIMING,
        TRACING
    }

    final Drift game;

    private final Map<World, Timings> timings = new ConcurrentHashMap<>();
    private final Set<Pose> trace = ConcurrentHashMap.newKeySet();
    private volatile Phase phase = Phase.IDLE;

    Probe(Workload workload) {
        game = new Drift(workload, this::observe);
    }

    void startTiming() {
        phase = Phase.TIMING;
    }

    Ticks stopTiming() {
        phase = Phase.IDLE;
        double[] late = timings.values().stream()
                .flatMapToDouble(room -> Arrays.stream(room.lateMs()))
                .sorted()
                .toArray();
        return late.length == 0
                ? new Ticks(0, 0, 0)
                : new Ticks(late.length, late[late.length / 2], late[(int) (0.99 * late.length)]);
    }

    void startTracing() {
        phase = Phase.TRACING;
    }

    /** Ends the trace, and returns how many of some poses it does not have. */
    int countUntrue(Collection<Pose> poses) {
        phase = Phase.IDLE;
        return (int) poses.stream().filter(pose -> !trace.contains(pose)).count();
    }

    private void observe(World world) {
        Phase now = phase;
        if (now == Phase.TIMING) {
            timings.computeIfAbsent(world, room -> new Timings()).add(world.tick(), System.nanoTime() / 1e6);
        } else if (now == Phase.TRACING) {
            String room = world.player(0).name();
            game.bodies.forEach(world, (same, body) -> trace.add(Pose.of(game, room, world, body)));
        }
    }

    private static final class Timings {
        private double[] offsetsMs = new double[1024];
        private int count;
        private int newestTick;

        /** A tick that is run again for a late input counts once. */
        synchronized void add(int tick, double nowMs) {
            if (tick > newestTick) {
                newestTick = tick;
                offsetsMs = count < offsetsMs.length ? offsetsMs : Arrays.copyOf(offsetsMs, 2 * count);
                offsetsMs[count++] = nowMs - tick * 1000.0 / Drift.TICKS_PER_SECOND;
            }
        }

        /** Measures against a perfect grid, laid through the room's most punctual tick. */
        synchronized double[] lateMs() {
            double best = Arrays.stream(offsetsMs, 0, count).min().orElse(0);
            return Arrays.stream(offsetsMs, 0, count)
                    .map(offset -> offset - best)
                    .toArray();
        }
    }
}
