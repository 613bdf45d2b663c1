package dev.isotick.internal.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.http.JsonRoute;
import io.undertow.server.HttpHandler;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A request, as it is passed on.
 *
 * @param address relative to a node's own
 * @param passedOn whether it came from another node, so that it must be answered here
 * @param here the handler that answers it on this node
 */
record Errand(
        String address,
        boolean isPost,
        byte[] body,
        String client,
        boolean byOperator,
        boolean passedOn,
        HttpHandler here) {
    Errand toGet(String otherAddress) {
        return new Errand(otherAddress, false, new byte[0], client, byOperator, passedOn, here);
    }

    /** Returns a text from its JSON body. What is wrong with a body is for the node that answers to say. */
    @Nullable
    String text(String key) {
        return value(key).textValue();
    }

    JsonNode value(String key) {
        try {
            return JsonRoute.JSON.readTree(body).path(key);
        } catch (IOException e) {
            return JsonRoute.JSON.missingNode();
        }
    }
}
