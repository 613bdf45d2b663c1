package dev.isotick.internal.server.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.isotick.connect.TransportChoice;
import dev.isotick.internal.server.net.ClientLink;
import dev.isotick.internal.server.net.quic.QuicDialer;
import dev.isotick.internal.server.threads.Daemons;
import dev.isotick.transport.Transport;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Calls a server's JSON routes, and opens links to it. Any thread may use it. Each future fails with an {@link IOException}. */
public final class LobbyClient {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final ObjectMapper JSON = new ObjectMapper();

    /** Bounded by the attempts under way. Its threads end when idle. */
    private static final Executor QUIC_DIALS = Executors.newCachedThreadPool(Daemons.named("quic-dial"));

    private final URI server;
    private final Set<CompletableFuture<ClientLink>> links = ConcurrentHashMap.newKeySet();
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(TIMEOUT)
            .build();

    public LobbyClient(URI server) {
        this.server = server;
    }

    /** Starts a POST, or with no body a GET. A refusal is a reply like any other. */
    public CompletableFuture<JsonNode> call(String route, @Nullable Map<String, ?> body) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(server.resolve(route)).timeout(TIMEOUT);
        if (body != null) {
            request.header("Content-Type", "application/json")
                    .POST(HttpRequest.BodyPublishers.ofString(
                            JSON.valueToTree(body).toString()));
        }
        return http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .handle((response, failure) -> {
                    try {
                        return read(response, failure);
                    } catch (IOException e) {
                        throw new CompletionException(e);
                    }
                });
    }

    /** Waits for the reply to a POST. A refusal is thrown, in the server's words. */
    public JsonNode post(String route, Map<String, ?> body) throws IOException, InterruptedException {
        return granted(await(call(route, body)));
    }

    /** Does the same for a GET. */
    public JsonNode get(String route) throws IOException, InterruptedException {
        return granted(await(call(route, null)));
    }

    public CompletableFuture<ClientLink> openWebSocket(String url) {
        JdkSocket socket = new JdkSocket();
        return keep(http.newWebSocketBuilder()
                .connectTimeout(TIMEOUT)
                .buildAsync(URI.create(url), socket)
                .thenApply(opened -> socket));
    }

    public CompletableFuture<ClientLink> openWebTransport(String url, List<String> certificateHashes) {
        CompletableFuture<ClientLink> link = new CompletableFuture<>();
        QUIC_DIALS.execute(() -> {
            try {
                link.complete(QuicDialer.dial(URI.create(url), certificateHashes, null, TIMEOUT));
            } catch (IOException | InterruptedException | RuntimeException e) {
                link.completeExceptionally(e);
            }
        });
        return keep(link);
    }

    /** Waits for a WebSocket to the room that a join's reply names. */
    public Transport connect(JsonNode joined) throws IOException, InterruptedException {
        return connect(joined, TransportChoice.WEBSOCKET);
    }

    /** Waits for a link of just one kind. */
    public Transport connect(JsonNode joined, TransportChoice kind) throws IOException, InterruptedException {
        if (kind != TransportChoice.WEBTRANSPORT) {
            return await(openWebSocket(joined.path("url").asText()));
        }
        JsonNode offer = joined.path("webtransport");
        if (offer.isMissingNode()) {
            throw new IOException("the server does not offer WebTransport for this room");
        }
        return await(openWebTransport(
                offer.path("url").asText(),
                offer.path("certificateHashes")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList()));
    }

    /** Waits a moment for every link's goodbye to go out. Without one, the server holds its seat for the grace. */
    public void awaitSent() {
        CompletableFuture.allOf(links.stream()
                        .map(link -> link.thenCompose(ClientLink::sent).exceptionally(failure -> null))
                        .toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, 2, TimeUnit.SECONDS)
                .join();
    }

    private CompletableFuture<ClientLink> keep(CompletableFuture<ClientLink> link) {
        links.removeIf(earlier -> earlier.isCompletedExceptionally()
                || (earlier.isDone()
                        && earlier.join().hasEnded()
                        && earlier.join().sent().isDone()));
        links.add(link);
        return link;
    }

    private JsonNode read(@Nullable HttpResponse<byte[]> response, @Nullable Throwable failure) throws IOException {
        if (response == null) {
            String cause = failure == null || failure.getCause() == null
                    ? null
                    : failure.getCause().getMessage();
            throw new IOException(
                    "cannot reach " + server + ": " + Objects.requireNonNullElse(cause, "is the server running?"),
                    failure);
        }
        if (!response.headers().firstValue("Content-Type").orElse("").startsWith("application/json")) {
            throw new IOException(
                    server + " answered " + response.statusCode() + " with no JSON: is it an Isotick server?");
        }
        return JSON.readTree(response.body());
    }

    private static JsonNode granted(JsonNode reply) throws IOException {
        if (reply.has("error")) {
            throw new IOException(reply.path("message").asText());
        }
        return reply;
    }

    private static <T> T await(CompletableFuture<T> future) throws IOException, InterruptedException {
        try {
            return future.get();
        } catch (ExecutionException e) {
            throw new IOException(Objects.requireNonNullElse(e.getCause(), e).getMessage(), e);
        }
    }
}
