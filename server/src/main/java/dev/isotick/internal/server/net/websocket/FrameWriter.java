package dev.isotick.internal.server.net.websocket;

import dev.isotick.internal.server.tick.WriteBatch;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.xnio.IoUtils;
import org.xnio.StreamConnection;
import org.xnio.conduits.ConduitStreamSinkChannel;

/**
 * The frames that wait to leave one WebSocket. The room's thread adds to one buffer while the I/O thread sends the
 * other, so all of a tick's packets leave in one system call, and no lock is held over it.
 */
final class FrameWriter {

    private static final int FIRST_BYTES = 256;

    /** A buffer that a backlog has made larger than this is let go. */
    private static final int MOST_KEPT_BYTES = 16 * 1024;

    private static final int LAST_OF_MESSAGE = 0x80;
    private static final int SHORT_LENGTH = 126;
    private static final int LONG_LENGTH = 127;
    private static final int MAX_HEADER_BYTES = 10;

    private final StreamConnection socket;
    private final WriteBatch writes;
    private final Runnable send = this::send;

    // Guarded by this.
    private ByteBuffer filling = ByteBuffer.allocate(FIRST_BYTES);
    private int takenBytes;
    private boolean sending;
    private boolean finished;

    // The I/O thread's.
    private ByteBuffer leaving = ByteBuffer.allocate(FIRST_BYTES).flip();
    private boolean leavingIsLast;

    FrameWriter(StreamConnection socket, WriteBatch writes) {
        this.socket = socket;
        this.writes = writes;
        socket.getSinkChannel().setWriteListener(writable -> send());
    }

    /** Has a frame sent once this tick is done. Returns false if too much is waiting. */
    synchronized boolean add(int opcode, byte[] payload, int length, int maxUnsentBytes) {
        if (takenBytes + filling.position() + length > maxUnsentBytes) {
            return false;
        }
        if (filling.remaining() < MAX_HEADER_BYTES + length) {
            filling = ByteBuffer.allocate(2 * filling.position() + MAX_HEADER_BYTES + length)
                    .put(filling.flip());
        }
        filling.put((byte) (LAST_OF_MESSAGE | opcode));
        if (length < SHORT_LENGTH) {
            filling.put((byte) length);
        } else if (length <= Character.MAX_VALUE) {
            filling.put((byte) SHORT_LENGTH).putShort((short) length);
        } else {
            filling.put((byte) LONG_LENGTH).putLong(length);
        }
        filling.put(payload, 0, length);
        finished |= opcode == WebSocketFrame.CLOSE;
        if (!sending) {
            sending = true;
            writes.add(socket.getIoThread(), send);
        }
        return true;
    }

    private void send() {
        ConduitStreamSinkChannel sink = socket.getSinkChannel();
        try {
            while (leaving.hasRemaining() || swap()) {
                if (sink.write(leaving) == 0) {
                    sink.resumeWrites();
                    return;
                }
            }
            // A browser tells its page of a close only when the stream has ended too.
            if (leavingIsLast) {
                sink.shutdownWrites();
            }
            if (!sink.flush()) {
                sink.resumeWrites();
            } else if (sink.isWriteResumed()) {
                sink.suspendWrites();
            }
        } catch (IOException e) {
            IoUtils.safeClose(socket);
        }
    }

    /** Takes what has been added, and returns whether there was any. */
    private synchronized boolean swap() {
        takenBytes = filling.position();
        sending = takenBytes > 0;
        if (leaving.capacity() > MOST_KEPT_BYTES) {
            leaving = ByteBuffer.allocate(FIRST_BYTES).flip();
        }
        if (sending) {
            ByteBuffer empty = leaving.clear();
            leaving = filling.flip();
            leavingIsLast = finished;
            filling = empty;
        }
        return sending;
    }
}
