package dev.isotick.internal.devloop;

import dev.isotick.internal.build.BuildFailure;
import dev.isotick.internal.build.Project;
import java.io.File;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds, serves, and does both again on each save, and matches go on under the new rules. While a build is broken, the last good one goes on. */
public final class DevLoop {
    /** The tabs get this long to reload, before the next server takes a core to warm up. */
    private static final int RELOAD_MS = 1500;

    private final Project project;
    private final Path work;
    private final int port;
    private final List<String> arguments;
    private final Consumer<String> log;
    private final Status status;
    private final String adminToken = UUID.randomUUID().toString();

    private @Nullable ServerProcess server;
    private @Nullable StandIn standIn;
    private @Nullable ServerProcess next;

    /**
     * Takes a folder that it may empty and fill.
     *
     * @param port 0 for any that is free, which is then kept
     * @param arguments further flags for the server
     */
    public DevLoop(Project project, Path work, int port, List<String> arguments, Consumer<String> log)
            throws IOException {
        this.project = project;
        this.work = work;
        this.port = claim(port);
        this.arguments = arguments;
        this.log = log;
        status = new Status(work.resolve("status.json"));
    }

    /** Runs until it is interrupted. */
    public void run() throws IOException, InterruptedException {
        delete(work);
        Files.createDirectories(work);
        Watch watch = new Watch(Stream.concat(project.sourceRoots().stream(), project.resourceRoots().stream())
                .toList());
        try (Builder builder = new Builder(project)) {
            while (true) {
                rebuild(builder);
                if (!watch.awaitChange(RELOAD_MS)) {
                    standBy();
                    watch.awaitChange(Long.MAX_VALUE);
                }
            }
        } finally {
            freePort();
            if (next != null) {
                next.close();
            }
        }
    }

    private ServerProcess standBy() throws IOException {
        if (next == null) {
            Path folder = work.resolve(UUID.randomUUID().toString());
            next = new ServerProcess(folder, command(folder));
        }
        return next;
    }

    private void rebuild(Builder builder) throws IOException {
        long startNanos = System.nanoTime();
        ServerProcess starting = standBy();
        Path folder = starting.folder;
        String buildId = UUID.randomUUID().toString();
        log.accept("Building.");
        status.building();
        try {
            String main = builder.build(folder, buildId);
            freePort();
            status.serving(buildId);
            next = null;
            server = starting;
            serve(starting, main);
            log.accept("Built in " + (System.nanoTime() - startNanos) / 1_000_000 + " ms. Save a file to build again.");
            log.accept("Play at " + address() + ", or inspect at " + address() + "admin/#token=" + adminToken);
        } catch (BuildFailure e) {
            fail(folder, String.valueOf(e.getMessage()));
        } catch (IOException | RuntimeException e) {
            // As when a file is renamed while it is read. That is a change too, so another build follows.
            fail(folder, "The build stopped: " + e);
        }
    }

    private void serve(ServerProcess starting, String main) throws IOException, BuildFailure {
        try {
            starting.serve(main, log);
        } catch (IOException | BuildFailure e) {
            freePort();
            throw e;
        }
    }

    private void fail(Path folder, String problem) throws IOException {
        status.failed(problem);
        delete(folder);
        if (next != null) {
            Files.createDirectories(folder);
        }
        if (server == null && standIn == null) {
            standIn = new StandIn(port, status);
        }
        log.accept(problem);
        log.accept("Not built. " + address() + " shows why. Save a file to build again.");
    }

    /** Settings are variables, so that the author's own flags win. */
    private ProcessBuilder command(Path folder) {
        String classPath = Stream.concat(Stream.of(folder), project.runtime().stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        ProcessBuilder command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // It starts sooner, and leaves the processor to the tabs.
                "-XX:TieredStopAtLevel=1",
                // QUIC is a native library, of which Java 24 and later would warn.
                "--enable-native-access=ALL-UNNAMED",
                "-Disotick.dev.status=" + status.file,
                "-cp",
                classPath,
                ServerProcess.STANDBY);
        command.command().addAll(arguments);
        command.environment().put("ISOTICK_PORT", Integer.toString(port));
        command.environment().put("ISOTICK_ADMIN_TOKEN", adminToken);
        command.environment().put("ISOTICK_DATA_DIR", work.resolve("data").toString());
        // The machine is busy with the next build, which is no reason to refuse a room.
        command.environment().put("ISOTICK_MAX_BUSY_PERCENT", "100");
        return command;
    }

    private void freePort() throws IOException {
        if (server != null) {
            server.close();
            delete(server.folder);
        }
        if (standIn != null) {
            standIn.close();
        }

        server = null;
        standIn = null;
    }

    private String address() {
        return "http://127.0.0.1:" + port + "/";
    }

    /** Fails before anything is built or deleted, if another loop is running. */
    private static int claim(int port) throws IOException {
        if (port < 0 || port > 65_535) {
            throw new IOException("isotick.port must be 0 to 65535, not " + port);
        }
        try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (BindException e) {
            throw new IOException(
                    "cannot listen on port " + port + " (" + e.getMessage() + "): choose another with -Disotick.port=N",
                    e);
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> all = Files.walk(folder)) {
                for (Path each : all.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(each);
                }
            }
        }
    }
}
