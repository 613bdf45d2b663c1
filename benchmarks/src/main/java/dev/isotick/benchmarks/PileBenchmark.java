package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.management.ThreadMXBean;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.build.BuildFailure;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/**
 * Times a {@link Pile} in Chromium, compiled as a game's release is, and checks it against this JVM. It times 600 steps
 * after 600 to warm up, then 100 rewinds of 8 ticks. It is valid if the pyramid stands, with the JVM's bits.
 */
@CommandLine.Command(name = "pile", description = "A step and a rewind of a pyramid of 210 rigid boxes, in Chromium.")
final class PileBenchmark implements Callable<Integer> {
    private static final int STEPS = 600;
    private static final int REWINDS = 100;

    /** What {@code pile.js} posts. */
    record Timed(double[] stepMs, double[] rewindMs, int checksum, String engine) {}

    @Option(
            names = "--rows",
            paramLabel = "N",
            description = "The pyramid's height; 20. With 65 it has ten times the boxes.")
    int rows = 20;

    @Override
    public Integer call() throws IOException, InterruptedException, BuildFailure {
        Benchmarks.requireRange("--rows", rows, 1, 65);
        Timed browser;
        try (Scratch site = new Scratch()) {
            ChromiumPage.build(Pile.class, "pile.js", site.path);
            String query = "rows=" + rows + "&steps=" + 2 * STEPS + "&rewinds=" + REWINDS;
            browser = new ObjectMapper().readValue(ChromiumPage.run(site.path, query), Timed.class);
        }
        Pile pile = Pile.start(rows);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        double[] jvmMs = new double[2 * STEPS];
        long warmBytes = 0;
        for (int step = 0; step < jvmMs.length; step++) {
            warmBytes = step == STEPS ? threads.getCurrentThreadAllocatedBytes() : warmBytes;
            long start = System.nanoTime();
            pile.step();
            jvmMs[step] = (System.nanoTime() - start) / 1e6;
        }
        long allocated = threads.getCurrentThreadAllocatedBytes() - warmBytes;

        List<String> faults = new ArrayList<>();
        if (pile.top() <= rows) {
            faults.add("the pyramid has fallen");
        }
        if (pile.checksum() != browser.checksum) {
            faults.add("the browser's pyramid is not the JVM's");
        }
        ObjectNode line = Results.line("pile").put("bodies", pile.bodies());
        line.put("stepP50Ms", medianOfWarm(browser.stepMs));
        Results.put(
                line,
                "rewindP50Ms",
                Percentiles.of(Arrays.stream(browser.rewindMs)).p50());
        Results.put(line, "bytesPerBody", (double) pile.snapshotBytes() / pile.bodies());
        Results.put(line, "top", pile.top());
        line.put("rowBytes", pile.rowBytes()).put("jvmStepP50Ms", medianOfWarm(jvmMs));
        line.put("jvmAllocatedBytes", allocated).put("checksum", Hash.hex(pile.checksum()));
        line.putObject("versions").put("java", Runtime.version().toString()).put("browser", browser.engine);
        return Results.print(line, faults);
    }

    private static double medianOfWarm(double[] ms) {
        return Math.round(1000 * Percentiles.of(Arrays.stream(ms).skip(STEPS)).p50()) / 1000.0;
    }
}
