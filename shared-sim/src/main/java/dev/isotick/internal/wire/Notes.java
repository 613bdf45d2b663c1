package dev.isotick.internal.wire;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import java.util.ArrayDeque;

/**
 * Small messages that are sent once, and may be lost or overtaken. None is delivered twice.
 *
 * <pre>
 * for each note   flag(1), count(length), padding to a byte, the bytes
 * flag(0)
 * </pre>
 */
public final class Notes {
    public static final int MAX_BYTES = 960;

    private static final int HEADER_BYTES = 4;
    private static final int MAX_WAITING = 256;

    private final ArrayDeque<byte[]> waiting = new ArrayDeque<>();

    /** Queues a note. With too many waiting the oldest is dropped, since newer news is worth more. */
    public void send(byte[] note) {
        if (waiting.size() == MAX_WAITING) {
            waiting.remove();
        }
        if (note.length <= MAX_BYTES) {
            waiting.add(note);
        }
    }

    void clear() {
        waiting.clear();
    }

    boolean idle() {
        return waiting.isEmpty();
    }

    void write(BitWriter out, int maxLength) {
        while (out.flag(!waiting.isEmpty() && out.length() + HEADER_BYTES + waiting.element().length <= maxLength)) {
            byte[] note = waiting.remove();
            out.count(note.length).bytes(note, 0, note.length);
        }
    }

    static void read(BitReader in, Connection.Endpoint endpoint) {
        while (in.flag()) {
            int length = in.count(MAX_BYTES, "a note's length");
            endpoint.note(new BitReader().reset(in.buffer(), in.bytes(length), length), length);
        }
    }
}
