package dev.isotick.internal.server.net.listen;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.net.tls.Certificates;
import dev.isotick.internal.server.net.tls.RenewingKeyManager;
import io.undertow.UndertowOptions;
import io.undertow.protocols.ssl.UndertowXnioSsl;
import io.undertow.server.DefaultByteBufferPool;
import io.undertow.server.HttpHandler;
import io.undertow.server.protocol.http.HttpOpenListener;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.xnio.ChannelListener;
import org.xnio.ChannelListeners;
import org.xnio.IoUtils;
import org.xnio.OptionMap;
import org.xnio.Options;
import org.xnio.StreamConnection;
import org.xnio.Xnio;
import org.xnio.XnioWorker;
import org.xnio.channels.AcceptingChannel;
import org.xnio.ssl.SslConnection;

/** HTTP and WebSocket, plain or over TLS. It is put together from Undertow's parts so that it sees each accept. */
final class TcpListener implements AutoCloseable {
    private static final int IDLE_MS = 60_000;
    private static final int MAX_HEADER_BYTES = 16 * 1024;
    private static final int BUFFER_BYTES = 16 * 1024;
    private static final int BACKLOG = 1000;
    private static final int SHUTDOWN_MS = 1000;

    final TcpConnections connections;

    private final XnioWorker threads;
    private final AcceptingChannel<? extends StreamConnection> socket;

    TcpListener(Config config, @Nullable Certificates certificates, HttpHandler handler) throws IOException {
        connections = new TcpConnections(config.limits.handshakeSeconds);
        HttpOpenListener http =
                new HttpOpenListener(new DefaultByteBufferPool(true, BUFFER_BYTES, -1, 4), httpOptions(config));
        http.setRootHandler(exchange -> {
            connections.requested(exchange);
            handler.handleRequest(exchange);
        });
        TcpAddressLimit shares = new TcpAddressLimit(config);
        int cores = Math.max(2, Runtime.getRuntime().availableProcessors());
        threads = Xnio.getInstance(TcpListener.class.getClassLoader())
                .createWorker(OptionMap.builder()
                        .set(Options.WORKER_IO_THREADS, cores / 2)
                        .set(Options.WORKER_TASK_CORE_THREADS, 8 * cores)
                        .set(Options.WORKER_TASK_MAX_THREADS, 8 * cores)
                        .getMap());
        try {
            socket = bind(config, certificates, connection -> {
                InetSocketAddress peer = connection.getPeerAddress(InetSocketAddress.class);
                if (peer != null && shares.take(peer.getAddress(), connection)) {
                    connections.accepted(connection);
                    http.handleEvent(connection);
                } else {
                    IoUtils.safeClose(connection);
                }
            });
        } catch (IOException e) {
            threads.shutdownNow();
            throw new IOException(
                    "cannot listen on " + config.host().getHostAddress() + ":" + config.port() + ": " + e.getMessage()
                            + ". Try another --port or --host.",
                    e);
        }
    }

    /** Until this, connections wait in the system's backlog. */
    void accept() {
        socket.resumeAccepts();
    }

    int port() {
        return socket.getLocalAddress(InetSocketAddress.class).getPort();
    }

    @Override
    public void close() {
        // Closing the socket again would wait for ever on a thread that has ended.
        if (threads.isShutdown()) {
            return;
        }
        IoUtils.safeClose(socket);
        threads.shutdown();
        try {
            if (!threads.awaitTermination(SHUTDOWN_MS, TimeUnit.MILLISECONDS)) {
                threads.shutdownNow();
            }
        } catch (InterruptedException e) {
            threads.shutdownNow();
            Thread.currentThread().interrupt();
        }
    }

    private AcceptingChannel<? extends StreamConnection> bind(
            Config config, @Nullable Certificates certificates, ChannelListener<StreamConnection> onAccept)
            throws IOException {
        InetSocketAddress address = new InetSocketAddress(config.host(), config.port());
        // Beyond this, new connections wait in the system's backlog. Pages and API calls need some beside the players'.
        int most = 2 * config.limits.connections + 1024;
        OptionMap options = OptionMap.builder()
                .set(Options.TCP_NODELAY, true)
                .set(Options.REUSE_ADDRESSES, true)
                .set(Options.BACKLOG, BACKLOG)
                .set(Options.CONNECTION_HIGH_WATER, most)
                .set(Options.CONNECTION_LOW_WATER, most)
                .getMap();
        if (certificates == null) {
            return threads.createStreamConnectionServer(
                    address, ChannelListeners.<StreamConnection>openListenerAdapter(onAccept), options);
        }
        return new UndertowXnioSsl(
                        threads.getXnio(),
                        OptionMap.create(Options.USE_DIRECT_BUFFERS, true),
                        RenewingKeyManager.context(certificates),
                        threads)
                .createSslConnectionServer(
                        threads, address, ChannelListeners.<SslConnection>openListenerAdapter(onAccept), options);
    }

    private static OptionMap httpOptions(Config config) {
        return OptionMap.builder()
                .set(UndertowOptions.MAX_HEADER_SIZE, MAX_HEADER_BYTES)
                .set(UndertowOptions.REQUEST_PARSE_TIMEOUT, 1000 * config.limits.handshakeSeconds)
                .set(UndertowOptions.NO_REQUEST_TIMEOUT, IDLE_MS)
                .set(UndertowOptions.IDLE_TIMEOUT, IDLE_MS)
                .getMap();
    }
}
