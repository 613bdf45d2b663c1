package dev.isotick.internal.server.net.quic;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.DatagramPacket;
import java.net.InetSocketAddress;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class DatagramBatcherTest {
    private final DatagramBatcher batcher = new DatagramBatcher();
    private int completions;

    /** As QUIC does, it acknowledges when it hears that a read is complete. */
    private final EmbeddedChannel socket = new EmbeddedChannel(batcher, new ChannelInboundHandlerAdapter() {
        @Override
        public void channelReadComplete(ChannelHandlerContext context) {
            completions++;
            context.writeAndFlush("ack")
                    .addListener(sent -> assertThat(sent.isSuccess()).isTrue());
        }
    });

    @Test
    void whatIsWrittenLeavesAtTheEndOfThePass() {
        socket.writeOutbound("one", "two");
        assertThat(socket.outboundMessages()).isEmpty();

        batcher.endPass();

        assertThat(socket.outboundMessages()).startsWith("one", "two");
    }

    @Test
    void aHandshakeIsAnsweredInItsPassAndAnyOtherPacketInTheEnd() {
        socket.writeInbound(packet(0xc0), packet(0x40));
        assertThat(completions).isZero();
        assertThat(batcher.endPass()).isEqualTo(2);
        assertThat(socket.outboundMessages()).containsExactly("ack");

        long startNanos = System.nanoTime();
        socket.writeInbound(packet(0x40));
        while (completions == 1) {
            assertThat(System.nanoTime() - startNanos).isLessThan(TimeUnit.SECONDS.toNanos(30));
            batcher.endPass();
            LockSupport.parkNanos(1_000_000);
        }

        assertThat(socket.outboundMessages()).containsExactly("ack", "ack");
    }

    private static DatagramPacket packet(int firstByte) {
        return new DatagramPacket(Unpooled.wrappedBuffer(new byte[] {(byte) firstByte}), new InetSocketAddress(0));
    }
}
