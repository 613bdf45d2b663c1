package dev.isotick.internal.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.host.Request;
import dev.isotick.internal.server.config.Network;
import dev.isotick.internal.server.limits.Refusal;
import java.net.InetAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A whole request, as its sender made it. It is plain data, so another node can be given it, and sees the same.
 *
 * @param path without a proxy's prefix
 * @param headers by their names in lower case
 * @param client the sender's address, in numbers
 * @param port that it came to
 * @param operator whether it showed the admin token
 * @param forwarded whether it came by way of another node, so that it must be answered here
 */
public record HttpCall(
        String method,
        String path,
        Map<String, String> pathParts,
        Map<String, List<String>> parameters,
        Map<String, List<String>> headers,
        byte[] body,
        String scheme,
        String client,
        int port,
        boolean operator,
        boolean forwarded)
        implements Request {
    /** Returns a call that the server makes itself, as the operator, at one of its own addresses. */
    public static HttpCall own(URI server, String method, String path, byte[] body) {
        Map<String, List<String>> headers = Map.of("host", List.of(server.getRawAuthority()));
        return new HttpCall(
                method,
                path,
                Map.of(),
                Map.of(),
                headers,
                body,
                server.getScheme(),
                "127.0.0.1",
                server.getPort(),
                true,
                false);
    }

    @Override
    public String pathPart(String name) {
        String part = pathParts.get(name);
        if (part == null) {
            throw new IllegalArgumentException("the route's path has no {" + name + "}");
        }
        return part;
    }

    @Override
    public @Nullable String query(String name) {
        return first(parameters.get(name));
    }

    @Override
    public @Nullable String header(String name) {
        return first(headers.get(name.toLowerCase(Locale.ROOT)));
    }

    @Override
    public InetAddress address() {
        return Network.literal(client).orElseThrow();
    }

    /** Returns a parameter of the query, or nothing if it is absent. */
    public String text(String name) {
        return Objects.requireNonNullElse(query(name), "");
    }

    /** Returns a parameter of the query as a number, or refuses it. */
    public int number(String name, int fallback, int min, int max) {
        String text = text(name);
        if (text.isEmpty()) {
            return fallback;
        }
        if (!text.matches("[0-9]{1,9}") || Integer.parseInt(text) < min || Integer.parseInt(text) > max) {
            throw Refusal.badRequest("'" + name + "' must be a whole number from " + min + " to " + max + ".");
        }
        return Integer.parseInt(text);
    }

    /** Returns the query with its question mark, or nothing if there is none. */
    public String queryString() {
        String query = parameters.entrySet().stream()
                .flatMap(each -> each.getValue().stream()
                        .map(value -> URLEncoder.encode(each.getKey(), UTF_8) + "=" + URLEncoder.encode(value, UTF_8)))
                .collect(Collectors.joining("&"));
        return query.isEmpty() ? "" : "?" + query;
    }

    public HttpCall asForwarded() {
        return new HttpCall(method, path, pathParts, parameters, headers, body, scheme, client, port, operator, true);
    }

    HttpCall withPathParts(Map<String, String> parts) {
        return new HttpCall(method, path, parts, parameters, headers, body, scheme, client, port, operator, forwarded);
    }

    private static @Nullable String first(@Nullable List<String> values) {
        return values == null || values.isEmpty() ? null : values.get(0);
    }
}
