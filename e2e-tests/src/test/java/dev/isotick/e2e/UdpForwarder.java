package dev.isotick.e2e;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A stretch of network on loopback, between clients and one UDP port, that loses what a test tells it to. */
final class UdpForwarder implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    /** A port that was free, for the server to take. */
    final int serverPort;

    final AtomicInteger dropped = new AtomicInteger();

    /** In each direction. */
    volatile int lossPercent;

    private final DatagramSocket front = new DatagramSocket(0, LOOPBACK);
    private final Map<SocketAddress, DatagramSocket> backs = new ConcurrentHashMap<>();
    private final Random dice = new Random(1);

    private interface Onward {
        void send(DatagramPacket packet) throws IOException;
    }

    UdpForwarder() throws IOException {
        try (DatagramSocket free = new DatagramSocket(0, LOOPBACK)) {
            serverPort = free.getLocalPort();
        }
        pump(front, packet -> {
            DatagramSocket back = backFor(packet.getSocketAddress());
            packet.setSocketAddress(new InetSocketAddress(LOOPBACK, serverPort));
            back.send(packet);
        });
    }

    /** Returns the flags that put a server behind it. */
    String[] flags() {
        return new String[] {
            "--webtransport-port", "" + serverPort, "--webtransport-url", "https://127.0.0.1:" + front.getLocalPort()
        };
    }

    /** Has each client's packets come from a new port, and drops what goes to the old one, as a mobile NAT does. */
    void changeSourcePorts() {
        List.copyOf(backs.keySet()).forEach(client -> backs.remove(client).close());
    }

    @Override
    public void close() {
        front.close();
        backs.values().forEach(DatagramSocket::close);
    }

    private DatagramSocket backFor(SocketAddress client) throws IOException {
        DatagramSocket back = backs.get(client);
        if (back == null) {
            back = new DatagramSocket(0, LOOPBACK);
            backs.put(client, back);
            pump(back, packet -> {
                packet.setSocketAddress(client);
                front.send(packet);
            });
        }
        return back;
    }

    private void pump(DatagramSocket from, Onward onward) {
        Thread thread = new Thread(() -> {
            byte[] buffer = new byte[2048];
            while (!from.isClosed()) {
                try {
                    DatagramPacket packet = new DatagramPacket(buffer, buffer.length);
                    from.receive(packet);
                    if (dice.nextInt(100) < lossPercent) {
                        dropped.incrementAndGet();
                    } else {
                        onward.send(packet);
                    }
                } catch (IOException closedOrLost) {
                    // To both ends it is one more lost packet.
                }
            }
        });
        thread.setDaemon(true);
        thread.start();
    }
}
