package dev.isotick.internal.devloop;

import dev.isotick.internal.build.BuildFailure;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** One build's server, in a JVM of its own, so that nothing of an earlier build can linger. */
final class ServerProcess implements AutoCloseable {
    private final Process process;

    /** Starts it, and waits until it listens. All that it prints goes to the log. */
    ServerProcess(ProcessBuilder command, Consumer<String> log) throws IOException, BuildFailure {
        process = command.redirectErrorStream(true).start();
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
        close();
        throw new BuildFailure("The server did not start.\n" + String.join("\n", printed));
    }

    /** Ends it at once. Its rooms were played by rules that are gone, so there is nothing to save. */
    @Override
    public void close() {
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
