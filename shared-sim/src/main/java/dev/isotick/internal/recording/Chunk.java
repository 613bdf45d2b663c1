package dev.isotick.internal.recording;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.CodePoints;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.transport.Closure;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * One piece of a recording. It may be encoded on another thread than the one that made it.
 *
 * <pre>
 * a file    "ISOTICK", u8 format version, then chunks
 * a chunk   u8 kind, u32 length, u32 CRC-32 of those five bytes, the payload, u32 CRC-32 of the payload
 * </pre>
 *
 * The length has a check of its own, so that a damaged one is not taken for a file that was cut off.
 */
public final class Chunk {
    public static final int FORMAT_VERSION = 1;

    static final String MAGIC = "ISOTICK";
    static final int OPENING_BYTES = 8;
    static final int HEAD_BYTES = 9;
    static final int TAIL_BYTES = 4;

    static final int HEADER = 'H';
    static final int CATALOG = 'C';
    static final int KEYFRAME = 'K';
    static final int TICKS = 'T';
    static final int RESTART = 'R';
    static final int END = 'E';

    private static final int OBJECT_BYTES = 64;

    private final int kind;
    private final int lastTick;
    private @Nullable Consumer<BitWriter> payload;
    private byte[] bytes = new byte[0];
    private volatile int heldBytes;

    /** The payload's writer must hold nothing that changes later. */
    Chunk(int kind, int lastTick, Consumer<BitWriter> payload) {
        this(kind, lastTick, 0, payload);
    }

    /** Takes how much that writer holds, too. */
    Chunk(int kind, int lastTick, int heldBytes, Consumer<BitWriter> payload) {
        this.heldBytes = heldBytes;
        this.kind = kind;
        this.lastTick = lastTick;
        this.payload = payload;
    }

    /** Returns the mark of a room that has ended. A recording without one is not whole. */
    public static Chunk end(int tick, Closure why) {
        String detail = CodePoints.cut(why.detail(), Recording.MAX_TEXT_LENGTH);
        return new Chunk(
                END, tick, out -> out.count(tick).text(why.reason().id()).text(detail));
    }

    /** Returns whether what was read as the start of a chunk is that of {@link #MAGIC}. */
    static boolean opensSegment(int kind, int length) {
        return kind == 'I' && length == ('S' | 'O' << 8 | 'T' << 16 | 'I' << 24);
    }

    /** Returns all that comes before a segment's first keyframe, given the id of its page or nothing. */
    public static byte[] opening(Header header, Rulebook rules, String page) {
        BitWriter out = new BitWriter();
        for (int i = 0; i < MAGIC.length(); i++) {
            out.bits(MAGIC.charAt(i), 8);
        }
        out.bits(FORMAT_VERSION, 8);
        new Chunk(HEADER, 0, header::write).appendTo(out);
        new Chunk(CATALOG, 0, body -> {
                    Catalog.of(rules).write(body);
                    BuildInfo.of(rules, page).write(body.bytes(new byte[0], 0, 0));
                })
                .appendTo(out);
        return out.toBytes();
    }

    public boolean isKeyframe() {
        return kind == KEYFRAME;
    }

    /** Returns the newest tick that a recording holds once it has this. */
    public int lastTick() {
        return lastTick;
    }

    /** Returns about how much memory it takes, without waiting for it to be encoded. */
    public int heldBytes() {
        return heldBytes + OBJECT_BYTES;
    }

    public synchronized byte[] bytes() {
        if (payload != null) {
            BitWriter body = new BitWriter();
            payload.accept(body);
            payload = null;
            BitWriter out = new BitWriter().bits(kind, 8).bits(body.length(), 32);
            out.bits(crc(out.buffer(), 0, out.length()), 32).bytes(body.buffer(), 0, body.length());
            bytes = out.bits(crc(body.buffer(), 0, body.length()), 32).toBytes();
            heldBytes = bytes.length;
        }
        return bytes;
    }

    void appendTo(BitWriter out) {
        out.bytes(bytes(), 0, bytes().length);
    }

    static int crc(byte[] source, int offset, int length) {
        CRC32 crc = new CRC32();
        crc.update(source, offset, length);
        return (int) crc.getValue();
    }
}
