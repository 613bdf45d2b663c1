package dev.isotick.internal.server.net.quic;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.DatagramPacket;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Drops a datagram that could open a connection but is under the 1,200 bytes that QUIC demands of one. Netty would
 * answer it, perhaps with more than it was sent, at an address that may be forged.
 */
final class SmallInitialFilter extends ChannelInboundHandlerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(SmallInitialFilter.class);
    private static final int MIN_OPENING_BYTES = 1200;
    private static final int LONG_HEADER = 0x80;
    private static final int PACKET_TYPE = 0x30;
    private static final int VERSION_1 = 1;

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof DatagramPacket datagram && isSmallOpening(datagram.content())) {
            datagram.release();
        } else {
            context.fireChannelRead(message);
        }
    }

    /** Some systems report a peer's closed port as an error of this socket, which goes on serving the others. */
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        LOG.debug("a read from the UDP socket failed", cause);
    }

    private static boolean isSmallOpening(ByteBuf bytes) {
        if (bytes.readableBytes() <= Integer.BYTES) {
            return true;
        }
        int first = bytes.getByte(bytes.readerIndex());
        return bytes.readableBytes() < MIN_OPENING_BYTES
                && (first & LONG_HEADER) != 0
                && ((first & PACKET_TYPE) == 0 || bytes.getInt(bytes.readerIndex() + 1) != VERSION_1);
    }
}
