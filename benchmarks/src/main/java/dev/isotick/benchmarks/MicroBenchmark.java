package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import picocli.CommandLine;

/**
 * Has JMH time the hot paths, and count what they allocate. Each has one fork, 4 s to warm up and 5 s measured. An
 * object takes at least 16 bytes, so under 1 means that a tick makes none. For rules that use vectors as values, that
 * rests on the JIT, which does not always remove them. Delta encoding allocates 96 bytes for each entity's sample,
 * which all clients share.
 */
@CommandLine.Command(name = "micro", description = "JMH: tick, save, restore, channel and delta encoding.")
final class MicroBenchmark implements Callable<Integer> {
    @CommandLine.Parameters(arity = "0..1", paramLabel = "REGEX", description = "Which of them; all.")
    String only = ".";

    @Override
    public Integer call() throws RunnerException {
        OptionsBuilder options = new OptionsBuilder();
        options.include(only)
                .mode(Mode.AverageTime)
                .timeUnit(TimeUnit.NANOSECONDS)
                .forks(1)
                .jvmArgs(ServerProcess.JVM_FLAGS.toArray(String[]::new))
                .warmupIterations(4)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(5)
                .measurementTime(TimeValue.seconds(1))
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true);
        ObjectNode line = Results.line("micro");
        for (RunResult run : new Runner(options).run()) {
            ObjectNode figures = line.putObject(run.getPrimaryResult().getLabel());
            Results.put(figures, "ns", run.getPrimaryResult().getScore());
            Results.put(
                    figures,
                    "bytes",
                    Objects.requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm"))
                            .getScore());
        }
        return Results.print(line, List.of());
    }
}
