package dev.isotick.internal.devloop;

import dev.isotick.internal.build.BuildFailure;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * One build's server, in a JVM of its own, so that nothing of an earlier build can linger. The JVM is started before the
 * build, and waits.
 */
final class ServerProcess implements AutoCloseable {
    static final String STANDBY = "dev.isotick.internal.server.dev.DevStandby";

    private static final int SAVE_SECONDS = 10;

    /** Where its classes must be put. */
    final Path folder;

    private final Process process;

    ServerProcess(Path folder, ProcessBuilder standby) throws IOException {
        // A JVM ignores a folder of its class path that is not there when it starts.
        this.folder = Files.createDirectories(folder);
        process = standby.redirectErrorStream(true).start();
    }

    /** Has it run a class, and waits until it listens. All that it prints goes to the log. */
    void serve(String main, Consumer<String> log) throws IOException, BuildFailure {
        if (process.isAlive()) {
            try (Writer input = process.outputWriter(StandardCharsets.UTF_8)) {
                input.write(main + "\n");
            }
        }
        BufferedReader output = process.inputReader();
        List<String> printed = new ArrayList<>();
        for (String line = output.readLine(); line != null; line = output.readLine()) {
            printed.add(line);
            if (line.startsWith("listening on ")) {
                printed.forEach(log);
                Thread relay = new Thread(() -> relay(output, log), "isotick-server-output");
                relay.setDaemon(true);
                relay.start();
                return;
            }
        }
        throw new BuildFailure("The server did not start.\n" + String.join("\n", printed));
    }

    /** Has it save its rooms for the next, and waits until it has gone. */
    @Override
    public void close() {
        process.toHandle().destroy();
        process.onExit()
                .completeOnTimeout(process, SAVE_SECONDS, TimeUnit.SECONDS)
                .join();
        process.destroyForcibly().onExit().join();
    }

    private void relay(BufferedReader output, Consumer<String> log) {
        try {
            output.lines().forEach(log);
        } catch (UncheckedIOException e) {
            // Ending the process closes the stream under its reader.
        }
    }
}
