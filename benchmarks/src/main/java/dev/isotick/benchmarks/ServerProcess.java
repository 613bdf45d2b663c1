package dev.isotick.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Starts a {@link ServerMain}, talks to it, and ends it. */
final class ServerProcess implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Those that docs/hosting/server.md gives. */
    static final List<String> JVM_FLAGS = List.of("-Xmx512m", "-XX:+UseG1GC", "-Xmn40m", "-XX:G1UpdateBufferSize=4096");

    private final Scratch data = new Scratch();
    private final Process process;
    private final BufferedReader answers;
    private final PrintStream commands;

    /**
     * Past its limit the process is ended, so that nothing waits on it for ever.
     *
     * @param settings the server's, each as {@code name=value}
     */
    ServerProcess(Workload workload, List<String> jvmFlags, List<String> settings, Duration limit) throws IOException {
        List<String> flags = new ArrayList<>(jvmFlags);
        flags.addAll(Bots.QUIET);
        List<String> args = new ArrayList<>(List.of(workload.name(), "data-dir=" + data.path));
        args.addAll(settings);
        process = new ProcessBuilder(Benchmarks.java(flags, ServerMain.class, args))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        CompletableFuture.delayedExecutor(limit.toSeconds(), TimeUnit.SECONDS).execute(process::destroyForcibly);
        answers = process.inputReader(UTF_8);
        commands = new PrintStream(process.getOutputStream(), true, UTF_8);
    }

    /** Waits until it listens. */
    ServerMain.Hello hello() throws IOException {
        return answer(ServerMain.Hello.class);
    }

    void start() {
        commands.println("start");
    }

    ServerMain.Window stop() throws IOException {
        commands.println("stop");
        return answer(ServerMain.Window.class);
    }

    /** Returns when a room ran the ticks of the last window. */
    TickLog tickLog(String room) throws IOException {
        commands.println("ticks");
        commands.println(room);
        return answer(TickLog.class);
    }

    void trace() {
        commands.println("trace");
    }

    /** Returns how many of some poses no body has had since the trace began. */
    int countUntrue(List<Pose> poses) throws IOException {
        commands.println(JSON.writeValueAsString(poses));
        return answer(Integer.class);
    }

    @Override
    public void close() throws IOException {
        // It ends with its input, and so has the chance to write out a profile.
        commands.close();
        process.onExit().completeOnTimeout(process, 10, TimeUnit.SECONDS).join();
        process.destroyForcibly().onExit().join();
        data.close();
    }

    private <T> T answer(Class<T> type) throws IOException {
        String line = answers.readLine();
        // The JVM's own notices, such as a profiler's, come by the same pipe.
        while (line != null && line.startsWith("[")) {
            line = answers.readLine();
        }
        if (line == null) {
            throw new IOException("the server ended early, or ran past its time limit");
        }
        return JSON.readValue(line, type);
    }
}
