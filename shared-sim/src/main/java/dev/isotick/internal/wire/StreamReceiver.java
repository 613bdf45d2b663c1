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

    /** A block may be half as large as the buffer. */
    public StreamReceiver(int maxBufferedBytes) {
        this.maxBufferedBytes = maxBufferedBytes;
    }

    /** Reads to the packet's end. False means that it was not taken, and must not be acknowledged. */
    public boolean read(BitReader in) {
        in.bytes(0);
        int known = (short) (received - in.bits(16));
        int length = in.remaining();
        int at = in.bytes(length);
        int fresh = length - known;
        if (known < 0 || buffered.size + fresh > maxBufferedBytes) {
            return false;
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
                block.reset(buffered.bytes, buffered.start + i + 1, length);
                buffered.drop(i + 1 + length);
                return block;
            }
        }
        return null;
    }
}
