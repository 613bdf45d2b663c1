package dev.isotick.internal.server.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;

/** A TCP link on loopback that a test can cut and mend. */
final class Cable implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private volatile boolean cut;

    Cable(int toPort) throws IOException {
        run(() -> {
            while (!listener.isClosed()) {
                Socket near = listener.accept();
                if (cut) {
                    near.close();
                    continue;
                }
                Socket far = new Socket(InetAddress.getLoopbackAddress(), toPort);
                sockets.addAll(List.of(near, far));
                run(() -> near.getInputStream().transferTo(far.getOutputStream()));
                run(() -> far.getInputStream().transferTo(near.getOutputStream()));
            }
            return 0;
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    void setCut(boolean isCut) throws IOException {
        cut = isCut;
        for (Socket socket : cut ? sockets : List.<Socket>of()) {
            socket.close();
        }
    }

    @Override
    public void close() throws IOException {
        setCut(true);
        listener.close();
    }

    /** Each ends when its socket is closed under it. */
    private static void run(Callable<?> work) {
        Thread thread = new Thread(new FutureTask<>(work));
        thread.setDaemon(true);
        thread.start();
    }
}
