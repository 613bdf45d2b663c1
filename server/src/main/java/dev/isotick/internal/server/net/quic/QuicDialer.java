package dev.isotick.internal.server.net.quic;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.http3.DefaultHttp3Headers;
import io.netty.handler.codec.http3.Http3;
import io.netty.handler.codec.http3.Http3ClientConnectionHandler;
import io.netty.handler.codec.http3.Http3Headers;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/** Opens WebTransport sessions from a JVM. Each has a UDP socket of its own, and all share one daemon thread. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing can be done about a close that fails.
public final class QuicDialer {
    private static final EventLoopGroup THREAD = new MultiThreadIoEventLoopGroup(
            1, new DefaultThreadFactory("isotick-quic-dialer", true), NioIoHandler.newFactory());

    private static @Nullable Trust lastTrust;

    private record Trust(List<String> hashes, QuicSslContext context) {}

    private QuicDialer() {}

    /**
     * Returns a session once a probe has come back through it, or once the server has closed it with a reason.
     *
     * @param hashes the certificates to trust; with none, the JDK's authorities and the host's name decide
     * @param origin what to send as a page would, or null
     */
    public static QuicSocket dial(URI url, List<String> hashes, @Nullable String origin, Duration patience)
            throws IOException, InterruptedException {
        QuicSettings.requireNativeLibrary();
        InetSocketAddress server = new InetSocketAddress(url.getHost(), url.getPort() < 0 ? 443 : url.getPort());
        if (server.isUnresolved()) {
            throw new UnknownHostException("'" + url.getHost() + "' does not resolve");
        }
        Http3Headers request = new DefaultHttp3Headers()
                .method("CONNECT")
                .protocol("webtransport")
                .scheme("https")
                .authority(url.getRawAuthority())
                .path(url.getRawPath());
        if (origin != null) {
            request.set("origin", origin);
        }
        Channel udp = bind(server, hashes);
        CompletableFuture<QuicSocket> answered = new CompletableFuture<>();
        udp.pipeline().addFirst(new DelayedAcks(answered::isDone));
        QuicChannel.newBootstrap(udp)
                .remoteAddress(server)
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel connection) {
                        connection.closeFuture().addListener(closed -> THREAD.execute(udp::close));
                        connection
                                .pipeline()
                                .addLast(
                                        new Http3ClientConnectionHandler(
                                                null, null, null, QuicSettings.http3(), true, (id, value) -> true),
                                        new ClientSession(connection, request, answered));
                    }
                })
                .connect()
                .addListener(connected -> {
                    if (!connected.isSuccess()) {
                        answered.completeExceptionally(connected.cause());
                    }
                });
        try {
            return answered.orTimeout(patience.toMillis(), TimeUnit.MILLISECONDS)
                    .get();
        } catch (ExecutionException e) {
            udp.close();
            throw new IOException(
                    e.getCause() instanceof TimeoutException
                            ? "no answer came in " + patience.toMillis() + " ms: is UDP blocked?"
                            : Objects.requireNonNullElse(e.getCause(), e).getMessage(),
                    e);
        }
    }

    private static Channel bind(InetSocketAddress server, List<String> hashes)
            throws IOException, InterruptedException {
        QuicSslContext tls = trusting(hashes);
        ChannelFuture bound = new Bootstrap()
                .group(THREAD)
                .channel(NioDatagramChannel.class)
                .handler(QuicSettings.quic(Http3.newQuicClientCodecBuilder())
                        .sslEngineProvider(connection ->
                                tls.newEngine(connection.alloc(), server.getHostString(), server.getPort()))
                        .build())
                .bind(
                        server.getAddress().isLoopbackAddress()
                                ? new InetSocketAddress(server.getAddress(), 0)
                                : new InetSocketAddress(0))
                .await();
        if (!bound.isSuccess()) {
            throw new IOException("cannot open a UDP socket: " + bound.cause().getMessage(), bound.cause());
        }
        return bound.channel();
    }

    /** A context is slow to make, and a swarm dials one server, so the last is kept. */
    private static synchronized QuicSslContext trusting(List<String> hashes) {
        if (lastTrust == null || !lastTrust.hashes.equals(hashes)) {
            QuicSslContextBuilder tls =
                    QuicSslContextBuilder.forClient().applicationProtocols(Http3.supportedApplicationProtocols());
            if (hashes.isEmpty()) {
                tls.endpointIdentificationAlgorithm("HTTPS");
            } else {
                tls.endpointIdentificationAlgorithm(null).trustManager(new PinnedHashes(hashes));
            }
            lastTrust = new Trust(hashes, tls.build());
        }
        return lastTrust.context;
    }
}
