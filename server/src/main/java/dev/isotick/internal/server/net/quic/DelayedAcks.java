package dev.isotick.internal.server.net.quic;

import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/**
 * Has a client's acknowledgements wait a little for its next input to ride on, as a browser's do. QUIC sends them when it
 * hears that a read is complete.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write is a lost packet.
final class DelayedAcks extends ChannelDuplexHandler {
    /** Inside the 25 ms that QUIC allows for by default. */
    private static final int DELAY_MS = 22;

    private final BooleanSupplier connected;
    private boolean waiting;

    /** Nothing waits until it is connected. */
    DelayedAcks(BooleanSupplier connected) {
        this.connected = connected;
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        if (!connected.getAsBoolean()) {
            context.fireChannelReadComplete();
        } else if (!waiting) {
            waiting = true;
            context.executor().schedule(() -> release(context), DELAY_MS, TimeUnit.MILLISECONDS);
        }
    }

    /** QUIC leaves its flushes until then too. */
    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        context.writeAndFlush(message, promise);
    }

    private void release(ChannelHandlerContext context) {
        waiting = false;
        context.fireChannelReadComplete();
    }
}
