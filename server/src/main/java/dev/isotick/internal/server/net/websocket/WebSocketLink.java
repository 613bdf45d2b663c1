package dev.isotick.internal.server.net.websocket;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.net.PlayerLink;
import dev.isotick.internal.server.tick.WriteBatch;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import io.undertow.util.WorkerUtils;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CodingErrorAction;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.xnio.IoUtils;
import org.xnio.StreamConnection;
import org.xnio.conduits.ConduitStreamSourceChannel;

/**
 * One WebSocket, as a room sees it. To a game, one binary frame is one packet. A relay takes the frames themselves.
 *
 * <p>A game takes packets only when it is polled, so its own thread reads the socket then, without blocking. To wake an
 * I/O thread for each packet, only for it to wait in a queue, costs more than all the rest of a small room.
 */
public final class WebSocketLink extends PlayerLink {
    private static final int MAX_UNSENT_PACKET_BYTES = 256 * 1024;
    private static final int MAX_CLOSE_BYTES = 125;
    private static final int LINGER_SECONDS = 2;

    private final StreamConnection socket;
    private final SocketInput input;
    private final FrameWriter out;
    private FrameReader in = new FrameReader();
    private int maxUnsentBytes = MAX_UNSENT_PACKET_BYTES;

    /** Whether the last read left nothing, so that another in this poll would be a system call for nothing. */
    private boolean drained;

    private volatile boolean polled = true;

    WebSocketLink(StreamConnection socket, WriteBatch writes, Config config) {
        super(writes, socket.getIoThread(), config);
        this.socket = socket;
        out = new FrameWriter(socket, writes);
        input = SocketInput.of(socket);
        cutIfNeglected(config.limits.handshakeSeconds);
    }

    /** Has it take text too, and other sizes than a game's. Call it before the first read. */
    public void carryMessages(int maxMessageBytes, int newMaxUnsentBytes) {
        in = new FrameReader(maxMessageBytes, true);
        maxUnsentBytes = newMaxUnsentBytes;
    }

    /** Has something run once, on any thread, when there is more to read. */
    public void whenReadable(Runnable listener) {
        if (!hasEnded()) {
            input.whenReadable(listener);
        }
    }

    /** Returns the next frame, or null if no more has come or the link has ended. It answers a ping itself. */
    public @Nullable WebSocketFrame nextFrame() {
        if (!polled) {
            polled = true;
        }
        try {
            while (!hasEnded()) {
                WebSocketFrame frame = in.next();
                if (frame != null) {
                    if (frame.opcode() == WebSocketFrame.PING) {
                        sendFrame(WebSocketFrame.PONG, frame.payload(), frame.payload().length);
                    }
                    return frame;
                }
                if (!fill()) {
                    break;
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

    /** Has a frame sent once this turn is done. Returns false if the link has ended, as it does when too much waits. */
    public boolean sendFrame(int opcode, byte[] payload, int length) {
        if (!hasEnded() && !out.add(opcode, payload, length, maxUnsentBytes)) {
            close(CloseReason.TOO_SLOW.because("it has stopped reading"));
        }
        return !hasEnded();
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
        return sendFrame(WebSocketFrame.BINARY, packet, length);
    }

    /** This ends, since every frame counts towards the rate. */
    @Override
    protected byte @Nullable [] read(double nowMs) {
        for (WebSocketFrame frame = nextFrame(); frame != null; frame = nextFrame()) {
            if (!isWithinRate()) {
                close(flood());
            } else if (frame.opcode() == WebSocketFrame.BINARY) {
                return frame.payload();
            } else if (frame.opcode() == WebSocketFrame.CLOSE) {
                // A tab that goes away may be reloading, so only a reason of our own gives the seat up.
                close(CloseReason.ofSocketCode(frame.closeCode()).because("the socket closed"));
            }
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
        int count = input.read(space);
        if (count < 0) {
            throw new EOFException();
        }
        drained = count > 0 && space.hasRemaining();
        return count > 0;
    }

    private void hangUp(Closure why, int code) {
        if (ended(why)) {
            ByteBuffer payload = ByteBuffer.allocate(MAX_CLOSE_BYTES).putShort((short) code);
            // The encoder stops at the last whole character that fits.
            UTF_8.newEncoder()
                    .onMalformedInput(CodingErrorAction.REPLACE)
                    .encode(CharBuffer.wrap(why.detail()), payload, true);
            out.add(WebSocketFrame.CLOSE, payload.array(), payload.position(), Integer.MAX_VALUE);
            afterTick(this::linger);
        }
    }

    /** Only a read finds that the peer has gone, so a room that has hung would hold its sockets for ever. */
    private void cutIfNeglected(int everySeconds) {
        if (!polled) {
            ended(CloseReason.LOST.because("its room has not read it for " + everySeconds + " s"));
            cutSoon();
        } else if (socket.isOpen()) {
            polled = false;
            WorkerUtils.executeAfter(
                    socket.getIoThread(), () -> cutIfNeglected(everySeconds), everySeconds, TimeUnit.SECONDS);
        }
    }

    /** Reads on until the peer has closed too: to close with bytes unread is a reset, which could outrun the goodbye. */
    private void linger() {
        cutSoon();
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

    /** A close frame waits behind unsent data, so a socket that was sent one is also cut after a while. */
    private void cutSoon() {
        try {
            socket.getIoThread().executeAfter(() -> IoUtils.safeClose(socket), LINGER_SECONDS, TimeUnit.SECONDS);
        } catch (RejectedExecutionException stopping) {
            IoUtils.safeClose(socket);
        }
    }
}
