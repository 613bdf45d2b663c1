package dev.isotick.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;

/** Runs {@code lossy_link.py}, which delays and drops the IP packets between {@link #NEAR} and {@link #FAR}. */
final class LossyLink implements AutoCloseable {
    /** Where the server listens. Both are addresses for examples, and exist only in the private namespace. */
    static final String NEAR = "192.0.2.1";

    /** What clients call to reach it. */
    static final String FAR = "192.0.2.2";

    /** IP packets, of both directions and all connections. */
    record Carried(int packets, int lost) {}

    private final Process process;
    private final BufferedReader out;

    LossyLink(int rttMs, int lossPercent, int seed) throws IOException {
        String script = System.getProperty("lossy.link");
        if (script == null) {
            throw new IOException("start this with 'benchmarks/run loss', which gives it a network of its own");
        }
        process = new ProcessBuilder("python3", script, NEAR, FAR, "" + rttMs, "" + lossPercent, "" + seed)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        out = process.inputReader(UTF_8);
        nextLine();
    }

    Carried stop() throws IOException {
        process.getOutputStream().close();
        return new ObjectMapper().readValue(nextLine(), Carried.class);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private String nextLine() throws IOException {
        String line = out.readLine();
        if (line == null) {
            throw new IOException("the lossy link has failed");
        }
        return line;
    }
}
