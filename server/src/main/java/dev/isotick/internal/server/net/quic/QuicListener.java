package dev.isotick.internal.server.net.quic;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.limits.ClientLimits;
import dev.isotick.internal.server.net.Destination;
import dev.isotick.internal.server.net.tls.Certificates;
import dev.isotick.internal.server.net.tls.CertifiedKey;
import dev.isotick.internal.server.tick.TickGrid;
import dev.isotick.transport.Closure;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.handler.codec.http3.Http3;
import io.netty.handler.codec.http3.Http3ServerConnectionHandler;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One UDP socket that takes WebTransport sessions, on one thread. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing can be done about a close that fails.
public final class QuicListener implements AutoCloseable {

    /**
     * Each address that a client's packets come from is a path, and QUIC keeps no more paths than connection ids. At
     * the usual two, a mobile network's second change of port ends the connection.
     */
    private static final int MAX_PATHS = 32;

    private final ServerSession.Context context;
    private final Certificates certificates;
    private final QuicThread thread;
    private final HandshakeLimiter handshakes = new HandshakeLimiter(() -> System.nanoTime() / 1_000_000);
    private final Set<ServerSession> sessions = ConcurrentHashMap.newKeySet();
    private Tls tls;
    private @Nullable Channel socket;

    private record Tls(CertifiedKey certified, QuicSslContext context) {
        Tls(CertifiedKey certified) {
            this(
                    certified,
                    QuicSslContextBuilder.forServer(certified.key(), null, certified.chainArray())
                            .applicationProtocols(Http3.supportedApplicationProtocols())
                            .build());
        }
    }

    /** Does all that is slow, so that {@link #bind} is not. It throws if this platform has no QUIC. */
    public QuicListener(
            Config config, Destination.Finder rooms, ClientLimits limits, TickGrid grid, Certificates certificates)
            throws IOException {
        QuicSettings.requireNativeLibrary();
        this.certificates = certificates;
        tls = new Tls(certificates.current());
        thread = new QuicThread(grid, UdpSockets.io(), sessions::isEmpty);
        context = new ServerSession.Context(config, limits, rooms, new SessionPaths(), thread);
    }

    public void bind(InetSocketAddress address) throws IOException {
        ChannelFuture bound = UdpSockets.bootstrap(address.getAddress())
                .group(thread.loop)
                .handler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel udp) {
                        udp.pipeline().addLast(new SmallInitialFilter(), thread.batcher, codec());
                    }
                })
                .bind(address)
                .awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new IOException(
                    "cannot listen on UDP " + address.getAddress().getHostAddress() + ":" + address.getPort() + ": "
                            + bound.cause().getMessage(),
                    bound.cause());
        }
        socket = bound.channel();
    }

    public InetSocketAddress address() {
        return (InetSocketAddress) Objects.requireNonNull(socket).localAddress();
    }

    /** Returns the path of a room's sessions, for a player who reached the lobby at {@code base}. */
    public String path(String room, URI base) {
        return context.paths().of(room, base);
    }

    public List<String> certificateHashes() {
        return certificates.hashes();
    }

    /** Returns how many QUIC connections there are, at any stage. */
    public int connections() {
        return sessions.size();
    }

    /** Ends every session that its room has not. */
    public void hangUp(Closure why) {
        thread.execute(() -> List.copyOf(sessions).forEach(session -> session.hangUp(why)));
    }

    @Override
    public void close() {
        thread.loop
                .submit(() -> {
                    List.copyOf(sessions).forEach(session -> session.connection.close());
                    thread.batcher.release();
                    thread.batcher.endPass();
                })
                .awaitUninterruptibly(1, TimeUnit.SECONDS);
        thread.loop.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly(2, TimeUnit.SECONDS);
    }

    private ChannelHandler codec() {
        return QuicSettings.quic(Http3.newQuicServerCodecBuilder())
                .activeConnectionIdLimit(MAX_PATHS)
                .maxAckDelay(DatagramBatcher.MAX_ACK_DELAY_MS, TimeUnit.MILLISECONDS)
                .tokenHandler(handshakes)
                .sslEngineProvider(connection -> currentTls().newEngine(connection.alloc()))
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel connection) {
                        receive(connection);
                    }
                })
                .build();
    }

    private QuicSslContext currentTls() {
        CertifiedKey certified = certificates.current();
        if (!certified.chain().equals(tls.certified.chain())) {
            tls = new Tls(certified);
        }
        return tls.context;
    }

    private void receive(QuicChannel connection) {
        InetAddress address =
                ((InetSocketAddress) Objects.requireNonNull(connection.remoteSocketAddress())).getAddress();
        ServerSession session = new ServerSession(connection, address, handshakes.begin(address), context);
        sessions.add(session);
        connection.closeFuture().addListener(closed -> sessions.remove(session));
        ChannelHandler requests = new ChannelInitializer<Channel>() {
            @Override
            protected void initChannel(Channel stream) {
                stream.pipeline().addLast(session.newRequestHandler());
            }
        };
        connection
                .pipeline()
                .addLast(
                        new Http3ServerConnectionHandler(
                                requests, null, null, QuicSettings.http3(), true, (id, value) -> true),
                        session);
    }
}
