package dev.isotick.internal.http;

import dev.isotick.internal.config.Addresses;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.rooms.Refusal;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import java.util.regex.Pattern;

/** The addresses that are handed to a player. */
final class Links {
    private static final Pattern HOST = Pattern.compile("([A-Za-z0-9._-]+|\\[[0-9A-Fa-f:.]+\\])(:[0-9]{1,5})?");
    private static final Pattern THIS_MACHINE =
            Pattern.compile("(localhost|127\\.[0-9.]+|0\\.0\\.0\\.0|\\[::1?\\])(:[0-9]+)?");

    private final Config config;

    Links(Config config) {
        this.config = config;
    }

    String socket(HttpServerExchange exchange, String room) throws Refusal {
        return base(exchange).replaceFirst("^http", "ws") + "ws/" + room;
    }

    /** Someone who opened the server as localhost still gets a link that a friend can use, if there is one. */
    String invite(HttpServerExchange exchange, String room) throws Refusal {
        String base = base(exchange);
        if (config.publicUrl() == null
                && config.host().isAnyLocalAddress()
                && THIS_MACHINE.matcher(host(exchange)).matches()) {
            int port = exchange.getDestinationAddress().getPort();
            base = Addresses.ofThisMachine().stream()
                    .findFirst()
                    .map(address -> Addresses.url(address, port))
                    .orElse(base);
        }
        return base + "?room=" + room;
    }

    private String base(HttpServerExchange exchange) throws Refusal {
        return config.publicUrl() != null ? config.publicUrl().toString() : "http://" + host(exchange) + "/";
    }

    private static String host(HttpServerExchange exchange) throws Refusal {
        String host = exchange.getRequestHeaders().getFirst(Headers.HOST);
        if (host == null || !HOST.matcher(host).matches()) {
            throw Refusal.badRequest("The Host header is missing, or is not a host.");
        }
        return host;
    }
}
