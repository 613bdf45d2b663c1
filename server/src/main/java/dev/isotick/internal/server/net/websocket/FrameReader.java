package dev.isotick.internal.server.net.websocket;

import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Transport;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the bytes of a player's WebSocket into frames, and joins fragments into messages. It holds no more than two
 * messages' worth, and judges a frame by its header, before the rest has come.
 *
 * <pre>
 * u8   bit 7: the last of its message; bits 4 to 6: zero; bits 0 to 3: the opcode
 * u8   bit 7: masked, as a client's always is; bits 0 to 6: the length, or 126 or 127 for a u16 or u64 that follows
 * u32  the mask, which the payload is XORed with
 * </pre>
 */
final class FrameReader {
    /** What a player's socket must not send, and the code to close it with. */
    static final class Violation extends Exception {
        final int code;

        Violation(int code, String words) {
            super(words, null, false, false);
            this.code = code;
        }
    }

    private static final int PROTOCOL_ERROR = 1002;
    private static final int TOO_BIG = 1009;
    private static final int MAX_CONTROL_BYTES = 125;
    private static final int USUAL_BUFFER_BYTES = 2 * Transport.MAX_PACKET_BYTES;
    private static final WebSocketFrame FRAGMENT = new WebSocketFrame(WebSocketFrame.CONTINUATION, new byte[0]);

    private final int maxMessageBytes;
    private final boolean takesText;
    private ByteBuffer space = ByteBuffer.allocate(USUAL_BUFFER_BYTES);
    private int start;

    /** The size of the frame that has begun to come. */
    private int awaitedBytes;

    /** The fragments so far, or null between messages. */
    private @Nullable WebSocketFrame unfinished;

    /** Makes one for a game's packets. */
    FrameReader() {
        this(Transport.MAX_PACKET_BYTES, false);
    }

    FrameReader(int maxMessageBytes, boolean takesText) {
        this.maxMessageBytes = maxMessageBytes;
        this.takesText = takesText;
    }

    /** Returns where to put more bytes. There is room once {@link #next} has returned null. */
    ByteBuffer space() {
        int held = space.position() - start;
        int capacity = Math.max(USUAL_BUFFER_BYTES, Math.max(held, awaitedBytes));
        if (capacity != space.capacity()) {
            space = ByteBuffer.allocate(capacity).put(space.array(), start, held);
        } else if (start > 0) {
            System.arraycopy(space.array(), start, space.array(), 0, held);
            space.position(held);
        }
        start = 0;
        return space;
    }

    /** Returns the next frame, or null if it is not all here. */
    @Nullable
    WebSocketFrame next() throws Violation {
        byte[] bytes = space.array();
        int held = space.position() - start;
        if (held < 2) {
            return null;
        }
        int first = bytes[start];
        int small = bytes[start + 1] & 0x7f;
        int header = small == 127 ? 10 : small == 126 ? 4 : 2;
        if (held < header) {
            return null;
        }
        long length = small == 127 ? space.getLong(start + 2) : small == 126 ? space.getChar(start + 2) : small;
        check(first, bytes[start + 1] < 0, length);
        awaitedBytes = header + 4 + (int) length;
        if (held < awaitedBytes) {
            return null;
        }
        int mask = start + header;
        byte[] payload = new byte[(int) length];
        for (int i = 0; i < payload.length; i++) {
            payload[i] = (byte) (bytes[mask + 4 + i] ^ bytes[mask + (i & 3)]);
        }
        start += awaitedBytes;
        awaitedBytes = 0;
        WebSocketFrame frame = new WebSocketFrame(first & 0x0f, payload);
        return frame.opcode() >= WebSocketFrame.CLOSE ? frame : join(frame, first < 0);
    }

    private void check(int first, boolean masked, long length) throws Violation {
        require(masked && (first & 0x70) == 0, "a frame is not masked, or has reserved bits");
        int opcode = first & 0x0f;
        if (opcode == WebSocketFrame.TEXT && !takesText) {
            throw new Violation(CloseReason.BAD_PACKET.socketCode(), "packets are binary frames, not text");
        }
        switch (opcode) {
            case WebSocketFrame.TEXT, WebSocketFrame.BINARY, WebSocketFrame.CONTINUATION -> {
                require((opcode != WebSocketFrame.CONTINUATION) == (unfinished == null), "a fragment is out of turn");
                if (length < 0 || length > maxMessageBytes - (unfinished == null ? 0 : unfinished.payload().length)) {
                    throw takesText
                            ? new Violation(
                                    CloseReason.BAD_PACKET.socketCode(),
                                    "a message is over " + maxMessageBytes + " bytes")
                            : new Violation(TOO_BIG, "a packet is over " + maxMessageBytes + " bytes");
                }
            }
            case WebSocketFrame.CLOSE, WebSocketFrame.PING, WebSocketFrame.PONG ->
                require(
                        first < 0 && length >= 0 && length <= MAX_CONTROL_BYTES,
                        "a control frame is long, or in fragments");
            default -> throw new Violation(PROTOCOL_ERROR, "a frame has the unknown opcode " + opcode);
        }
    }

    private WebSocketFrame join(WebSocketFrame part, boolean last) {
        WebSocketFrame whole = part;
        if (unfinished != null) {
            byte[] before = unfinished.payload();
            byte[] payload = Arrays.copyOf(before, before.length + part.payload().length);
            System.arraycopy(part.payload(), 0, payload, before.length, part.payload().length);
            whole = new WebSocketFrame(unfinished.opcode(), payload);
        }
        unfinished = last ? null : whole;
        return last ? whole : FRAGMENT;
    }

    private static void require(boolean holds, String problem) throws Violation {
        if (!holds) {
            throw new Violation(PROTOCOL_ERROR, problem);
        }
    }
}
