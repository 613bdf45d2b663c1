package dev.isotick.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a {@link Route} answers. It is immutable. Unless told, its status is 200 and it is not to be cached. */
public final class Reply {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final int status;
    private final List<Map.Entry<String, String>> headers;
    private final byte[] body;

    private Reply(int status, List<Map.Entry<String, String>> headers, byte[] body) {
        this.status = status;
        this.headers = headers;
        this.body = body;
    }

    /** Returns one of JSON, made from maps, lists, records and plain values. */
    public static Reply json(Object value) {
        try {
            return of("application/json", JSON.writeValueAsBytes(value));
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("this cannot be written as JSON: " + e.getOriginalMessage(), e);
        }
    }

    /** Returns one of plain text. */
    public static Reply text(String text) {
        return of("text/plain; charset=utf-8", text.getBytes(UTF_8));
    }

    /** Returns one of any type. */
    public static Reply of(String contentType, byte[] body) {
        return new Reply(200, List.of(), body.clone()).header("Content-Type", contentType);
    }

    /** Returns one that sends a browser on to another address. */
    public static Reply redirect(String location) {
        return text("").status(303).header("Location", location);
    }

    /** Gives it another status, from 200 to 599. */
    public Reply status(int code) {
        if (code < 200 || code > 599) {
            throw new IllegalArgumentException("a status must be 200 to 599, not " + code);
        }
        return new Reply(code, headers, body);
    }

    /** Adds a header. Its value must be printable ASCII, so that nobody's text can start another. */
    public Reply header(String name, String value) {
        if (!name.matches("[A-Za-z0-9_-]+") || !value.matches("[ -~]*")) {
            throw new IllegalArgumentException(
                    "a header needs a plain name, and a value of printable ASCII: encode it first");
        }
        return new Reply(
                status,
                Stream.concat(headers.stream(), Stream.of(Map.entry(name, value)))
                        .toList(),
                body);
    }

    /** Returns its status. */
    public int status() {
        return status;
    }

    /** Returns its headers, in the order in which they were added. */
    public List<Map.Entry<String, String>> headers() {
        return headers;
    }

    /** Returns a copy of its body. */
    public byte[] body() {
        return body.clone();
    }
}
