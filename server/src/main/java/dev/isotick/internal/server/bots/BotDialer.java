package dev.isotick.internal.server.bots;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.server.net.ClientLink;
import dev.isotick.internal.server.net.quic.QuicDialer;
import dev.isotick.transport.Transport;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens the link that a join's reply offers. Any thread may use it. */
final class BotDialer {
    private static final Logger LOG = LoggerFactory.getLogger(BotDialer.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Duration BEFORE_FALLING_BACK = Duration.ofSeconds(2);

    /** For how long one failure of WebTransport spares the other bots the wait. */
    private static final Duration SHUN = Duration.ofSeconds(60);

    private final HttpClient http;
    private final TransportChoice carrier;
    private final Set<ClientLink> links = ConcurrentHashMap.newKeySet();
    private volatile long shunnedUntilNanos = System.nanoTime();

    BotDialer(HttpClient http, TransportChoice carrier) {
        this.http = http;
        this.carrier = carrier;
    }

    Transport dial(JsonNode joined) throws IOException, InterruptedException {
        ClientLink link = choose(joined);
        links.removeIf(earlier -> earlier.hasEnded() && earlier.sent().isDone());
        links.add(link);
        return link;
    }

    void awaitSent() {
        CompletableFuture.allOf(links.stream().map(ClientLink::sent).toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, 2, TimeUnit.SECONDS)
                .join();
    }

    private ClientLink choose(JsonNode joined) throws IOException, InterruptedException {
        JsonNode offer = joined.path("webtransport");
        if (carrier == TransportChoice.WEBTRANSPORT) {
            if (offer.isMissingNode()) {
                throw new IOException("the server does not offer WebTransport for this room");
            }
            return session(offer, TIMEOUT);
        }
        if (carrier == TransportChoice.AUTO && !offer.isMissingNode() && System.nanoTime() - shunnedUntilNanos >= 0) {
            try {
                return session(offer, BEFORE_FALLING_BACK);
            } catch (IOException e) {
                shunnedUntilNanos = System.nanoTime() + SHUN.toNanos();
                LOG.info("falling back to WebSocket: {}", e.getMessage());
            }
        }
        return socket(joined.path("url").asText());
    }

    private static ClientLink session(JsonNode offer, Duration patience) throws IOException, InterruptedException {
        URI url = URI.create(offer.path("url").asText());
        List<String> hashes = new ArrayList<>();
        offer.path("certificateHashes").forEach(hash -> hashes.add(hash.asText()));
        try {
            return QuicDialer.dial(url, hashes, null, patience);
        } catch (IOException e) {
            throw new IOException("cannot open WebTransport to " + url.getAuthority() + ": " + e.getMessage(), e);
        }
    }

    private ClientLink socket(String url) throws IOException, InterruptedException {
        JdkSocket socket = new JdkSocket();
        try {
            http.newWebSocketBuilder()
                    .connectTimeout(TIMEOUT)
                    .buildAsync(URI.create(url), socket)
                    .get();
        } catch (ExecutionException e) {
            throw new IOException("cannot open " + url + ": " + e.getCause(), e);
        }
        return socket;
    }
}
