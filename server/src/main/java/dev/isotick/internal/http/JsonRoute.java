package dev.isotick.internal.http;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.isotick.internal.guard.Refusal;
import io.undertow.server.Connectors;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.AttachmentKey;
import io.undertow.util.Headers;
import io.undertow.util.PathTemplateMatch;
import io.undertow.util.SameThreadExecutor;
import io.undertow.util.StatusCodes;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A route that takes and gives JSON. Its body is read without blocking, and it is answered on a worker thread. */
public interface JsonRoute {

    ObjectMapper JSON = new ObjectMapper();
    Logger LOG = LoggerFactory.getLogger(JsonRoute.class);

    /** What an exchange's answer passes through, unless that is a refusal. */
    AttachmentKey<UnaryOperator<JsonNode>> AMEND = AttachmentKey.create(UnaryOperator.class);

    /** The rest of a route, given what it waited for. */
    interface Rest<T> {
        Object answer(T awaited) throws Refusal;
    }

    /** An answer that is not JSON, and sends itself. */
    interface Raw {
        void send(HttpServerExchange exchange);
    }

    /** An answer that waits for something, with no thread held meanwhile. That may fail with a {@link Refusal}. */
    record Later<T>(CompletableFuture<T> awaited, Rest<T> rest) {
        private Object finish() throws Refusal {
            try {
                return rest.answer(awaited.join());
            } catch (CompletionException e) {
                if (e.getCause() instanceof Refusal refusal) {
                    throw refusal;
                }
                throw e;
            }
        }
    }

    Object answer(HttpServerExchange exchange, byte[] body) throws Refusal;

    static HttpHandler of(JsonRoute route) {
        return withBody((exchange, body) -> run(route, exchange, body));
    }

    /** Returns a handler that reads the body, and goes on with it on a worker thread. */
    static HttpHandler withBody(BiConsumer<HttpServerExchange, byte[]> next) {
        return exchange -> Terms.of(exchange).receive(exchange, (received, body) -> {
            if (received.isInIoThread()) {
                received.dispatch(working -> next.accept(working, body));
            } else {
                next.accept(received, body);
            }
        });
    }

    static String pathPart(HttpServerExchange exchange, String name) {
        return exchange.getAttachment(PathTemplateMatch.ATTACHMENT_KEY)
                .getParameters()
                .getOrDefault(name, "");
    }

    static void refuse(HttpServerExchange exchange, Refusal refusal) {
        Terms.of(exchange)
                .gate()
                .refusals
                .note(refusal, exchange.getSourceAddress().getAddress());
        if (refusal.retrySeconds() > 0) {
            exchange.getResponseHeaders().put(Headers.RETRY_AFTER, refusal.retrySeconds());
        }
        reply(
                exchange,
                refusal.status(),
                JSON.createObjectNode().put("error", refusal.code()).put("message", refusal.getMessage()));
    }

    static void reply(HttpServerExchange exchange, int status, Object body) {
        exchange.setStatusCode(status)
                .getResponseHeaders()
                .put(Headers.CONTENT_TYPE, "application/json")
                .put(Headers.CACHE_CONTROL, "no-store");
        try {
            exchange.getResponseSender().send(ByteBuffer.wrap(JSON.writeValueAsBytes(body)));
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Its failure is met when the route goes on.
    private static void run(JsonRoute route, HttpServerExchange exchange, byte[] body) {
        try {
            Object answer = route.answer(exchange, body);
            if (answer instanceof Later<?> later) {
                HttpHandler goOn = resumed -> run((unused, same) -> later.finish(), resumed, body);
                exchange.dispatch(
                        SameThreadExecutor.INSTANCE,
                        () -> later.awaited.whenCompleteAsync(
                                (value, failure) -> Connectors.executeRootHandler(goOn, exchange),
                                exchange.getConnection().getWorker()));
                return;
            }
            if (answer instanceof Raw raw) {
                raw.send(exchange);
                return;
            }
            UnaryOperator<JsonNode> amend = exchange.getAttachment(AMEND);
            reply(exchange, StatusCodes.OK, amend == null ? answer : amend.apply(JSON.valueToTree(answer)));
        } catch (Refusal refusal) {
            refuse(exchange, refusal);
        } catch (RuntimeException e) {
            LOG.error("a request failed", e);
            refuse(exchange, new Refusal(500, "internal", "The server hit an error."));
        }
    }
}
