package dev.isotick.internal.time;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;

/** By how many ticks a seat's inputs arrive before they are needed: the recent mean, and how far they stray from it. */
public final class BufferDepth {
    private static final double LIMIT_TICKS = 30;

    private boolean known;
    private double meanTicks;
    private double deviationTicks;

    public void sample(double earlyTicks) {
        double ticks = Math.max(-LIMIT_TICKS, Math.min(LIMIT_TICKS, earlyTicks));
        if (!known) {
            known = true;
            meanTicks = ticks;
        }
        deviationTicks += (Math.abs(ticks - meanTicks) - deviationTicks) / 64;
        meanTicks += (ticks - meanTicks) / 20;
    }

    public double meanTicks() {
        return meanTicks;
    }

    public double deviationTicks() {
        return deviationTicks;
    }

    /** Returns whether there is anything to report. */
    public boolean known() {
        return known;
    }

    /** Writes flag(known), and if so both figures in eighths of a tick: signed(mean), count(deviation). */
    void write(BitWriter out) {
        if (out.flag(known)) {
            out.signed((int) Math.floor(8 * meanTicks + 0.5)).count((int) (8 * deviationTicks + 0.5));
        }
    }

    public void read(BitReader in) {
        known = in.flag();
        if (known) {
            meanTicks = BitReader.within(in.signed(), -512, 512, "a buffer depth") / 8.0;
            deviationTicks = in.count(512, "a buffer's deviation") / 8.0;
        }
    }
}
