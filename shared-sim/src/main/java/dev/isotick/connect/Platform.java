package dev.isotick.connect;

import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** All that a {@link Connector} needs of the world outside: one server's routes, links to it, and storage. Nothing may block. */
public interface Platform {
    /** A route's JSON answer. One that failed has an {@code error} and a {@code message}. */
    @FunctionalInterface
    interface Reply {
        /** The {@code error} of a call that the server did not answer. */
        String UNREACHABLE = "unreachable";

        /** Returns the value at a path such as {@code a.b} as a text, a list with commas between; or nothing. */
        String text(String path);
    }

    /**
     * Starts a call to a route such as {@code api/join}: a POST of strings, numbers, booleans and maps of strings, or
     * with no body a GET. What it returns gives null until the reply is there, which it must be within 10 s.
     */
    Supplier<@Nullable Reply> call(String route, @Nullable Map<String, Object> body);

    /** Starts to open a WebSocket. */
    Link openWebSocket(String url);

    /** Returns whether {@link #openWebTransport} could work here. */
    boolean hasWebTransport();

    /** Starts to open a WebTransport session. With no hashes, which are SHA-256 in hex, the usual authorities are trusted. */
    Link openWebTransport(String url, String[] certificateHashes);

    /** Returns what was last kept under a key, or nothing. Without storage, a player gets a new seat after a reload. */
    default String recall(String key, boolean forThisTab) {
        return "";
    }

    /** Keeps a text, either for as long as this tab lasts or for all tabs of this device. */
    default void remember(String key, String value, boolean forThisTab) {}

    /**
     * Returns whether a part of the program is there, and if not starts to fetch it. A page does without {@code state} and
     * {@code extras} at first.
     */
    default boolean hasPart(String part) {
        return true;
    }

    /** Returns a time by which to measure what ticks cost. With one that stands still, a slow device gets no allowance. */
    default double stopwatchMs() {
        return 0;
    }

    /** Returns a random number. It need not be secret. */
    int randomSeed();

    /** Returns what this runs on, such as a browser's user agent, for the host's report of a desync. */
    String describe();
}
