package dev.isotick.internal.server.http;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.server.limits.Refusal;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** The calls that a node makes to its own routes, as the operator. In a cluster they reach whichever node must answer. */
public record OwnCalls(RouteTable routes, Supplier<URI> address) {
    public CompletableFuture<JsonNode> get(String path) {
        return call("GET", path, new byte[0]);
    }

    public CompletableFuture<JsonNode> post(String path, Object body) {
        return call("POST", path, HttpAnswer.json(body).body());
    }

    /** It fails with the route's {@link Refusal}. */
    private CompletableFuture<JsonNode> call(String method, String path, byte[] body) {
        return routes.answer(HttpCall.own(address.get(), method, path, body)).thenApply(answer -> {
            JsonNode json = answer.parse();
            if (answer.status() >= 400) {
                throw new Refusal(
                        answer.status(),
                        json.path("error").asText(),
                        json.path("message").asText());
            }
            return json;
        });
    }
}
