package dev.isotick.internal.server.routes;

import dev.isotick.host.Reply;
import dev.isotick.host.Route;
import dev.isotick.internal.server.http.Endpoint;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.RouteTable;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.threads.HandlerPool;
import java.util.List;
import java.util.Map;

/** One of the author's routes. The paths that the server keeps for itself are refused, so no release can take one over. */
public record AuthorRoute(String method, String path, Route route) {
    private static final List<String> METHODS = List.of("GET", "POST", "PUT", "PATCH", "DELETE");

    public AuthorRoute {
        if (!METHODS.contains(method)) {
            throw new IllegalArgumentException("a route's method must be one of " + METHODS + ", not '" + method + "'");
        }
        if (!path.matches("/[\\w.~-]+(/([\\w.~-]+|\\{\\w+}))*")) {
            throw new IllegalArgumentException(
                    "'" + path + "' is not a route's path: write it like /scores or /players/{id}");
        }
        if (RouteTable.isOurs(path)) {
            throw new IllegalArgumentException(
                    "'" + path + "' is the server's own: a route's path may not start with any of " + RouteTable.KEPT);
        }
    }

    Endpoint endpoint(HandlerPool handlers) {
        Refusal slow = new Refusal(503, "route-slow", "The server could not answer in time. Try again.");
        return call -> handlers.answer("the route " + this, () -> route.answer(call), slow, Refusal.internal())
                .thenApply(AuthorRoute::answer);
    }

    private static HttpAnswer answer(Reply reply) {
        HttpAnswer answer = HttpAnswer.of(reply.status(), reply.body());
        for (Map.Entry<String, String> header : reply.headers()) {
            answer = answer.with(header.getKey(), header.getValue());
        }
        return reply.headers().stream().anyMatch(header -> header.getKey().equalsIgnoreCase("Cache-Control"))
                ? answer
                : answer.with("Cache-Control", "no-store");
    }

    @Override
    public String toString() {
        return method + " " + path;
    }
}
