package dev.isotick.internal.socket;

import dev.isotick.internal.tick.Outbox;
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
    private static final int MAX_UNSENT_BYTES = 256 * 1024;
    private static final int FIRST_BYTES = 256;

    /** A buffer that a backlog has made larger than this is let go. */
    private static final int MOST_KEPT_BYTES = 16 * 1024;

    private static final int LAST_OF_MESSAGE = 0x80;
    private static final int LENGTH_FOLLOWS = 126;
    private static final int MAX_HEADER_BYTES = 4;

    private final StreamConnection socket;
    private final Outbox outbox;
    private final Runnable send = this::send;

    // Guarded by this.
    private ByteBuffer filling = ByteBuffer.allocate(FIRST_BYTES);
    private int takenBytes;
    private boolean sending;
    private boolean finished;

    // The I/O thread's.
    private ByteBuffer leaving = ByteBuffer.allocate(FIRST_BYTES).flip();
    private boolean leavingIsLast;

    FrameWriter(StreamConnection socket, Outbox outbox) {
        this.socket = socket;
        this.outbox = outbox;
        socket.getSinkChannel().setWriteListener(writable -> send());
    }

    /** Has a frame sent once this tick is done. Returns false if too much is waiting. */
    synchronized boolean add(int opcode, byte[] payload, int length) {
        if (opcode != Opcode.CLOSE && takenBytes + filling.position() + length > MAX_UNSENT_BYTES) {
            return false;
        }
        if (filling.remaining() < MAX_HEADER_BYTES + length) {
            filling = ByteBuffer.allocate(2 * filling.position() + MAX_HEADER_BYTES + length)
                    .put(filling.flip());
        }
        filling.put((byte) (LAST_OF_MESSAGE | opcode)).put((byte) Math.min(length, LENGTH_FOLLOWS));
        if (length >= LENGTH_FOLLOWS) {
            filling.putShort((short) length);
        }
        filling.put(payload, 0, length);
        finished |= opcode == Opcode.CLOSE;
        if (!sending) {
            sending = true;
            outbox.add(socket.getIoThread(), send);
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
