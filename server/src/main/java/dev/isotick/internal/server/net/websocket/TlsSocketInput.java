package dev.isotick.internal.server.net.websocket;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.xnio.conduits.ConduitStreamSourceChannel;

/** Undertow's TLS is not safe on two threads at once, so the I/O thread decrypts, and the room takes from a buffer. */
final class TlsSocketInput implements SocketInput {
    /** While this is full the socket is not read, and TCP holds the sender back. */
    private static final int BUFFER_BYTES = 8 * 1024;

    private final ConduitStreamSourceChannel source;

    // Guarded by this.
    private final ByteBuffer plain = ByteBuffer.allocate(BUFFER_BYTES);
    private boolean ended;
    private @Nullable Runnable listener;

    TlsSocketInput(ConduitStreamSourceChannel source) {
        this.source = source;
        source.setReadListener(readable -> decrypt());
        source.wakeupReads();
    }

    @Override
    public synchronized int read(ByteBuffer into) {
        if (plain.position() == 0) {
            return ended || !source.isOpen() ? -1 : 0;
        }
        if (!plain.hasRemaining()) {
            source.getIoThread().execute(source::wakeupReads);
        }
        int count = Math.min(plain.position(), into.remaining());
        into.put(plain.array(), 0, count);
        plain.flip().position(count).compact();
        return count;
    }

    @Override
    public synchronized void whenReadable(Runnable newListener) {
        listener = newListener;
        tellListener();
    }

    private void tellListener() {
        Runnable waiting = listener;
        if (waiting != null && (ended || plain.position() > 0)) {
            listener = null;
            waiting.run();
        }
    }

    private synchronized void decrypt() {
        try {
            int count = 1;
            while (count > 0 && plain.hasRemaining()) {
                count = source.read(plain);
            }
            ended |= count < 0;
        } catch (IOException e) {
            ended = true;
        }
        if (ended || !plain.hasRemaining()) {
            source.suspendReads();
        }
        tellListener();
    }
}
