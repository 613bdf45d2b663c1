package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.build.BuildFailure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/**
 * Times the same {@link Rewinds} on this JVM and in Chromium, compiled as a game's release is. It does so 1,200 times,
 * after 600 to warm up.
 */
@CommandLine.Command(name = "rewind", description = "An 8-tick rollback of 1,000 colliding bodies, in Chromium.")
final class RewindBenchmark implements Callable<Integer> {
    private static final int WARMUP_ROUNDS = 600;
    private static final int ROUNDS = 1200;

    /** What {@code rewind.js} posts. A rollback is unfaithful if it does not end in the world that it began in. */
    record Rounds(double[] ms, int unfaithful, int checksum, String engine) {}

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the match; 1.")
    int seed = 1;

    @Override
    public Integer call() throws IOException, InterruptedException, BuildFailure {
        Rounds jvm = onThisJvm();
        Rounds browser = inChromium();
        List<String> faults = new ArrayList<>();
        if (jvm.unfaithful + browser.unfaithful > 0) {
            faults.add("a rollback changed the world");
        }
        if (jvm.checksum != browser.checksum) {
            faults.add("the browser's match is not the JVM's");
        }

        Percentiles there = Percentiles.of(Arrays.stream(browser.ms).skip(WARMUP_ROUNDS));
        Percentiles here = Percentiles.of(Arrays.stream(jvm.ms).skip(WARMUP_ROUNDS));
        ObjectNode line = Results.line("rewind")
                .put("bodies", Rewinds.BODIES)
                .put("ticks", Rewinds.TICKS)
                .put("seed", seed);
        Results.put(line, "rewindP50Ms", there.p50());
        Results.put(line, "rewindP99Ms", there.p99());
        Results.put(line, "jvmP50Ms", here.p50());
        Results.put(line, "browserToJvm", there.p50() / here.p50());
        line.put("checksum", Hash.hex(jvm.checksum));
        line.putObject("versions").put("java", jvm.engine).put("browser", browser.engine);
        return Results.print(line, faults);
    }

    private Rounds onThisJvm() {
        Rewinds match = Rewinds.start(seed);
        double[] ms = new double[WARMUP_ROUNDS + ROUNDS];
        int unfaithful = 0;
        for (int round = 0; round < ms.length; round++) {
            match.advance();
            int before = match.checksum();
            long start = System.nanoTime();
            match.rollBack();
            ms[round] = (System.nanoTime() - start) / 1e6;
            unfaithful += match.checksum() == before ? 0 : 1;
        }
        return new Rounds(ms, unfaithful, match.checksum(), Runtime.version().toString());
    }

    private Rounds inChromium() throws IOException, InterruptedException, BuildFailure {
        try (Scratch site = new Scratch()) {
            ChromiumPage.build(Rewinds.class, "rewind.js", site.path);
            String result = ChromiumPage.run(site.path, "seed=" + seed + "&rounds=" + (WARMUP_ROUNDS + ROUNDS));
            return new ObjectMapper().readValue(result, Rounds.class);
        }
    }
}
