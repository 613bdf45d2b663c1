package dev.isotick.internal.server.net.quic;

import io.netty.buffer.ByteBuf;

/** QUIC's integers of 1, 2, 4 or 8 bytes. The top two bits of the first give the length. */
final class Varints {
    static final long INCOMPLETE = -1;

    private Varints() {}

    /** Returns {@link #INCOMPLETE}, and takes nothing, if not all of its bytes are there. */
    static long read(ByteBuf in) {
        int length = in.isReadable() ? 1 << (in.getUnsignedByte(in.readerIndex()) >> 6) : 1;
        if (in.readableBytes() < length) {
            return INCOMPLETE;
        }
        long value = in.readByte() & 0x3f;
        for (int i = 1; i < length; i++) {
            value = (value << 8) | in.readUnsignedByte();
        }
        return value;
    }

    static ByteBuf write(ByteBuf out, long value) {
        if (value < 1 << 6) {
            return out.writeByte((int) value);
        } else if (value < 1 << 14) {
            return out.writeShort((int) value | 0x4000);
        }
        return value < 1 << 30 ? out.writeInt((int) value | 0x8000_0000) : out.writeLong(value | (3L << 62));
    }
}
