package dev.isotick.internal.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.isotick.internal.server.limits.Refusal;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.HttpString;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A whole response. It is plain data too, unless it has a stream.
 *
 * @param stream takes the exchange over, on its I/O thread, in place of a body. Such an answer cannot be forwarded.
 */
public record HttpAnswer(
        int status,
        List<Header> headers,
        byte[] body,
        @JsonIgnore @Nullable HttpHandler stream) {
    public static final ObjectMapper JSON = new ObjectMapper();

    /** One line of its head. */
    public record Header(String name, String value) {}

    public static HttpAnswer of(int status, byte[] body) {
        return new HttpAnswer(status, List.of(), body, null);
    }

    public static HttpAnswer text(int status, String contentType, String text) {
        return of(status, text.getBytes(UTF_8)).with("Content-Type", contentType);
    }

    public static HttpAnswer json(Object value) {
        return json(StatusCodes.OK, value);
    }

    public static HttpAnswer refusing(Refusal refusal) {
        HttpAnswer answer = json(
                refusal.status(),
                JSON.createObjectNode().put("error", refusal.code()).put("message", refusal.getMessage()));
        if (refusal.code().equals("unauthorised")) {
            return answer.with("WWW-Authenticate", "Bearer");
        }
        return refusal.retrySeconds() > 0 ? answer.with("Retry-After", String.valueOf(refusal.retrySeconds())) : answer;
    }

    public static HttpAnswer redirect(String location) {
        return of(StatusCodes.FOUND, new byte[0]).with("Location", location);
    }

    public static HttpAnswer streaming(HttpHandler stream) {
        return new HttpAnswer(StatusCodes.OK, List.of(), new byte[0], stream);
    }

    public HttpAnswer with(String name, String value) {
        return new HttpAnswer(
                status,
                Stream.concat(headers.stream(), Stream.of(new Header(name, value)))
                        .toList(),
                body,
                stream);
    }

    /** Returns its body as JSON, or a missing node if it is not. */
    public JsonNode parse() {
        try {
            return JSON.readTree(body);
        } catch (IOException e) {
            return JSON.missingNode();
        }
    }

    public void send(HttpServerExchange exchange) throws Exception {
        exchange.setStatusCode(status);
        headers.forEach(
                header -> exchange.getResponseHeaders().add(HttpString.tryFromString(header.name), header.value));
        if (stream != null) {
            stream.handleRequest(exchange);
        } else if (body.length > 0) {
            exchange.getResponseSender().send(ByteBuffer.wrap(body));
        }
    }

    private static HttpAnswer json(int status, Object value) {
        try {
            return of(status, JSON.writeValueAsBytes(value))
                    .with("Content-Type", "application/json")
                    .with("Cache-Control", "no-store");
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
