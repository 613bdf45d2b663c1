package dev.isotick.internal.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.config.Addresses;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.config.Network;
import dev.isotick.internal.guard.Refusal;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The addresses that are handed to a player. */
final class Links {
    private static final Pattern HOST =
            Pattern.compile("([A-Za-z0-9._-]+|\\[(?<v6>[0-9A-Fa-f]*:[0-9A-Fa-f:.]+)\\])(:[0-9]{1,5})?");
    private static final Pattern THIS_MACHINE = Pattern.compile(
            "(?i)https?://(([a-z0-9.-]+\\.)?localhost\\.?|127\\.[0-9.]+|0\\.0\\.0\\.0|\\[[0:]+1?\\])(:[0-9]+)?/");

    private final Config config;

    private final Supplier<List<String>> reachable;

    /** Takes a source of the addresses that other machines might use, the likeliest first. */
    Links(Config config, Supplier<List<String>> reachable) {
        this.config = config;
        this.reachable = reachable;
    }

    /** Returns the address at which whoever sent a request reaches this node. */
    URI node(HttpServerExchange exchange) throws Refusal {
        String opened = opened(exchange);
        return Optional.ofNullable(config.listen.nodeUrl).orElseGet(() -> URI.create(base(opened)));
    }

    String socket(HttpServerExchange exchange, String room) throws Refusal {
        return node(exchange).toString().replaceFirst("^http", "ws") + "ws/" + room;
    }

    /** Adds a room's invite link to a reply, and whether it would lead a friend to their own machine instead. */
    ObjectNode invite(HttpServerExchange exchange, String room, ObjectNode reply) throws Refusal {
        Optional<String> elsewhere = Optional.ofNullable(config.listen.inviteUrl);
        String link = (elsewhere.isPresent()
                        ? elsewhere.get()
                        : inviteBase(
                                        opened(exchange),
                                        exchange.getDestinationAddress().getPort()) + "?room={room}")
                .replace("{room}", room)
                .replace("{game}", reply.path("game").asText());
        return reply.put("invite", link).put("inviteIsLocal", elsewhere.isEmpty() && isLocal(link));
    }

    /** Someone who opened the server as localhost still gets a link that a friend can use, if there is one. */
    String inviteBase(String opened, int port) {
        String base = base(opened);
        if (config.publicUrl() == null && config.host().isAnyLocalAddress() && isLocal(base)) {
            return reachable.get().stream()
                    .findFirst()
                    .map(address -> Addresses.url(base.startsWith("https:"), address, port))
                    .orElse(base);
        }
        return base;
    }

    static boolean isLocal(String url) {
        return THIS_MACHINE.matcher(url).lookingAt();
    }

    private String base(String opened) {
        return config.publicUrl() != null ? config.publicUrl().toString() : opened;
    }

    /** Returns the address that a request's sender used for this server. */
    private static String opened(HttpServerExchange exchange) throws Refusal {
        String host = Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst(Headers.HOST), "");
        Matcher parts = HOST.matcher(host);
        if (!parts.matches()
                || (parts.group("v6") != null
                        && Network.literal(parts.group("v6")).isEmpty())) {
            throw Refusal.badRequest("The Host header is missing, or is not a host.");
        }
        return exchange.getRequestScheme() + "://" + host + "/";
    }
}
