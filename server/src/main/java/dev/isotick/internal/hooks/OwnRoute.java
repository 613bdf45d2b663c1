package dev.isotick.internal.hooks;

import dev.isotick.host.Route;
import java.util.List;

/** One of the author's routes. The paths that the server keeps for itself are refused, so no release can take one over. */
public record OwnRoute(String method, String path, Route route) {
    private static final List<String> METHODS = List.of("GET", "POST", "PUT", "PATCH", "DELETE");
    private static final List<String> KEPT =
            List.of("admin", "api", "assets", "healthz", "isotick", "metrics", "playground", "replay", "ws", "wt");

    public OwnRoute {
        if (!METHODS.contains(method)) {
            throw new IllegalArgumentException("a route's method must be one of " + METHODS + ", not '" + method + "'");
        }
        if (!path.matches("/[\\w.~-]+(/([\\w.~-]+|\\{\\w+}))*")) {
            throw new IllegalArgumentException(
                    "'" + path + "' is not a route's path: write it like /scores or /players/{id}");
        }
        if (KEPT.contains(path.split("/", -1)[1])) {
            throw new IllegalArgumentException(
                    "'" + path + "' is the server's own: a route's path may not start with any of " + KEPT);
        }
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}
