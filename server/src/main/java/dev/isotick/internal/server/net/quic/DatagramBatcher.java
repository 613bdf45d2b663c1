package dev.isotick.internal.server.net.quic;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.channel.socket.DatagramPacket;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Stands between the UDP socket and QUIC, and has each pass of the {@link QuicThread} send its datagrams together.
 *
 * <p>QUIC acknowledges whatever it has read as soon as it hears that a read is complete. A player's room is about to
 * send something that the acknowledgement can ride on, so that news is held back. It halves the packets sent.
 */
final class DatagramBatcher extends ChannelDuplexHandler {
    /** What peers are told to allow for. It spans several sends, so few acknowledgements go alone. */
    static final int MAX_ACK_DELAY_MS = 300;

    private static final long RELEASE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);
    private static final int MAX_UNFLUSHED = 64;
    private static final int LONG_HEADER = 0x80;

    private @Nullable ChannelHandlerContext socket;
    private int unflushed;
    private int reads;
    private boolean releaseNow;
    private long releasedNanos = System.nanoTime();

    /** Has QUIC send all that it has at the end of this pass. Whatever goes on a stream waits for that. */
    void release() {
        releaseNow = true;
    }

    /** Returns how many datagrams were read in the pass. */
    int endPass() {
        if (socket != null) {
            long nowNanos = System.nanoTime();
            while (releaseNow || nowNanos - releasedNanos > RELEASE_NANOS) {
                releaseNow = false;
                releasedNanos = nowNanos;
                socket.fireChannelReadComplete();
            }
            while (unflushed > 0) {
                flushNow(socket);
            }
        }
        int count = reads;
        reads = 0;
        return count;
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        socket = context;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        reads++;
        // Such a packet is part of a handshake, which has nothing else to ride on.
        releaseNow |= message instanceof DatagramPacket datagram
                && (datagram.content().getByte(datagram.content().readerIndex()) & LONG_HEADER) != 0;
        context.fireChannelRead(message);
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {}

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // It is the promise.
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        context.write(message, promise);
        unflushed++;
    }

    @Override
    public void flush(ChannelHandlerContext context) {
        if (unflushed >= MAX_UNFLUSHED) {
            flushNow(context);
        }
    }

    private void flushNow(ChannelHandlerContext context) {
        unflushed = 0;
        context.flush();
    }
}
