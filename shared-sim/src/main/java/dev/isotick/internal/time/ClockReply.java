package dev.isotick.internal.time;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;

/**
 * The host's half of clock sync: it answers a client's newest ping.
 *
 * <pre>
 * ping   u8 id
 * pong   u8 id, u8 ms that the ping was held, 31 bits of tick, u8 256ths of a tick, the seat's buffer depth
 * </pre>
 */
public final class ClockReply {
    private static final int MAX_HELD_MS = 255;

    private int id = -1;
    private double receivedMs;

    public void readPing(BitReader in, double nowMs) {
        id = in.bits(8);
        receivedMs = nowMs;
    }

    /** Returns false, and writes nothing, if no ping is waiting. */
    public boolean writePong(BitWriter out, double nowMs, double clockTicks, BufferDepth depth) {
        if (id < 0 || nowMs - receivedMs > MAX_HELD_MS) {
            return false;
        }
        int tick = (int) clockTicks;
        out.bits(id, 8)
                .bits((int) (nowMs - receivedMs + 0.5), 8)
                .bits(tick, 31)
                .bits((int) (256 * (clockTicks - tick)), 8);
        depth.write(out);
        id = -1;
        return true;
    }
}
