package dev.isotick.internal.http;

import dev.isotick.internal.config.Config;
import dev.isotick.internal.guard.Refusal;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import java.net.URI;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A page's content security policy: it may load only this server's files, and connect only to its rooms. */
final class PagePolicy {
    private static final String FIXED = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self';"
            + " img-src 'self' data: blob:; media-src 'self' data: blob:; frame-src 'self'; base-uri 'none';"
            + " form-action 'self'";

    /** A policy has no way to name an IPv6 address, or a host with an underscore. */
    private static final Pattern NAMEABLE = Pattern.compile("[a-z]+://[A-Za-z0-9.-]+(:[0-9]+)?");

    private final Links links;
    private final Doors doors;
    private final String framers;
    private final boolean oneOfSeveral;

    PagePolicy(Config config, Links links, Doors doors) {
        this.links = links;
        this.doors = doors;
        framers = sources(config.allowedOrigins().stream().sorted().filter(NAMEABLE.asMatchPredicate()));
        oneOfSeveral = config.listen.nodeUrl != null || config.storage.cluster != null;
    }

    void apply(HttpServerExchange exchange) throws Refusal {
        exchange.getResponseHeaders()
                .put(Headers.CONTENT_SECURITY_POLICY, of(links.node(exchange)))
                .put(Headers.REFERRER_POLICY, "same-origin");
    }

    /** The room may be on a node that starts after the page has loaded, so in a cluster no host can be named. */
    private String of(URI node) {
        Stream<String> rooms = oneOfSeveral
                ? Stream.of("ws:", "wss:", "https:")
                : Stream.concat(
                                Stream.of(node.getScheme().replace("http", "ws") + "://" + node.getRawAuthority()),
                                doors.connectSources(node).stream())
                        .map(origin -> NAMEABLE.matcher(origin).matches() ? origin : origin.replaceFirst(":.*", ":"));
        return FIXED + "; connect-src " + sources(rooms) + "; frame-ancestors " + framers;
    }

    private static String sources(Stream<String> others) {
        return Stream.concat(Stream.of("'self'"), others).collect(Collectors.joining(" "));
    }
}
