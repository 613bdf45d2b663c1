package dev.isotick.internal.server.bots;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.isotick.transport.Transport;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;

/** Talks to a server's JSON routes, and opens sockets to it. */
public final class LobbyClient {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The server's no, in its own words. */
    static final class Refused extends IOException {
        final String code;

        Refused(String code, String words) {
            super(words);
            this.code = code;
        }
    }

    private final URI server;
    private final BotDialer dialer;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .build();

    /** Makes one that opens only WebSockets. */
    public LobbyClient(URI server) {
        this(server, TransportChoice.WEBSOCKET);
    }

    public LobbyClient(URI server, TransportChoice carrier) {
        this.server = server;
        dialer = new BotDialer(http, carrier);
    }

    /** Returns the reply. A refusal is thrown, in the server's words. */
    public JsonNode post(String route, Map<String, ?> body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(server.resolve(route))
                .timeout(TIMEOUT)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(JSON.writeValueAsBytes(body)))
                .build();
        HttpResponse<byte[]> response;
        try {
            response = http.send(request, HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException e) {
            throw new IOException(
                    "cannot reach " + server + ": "
                            + Objects.requireNonNullElse(e.getMessage(), "is the server running?"),
                    e);
        }
        if (!response.headers().firstValue("Content-Type").orElse("").startsWith("application/json")) {
            throw new IOException(
                    server + " answered " + response.statusCode() + " with no JSON: is it an Isotick server?");
        }
        JsonNode reply = JSON.readTree(response.body());
        if (response.statusCode() >= 300) {
            throw new Refused(
                    reply.path("error").asText(),
                    reply.path("message").asText("the server answered " + response.statusCode()));
        }
        return reply;
    }

    /** Opens a link to the room that a join's reply names. */
    public Transport connect(JsonNode joined) throws IOException, InterruptedException {
        return dialer.dial(joined);
    }

    /** Waits a moment for every socket's goodbye to go out. Without one, the server holds its seat for the grace. */
    public void awaitSent() {
        dialer.awaitSent();
    }
}
