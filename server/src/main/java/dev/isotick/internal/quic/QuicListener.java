package dev.isotick.internal.quic;

import dev.isotick.internal.config.Config;
import dev.isotick.internal.guard.Gate;
import dev.isotick.internal.rooms.Rooms;
import dev.isotick.internal.tls.Certificates;
import dev.isotick.internal.tls.CertifiedKey;
import dev.isotick.transport.Closure;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.http3.Http3;
import io.netty.handler.codec.http3.Http3ServerConnectionHandler;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.Inet4Address;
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
    /** Every player's packets share this buffer. The system may grant less. */
    private static final int SOCKET_BUFFER_BYTES = 4 << 20;

    private final Visitor.Venue venue;
    private final Certificates certificates;
    private final EventLoopGroup thread;
    private final Handshakes handshakes = new Handshakes(() -> System.nanoTime() / 1_000_000);
    private final Set<Visitor> visitors = ConcurrentHashMap.newKeySet();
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
    public QuicListener(Config config, Rooms rooms, Gate gate, Certificates certificates) throws IOException {
        Tuning.requireNativeLibrary();
        this.certificates = certificates;
        venue = new Visitor.Venue(config, gate, rooms, new SessionPaths());
        tls = new Tls(certificates.current());
        thread = new MultiThreadIoEventLoopGroup(
                1, new DefaultThreadFactory("isotick-quic", true), NioIoHandler.newFactory());
    }

    public void bind(InetSocketAddress address) throws IOException {
        // The wildcard takes both families, as it does for TCP.
        boolean onlyIpv4 = address.getAddress() instanceof Inet4Address
                && !address.getAddress().isAnyLocalAddress();
        ChannelFuture bound = new Bootstrap()
                .group(thread)
                .channelFactory(
                        () -> onlyIpv4 ? new NioDatagramChannel(SocketProtocolFamily.INET) : new NioDatagramChannel())
                .option(ChannelOption.SO_RCVBUF, SOCKET_BUFFER_BYTES)
                .handler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel udp) {
                        udp.pipeline().addLast(new SmallOpenings(), codec());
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
        return venue.paths().of(room, base);
    }

    public List<String> certificateHashes() {
        return certificates.hashes();
    }

    /** Returns how many QUIC connections there are, at any stage. */
    public int connections() {
        return visitors.size();
    }

    /** Ends every session that its room has not. */
    public void hangUp(Closure why) {
        thread.execute(() -> List.copyOf(visitors).forEach(visitor -> visitor.hangUp(why)));
    }

    @Override
    public void close() {
        thread.submit(() -> List.copyOf(visitors).forEach(visitor -> visitor.connection.close()))
                .awaitUninterruptibly(1, TimeUnit.SECONDS);
        thread.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly(2, TimeUnit.SECONDS);
    }

    private ChannelHandler codec() {
        return Tuning.quic(Http3.newQuicServerCodecBuilder())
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
        Visitor visitor = new Visitor(connection, address, handshakes.begin(address), venue);
        visitors.add(visitor);
        connection.closeFuture().addListener(closed -> visitors.remove(visitor));
        ChannelHandler requests = new ChannelInitializer<Channel>() {
            @Override
            protected void initChannel(Channel stream) {
                stream.pipeline().addLast(visitor.newRequestHandler());
            }
        };
        connection
                .pipeline()
                .addLast(
                        new Http3ServerConnectionHandler(
                                requests, null, null, Tuning.http3(), true, (id, value) -> true),
                        visitor);
    }
}
