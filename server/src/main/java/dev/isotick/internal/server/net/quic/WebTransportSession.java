package dev.isotick.internal.server.net.quic;

import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http3.DefaultHttp3DataFrame;
import io.netty.handler.codec.http3.Http3DataFrame;
import io.netty.handler.codec.http3.Http3Headers;
import io.netty.handler.codec.http3.Http3HeadersFrame;
import io.netty.handler.codec.http3.Http3RequestStreamInboundHandler;
import io.netty.handler.codec.quic.QuicStreamChannel;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One end of a WebTransport session, which has a QUIC connection to itself. It all runs on that connection's thread.
 *
 * <pre>
 * a datagram  varint(the request's stream id / 4), one packet
 * </pre>
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write is a lost packet, or ends in the connection's close.
abstract class WebTransportSession extends ChannelInboundHandlerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(WebTransportSession.class);

    /** How long a close gets to be resent. Closing QUIC at once would have a browser drop it unread. */
    private static final int LINGER_MS = 2000;

    final Channel connection;

    private final Capsules capsules = new Capsules();
    private @Nullable QuicStreamChannel request;
    private boolean over;

    WebTransportSession(Channel connection) {
        this.connection = connection;
    }

    /** Takes the request, or the response to it. */
    abstract void headers(QuicStreamChannel stream, Http3Headers headers);

    abstract void packet(byte[] packet);

    /** Hears why the session ended, once, whichever end chose it. */
    abstract void ended(Closure why);

    /** Hears of anything else that the peer made this end read. */
    void noise() {}

    final void send(byte[] packet) {
        if (request != null && !over) {
            ByteBuf datagram = connection.alloc().directBuffer(Long.BYTES + packet.length);
            connection.writeAndFlush(
                    Varints.write(datagram, request.streamId() / 4).writeBytes(packet));
        }
    }

    /** Tells the peer why, if there is a session to say it in, and closes when the peer has or time is up. */
    final void hangUp(Closure why) {
        if (!end(why)) {
            return;
        }
        if (request == null) {
            connection.close();
        } else {
            request.writeAndFlush(new DefaultHttp3DataFrame(Capsules.close(why)))
                    .addListener(QuicStreamChannel.SHUTDOWN_OUTPUT);
            Future<?> cut = connection.eventLoop().schedule(() -> connection.close(), LINGER_MS, TimeUnit.MILLISECONDS);
            connection.closeFuture().addListener(closed -> cut.cancel(false));
        }
    }

    final ChannelHandler newRequestHandler() {
        return new RequestHandler();
    }

    @Override
    public final void handlerAdded(ChannelHandlerContext context) {
        connection.closeFuture().addListener(closed -> end(CloseReason.LOST.because("the connection closed")));
    }

    @Override
    public final void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof ByteBuf datagram) {
            take(datagram);
        } else {
            context.fireChannelRead(message);
        }
        // QUIC would ask for more only once it hears that the read is complete, which a listener holds back.
        context.read();
    }

    /** Anyone can cause these, such as with a failed handshake, so they are kept out of an ordinary log. */
    @Override
    public final void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        LOG.debug("a QUIC connection failed", cause);
        drop(CloseReason.LOST.because(cause.toString()));
    }

    private void take(ByteBuf datagram) {
        try {
            if (over || request == null || Varints.read(datagram) != request.streamId() / 4) {
                noise();
            } else if (datagram.readableBytes() > Transport.MAX_PACKET_BYTES) {
                hangUp(CloseReason.BAD_PACKET.because("a packet is over " + Transport.MAX_PACKET_BYTES + " bytes"));
            } else {
                packet(ByteBufUtil.getBytes(datagram));
            }
        } finally {
            datagram.release();
        }
    }

    private boolean end(Closure why) {
        if (over) {
            return false;
        }
        over = true;
        ended(why);
        return true;
    }

    /** Closes in a task of its own, since QUIC may be in the middle of reading this connection. */
    private void drop(Closure why) {
        end(why);
        connection.eventLoop().execute(connection::close);
    }

    private final class RequestHandler extends Http3RequestStreamInboundHandler {
        @Override
        protected void channelRead(ChannelHandlerContext context, Http3HeadersFrame frame) {
            if (request == null && !over) {
                request = (QuicStreamChannel) context.channel();
                headers(request, frame.headers());
            } else {
                drop(CloseReason.BAD_PACKET.because("a connection carries one request"));
            }
        }

        @Override
        protected void channelRead(ChannelHandlerContext context, Http3DataFrame frame) {
            try {
                noise();
                Closure why = over ? null : capsules.read(frame.content());
                if (why != null) {
                    drop(why);
                }
            } finally {
                frame.release();
            }
        }

        @Override
        protected void channelInputClosed(ChannelHandlerContext context) {
            drop(CloseReason.LOST.because("the session closed"));
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            WebTransportSession.this.exceptionCaught(context, cause);
        }
    }
}
