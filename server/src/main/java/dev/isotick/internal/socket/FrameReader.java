package dev.isotick.internal.socket;

import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Transport;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the bytes of a player's WebSocket into frames, and joins fragments into packets. It holds no more than two
 * packets' worth, and judges a frame by its header, before the rest has come.
 *
 * <pre>
 * u8   bit 7: the last of its message; bits 4 to 6: zero; bits 0 to 3: the opcode
 * u8   bit 7: masked, as a client's always is; bits 0 to 6: the length, or 126 or 127 for a u16 or u64 that follows
 * u32  the mask, which the payload is XORed with
 * </pre>
 */
final class FrameReader {
    /** A whole packet is {@code BINARY}. A part of one is a {@code CONTINUATION} with no payload. */
    record Frame(int opcode, byte[] payload) {}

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
    private static final Frame FRAGMENT = new Frame(Opcode.CONTINUATION, new byte[0]);

    private final byte[] bytes = new byte[2 * Transport.MAX_PACKET_BYTES];
    private final ByteBuffer space = ByteBuffer.wrap(bytes);
    private int start;

    /** The fragments so far, or null between messages. */
    private byte @Nullable [] unfinished;

    /** Returns where to put more bytes. There is room once {@link #next} has returned null. */
    ByteBuffer space() {
        if (start > 0) {
            System.arraycopy(bytes, start, bytes, 0, space.position() - start);
            space.position(space.position() - start);
            start = 0;
        }
        return space;
    }

    /** Returns the next frame, or null if it is not all here. */
    @Nullable
    Frame next() throws Violation {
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
        if (held < header + 4 + length) {
            return null;
        }

        int mask = start + header;
        byte[] payload = new byte[(int) length];
        for (int i = 0; i < payload.length; i++) {
            payload[i] = (byte) (bytes[mask + 4 + i] ^ bytes[mask + (i & 3)]);
        }
        start = mask + 4 + payload.length;
        int opcode = first & 0x0f;
        return opcode >= Opcode.CLOSE ? new Frame(opcode, payload) : join(payload, first < 0);
    }

    private void check(int first, boolean masked, long length) throws Violation {
        require(masked && (first & 0x70) == 0, "a frame is not masked, or has reserved bits");
        int opcode = first & 0x0f;
        switch (opcode) {
            case Opcode.TEXT ->
                throw new Violation(CloseReason.BAD_PACKET.socketCode(), "packets are binary frames, not text");
            case Opcode.BINARY, Opcode.CONTINUATION -> {
                require((opcode == Opcode.BINARY) == (unfinished == null), "a fragment is out of turn");
                if (length < 0 || length > Transport.MAX_PACKET_BYTES - (unfinished == null ? 0 : unfinished.length)) {
                    throw new Violation(TOO_BIG, "a packet is over " + Transport.MAX_PACKET_BYTES + " bytes");
                }
            }
            case Opcode.CLOSE, Opcode.PING, Opcode.PONG ->
                require(
                        first < 0 && length >= 0 && length <= MAX_CONTROL_BYTES,
                        "a control frame is long, or in fragments");
            default -> throw new Violation(PROTOCOL_ERROR, "a frame has the unknown opcode " + opcode);
        }
    }

    private Frame join(byte[] payload, boolean last) {
        byte[] whole = payload;
        if (unfinished != null) {
            whole = Arrays.copyOf(unfinished, unfinished.length + payload.length);
            System.arraycopy(payload, 0, whole, unfinished.length, payload.length);
        }
        unfinished = last ? null : whole;
        return last ? new Frame(Opcode.BINARY, whole) : FRAGMENT;
    }

    private static void require(boolean holds, String problem) throws Violation {
        if (!holds) {
            throw new Violation(PROTOCOL_ERROR, problem);
        }
    }
}
