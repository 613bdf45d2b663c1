package dev.isotick.internal.server.net.quic;

import dev.isotick.internal.wire.Signals;
import dev.isotick.transport.Closure;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http3.DefaultHttp3HeadersFrame;
import io.netty.handler.codec.http3.Http3;
import io.netty.handler.codec.http3.Http3Headers;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicStreamChannel;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A client's end of a session: it makes the request, and probes until it is answered. */
@SuppressWarnings("FutureReturnValueIgnored") // The dialer's patience covers whatever fails here.
final class ClientSession extends WebTransportSession {
    private static final int PROBE_EVERY_MS = 100;

    private final Http3Headers request;
    private final CompletableFuture<QuicSocket> answered;
    private final QuicSocket socket = new QuicSocket(this);
    private boolean accepted;

    ClientSession(QuicChannel connection, Http3Headers request, CompletableFuture<QuicSocket> answered) {
        super(connection);
        this.request = request;
        this.answered = answered;
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        Http3.newRequestStream((QuicChannel) connection, newRequestHandler()).addListener(opened -> {
            if (opened.getNow() instanceof QuicStreamChannel stream) {
                stream.writeAndFlush(new DefaultHttp3HeadersFrame(request));
            }
        });
        context.fireChannelActive();
    }

    @Override
    void headers(QuicStreamChannel stream, Http3Headers response) {
        accepted = "200".contentEquals(response.status());
        if (accepted) {
            probe();
        } else {
            answered.completeExceptionally(new IOException("the server answered " + response.status()));
        }
    }

    @Override
    void packet(byte[] packet) {
        if (Signals.isProbe(packet)) {
            answered.complete(socket);
        } else {
            socket.arrived(packet);
        }
    }

    @Override
    void ended(Closure why) {
        socket.ended(why);
        if (accepted) {
            answered.complete(socket);
        } else {
            answered.completeExceptionally(new IOException("the handshake failed: " + why.detail()));
        }
    }

    private void probe() {
        if (!answered.isDone()) {
            send(Signals.probe());
            connection.eventLoop().schedule(this::probe, PROBE_EVERY_MS, TimeUnit.MILLISECONDS);
        }
    }
}
