package dev.isotick.internal.server.pages;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.http.PublicUrls;
import java.net.URI;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A page's content security policy: it may load only this server's files, and connect only to its rooms. */
public final class PagePolicy {
    private static final String FIXED = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self';"
            + " img-src 'self' data: blob:; media-src 'self' data: blob:; frame-src 'self'; base-uri 'none';"
            + " form-action 'self'";

    /** A policy has no way to name an IPv6 address, or a host with an underscore. */
    private static final Pattern NAMEABLE = Pattern.compile("[a-z]+://[A-Za-z0-9.-]+(:[0-9]+)?");

    private final PublicUrls urls;
    private final Function<URI, List<String>> otherTransports;
    private final String framers;
    private final boolean oneOfSeveral;

    /** Takes what gives the origins of the ways into a room other than its WebSocket. */
    public PagePolicy(Config config, PublicUrls urls, Function<URI, List<String>> otherTransports) {
        this.urls = urls;
        this.otherTransports = otherTransports;
        framers = sources(config.allowedOrigins().stream().sorted().filter(NAMEABLE.asMatchPredicate()));
        oneOfSeveral = config.listen.nodeUrl != null || config.storage.cluster != null;
    }

    HttpAnswer apply(HttpCall call, HttpAnswer page) {
        return page.with("Content-Security-Policy", of(urls.node(call))).with("Referrer-Policy", "same-origin");
    }
    /** An author's own page may load what it likes. */
    HttpAnswer framed(HttpAnswer page) {
        return page.with("Content-Security-Policy", "frame-ancestors " + framers);
    }

    /** The room may be on a node that starts after the page has loaded, so in a cluster no host can be named. */
    private String of(URI node) {
        Stream<String> rooms = oneOfSeveral
                ? Stream.of("ws:", "wss:", "https:")
                : Stream.concat(
                                Stream.of(node.getScheme().replace("http", "ws") + "://" + node.getRawAuthority()),
                                otherTransports.apply(node).stream())
                        .map(origin -> NAMEABLE.matcher(origin).matches() ? origin : origin.replaceFirst(":.*", ":"));
        return FIXED + "; connect-src " + sources(rooms) + "; frame-ancestors " + framers;
    }

    private static String sources(Stream<String> others) {
        return Stream.concat(Stream.of("'self'"), others).collect(Collectors.joining(" "));
    }
}
