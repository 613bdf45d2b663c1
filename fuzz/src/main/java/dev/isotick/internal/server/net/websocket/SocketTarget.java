package dev.isotick.internal.server.net.websocket;

import dev.isotick.transport.Transport;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Reads an input as a player's WebSocket, whole and a byte at a time. Both ways must find the same, and never jam. */
public final class SocketTarget {
    private SocketTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        List<String> whole = read(input, Integer.MAX_VALUE);
        if (!whole.equals(read(input, 1))) {
            throw new AssertionError("how the bytes were cut changed what they were read as: " + whole);
        }
    }

    /** Returns each frame, and any violation. The input goes round a few times, to pass the end of the reader's buffer. */
    private static List<String> read(byte[] input, int most) {
        FrameReader reader = new FrameReader();
        List<String> found = new ArrayList<>();
        try {
            for (int at = 0; at < 8 * input.length; ) {
                ByteBuffer space = reader.space();
                if (!space.hasRemaining()) {
                    throw new AssertionError("the reader is full, and has no frame");
                }
                for (int i = 0; i < most && space.hasRemaining() && at < 8 * input.length; i++) {
                    space.put(input[at++ % input.length]);
                }
                for (WebSocketFrame frame = reader.next(); frame != null; frame = reader.next()) {
                    if (frame.payload().length > Transport.MAX_PACKET_BYTES) {
                        throw new AssertionError("a packet has " + frame.payload().length + " bytes");
                    }
                    found.add(frame.opcode() + ":" + HexFormat.of().formatHex(frame.payload()));
                }
            }
        } catch (FrameReader.Violation e) {
            found.add(e.code + ":" + e.getMessage());
        }
        return found;
    }
}
