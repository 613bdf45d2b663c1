package dev.isotick.internal.socket;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.isotick.internal.config.Config;
import dev.isotick.internal.tick.Outbox;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import io.undertow.util.WorkerUtils;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.xnio.IoUtils;
import org.xnio.StreamConnection;
import org.xnio.conduits.ConduitStreamSourceChannel;

/**
 * One WebSocket, as a room sees it: one binary frame is one packet.
 *
 * <p>A room takes packets only when it is polled, so its own thread reads the socket then, without blocking. To wake
 * an I/O thread for each packet, only for it to wait in a queue, costs more than all the rest of a small room.
 */
final class SocketTransport extends PlayerLink {
    private final StreamConnection socket;
    private final Intake intake;
    private final FrameReader in = new FrameReader();
    private final FrameWriter out;

    /** Whether the last read left nothing, so that another in this poll would be a system call for nothing. */
    private boolean drained;

    private volatile boolean polled = true;

    SocketTransport(StreamConnection socket, Outbox outbox, Config config) {
        super(outbox, socket.getIoThread(), config);
        this.socket = socket;
        out = new FrameWriter(socket, outbox);
        intake = Intake.of(socket);
        cutIfNeglected(config.limits.handshakeSeconds);
    }

    @Override
    public String name() {
        return "websocket";
    }

    @Override
    public boolean reliable() {
        return true;
    }

    @Override
    public void close(Closure why) {
        hangUp(why, why.reason().socketCode());
    }

    @Override
    protected boolean write(byte[] packet, int length, double nowMs) {
        return send(Opcode.BINARY, packet, length);
    }

    /** This ends, since every frame counts towards the rate. */
    @Override
    protected byte @Nullable [] read(double nowMs) {
        if (!polled) {
            polled = true;
        }
        try {
            while (!hasEnded()) {
                FrameReader.Frame frame = in.next();
                if (frame == null) {
                    if (!fill()) {
                        break;
                    }
                } else if (!isWithinRate()) {
                    close(flood());
                } else if (frame.opcode() == Opcode.BINARY) {
                    return frame.payload();
                } else {
                    answer(frame);
                }
            }
        } catch (FrameReader.Violation e) {
            hangUp(CloseReason.BAD_PACKET.because(String.valueOf(e.getMessage())), e.code);
        } catch (IOException e) {
            ended(CloseReason.LOST.because("the socket closed"));
            afterTick(() -> IoUtils.safeClose(socket));
        }
        return null;
    }

    /** Returns false if nothing more has come. */
    private boolean fill() throws IOException {
        if (drained) {
            drained = false;
            return false;
        }
        ByteBuffer space = in.space();
        int count = intake.read(space);
        if (count < 0) {
            throw new EOFException();
        }
        drained = count > 0 && space.hasRemaining();
        return count > 0;
    }

    private void answer(FrameReader.Frame frame) {
        byte[] payload = frame.payload();
        if (frame.opcode() == Opcode.PING) {
            send(Opcode.PONG, payload, payload.length);
        } else if (frame.opcode() == Opcode.CLOSE) {
            // A tab that goes away may be reloading, so only a reason of our own gives the seat up.
            int code = payload.length < 2 ? 0 : ByteBuffer.wrap(payload).getChar();
            close(CloseReason.ofSocketCode(code).because("the socket closed"));
        }
    }

    private boolean send(int opcode, byte[] payload, int length) {
        if (!hasEnded() && !out.add(opcode, payload, length)) {
            close(CloseReason.TOO_SLOW.because("it has stopped reading"));
        }
        return !hasEnded();
    }

    private void hangUp(Closure why, int code) {
        if (ended(why)) {
            byte[] words = reasonText(why).getBytes(US_ASCII);
            byte[] payload = ByteBuffer.allocate(2 + words.length)
                    .putShort((short) code)
                    .put(words)
                    .array();
            out.add(Opcode.CLOSE, payload, payload.length);
            afterTick(this::linger);
        }
    }

    /** Only a read finds that the peer has gone, so a room that has hung would hold its sockets for ever. */
    private void cutIfNeglected(int everySeconds) {
        if (!polled) {
            ended(CloseReason.LOST.because("its room has not read it for " + everySeconds + " s"));
            Sockets.cutSoon(socket.getIoThread(), socket);
        } else if (socket.isOpen()) {
            polled = false;
            WorkerUtils.executeAfter(
                    socket.getIoThread(), () -> cutIfNeglected(everySeconds), everySeconds, TimeUnit.SECONDS);
        }
    }

    /** Reads on until the peer has closed too: to close with bytes unread is a reset, which could outrun the goodbye. */
    private void linger() {
        Sockets.cutSoon(socket.getIoThread(), socket);
        ConduitStreamSourceChannel source = socket.getSourceChannel();
        ByteBuffer ignored = ByteBuffer.allocate(Transport.MAX_PACKET_BYTES);
        source.setReadListener(readable -> {
            try {
                if (source.read(ignored.clear()) < 0) {
                    socket.close();
                }
            } catch (IOException e) {
                IoUtils.safeClose(socket);
            }
        });
        source.resumeReads();
    }
}
