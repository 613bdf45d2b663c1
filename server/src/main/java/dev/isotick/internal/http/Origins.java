package dev.isotick.internal.http;

import dev.isotick.internal.rooms.Refusal;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import io.undertow.util.HttpString;
import java.util.Set;

/**
 * Keeps other sites' pages from using a visitor's browser against this server. A browser sends {@code Origin} with
 * every WebSocket and POST; a request with none is from a program, which could claim any.
 */
final class Origins {
    private static final HttpString ALLOW_ORIGIN = new HttpString("Access-Control-Allow-Origin");
    private static final HttpString ALLOW_HEADERS = new HttpString("Access-Control-Allow-Headers");

    private final Set<String> allowed;

    Origins(Set<String> allowed) {
        this.allowed = allowed;
    }

    void check(HttpServerExchange exchange) throws Refusal {
        String origin = exchange.getRequestHeaders().getFirst(Headers.ORIGIN);
        exchange.getResponseHeaders().add(Headers.VARY, "Origin");
        if (origin == null) {
            return;
        }
        String host = exchange.getRequestHeaders().getFirst(Headers.HOST);
        if (allowed.contains(origin)) {
            exchange.getResponseHeaders().put(ALLOW_ORIGIN, origin).put(ALLOW_HEADERS, "Content-Type");
        } else if (!origin.equalsIgnoreCase("http://" + host) && !origin.equalsIgnoreCase("https://" + host)) {
            throw new Refusal(
                    403,
                    "origin-not-allowed",
                    "This page's site may not use this server. Its operator can allow it with --allow-origin.");
        }
    }
}
