package dev.isotick.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;

/** An outside program that a test has started. Closing it ends whatever it started, too. */
final class Program implements AutoCloseable {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private final Path log;
    private final Process process;

    /** The folder takes its log, and stands in for its home. */
    Program(Path folder, Map<String, String> variables, String... command) throws IOException {
        log = folder.resolve(Path.of(command[0]).getFileName() + ".log");
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().keySet().removeIf(name -> name.startsWith("XDG_") || name.equals("WAYLAND_DISPLAY"));
        builder.environment().put("HOME", folder.toString());
        builder.environment().putAll(variables);
        process = builder.start();
    }

    /** Returns a loopback port that is free just now, for a program that cannot pick its own. */
    static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Waits for a condition, and fails if the program ends first. */
    void await(String what, BooleanSupplier done) {
        Patience.until(() -> what + "; it printed " + printed(), () -> done.getAsBoolean() || !process.isAlive());
        assertThat(process.isAlive())
                .as("it is running; it printed %s", printed())
                .isTrue();
    }

    /** Waits for it to print a whole line that matches, and returns the first group. */
    String awaitLine(String regex) {
        Pattern line = Pattern.compile("(?m)^" + regex + "\\R");
        await(regex, () -> line.matcher(printed()).find());
        return line.matcher(printed()).results().findFirst().orElseThrow().group(1);
    }

    /** Ends it with no warning, as {@code kill -9} does. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Waits for it to end by itself. */
    int exitCode() {
        Patience.until(() -> "it to exit; it printed " + printed(), () -> !process.isAlive());
        return process.exitValue();
    }

    /** Returns the exit code of a build, which may take minutes and is given up on only when it falls silent. */
    int finishBuild() {
        while (process.isAlive()) {
            String before = printed();
            Patience.until(
                    () -> "it to go on; it printed " + before,
                    () -> !process.isAlive() || !printed().equals(before));
        }
        return process.exitValue();
    }

    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        // Asking first lets an X server remove its socket.
        process.destroy();
        children.forEach(ProcessHandle::destroyForcibly);
        process.onExit().completeOnTimeout(process, 5, TimeUnit.SECONDS).join();
        process.destroyForcibly().onExit().join();
    }

    String printed() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
