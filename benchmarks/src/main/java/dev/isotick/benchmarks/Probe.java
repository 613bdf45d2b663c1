package dev.isotick.benchmarks;

import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.World;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;

/** Watches a host's ticks from inside its game: first when they run, and then, outside the window, what they hold. */
final class Probe {
    /** The ticks of all rooms in the window, how late they ran, and how long a room's poll took, with its sends. */
    record Ticks(int count, double lateP50Ms, double lateP99Ms, Percentiles took) {}

    private enum Phase {
        IDLE,
        TIMING,
        TRACING
    }

    final Drift game;

    private final Map<World, TickLog.Recorder> timings = new ConcurrentHashMap<>();
    private final Map<String, TickLog.Recorder> timingsByName = new ConcurrentHashMap<>();
    private final Set<Pose> trace = ConcurrentHashMap.newKeySet();
    private final Workload workload;
    private final DoubleStream.Builder polls = DoubleStream.builder();
    private volatile Phase phase = Phase.IDLE;

    Probe(Workload workload) {
        this.workload = workload;
        game = new Drift(workload, this::observe);
    }

    void startTiming() {
        phase = Phase.TIMING;
    }

    synchronized void took(double ms) {
        if (phase == Phase.TIMING) {
            polls.add(ms);
        }
    }

    synchronized Ticks stopTiming() {
        phase = Phase.IDLE;
        List<TickLog> logs =
                timings.values().stream().map(TickLog.Recorder::log).toList();
        Percentiles late = Percentiles.of(logs.stream().flatMapToDouble(log -> log.msAfter(log.due())));
        return new Ticks(
                logs.stream().mapToInt(log -> log.atMs().length).sum(),
                late.p50(),
                late.p99(),
                Percentiles.of(polls.build()));
    }

    /** Returns when a room ran the ticks of the window. */
    TickLog tickLog(String room) {
        return timingsByName.getOrDefault(room, new TickLog.Recorder()).log();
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
            timings.computeIfAbsent(world, this::newRecorder).reached(world.tick(), TickLog.nowMs());
        } else if (now == Phase.TRACING) {
            String room = nameOf(world);
            Vec2 watcher = game.pos.get(world, game.avatar.ownedBy(world.player(0)));
            int reach = workload.isScoped() ? Fix.of(2 * workload.sight()) : Fix.MAX;
            game.bodies.forEach(world, (same, body) -> {
                if (game.pos.get(world, body).distance(watcher) <= reach) {
                    trace.add(Pose.of(game, room, world, body));
                }
            });
        }
    }

    private TickLog.Recorder newRecorder(World world) {
        return timingsByName.computeIfAbsent(nameOf(world), room -> new TickLog.Recorder());
    }

    /** A room goes by the name of the player in its first seat. */
    private static String nameOf(World world) {
        return world.player(0).name();
    }
}
