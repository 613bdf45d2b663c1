package dev.isotick.internal.server.net.listen;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.limits.ClientLimits;
import dev.isotick.internal.server.net.Destination;
import dev.isotick.internal.server.net.quic.QuicListener;
import dev.isotick.internal.server.net.tls.PemFiles;
import dev.isotick.internal.server.threads.Daemons;
import dev.isotick.internal.server.tick.TickGrid;
import dev.isotick.transport.CloseReason;
import io.undertow.server.HttpHandler;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The listeners of one server: HTTP and WebSocket over TCP, and WebTransport over UDP. */
public final class NetworkListeners implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(NetworkListeners.class);

    private static final int GOODBYE_MS = 300;
    private static final int RENEWAL_CHECK_SECONDS = 2;

    private final Config config;
    private final @Nullable PemFiles pem;
    private final WebTransportListener webTransport;
    private final ScheduledExecutorService renewals = Daemons.timer("certificates");
    private @Nullable TcpListener tcp;

    /** Reads the certificate, if there is one, by a clock. What is wrong with it is thrown. */
    public NetworkListeners(
            Config config, Destination.Finder rooms, ClientLimits limits, TickGrid grid, InstantSource clock) {
        this.config = config;
        pem = readPem(config, clock);
        webTransport = new WebTransportListener(config, rooms, limits, grid, pem, clock);
    }

    /** Takes the ports. Connections wait in the system's backlog until {@link #accept}. */
    public void bind(HttpHandler handler) throws IOException {
        tcp = new TcpListener(config, pem, handler);
        webTransport.open(port());
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the executor is shut down.
    public void accept() {
        Objects.requireNonNull(tcp).accept();
        if (pem != null) {
            renewals.scheduleWithFixedDelay(
                    pem::refresh, RENEWAL_CHECK_SECONDS, RENEWAL_CHECK_SECONDS, TimeUnit.SECONDS);
        }
    }

    public int port() {
        return Objects.requireNonNull(tcp).port();
    }

    /** Returns the WebTransport listener, unless it is off or could not be opened. */
    public Optional<QuicListener> quic() {
        return webTransport.listener();
    }

    /** Returns whether the TCP listener speaks TLS. */
    public boolean secure() {
        return pem != null;
    }

    /** Adds any way into a room other than its WebSocket to the reply to a join, for a player who came by {@code base}. */
    public void advertise(URI base, String room, ObjectNode reply) {
        webTransport.advertise(base, room, reply);
    }

    /** Returns the origins of those ways, for a page's content security policy. */
    public List<String> connectSources(URI base) {
        return webTransport.origin(base).stream().toList();
    }

    /** Gives the goodbyes of rooms that have stopped a moment to arrive, and then closes. */
    @Override
    public void close() {
        renewals.shutdownNow();
        quic().ifPresent(listener -> listener.hangUp(CloseReason.LOST.because("the server is stopping")));
        long startNanos = System.nanoTime();
        while (anyoneIsConnected() && System.nanoTime() - startNanos < TimeUnit.MILLISECONDS.toNanos(GOODBYE_MS)) {
            LockSupport.parkNanos(2_000_000);
        }
        webTransport.close();
        if (tcp != null) {
            tcp.close();
        }
    }

    private boolean anyoneIsConnected() {
        return (tcp != null && tcp.connections.anySocketIsOpen())
                || quic().map(QuicListener::connections).orElse(0) > 0;
    }

    private static @Nullable PemFiles readPem(Config config, InstantSource clock) {
        Optional<Path> certificate = Optional.ofNullable(config.transport.tlsCert);

        try {
            return certificate.isEmpty()
                    ? null
                    : new PemFiles(
                            certificate.get(), Objects.requireNonNull(config.transport.tlsKey), clock, LOG::warn);
        } catch (IOException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
