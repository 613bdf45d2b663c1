package dev.isotick.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import org.jspecify.annotations.Nullable;

/** A request to a {@link Route}. It has passed the server's limits and its check of the origin, and no other check. */
public interface Request {
    /** Returns what stood in the place of <code>{name}</code> in the route's path. */
    String pathPart(String name);

    /** Returns the first value of a parameter of the query, or null. */
    @Nullable
    String query(String name);

    /** Returns the first value of a header, or null. */
    @Nullable
    String header(String name);

    /** Returns the body, which is at most {@code --max-body-bytes} long. */
    byte[] body();

    /** Returns the body as UTF-8 text. */
    default String text() {
        return new String(body(), UTF_8);
    }

    /** Returns where it came from. */
    InetAddress address();
}
