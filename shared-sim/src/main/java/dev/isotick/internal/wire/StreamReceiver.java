package dev.isotick.internal.wire;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.Malformed;
import org.jspecify.annotations.Nullable;

/** Joins up what {@link StreamSender} wrote, and hands out whole blocks when they are asked for. */
public final class StreamReceiver {
    private final int maxBufferedBytes;
    private final ByteQueue buffered = new ByteQueue();
    private final BitReader block = new BitReader();
    private int received;
    private int newestSequence = -1;
    private final byte[] lastByteBlock = new byte[1];
    private boolean hasByteBlock;

    /** A block may be half as large as the buffer. */
    public StreamReceiver(int maxBufferedBytes) {
        this.maxBufferedBytes = maxBufferedBytes;
    }

    /** Reads to the packet's end. False means that it was not taken, and must not be acknowledged. */
    public boolean read(BitReader in, boolean brief, int sequence) {
        in.bytes(0);
        int known = brief ? (byte) (received - in.bits(8)) : (short) (received - in.bits(16));
        int length = in.remaining();
        int at = in.bytes(length);
        boolean overtaken = sequence - newestSequence < 0;
        if (brief && overtaken) {
            // Its offset can no longer be told, but it had so few bytes that the later packet reached past them.
            return true;
        }
        int fresh = length - known;
        if (known < 0 || buffered.size + fresh > maxBufferedBytes) {
            return false;
        }
        if (!overtaken) {
            newestSequence = sequence;
        }
        if (fresh > 0) {
            buffered.add(in.buffer(), at + known, fresh);
            received += fresh;
        }
        return true;
    }

    /** Returns the next whole block, or null. It is good until the next packet is read. */
    public @Nullable BitReader next() {
        int length = 0;
        for (int i = 0; i < buffered.size; i++) {
            int part = buffered.bytes[buffered.start + i];
            length |= (part & 127) << (7 * i);
            if (length > maxBufferedBytes / 2 || (part < 0 && i == 3)) {
                throw new Malformed("a block is larger than " + maxBufferedBytes / 2 + " bytes");
            }
            if (part >= 0) {
                if (buffered.size < i + 1 + length) {
                    return null;
                }
                if (length == 1) {
                    lastByteBlock[0] = buffered.bytes[buffered.start + i + 1];
                    hasByteBlock = true;
                }
                if (length > 0) {
                    block.reset(buffered.bytes, buffered.start + i + 1, length);
                } else if (hasByteBlock) {
                    block.reset(lastByteBlock, 0, 1);
                } else {
                    throw new Malformed("a block repeats one that never came");
                }
                buffered.drop(i + 1 + length);
                return block;
            }
        }
        return null;
    }
}
