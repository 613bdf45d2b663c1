package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.build.BuildFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/**
 * Times the two kinds of {@link Steps} in Chromium, by turns, each in a browser of its own. Each runs five times, and
 * gives the median of 3,000 steps after 1,500.
 */
@CommandLine.Command(
        name = "numbers",
        description = "A step of 1,000 colliding balls in floats, and in fixed point, in Chromium.")
final class NumbersBenchmark implements Callable<Integer> {
    private static final int RUNS = 5;
    private static final int WARMUP_STEPS = 1500;
    private static final int STEPS = 3000;

    /** What {@code steps.js} posts. */
    record Timed(double[] ms, int checksum, String engine) {}

    private final List<String> faults = new ArrayList<>();
    private String engine = "";

    @Override
    public Integer call() throws IOException, InterruptedException, BuildFailure {
        double[] floats = new double[RUNS];
        double[] fixed = new double[RUNS];
        try (Scratch site = new Scratch()) {
            ChromiumPage.build(Steps.class, "steps.js", site.path);
            for (int run = 0; run < RUNS; run++) {
                floats[run] = medianMs(site.path, true);
                fixed[run] = medianMs(site.path, false);
            }
        }
        double floatMs = Percentiles.of(Arrays.stream(floats)).p50();
        double fixedMs = Percentiles.of(Arrays.stream(fixed)).p50();
        ObjectNode line = Results.line("numbers").put("balls", Steps.BALLS);
        Results.put(line, "floatStepUs", 1000 * floatMs);
        Results.put(line, "fixedStepUs", 1000 * fixedMs);
        Results.put(line, "floatToFixed", floatMs / fixedMs);
        line.putObject("versions").put("browser", engine);
        return Results.print(line, faults);
    }

    private double medianMs(Path site, boolean floats) throws IOException, InterruptedException {
        String result = ChromiumPage.run(site, "floats=" + floats + "&steps=" + (WARMUP_STEPS + STEPS));
        Timed timed = new ObjectMapper().readValue(result, Timed.class);
        Steps here = Steps.start(floats);
        for (int step = 0; step < timed.ms.length; step++) {
            here.step();
        }
        if (here.checksum() != timed.checksum) {
            faults.add("the browser's match is not the JVM's");
        }
        engine = timed.engine;
        return Percentiles.of(Arrays.stream(timed.ms).skip(WARMUP_STEPS)).p50();
    }
}
