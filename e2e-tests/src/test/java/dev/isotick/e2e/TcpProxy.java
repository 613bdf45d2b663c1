package dev.isotick.e2e;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A stretch of network on loopback, before one TCP port, that can be slow, can go silent, and can refuse WebSockets. */
final class TcpProxy implements AutoCloseable {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    volatile int serverPort;
    volatile int rttMs;
    volatile boolean refusesWebSockets;

    private final ServerSocket front = new ServerSocket(0, 50, LOOPBACK);
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final Set<Socket> silenced = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool();

    TcpProxy() throws IOException {
        threads.execute(this::accept);
    }

    String url() {
        return "http://127.0.0.1:" + front.getLocalPort() + "/";
    }

    /** Has every connection that is open carry nothing more, not even its close. New ones work. */
    void silence() {
        silenced.addAll(sockets);
    }

    @Override
    public void close() throws IOException {
        front.close();
        threads.shutdownNow();
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    private void accept() {
        try {
            while (true) {
                Socket client = front.accept();
                Socket server = new Socket(LOOPBACK, serverPort);
                // The handshakes of TCP and TLS, which loopback does not have.
                long opensNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(2L * rttMs);
                sockets.addAll(List.of(client, server));
                threads.execute(() -> pump(client, server, opensNanos));
                threads.execute(() -> pump(server, client, opensNanos));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private void pump(Socket from, Socket to, long opensNanos) {
        ExecutorService line = Executors.newSingleThreadExecutor();
        byte[] buffer = new byte[16 * 1024];
        for (int length = 0; length >= 0; ) {
            try {
                from.setTcpNoDelay(true);
                length = from.getInputStream().read(buffer);
            } catch (IOException e) {
                length = -1;
            }
            byte[] bytes = length < 0 ? null : Arrays.copyOf(buffer, length);
            long dueNanos = Math.max(opensNanos, System.nanoTime()) + TimeUnit.MILLISECONDS.toNanos(rttMs / 2);
            line.execute(() -> deliver(bytes, from, to, dueNanos));
        }
        line.shutdown();
    }

    private void deliver(byte[] bytes, Socket from, Socket to, long dueNanos) {
        while (System.nanoTime() < dueNanos) {
            LockSupport.parkNanos(dueNanos - System.nanoTime());
        }
        try {
            if (silenced.contains(from)) {
                return;
            }
            if (bytes == null) {
                to.close();
            } else if (refusesWebSockets
                    && new String(bytes, StandardCharsets.ISO_8859_1).contains("Upgrade: websocket")) {
                from.getOutputStream()
                        .write("HTTP/1.1 403 Forbidden\r\nContent-Length: 0\r\n\r\n"
                                .getBytes(StandardCharsets.ISO_8859_1));
            } else {
                to.getOutputStream().write(bytes);
            }
        } catch (IOException closed) {
            // Its pump ends too.
        }
    }
}
