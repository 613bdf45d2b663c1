package dev.isotick.internal.server.limits;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.config.LimitFlags;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The checks that every connection passes, whatever its transport. Any thread may use it, and it never blocks. */
public final class ClientLimits {
    /** What a page with no origin is told. No flag can let it in, since any site can make such a frame. */
    public static final String SANDBOXED =
            "This page is in a sandboxed frame, so it cannot use the server. The site must add allow-same-origin to the frame.";

    /** A connection's place among those that are counted. Closing it twice does no harm. */
    public interface Permit extends AutoCloseable {
        @Override
        void close();
    }

    public final RefusalLog refusals;

    private final Set<String> allowedOrigins;
    private final LimitFlags limits;
    private final LongSupplier clockMs;
    private final RateLimiter rates;

    // Guarded by this.
    private final Map<AddressBlock, Integer> byAddress = new HashMap<>();
    private int connections;

    public ClientLimits(Config config, LongSupplier clockMs) {
        this.clockMs = clockMs;
        allowedOrigins = config.allowedOrigins();
        limits = config.limits;
        rates = new RateLimiter(limits);
        refusals = new RefusalLog(clockMs);
    }

    /**
     * Keeps other sites' pages from using a visitor's browser against this server. A browser sends {@code Origin} with
     * every connection and POST; a request with none is from a program, which could claim any.
     *
     * @param host the host and port that the request was addressed to
     */
    public void checkOrigin(@Nullable String origin, @Nullable String host) {
        if (origin != null
                && !allowedOrigins.contains(origin)
                && !origin.equalsIgnoreCase("http://" + host)
                && !origin.equalsIgnoreCase("https://" + host)) {
            throw new Refusal(
                    403,
                    "origin-not-allowed",
                    origin.equals("null")
                            ? SANDBOXED
                            : "This page's site may not use this server. Its operator can allow it with --allow-origin"
                                    + (origin.matches("https?://[\\w.:\\[\\]-]{1,200}") ? " " + origin : "."));
        }
    }

    /** Counts a player's connection, until its permit is closed. */
    public synchronized Permit connect(InetAddress client) {
        checkSpace(client);
        AddressBlock key = AddressBlock.of(client);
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
    public synchronized void checkSpace(InetAddress client) {
        if (byAddress.getOrDefault(AddressBlock.of(client), 0) >= limits.connectionsPerAddress) {
            throw new Refusal(429, "too-many-connections", "Your network has too many connections to this server.");
        }
        if (connections >= limits.connections) {
            throw new Refusal(503, "server-full", "The server is full. Try again later.");
        }
    }

    /** Counts one more of something that an address may do only so often. */
    public void count(Rate rate, InetAddress client) {
        rates.spend(rate, client, true, clockMs.getAsLong());
    }

    /** Counts a wrong guess at the admin token. Past the limit the right one is refused too, or it would stand out. */
    public void countGuess(Rate rate, InetAddress client, boolean wrong) {
        rates.spend(rate, client, wrong, clockMs.getAsLong());
    }

    public synchronized int connections() {
        return connections;
    }

    private synchronized void release(AddressBlock key) {
        connections--;
        byAddress.computeIfPresent(key, (unused, count) -> count == 1 ? null : count - 1);
    }
}
