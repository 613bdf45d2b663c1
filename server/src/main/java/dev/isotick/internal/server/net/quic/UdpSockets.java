package dev.isotick.internal.server.net.quic;

import io.netty.bootstrap.Bootstrap;
import io.netty.channel.ChannelOption;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollChannelOption;
import io.netty.channel.epoll.EpollDatagramChannel;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioDatagramChannel;
import java.net.Inet4Address;
import java.net.InetAddress;

/** The listener's kind of socket. Linux's own reads and writes many datagrams in one system call. */
final class UdpSockets {
    /** Every player's packets share this buffer. The system may grant less. */
    private static final int SOCKET_BUFFER_BYTES = 4 << 20;

    private static final int MAX_DATAGRAM_BYTES = 2048;
    private static final int DATAGRAMS_PER_CALL = 32;

    /** A flood cannot keep a pass from its sends. */
    private static final int MAX_READS_PER_PASS = 512;

    private UdpSockets() {}

    static IoHandlerFactory io() {
        return Epoll.isAvailable() ? EpollIoHandler.newFactory() : NioIoHandler.newFactory();
    }

    static Bootstrap bootstrap(InetAddress host) {
        // The wildcard takes both families, as it does for TCP.
        boolean onlyIpv4 = host instanceof Inet4Address && !host.isAnyLocalAddress();
        Bootstrap socket = new Bootstrap().option(ChannelOption.SO_RCVBUF, SOCKET_BUFFER_BYTES);
        if (!Epoll.isAvailable()) {
            return reading(socket, 1)
                    .channelFactory(() ->
                            onlyIpv4 ? new NioDatagramChannel(SocketProtocolFamily.INET) : new NioDatagramChannel());
        }
        return reading(socket, DATAGRAMS_PER_CALL)
                .option(EpollChannelOption.MAX_DATAGRAM_PAYLOAD_SIZE, MAX_DATAGRAM_BYTES)
                .channelFactory(() ->
                        onlyIpv4 ? new EpollDatagramChannel(SocketProtocolFamily.INET) : new EpollDatagramChannel());
    }

    private static Bootstrap reading(Bootstrap socket, int datagramsPerCall) {
        return socket.option(
                ChannelOption.RECVBUF_ALLOCATOR,
                new FixedRecvByteBufAllocator(datagramsPerCall * MAX_DATAGRAM_BYTES)
                        .maxMessagesPerRead(MAX_READS_PER_PASS));
    }
}
