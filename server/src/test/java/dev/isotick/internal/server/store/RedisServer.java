package dev.isotick.internal.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import redis.clients.jedis.Jedis;

/** A real {@code redis-server} on loopback, which a test can stop and start. */
public final class RedisServer implements AutoCloseable {
    public static final String PASSWORD = "s3cret/word";

    public final int port = freePort();

    private final Path folder;
    private final List<String> flags;
    private Process process;

    public RedisServer(Path folder, String... flags) throws IOException {
        this.folder = folder;
        this.flags = List.of(flags);
        start();
    }

    public static int freePort() {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String url(int port) {
        return "redis://:" + URLEncoder.encode(PASSWORD, UTF_8) + "@127.0.0.1:" + port;
    }

    public String url() {
        return url(port);
    }

    public Jedis connect() {
        return new Jedis(URI.create(url()));
    }

    /** Starts it, with whatever it last saved. */
    public void start() throws IOException {
        List<String> command = new ArrayList<>(List.of(
                "redis-server",
                "--bind",
                "127.0.0.1",
                "--port",
                String.valueOf(port),
                "--save",
                "",
                "--requirepass",
                PASSWORD));
        command.addAll(flags);
        Path log = folder.resolve("redis.log");
        process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        while (!Files.readString(log).contains("Ready to accept connections")) {
            assertThat(process.isAlive()).as(Files.readString(log)).isTrue();
            LockSupport.parkNanos(10_000_000);
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
