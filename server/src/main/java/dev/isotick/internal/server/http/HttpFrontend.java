package dev.isotick.internal.server.http;

import dev.isotick.internal.host.room.Secrets;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.config.LimitFlags;
import dev.isotick.internal.server.limits.ClientLimits;
import dev.isotick.internal.server.limits.Rate;
import dev.isotick.internal.server.limits.Refusal;
import io.undertow.io.Receiver;
import io.undertow.server.Connectors;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.server.ServerConnection;
import io.undertow.util.HeaderValues;
import io.undertow.util.Headers;
import io.undertow.util.HttpString;
import io.undertow.util.Methods;
import io.undertow.util.StatusCodes;
import io.undertow.util.WorkerUtils;
import java.io.IOException;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.xnio.IoUtils;

/** Takes each request from Undertow through the checks that come before any route, and sends its answer. It never blocks. */
public final class HttpFrontend implements HttpHandler {
    /** Where another node shows this one's secret. */
    public static final String NODE_HEADER = "X-Isotick-Node";

    private static final HttpString NO_SNIFF = new HttpString("X-Content-Type-Options");
    private static final HttpString ALLOW_ORIGIN = new HttpString("Access-Control-Allow-Origin");
    private static final HttpString ALLOW_CREDENTIALS = new HttpString("Access-Control-Allow-Credentials");
    private static final HttpAnswer PREFLIGHT = HttpAnswer.of(StatusCodes.NO_CONTENT, new byte[0])
            .with("Access-Control-Allow-Headers", "Content-Type, Authorization")
            .with("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE")
            .with("Access-Control-Max-Age", "3600");

    /** A forwarded call is in JSON, with its headers, and with its body in Base64. */
    private static final int FORWARDED_HEAD_BYTES = 128 * 1024;

    private final RouteTable table;
    private final ClientLimits limits;
    private final LimitFlags flags;
    private final Proxies proxies;
    private final PathPrefixes prefixes;
    private final AdminToken adminToken;
    private final String nodeSecret;

    public HttpFrontend(RouteTable table, ClientLimits limits, Config config, String nodeSecret) {
        this.table = table;
        this.limits = limits;
        this.nodeSecret = nodeSecret;
        flags = config.limits;
        proxies = new Proxies(config);
        prefixes = new PathPrefixes(config);
        adminToken = new AdminToken(config.adminToken(), limits);
    }

    @Override
    public void handleRequest(HttpServerExchange exchange) throws Exception {
        proxies.unwrap(exchange);
        exchange.getResponseHeaders().put(NO_SNIFF, "nosniff").add(Headers.VARY, "Origin");
        String origin = exchange.getRequestHeaders().getFirst(Headers.ORIGIN);
        if (origin != null) {
            // A page that is refused must be able to read why. Nothing private ever reaches it.
            exchange.getResponseHeaders().put(ALLOW_ORIGIN, origin).put(ALLOW_CREDENTIALS, "true");
        }
        try {
            if (exchange.getRequestMethod().equals(Methods.OPTIONS)) {
                send(PREFLIGHT, exchange);
                return;
            }
            String asked = exchange.getRequestPath();
            String path = table.has(asked) ? asked : prefixes.strip(asked);
            // A page's files are the same for everyone, and it needs them to show why it is refused.
            if (!path.startsWith("/assets/")) {
                limits.checkOrigin(origin, exchange.getRequestHeaders().getFirst(Headers.HOST));
            }
            if (path.isEmpty()) {
                // Pages name their files by relative addresses, which need the slash after the prefix.
                String query = exchange.getQueryString().isEmpty() ? "" : "?" + exchange.getQueryString();
                send(HttpAnswer.redirect(exchange.getRequestURI().replaceFirst(".*/", "./") + "/" + query), exchange);
            } else {
                route(exchange, path);
            }
        } catch (Refusal refusal) {
            send(table.refuse(refusal, client(exchange)), exchange);
        }
    }

    private void route(HttpServerExchange exchange, String path) {
        RouteTable.Entry route =
                table.match(exchange.getRequestMethod().toString(), path).getValue();
        boolean fromNode = route.access() == RouteTable.Access.NODE;
        if (fromNode
                && !Secrets.match(
                        nodeSecret, String.valueOf(exchange.getRequestHeaders().getFirst(NODE_HEADER)))) {
            // It may be meant for an earlier process at this address.
            limits.count(Rate.REQUESTS, client(exchange));
            throw Refusal.moving();
        }
        boolean operator = adminToken.isShown(
                exchange.getRequestHeaders().getFirst(Headers.AUTHORIZATION),
                client(exchange),
                route.access() == RouteTable.Access.OPERATOR);
        // The operator is not counted, and so can look into a server that their own network is flooding.
        if (!operator) {
            route.rates().forEach(rate -> limits.count(rate, client(exchange)));
        }
        receive(exchange, fromNode ? 2 * flags.bodyBytes + FORWARDED_HEAD_BYTES : flags.bodyBytes, body -> {
            HttpCall call = call(exchange, path, body, operator);
            exchange.dispatch(() -> sendLater(table.answer(call), exchange));
        });
    }

    /** A sender who is too slow is cut off, since a trickle is never idle. */
    private void receive(HttpServerExchange exchange, int maxBytes, Consumer<byte[]> whole) {
        Runnable inTime = exchange.isRequestComplete()
                ? () -> {}
                : exchange.getIoThread()
                        .executeAfter(
                                () -> IoUtils.safeClose(exchange.getConnection()),
                                flags.handshakeSeconds,
                                TimeUnit.SECONDS)::remove;
        Receiver receiver = exchange.getRequestReceiver();
        receiver.setMaxBufferSize(maxBytes);
        receiver.receiveFullBytes(
                (received, body) -> {
                    inTime.run();
                    whole.accept(body);
                },
                (failed, cause) -> {
                    Refusal refusal = cause instanceof Receiver.RequestToLargeException
                            ? new Refusal(413, "too-large", "The body is over " + maxBytes + " bytes.")
                            : Refusal.badRequest("The body could not be read.");
                    HttpAnswer answer = table.refuse(refusal, client(exchange));
                    exchange.setPersistent(false)
                            .dispatch(() -> sendLater(CompletableFuture.completedFuture(answer), exchange));
                });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Undertow answers for a handler that throws.
    private void sendLater(CompletableFuture<HttpAnswer> answer, HttpServerExchange exchange) {
        answer.thenAcceptAsync(
                came -> Connectors.executeRootHandler(same -> send(came, exchange), exchange), exchange.getIoThread());
    }

    private void send(HttpAnswer answer, HttpServerExchange exchange) throws Exception {
        answer.send(exchange);
        if (!exchange.isUpgrade()
                && !exchange.isResponseComplete()
                && (answer.stream() != null || exchange.isResponseStarted())) {
            cutIfStalled(exchange, exchange.getResponseBytesSent());
        }
    }

    /** A reset frees the system's buffers too, which a close would leave full for as long as the peer likes. */
    private void cutIfStalled(HttpServerExchange exchange, long sentBefore) {
        Runnable check = () -> {
            ServerConnection connection = exchange.getConnection();
            if (exchange.isResponseComplete() || !connection.isOpen()) {
                return;
            }
            if (exchange.getResponseBytesSent() > sentBefore) {
                cutIfStalled(exchange, exchange.getResponseBytesSent());
                return;
            }
            try (connection) {
                connection.setOption(org.xnio.Options.CLOSE_ABORT, true);
            } catch (IOException e) {
                // It has closed by itself.
            }
        };
        WorkerUtils.executeAfter(exchange.getIoThread(), check, flags.sendSeconds, TimeUnit.SECONDS);
    }

    private static HttpCall call(HttpServerExchange exchange, String path, byte[] body, boolean operator) {
        Map<String, List<String>> parameters = new LinkedHashMap<>();
        exchange.getQueryParameters().forEach((name, values) -> parameters.put(name, List.copyOf(values)));
        Map<String, List<String>> headers = new HashMap<>();
        for (HeaderValues values : exchange.getRequestHeaders()) {
            headers.put(values.getHeaderName().toString().toLowerCase(Locale.ROOT), List.copyOf(values));
        }
        return new HttpCall(
                exchange.getRequestMethod().toString(),
                path,
                Map.of(),
                parameters,
                headers,
                body,
                exchange.getRequestScheme(),
                client(exchange).getHostAddress().replaceFirst("%.*", ""),
                exchange.getDestinationAddress().getPort(),
                operator,
                false);
    }

    private static InetAddress client(HttpServerExchange exchange) {
        return exchange.getSourceAddress().getAddress();
    }
}
