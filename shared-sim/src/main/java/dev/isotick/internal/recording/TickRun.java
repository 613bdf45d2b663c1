package dev.isotick.internal.recording;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;

/**
 * What a chunk of ticks opens with. No run is empty, so a count of 0 can mark the part that most rooms leave out.
 *
 * <pre>
 * count(its first tick)
 * if hindsight counts the delay of slower bands   count(0), count(sends a second)
 * count(ticks)
 * </pre>
 *
 * @param sendsPerSecond that of each of its frames
 */
record TickRun(int firstTick, int ticks, int sendsPerSecond) {
    private static final int MAX_SENDS_PER_SECOND = 1000;

    BitWriter write(BitWriter out) {
        out.count(firstTick);
        if (sendsPerSecond > 0) {
            out.count(0).count(sendsPerSecond);
        }
        return out.count(ticks);
    }

    static TickRun read(BitReader in) {
        int firstTick = in.count(Recording.MAX_TICK, "a tick");
        int ticks = in.count();
        int sendsPerSecond = 0;
        if (ticks == 0) {
            sendsPerSecond = BitReader.within(in.count(), 1, MAX_SENDS_PER_SECOND, "the sends in a second");
            ticks = in.count();
        }
        return new TickRun(
                firstTick, BitReader.within(ticks, 1, TickWriter.MAX_TICKS, "a chunk's ticks"), sendsPerSecond);
    }
}
