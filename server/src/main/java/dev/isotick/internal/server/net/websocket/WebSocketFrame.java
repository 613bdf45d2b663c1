package dev.isotick.internal.server.net.websocket;

import java.nio.ByteBuffer;

/** A whole message, or a control frame. A part of a message is a {@link #CONTINUATION} with no payload. */
public record WebSocketFrame(int opcode, byte[] payload) {
    // The opcodes of RFC 6455.
    public static final int CONTINUATION = 0;
    public static final int TEXT = 1;
    public static final int BINARY = 2;
    public static final int CLOSE = 8;
    public static final int PING = 9;
    public static final int PONG = 10;

    /** Returns the code in a close frame, or 0 if it has none. */
    public int closeCode() {
        return payload.length < 2 ? 0 : ByteBuffer.wrap(payload).getChar();
    }
}
