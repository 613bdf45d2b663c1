package dev.isotick.internal.devloop;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;

/** Holds the port while there is no server that will start, so that the page can still say why. */
final class StandIn implements AutoCloseable {
    private static final String PAGE = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <title>Not built</title>
            <script src="/dev/dev.js" data-build="none" defer></script>
            """;

    private final HttpServer server;

    StandIn(int port, Status status) throws IOException {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        } catch (BindException e) {
            throw new IOException("port " + port + " is in use: choose another with -Disotick.port=N", e);
        }
        server.createContext("/", exchange -> {
            switch (exchange.getRequestURI().getPath()) {
                case "/" -> reply(exchange, 200, "text/html", PAGE.getBytes(UTF_8));
                case "/dev/dev.js" -> reply(exchange, 200, "text/javascript", Builder.script());
                case "/dev/status" -> reply(exchange, 200, "application/json", Files.readAllBytes(status.file));
                default -> reply(exchange, 503, "text/plain", "The game is not built.".getBytes(UTF_8));
            }
        });
        server.start();
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private static void reply(HttpExchange exchange, int code, String type, byte[] body) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            exchange.sendResponseHeaders(code, body.length);
            exchange.getResponseBody().write(body);
        }
    }
}
