package dev.isotick.internal.http;

import dev.isotick.internal.config.Config;
import io.undertow.server.HttpHandler;
import io.undertow.util.AttachmentKey;
import io.undertow.util.Headers;
import io.undertow.util.StatusCodes;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The path under which a proxy shows this server. A proxy may take it off each request, or leave it on. */
final class Prefixes {
    private static final AttachmentKey<Boolean> STRIPPED = AttachmentKey.create(Boolean.class);

    /** Each ends in a slash. */
    private final List<String> prefixes;

    Prefixes(Config config) {
        prefixes = Stream.concat(Stream.ofNullable(config.listen.nodeUrl), Stream.ofNullable(config.publicUrl()))
                .map(URI::getPath)
                .filter(path -> !path.equals("/"))
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    /** Returns the handler for what no route took. If that starts with a prefix, it is routed again without. */
    HttpHandler retry(HttpHandler routes, HttpHandler notFound) {
        return exchange -> {
            String path = exchange.getRequestPath();
            String prefix = prefixes.stream()
                    .filter((path + "/")::startsWith)
                    .findFirst()
                    .orElse(null);
            if (prefix == null || exchange.putAttachment(STRIPPED, true) != null) {
                notFound.handleRequest(exchange);
            } else if (path.length() < prefix.length()) {
                // Pages name their files by relative addresses, which need the slash.
                String query = exchange.getQueryString().isEmpty() ? "" : "?" + exchange.getQueryString();
                String last = exchange.getRequestURI().replaceFirst(".*/", "./");
                exchange.setStatusCode(StatusCodes.FOUND)
                        .getResponseHeaders()
                        .put(Headers.LOCATION, last + "/" + query);
            } else {
                String rest = path.substring(prefix.length() - 1);
                routes.handleRequest(exchange.setRequestPath(rest).setRelativePath(rest));
            }
        };
    }
}
