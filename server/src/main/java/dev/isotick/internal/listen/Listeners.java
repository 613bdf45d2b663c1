package dev.isotick.internal.listen;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.guard.Gate;
import dev.isotick.internal.http.Doors;
import dev.isotick.internal.quic.QuicListener;
import dev.isotick.internal.rooms.Rooms;
import dev.isotick.internal.threads.Daemons;
import dev.isotick.internal.tls.PemFiles;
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
public final class Listeners implements Doors, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Listeners.class);

    private static final int GOODBYE_MS = 300;
    private static final int RENEWAL_CHECK_SECONDS = 2;

    private final Config config;
    private final @Nullable PemFiles pem;
    private final WebTransportDoor webTransport;
    private final ScheduledExecutorService renewals = Daemons.timer("certificates");
    private @Nullable TcpListener tcp;

    /** Reads the certificate, if there is one. What is wrong with it is thrown. */
    public Listeners(Config config, Rooms rooms, Gate gate) {
        this(config, rooms, gate, InstantSource.system());
    }

    /** Takes the clock that certificates go by. */
    public Listeners(Config config, Rooms rooms, Gate gate, InstantSource clock) {
        this.config = config;
        pem = readPem(config, clock);
        webTransport = new WebTransportDoor(config, rooms, gate, pem, clock);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the executor is shut down.
    public void start(HttpHandler handler) throws IOException {
        tcp = new TcpListener(config, pem, handler);
        webTransport.open(port());
        // Not sooner: tabs are knocking during a restart, and a reply with no offer would leave them on WebSocket.
        tcp.accept();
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

    @Override
    public boolean secure() {
        return pem != null;
    }

    @Override
    public void advertise(URI base, String room, ObjectNode reply) {
        webTransport.advertise(base, room, reply);
    }

    @Override
    public List<String> connectSources(URI base) {
        return webTransport.origin(base).stream().toList();
    }

    /** Gives the goodbyes of rooms that have stopped a moment to arrive, and then closes. */
    @Override
    public synchronized void close() {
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
