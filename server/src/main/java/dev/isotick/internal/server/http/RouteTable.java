package dev.isotick.internal.server.http;

import dev.isotick.internal.server.limits.Rate;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.limits.RefusalLog;
import io.undertow.util.PathTemplateMatcher;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Which endpoint gets which call, who may make it, and which rates it counts towards. */
public final class RouteTable {
    private static final Logger LOG = LoggerFactory.getLogger(RouteTable.class);
    /** The server's own paths start with these. */
    public static final List<String> KEPT =
            List.of("admin", "api", "assets", "healthz", "isotick", "metrics", "playground", "replay", "ws", "wt");

    /** Who may use a route. */
    public enum Access {
        ANYONE,
        OPERATOR,
        /** Another node, with this one's secret. */
        NODE
    }

    record Entry(Access access, List<Rate> rates, Endpoint endpoint) {}

    private final Map<String, PathTemplateMatcher<Entry>> byMethod = new HashMap<>();
    private final RefusalLog refusals;

    public RouteTable(RefusalLog refusals) {
        this.refusals = refusals;
    }

    public static boolean isOurs(String path) {
        return KEPT.contains(path.split("/", -1)[1]);
    }
    /** Adds a route, such as {@code GET /api/codes/{code}}. One for {@code GET} takes {@code HEAD} too. */
    public void add(String route, Access access, List<Rate> rates, Endpoint endpoint) {
        String[] parts = route.split(" ", 2);
        byMethod.computeIfAbsent(parts[0], unused -> new PathTemplateMatcher<>())
                .add(parts[1], new Entry(access, rates, endpoint));
    }

    /** Answers a call whose rates have been counted, here or on another node. It never fails. */
    public CompletableFuture<HttpAnswer> answer(HttpCall call) {
        return CompletableFuture.completedFuture(call)
                .thenCompose(unused -> {
                    PathTemplateMatcher.PathMatchResult<Entry> match = match(call.method(), call.path());
                    if (match.getValue().access == Access.OPERATOR && !call.operator()) {
                        throw new Refusal(
                                401, "unauthorised", "Send the admin token as 'Authorization: Bearer TOKEN'.");
                    }
                    return match.getValue().endpoint.answer(call.withPathParts(match.getParameters()));
                })
                .exceptionally(failure -> refuse(Refusal.causeOf(failure), call.address()));
    }

    /** Returns the answer to a failure, and counts it. */
    public HttpAnswer refuse(Throwable failure, InetAddress client) {
        Refusal refusal = failure instanceof Refusal known
                ? known
                : failure instanceof RejectedExecutionException ? Refusal.busy() : Refusal.internal();
        if (refusal.code().equals("internal") && !(failure instanceof Refusal)) {
            LOG.error("a request failed", failure);
        }
        refusals.note(refusal, client);
        return HttpAnswer.refusing(refusal);
    }

    boolean has(String path) {
        return byMethod.values().stream().anyMatch(routes -> routes.match(path) != null);
    }

    PathTemplateMatcher.PathMatchResult<Entry> match(String method, String path) {
        PathTemplateMatcher<Entry> routes = byMethod.get(method.equals("HEAD") ? "GET" : method);
        PathTemplateMatcher.PathMatchResult<Entry> match = routes == null ? null : routes.match(path);
        if (match == null) {
            throw has(path)
                    ? new Refusal(405, "wrong-method", "This address does not take that method.")
                    : new Refusal(404, "not-found", "There is nothing at this address.");
        }
        return match;
    }
}
