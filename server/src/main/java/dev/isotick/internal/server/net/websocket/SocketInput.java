package dev.isotick.internal.server.net.websocket;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.xnio.StreamConnection;
import org.xnio.conduits.ConduitStreamSourceChannel;
import org.xnio.ssl.SslConnection;

/** Where a room's thread gets a socket's bytes, without blocking. */
interface SocketInput {
    /** Returns how many bytes it gave, or -1 after the last. If they do not fill the buffer, no more have come. */
    int read(ByteBuffer into) throws IOException;

    /** Has something run once, on any thread, when there is more to read. */
    void whenReadable(Runnable listener);

    /** Call it on the socket's I/O thread. */
    static SocketInput of(StreamConnection socket) {
        ConduitStreamSourceChannel source = socket.getSourceChannel();
        if (socket instanceof SslConnection) {
            return new TlsSocketInput(source);
        }
        source.suspendReads();
        return new SocketInput() {
            @Override
            public int read(ByteBuffer into) throws IOException {
                return source.read(into);
            }

            @Override
            public void whenReadable(Runnable listener) {
                source.setReadListener(readable -> {
                    source.suspendReads();
                    listener.run();
                });
                source.resumeReads();
            }
        };
    }
}
