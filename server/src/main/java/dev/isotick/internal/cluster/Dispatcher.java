package dev.isotick.internal.cluster;

import dev.isotick.internal.archive.Manifest;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.config.Network;
import dev.isotick.internal.config.RoomCode;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.http.AdminToken;
import dev.isotick.internal.http.Detour;
import dev.isotick.internal.http.JsonRoute;
import dev.isotick.internal.room.Secrets;
import dev.isotick.internal.rooms.Rooms;
import io.undertow.server.Connectors;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.AttachmentKey;
import io.undertow.util.HeaderMap;
import io.undertow.util.Headers;
import io.undertow.util.Methods;
import io.undertow.util.SameThreadExecutor;
import java.net.InetSocketAddress;
import java.util.Comparator;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Lets any node answer any request: says which routes may belong to another node, and has the {@link Router} find it. */
public final class Dispatcher implements Detour {
    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);
    private static final AttachmentKey<Boolean> PASSED_ON = AttachmentKey.create(Boolean.class);

    /** What may follow a node's address. Anything else is answered here. */
    private static final Pattern PLAIN =
            Pattern.compile("([\\w-]+([./][\\w-]+)*)?(\\?([\\w=&:,.+*~$-]|%\\p{XDigit}{2})*)?");

    private final Membership members;
    private final Router router;
    private final String adminHeader;
    private final AdminToken adminToken;

    public Dispatcher(Config config, Membership members) {
        this.members = members;
        router = new Router(members);
        adminHeader = "Bearer " + config.adminToken();
        adminToken = new AdminToken(config.adminToken());
    }

    /** Another node's word is taken for who is asking, if it shows the secret from this node's card. */
    @Override
    public void unwrap(HttpServerExchange exchange) {
        HeaderMap headers = exchange.getRequestHeaders();
        String secret = headers.getFirst(Courier.SECRET);
        if (secret == null) {
            return;
        }
        // With a wrong secret it was meant for an earlier process at this address. Passing it on again could loop.
        exchange.putAttachment(PASSED_ON, Secrets.match(members.secret, secret));
        if (!exchange.getAttachment(PASSED_ON)) {
            return;
        }
        exchange.getResponseHeaders().put(Courier.SECRET, "answered");
        Network.literal(String.valueOf(headers.getFirst(Courier.CLIENT)))
                .ifPresent(client -> exchange.setSourceAddress(new InetSocketAddress(client, 0)));
        if (Boolean.parseBoolean(headers.getFirst(Courier.OPERATOR))) {
            headers.put(Headers.AUTHORIZATION, adminHeader);
        }
    }

    @Override
    public HttpHandler around(String path, HttpHandler here) {
        if (path.startsWith("/admin/api/rooms/{id}") && !path.endsWith("/recording")) {
            return exchange -> forOperator(
                            here, routed(here, errand -> router.toRoom(JsonRoute.pathPart(exchange, "id"), errand)))
                    .handleRequest(exchange);
        }
        return switch (path) {
            case "/" -> exchange -> invite(exchange, here);
            case "/assets/{hash}/*" -> exchange -> elseAsk(exchange, here, router::toOtherBuilds);
            case "/api/codes/{code}" ->
                exchange -> elseAsk(
                        exchange,
                        here,
                        errand -> router.toCode(RoomCode.typed(JsonRoute.pathPart(exchange, "code")), errand));
            case "/api/resume" -> routed(here, errand -> router.toRoom(errand.text("room"), errand));
            case "/api/join" ->
                routed(
                        here,
                        errand -> errand.text("room") == null
                                ? router.toOptions(errand)
                                : router.toRoom(errand.text("room"), errand));
            case "/api/rooms" ->
                routed(
                        here,
                        errand -> errand.isPost()
                                ? router.toGame(errand, false)
                                : router.toAll(
                                        errand,
                                        Comparator.comparingInt(
                                                room -> -room.path("players").asInt())));
            case "/admin/api/rooms" ->
                forOperator(
                        here,
                        routed(
                                here,
                                errand -> router.toAll(
                                        errand,
                                        Comparator.comparing(
                                                room -> room.path("node").asText()))));
            case "/admin/api/desyncs" ->
                forOperator(
                        here,
                        routed(
                                here,
                                errand -> router.toAll(
                                        errand,
                                        Comparator.comparing(
                                                report -> report.path("time").asText()))));
            default -> here;
        };
    }

    /** A room's page comes from its own node, whose rules it must have. */
    private void invite(HttpServerExchange exchange, HttpHandler here) throws Exception {
        Deque<String> room = exchange.getQueryParameters().get("room");
        (room == null
                        ? here
                        : routed(
                                here,
                                errand -> router.toRoom(
                                        room.getFirst(),
                                        errand.toGet(
                                                Manifest.isId(room.getFirst()) ? "?room=" + room.getFirst() : ""))))
                .handleRequest(exchange);
    }

    /** Looks elsewhere only for what this node lacks. */
    private void elseAsk(
            HttpServerExchange exchange, HttpHandler here, Function<Errand, CompletableFuture<HttpHandler>> route)
            throws Exception {
        try {
            here.handleRequest(exchange);
        } catch (Refusal lacking) {
            routed(here, route).handleRequest(exchange);
        }
    }

    private HttpHandler forOperator(HttpHandler here, HttpHandler routed) {
        return exchange -> (adminToken.isShown(exchange) ? routed : here).handleRequest(exchange);
    }

    private HttpHandler routed(HttpHandler here, Function<Errand, CompletableFuture<HttpHandler>> route) {
        return JsonRoute.withBody((exchange, body) -> {
            if (Boolean.FALSE.equals(exchange.getAttachment(PASSED_ON))) {
                JsonRoute.refuse(exchange, Rooms.moving());
                return;
            }
            String path = exchange.getRelativePath().substring(1);
            String address = path + (exchange.getQueryString().isEmpty() ? "" : "?" + exchange.getQueryString());
            Errand errand = new Errand(
                    PLAIN.matcher(address).matches()
                            ? address
                            : PLAIN.matcher(path).matches() ? path : "",
                    exchange.getRequestMethod().equals(Methods.POST),
                    body,
                    exchange.getSourceAddress().getAddress().getHostAddress(),
                    adminToken.isShown(exchange),
                    exchange.getAttachment(PASSED_ON) != null,
                    here);
            // This keeps the exchange open after this handler has returned.
            exchange.dispatch(SameThreadExecutor.INSTANCE, () -> answer(exchange, errand, route));
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Undertow answers for a handler that throws.
    private static void answer(
            HttpServerExchange exchange, Errand errand, Function<Errand, CompletableFuture<HttpHandler>> route) {
        CompletableFuture.completedFuture(errand)
                .thenCompose(route)
                .exceptionally(failure -> {
                    LOG.error("a request could not be routed", failure);
                    return errand.here();
                })
                .thenAcceptAsync(
                        handler -> Connectors.executeRootHandler(refusable(handler), exchange), exchange.getIoThread());
    }

    private static HttpHandler refusable(HttpHandler handler) {
        return exchange -> {
            try {
                handler.handleRequest(exchange);
            } catch (Refusal refusal) {
                JsonRoute.refuse(exchange, refusal);
            }
        };
    }
}
