package dev.isotick.internal.server.http;

import dev.isotick.internal.server.limits.Refusal;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** What answers a route. It does not block, and may throw a {@link Refusal} or fail with one. */
public interface Endpoint {
    CompletableFuture<HttpAnswer> answer(HttpCall call);

    /** Returns one that answers at once. */
    static Endpoint of(Function<HttpCall, HttpAnswer> answer) {
        return call -> CompletableFuture.completedFuture(answer.apply(call));
    }

    /** Returns one that answers at once, in JSON. */
    static Endpoint json(Function<HttpCall, ?> value) {
        return of(call -> HttpAnswer.json(value.apply(call)));
    }

    /** Returns one that answers in JSON, once something has come. */
    static Endpoint laterJson(Function<HttpCall, CompletableFuture<?>> value) {
        return call -> value.apply(call).thenApply(HttpAnswer::json);
    }
}
