package dev.isotick.internal.guard;

import dev.isotick.internal.config.Config;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The checks that every connection passes, whatever its transport. Any thread may use it, and it never blocks. */
public final class Gate {
    /** A connection's place among those that are counted. Closing it twice does no harm. */
    public interface Permit extends AutoCloseable {
        @Override
        void close();
    }

    public final Refusals refusals;

    private final Set<String> allowedOrigins;
    private final int maxConnections;
    private final int maxPerAddress;
    private final LongSupplier clockMs;
    private final Visitors visitors;

    // Guarded by this.
    private final Map<Subscriber, Integer> byAddress = new HashMap<>();
    private int connections;

    public Gate(Config config) {
        this(config, () -> System.nanoTime() / 1_000_000);
    }

    Gate(Config config, LongSupplier clockMs) {
        this.clockMs = clockMs;
        allowedOrigins = config.allowedOrigins();
        maxConnections = config.limits.connections;
        maxPerAddress = config.limits.connectionsPerAddress;
        visitors = new Visitors(config);
        refusals = new Refusals(clockMs);
    }

    /**
     * Keeps other sites' pages from using a visitor's browser against this server. A browser sends {@code Origin} with
     * every connection and POST; a request with none is from a program, which could claim any.
     *
     * @param host the host and port that the request was addressed to
     */
    public void checkOrigin(@Nullable String origin, @Nullable String host) throws Refusal {
        if (origin != null
                && !allowedOrigins.contains(origin)
                && !origin.equalsIgnoreCase("http://" + host)
                && !origin.equalsIgnoreCase("https://" + host)) {
            throw new Refusal(
                    403,
                    "origin-not-allowed",
                    "This page's site may not use this server. Its operator can allow it with --allow-origin"
                            + (origin.matches("https?://[\\w.:\\[\\]-]{1,200}") ? " " + origin : "."));
        }
    }

    /** Counts a player's connection, until its permit is closed. */
    public synchronized Permit admit(InetAddress client) throws Refusal {
        checkSpace(client);
        Subscriber key = Subscriber.at(client);
        connections++;
        byAddress.merge(key, 1, Integer::sum);
        AtomicBoolean open = new AtomicBoolean(true);
        return () -> {
            if (open.getAndSet(false)) {
                release(key);
            }
        };
    }

    /** Refuses an address whose next connection would be refused, so that no seat is kept for it in vain. */
    public synchronized void checkSpace(InetAddress client) throws Refusal {
        if (byAddress.getOrDefault(Subscriber.at(client), 0) >= maxPerAddress) {
            throw refusals.noted(
                    new Refusal(429, "too-many-connections", "Your network has too many connections to this server."),
                    client);
        }
        if (connections >= maxConnections) {
            throw refusals.noted(new Refusal(503, "server-full", "The server is full. Try again later."), client);
        }
    }

    /** Counts one more of something that an address may do only so often. */
    public void count(Rate rate, InetAddress client) throws Refusal {
        int waitSeconds = visitors.spend(rate, client, clockMs.getAsLong());
        if (waitSeconds > 0) {
            throw refusals.noted(rate.refusal(waitSeconds), client);
        }
    }

    public synchronized int connections() {
        return connections;
    }

    private synchronized void release(Subscriber key) {
        connections--;
        byAddress.computeIfPresent(key, (unused, count) -> count == 1 ? null : count - 1);
    }
}
