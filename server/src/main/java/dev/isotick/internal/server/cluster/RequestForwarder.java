package dev.isotick.internal.server.cluster;

import dev.isotick.internal.server.http.Endpoint;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.http.HttpFrontend;
import dev.isotick.internal.server.http.RouteTable;
import dev.isotick.internal.server.limits.Refusal;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Carries a whole call to another node, and its whole answer back, each as JSON. No thread waits for it.
 *
 * <p>It goes over HTTP, with a secret that was read from the store. At most 1,024 are under way. One waits for as long
 * as that node has its lease, up to 30 s more than {@code --admit-seconds}; one that is put to every node, for 4 s.
 */
public final class RequestForwarder implements Failover.Peers {
    public static final String FORWARD_PATH = "/isotick/forward";
    public static final String HOLD_OFF_PATH = "/isotick/hold-off";

    private static final Duration CONNECT = Duration.ofSeconds(2);
    private static final int MAX_UNDER_WAY = 1024;
    private static final int MAX_PROMISES_UNDER_WAY = 256;

    private record Awaited(String node, CompletableFuture<?> answer) {}

    private final Set<Awaited> underWay = ConcurrentHashMap.newKeySet();

    /** It is made when it is first needed, which a node on its own never does. */
    private @Nullable HttpClient http;

    /** Returns the endpoint that takes what another node forwards. */
    public static Endpoint receiver(RouteTable table) {
        return envelope -> {
            try {
                return table.answer(HttpAnswer.JSON
                                .readValue(envelope.body(), HttpCall.class)
                                .asForwarded())
                        .thenApply(HttpAnswer::json);
            } catch (IOException e) {
                throw Refusal.badRequest("The body is not a forwarded request.");
            }
        };
    }

    @Override
    public CompletableFuture<Boolean> askToHoldOff(NodeInfo node, int forMs) {
        return post(
                        node,
                        HOLD_OFF_PATH + "?ms=" + forMs,
                        "",
                        Boolean.class,
                        CONNECT,
                        MAX_UNDER_WAY + MAX_PROMISES_UNDER_WAY)
                .thenApply(answer -> answer.orElse(false));
    }

    /** Returns a node's answer to a call, or nothing if none comes in time. It is never sent twice. */
    CompletableFuture<Optional<HttpAnswer>> forward(NodeInfo node, HttpCall call, Duration patience) {
        return post(node, FORWARD_PATH, call, HttpAnswer.class, patience, MAX_UNDER_WAY);
    }

    /** Stops waiting for the nodes that have lost their leases. */
    void abandonTheDead(Placement placement) {
        underWay.stream().filter(each -> placement.byId(each.node).isEmpty()).forEach(each -> each.answer.cancel(true));
    }

    private synchronized HttpClient http() {
        if (http == null) {
            http = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .connectTimeout(CONNECT)
                    .build();
        }
        return http;
    }

    private <T> CompletableFuture<Optional<T>> post(
            NodeInfo node, String path, Object body, Class<T> answerType, Duration patience, int maxUnderWay) {
        if (underWay.size() >= maxUnderWay) {
            return CompletableFuture.completedFuture(Optional.empty());
        }
        HttpRequest request = HttpRequest.newBuilder(URI.create(node.url() + path.substring(1)))
                .timeout(patience)
                .header(HttpFrontend.NODE_HEADER, node.secret())
                .POST(HttpRequest.BodyPublishers.ofByteArray(
                        HttpAnswer.json(body).body()))
                .build();
        CompletableFuture<HttpResponse<byte[]>> sent =
                http().sendAsync(request, HttpResponse.BodyHandlers.ofByteArray());
        Awaited awaited = new Awaited(node.id(), sent);
        underWay.add(awaited);
        return sent.orTimeout(2 * patience.toMillis(), TimeUnit.MILLISECONDS).handle((response, failure) -> {
            underWay.remove(awaited);
            try {
                // What is not the node's own word, such as its proxy's 502, is no answer.
                return response == null || response.statusCode() != StatusCodes.OK
                        ? Optional.empty()
                        : Optional.of(HttpAnswer.JSON.readValue(response.body(), answerType));
            } catch (IOException e) {
                return Optional.empty();
            }
        });
    }
}
