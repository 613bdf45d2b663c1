package dev.isotick.internal.wire;

import dev.isotick.internal.bits.BitWriter;

/**
 * The tick stream: ordered blocks that cannot wait a round trip for a resend. Each send repeats all that the peer has
 * not confirmed, so the next packet makes up for a lost one. Where packets are not lost, it sends each byte once.
 *
 * <pre>
 * in a packet    padding to a byte, u16 offset in the stream (u8 if it is brief), then bytes to the packet's end
 * in the stream  each block is its length, 7 bits a byte with the top bit for "more", then its bytes.
 *                A length of 0 stands for the last block of one byte, as most are while nothing changes.
 * </pre>
 */
public final class StreamSender {
    /** Keeps offsets well inside what 16 bits can tell apart. */
    private static final int MAX_FLIGHT_BYTES = 16 * 1024;

    static final int HEADER_BYTES = 2;

    /** With less than this unconfirmed, one byte tells an offset. Any packet has room for so much. */
    private static final int BRIEF_BYTES = 128;

    private final int maxBacklogBytes;
    private final ByteQueue backlog = new ByteQueue();

    /** For each packet in flight, the offset that it reached. */
    private final int[] reached = new int[Channel.WINDOW];

    private int confirmed;
    private int cursor;
    private int lastByteBlock = -1;
    private boolean hasNews;

    public StreamSender(int maxBacklogBytes) {
        this.maxBacklogBytes = maxBacklogBytes;
    }

    /** Adds a block, which is not empty. False means that the peer is too far behind to take it. */
    public boolean append(BitWriter block) {
        if (block.length() == 0) {
            throw new IllegalArgumentException("a block cannot be empty");
        }
        if (backlog.size + block.length() > maxBacklogBytes) {
            return false;
        }
        int length = block.length();
        if (length == 1) {
            int value = block.buffer()[0] & 0xff;
            if (value == lastByteBlock) {
                backlog.add(0);
                return true;
            }
            lastByteBlock = value;
        }
        hasNews = true;
        for (; length > 127; length >>>= 7) {
            backlog.add(length | 128);
        }
        backlog.add(length);
        backlog.add(block.buffer(), 0, block.length());
        return true;
    }

    /** Returns whether a block that is not a repeat has been added since it was last asked. */
    public boolean takeNews() {
        boolean had = hasNews;
        hasNews = false;
        return had;
    }

    /** Returns whether the peer could tell the next offset from its low 8 bits. */
    public boolean canBeBrief() {
        return backlog.size < BRIEF_BYTES;
    }

    /** Goes back to the first byte that is not confirmed. */
    public void repeat() {
        cursor = confirmed;
    }

    /** Returns how many bytes are ready to write. */
    public int due() {
        return Math.min(backlog.size, MAX_FLIGHT_BYTES) - (cursor - confirmed);
    }

    /** Writes what is due, until the writer reaches a length. */
    public void write(BitWriter out, int maxLength, boolean brief, int sequence) {
        out.bits(0, -out.bitLength() & 7).bits(cursor, brief ? 8 : 16);
        int length = Math.min(due(), maxLength - out.length());
        out.bytes(backlog.bytes, backlog.start + cursor - confirmed, length);
        cursor += length;
        reached[sequence & (Channel.WINDOW - 1)] = cursor;
    }

    /** Notes a packet that carries none of the stream. */
    public void skip(int sequence) {
        reached[sequence & (Channel.WINDOW - 1)] = confirmed;
    }

    /** The receiver acks a packet only if it had all that came before, so one ack confirms everything up to its end. */
    public void acked(int sequence) {
        int gained = gain(sequence);
        if (gained > 0) {
            backlog.drop(gained);
            confirmed += gained;
            if (cursor - confirmed < 0) {
                cursor = confirmed;
            }
        }
    }

    public void lost(int sequence) {
        if (gain(sequence) > 0) {
            repeat();
        }
    }

    private int gain(int sequence) {
        return reached[sequence & (Channel.WINDOW - 1)] - confirmed;
    }
}
