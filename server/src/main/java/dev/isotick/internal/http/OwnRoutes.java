package dev.isotick.internal.http;

import dev.isotick.host.DeniedException;
import dev.isotick.host.Reply;
import dev.isotick.host.Request;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.hooks.Errands;
import dev.isotick.internal.hooks.OwnRoute;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.HeaderMap;
import io.undertow.util.Headers;
import io.undertow.util.HttpString;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the author's routes, off the server's own threads and with a time limit. */
public final class OwnRoutes implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(OwnRoutes.class);

    private final Errands errands;

    public OwnRoutes(Config config, Routes routes, List<OwnRoute> own) {
        errands = new Errands("route", config.limits.routeSeconds);
        own.forEach(each ->
                routes.add(each.method(), each.path(), JsonRoute.of((exchange, body) -> start(each, exchange, body))));
    }

    @Override
    public void close() {
        errands.close();
    }

    private Object start(OwnRoute own, HttpServerExchange exchange, byte[] body) {
        Request request = new Received(exchange, body);
        return new JsonRoute.Later<>(
                errands.run(() -> Objects.requireNonNull(own.route().answer(request), "it returned null"))
                        .exceptionallyCompose(
                                failure -> CompletableFuture.failedFuture(refusal(own, Errands.cause(failure)))),
                reply -> (JsonRoute.Raw) answered -> send(reply, answered));
    }

    private static void send(Reply reply, HttpServerExchange exchange) {
        HeaderMap headers = exchange.setStatusCode(reply.status()).getResponseHeaders();
        reply.headers().forEach(header -> headers.add(HttpString.tryFromString(header.getKey()), header.getValue()));
        if (!headers.contains(Headers.CACHE_CONTROL)) {
            headers.put(Headers.CACHE_CONTROL, "no-store");
        }
        exchange.getResponseSender().send(ByteBuffer.wrap(reply.body()));
    }

    private static Refusal refusal(OwnRoute own, Throwable cause) {
        if (cause instanceof DeniedException) {
            return new Refusal(403, "denied", String.valueOf(cause.getMessage()));
        }
        if (Errands.ranOutOfTime(cause)) {
            return new Refusal(503, "route-slow", "The server could not answer in time. Try again.");
        }
        LOG.error("the route {} failed", own, cause);
        return new Refusal(500, "internal", "The server hit an error.");
    }

    private record Received(HttpServerExchange exchange, byte[] body) implements Request {
        @Override
        public String pathPart(String name) {
            String part = JsonRoute.pathPart(exchange, name);
            if (part.isEmpty()) {
                throw new IllegalArgumentException("the route's path has no {" + name + "}");
            }
            return part;
        }

        @Override
        public @Nullable String query(String name) {
            Deque<String> values = exchange.getQueryParameters().get(name);
            return values == null ? null : values.peekFirst();
        }

        @Override
        public @Nullable String header(String name) {
            return exchange.getRequestHeaders().getFirst(name);
        }

        @Override
        public InetAddress address() {
            return exchange.getSourceAddress().getAddress();
        }
    }
}
