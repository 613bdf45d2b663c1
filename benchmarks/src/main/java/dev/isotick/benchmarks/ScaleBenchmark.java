package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.game.Sync;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Measures how the hosts' time and memory grow with ten times the entities, the rooms or the length of a match. */
@CommandLine.Command(name = "scale", description = "How time and memory grow with ten times the work.")
final class ScaleBenchmark implements Callable<Integer> {
    private static final int WARMUP_SECONDS = 5;
    private static final int RUNS = 3;

    private record Size(Workload workload, int rooms, int seconds) {}

    private record Cost(double ms, double kiB) {}

    @Override
    public Integer call() {
        ObjectNode line = Results.line("scale");
        for (Sync sync : List.of(Sync.ROLLBACK, Sync.STATE)) {
            ObjectNode mode = line.putObject(sync.id());
            compare(mode.putObject("entities"), sync, times -> new Size(Workload.CROWD.withProps(1000 * times), 1, 20));
            compare(mode.putObject("rooms"), sync, times -> new Size(Workload.ROOMS, 25 * times, 10));
            compare(mode.putObject("length"), sync, times -> new Size(Workload.ROOMS, 4, 60 * times));
        }
        return Results.print(line, List.of());
    }

    private static void compare(ObjectNode out, Sync sync, IntFunction<Size> size) {
        // The large one goes first, or the small one would be timed in colder code, and the growth seem less.
        Cost large = median(sync, size.apply(10));
        Cost small = median(sync, size.apply(1));
        Results.put(out, "smallMs", small.ms);
        Results.put(out, "smallKiB", small.kiB);
        Results.put(out, "timeGrowth", large.ms / small.ms);
        Results.put(out, "memoryGrowth", large.kiB / small.kiB);
    }

    private static Cost median(Sync sync, Size size) {
        List<Cost> costs =
                Stream.generate(() -> measure(sync, size)).limit(RUNS).toList();
        return new Cost(
                Percentiles.of(costs.stream().mapToDouble(Cost::ms)).p50(),
                Percentiles.of(costs.stream().mapToDouble(Cost::kiB)).p50());
    }

    private static Cost measure(Sync sync, Size size) {
        Rig rig = new Rig(size.workload, sync, size.rooms);
        rig.play(WARMUP_SECONDS);
        return new Cost(rig.play(size.seconds), rig.weigh());
    }
}
