package dev.isotick.internal.socket;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.xnio.StreamConnection;
import org.xnio.ssl.SslConnection;

/** Where a room's thread gets a socket's bytes, without blocking. */
interface Intake {
    /** Returns how many bytes it gave, or -1 after the last. If they do not fill the buffer, no more have come. */
    int read(ByteBuffer into) throws IOException;

    /** Call it on the socket's I/O thread. */
    static Intake of(StreamConnection socket) {
        if (socket instanceof SslConnection) {
            return new TlsIntake(socket.getSourceChannel());
        }
        socket.getSourceChannel().suspendReads();
        return socket.getSourceChannel()::read;
    }
}
