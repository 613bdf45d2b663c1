package dev.isotick.internal.server.net.quic;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.server.net.PlayerLink;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import org.jspecify.annotations.Nullable;

/**
 * What travels on a session's request stream. Only a close matters; any other is skipped, and never held.
 *
 * <pre>
 * a capsule  varint type, varint length, the bytes
 * a close    type 0x2843: u32 code, UTF-8 reason. The code is the one that a WebSocket would close with.
 * </pre>
 */
final class Capsules {
    private static final int CLOSE = 0x2843;
    private static final int MAX_CLOSE_BYTES = Integer.BYTES + 1024;

    private final ByteBuf held = Unpooled.buffer(0);
    private long toSkip;

    static ByteBuf close(Closure why) {
        byte[] reason = PlayerLink.reasonText(why).getBytes(UTF_8);
        return Varints.write(Varints.write(Unpooled.buffer(), CLOSE), (long) Integer.BYTES + reason.length)
                .writeInt(why.reason().socketCode())
                .writeBytes(reason);
    }

    /** Takes more of the stream, cut anywhere. Returns why the session ends, once that is known. */
    @Nullable
    Closure read(ByteBuf more) {
        held.discardReadBytes().writeBytes(more);
        while (true) {
            int skipped = (int) Math.min(toSkip, held.readableBytes());
            toSkip -= skipped;
            held.skipBytes(skipped).markReaderIndex();
            long type = Varints.read(held);
            long length = type == Varints.INCOMPLETE ? type : Varints.read(held);
            if (length == Varints.INCOMPLETE) {
                break;
            } else if (type != CLOSE) {
                toSkip = length;
            } else if (length < Integer.BYTES || length > MAX_CLOSE_BYTES) {
                return CloseReason.BAD_PACKET.because("a close capsule has the length " + length);
            } else if (held.readableBytes() < length) {
                break;
            } else {
                return CloseReason.ofSocketCode(held.readInt())
                        .because(held.readCharSequence((int) length - Integer.BYTES, UTF_8)
                                .toString());
            }
        }
        held.resetReaderIndex();
        return null;
    }
}
