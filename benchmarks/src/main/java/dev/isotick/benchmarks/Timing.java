package dev.isotick.benchmarks;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The options that every workload has. */
final class Timing {
    private static final int MAX_SECONDS = 600;
    private static final int SPARE_SECONDS = 180;

    @Option(names = "--warmup", paramLabel = "S", description = "Seconds before the window opens; 10.")
    int warmupSeconds = 10;

    @Option(names = "--seconds", paramLabel = "S", description = "Seconds to measure; ${DEFAULT-VALUE}.")
    int seconds;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the bots' turns, and any losses; 1.")
    int seed = 1;

    Timing(int seconds) {
        this.seconds = seconds;
    }

    List<String> asArguments() {
        return Stream.of("--warmup", warmupSeconds, "--seconds", seconds, "--seed", seed)
                .map(String::valueOf)
                .toList();
    }

    /** Checks the options, and returns how long a run may take. */
    Duration limit() {
        Benchmarks.requireRange("--warmup", warmupSeconds, 0, MAX_SECONDS);
        Benchmarks.requireRange("--seconds", seconds, 1, MAX_SECONDS);
        return Duration.ofSeconds(warmupSeconds + seconds + SPARE_SECONDS);
    }
}
