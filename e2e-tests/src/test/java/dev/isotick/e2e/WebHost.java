package dev.isotick.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** A plain web host on another origin than the game's server, as itch.io is. */
final class WebHost implements AutoCloseable {
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final HttpServer server;

    WebHost() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    /** Returns one of its two origins: the name is {@code 127.0.0.1} or {@code localhost}. */
    String origin(String name) {
        return "http://" + name + ":" + server.getAddress().getPort();
    }

    void put(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
    }

    /** Returns the path of a file that an export has named by its content. */
    String pathEndingIn(String name) {
        return files.keySet().stream()
                .filter(path -> path.endsWith(name))
                .findAny()
                .orElseThrow();
    }

    /** Has the jar export a game, and unpacks it in a folder. */
    void upload(String folder, String... export) throws IOException {
        Path file = Files.createTempFile(Path.of("target"), "export", ".zip").toAbsolutePath();
        try (Jar jar = Jar.start(
                Map.of(),
                Stream.concat(Stream.of("export", "--output=" + file), Stream.of(export))
                        .toArray(String[]::new))) {
            assertThat(jar.exitCode()).as(jar.err()).isZero();
        }
        try (ZipFile zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : zip.stream().toList()) {
                byte[] content = zip.getInputStream(entry).readAllBytes();
                // It is behind a cache, which only a page's own address gets past.
                files.merge(
                        folder + entry.getName(),
                        content,
                        (cached, fresh) -> entry.getName().equals("index.html") ? fresh : cached);
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        byte[] file = files.get(path);
        try (exchange) {
            exchange.getResponseHeaders()
                    .set(
                            "Content-Type",
                            TYPES.getOrDefault(path.replaceFirst(".*\\.", ""), "application/octet-stream"));
            exchange.sendResponseHeaders(file == null ? 404 : 200, file == null ? -1 : file.length);
            if (file != null) {
                exchange.getResponseBody().write(file);
            }
        }
    }
}
