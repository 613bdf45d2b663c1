package dev.isotick.internal.client.time;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.time.BufferDepth;
import dev.isotick.internal.time.ClockReply;
import java.util.Arrays;

/**
 * A client's estimate of the host's clock, from pings that {@link ClockReply} answers.
 *
 * <p>A reply puts the host's clock within half its round trip of a known time. Slow replies say least, so only the
 * faster half of the recent ones count. One that cannot be squared with the rest proves that a clock has stepped, and
 * replaces them.
 */
public final class ClockSync {
    private static final int SAMPLES = 16;
    private static final int FIRST_PINGS = 8;
    private static final double PING_EVERY_MS = 250;
    private static final double SLACK_MS = 25;

    /** The seat's buffer as the host last reported it. */
    public final BufferDepth depth = new BufferDepth();

    private final double tickMs;
    private final double[] pingedAtMs = new double[256];
    private final double[] offsetsMs = new double[SAMPLES];
    private final double[] tripsMs = new double[SAMPLES];
    private int nextId;
    private int eagerPings = FIRST_PINGS;
    private double lastPingMs;
    private int samples;
    private int nextSample;
    private int replies;
    private double offsetMs;
    private double rttMs;

    public ClockSync(double tickMs) {
        this.tickMs = tickMs;
        restart();
    }

    /** Returns false, and writes nothing, if no ping is due. */
    public boolean writePing(BitWriter out, double nowMs) {
        if (nowMs - lastPingMs < (eagerPings > 0 ? tickMs : PING_EVERY_MS)) {
            return false;
        }
        eagerPings = Math.max(0, eagerPings - 1);
        lastPingMs = nowMs;
        pingedAtMs[nextId] = nowMs;
        out.bits(nextId, 8);
        nextId = (nextId + 1) & 255;
        return true;
    }

    public void readPong(BitReader in, double nowMs) {
        int id = in.bits(8);
        double tripMs = Math.max(0, nowMs - pingedAtMs[id] - in.bits(8));
        double hostMs = (in.bits(31) + in.bits(8) / 256.0) * tickMs;
        depth.read(in);
        if (!Double.isNaN(pingedAtMs[id])) {
            pingedAtMs[id] = Double.NaN;
            replies++;
            sample(hostMs + tripMs / 2 - nowMs, tripMs);
        }
    }

    /**
     * Measures afresh, since this end's time has leapt, its link is new, or it was seldom polled. The old estimate
     * stands until the first answer.
     */
    public void restart() {
        samples = 0;
        nextSample = 0;
        Arrays.fill(pingedAtMs, Double.NaN);
        eagerPings = FIRST_PINGS;
        lastPingMs = Double.NEGATIVE_INFINITY;
    }

    /** Takes proof that the host has reached a tick. After a freeze, it comes a round trip sooner than a pong. */
    public void hostReached(int tick, double nowMs) {
        if (ready() && hostTicks(nowMs) < tick - 2) {
            samples = 0;
            nextSample = 0;
            offsetMs = tick * tickMs + rttMs / 2 - nowMs;
        }
    }

    public boolean ready() {
        return replies > 0;
    }

    /** Returns how many pings have been answered. */
    public int replies() {
        return replies;
    }

    public double hostTicks(double nowMs) {
        return (nowMs + offsetMs) / tickMs;
    }

    /** Returns the median round trip. */
    public double rttMs() {
        return rttMs;
    }

    private void sample(double offset, double tripMs) {
        if (Math.abs(offset - offsetMs) > (tripMs + rttMs) / 2 + SLACK_MS) {
            samples = 0;
            nextSample = 0;
        }
        offsetsMs[nextSample] = offset;
        tripsMs[nextSample] = tripMs;
        nextSample = (nextSample + 1) % SAMPLES;
        samples = Math.min(SAMPLES, samples + 1);

        double sum = 0;
        int middle = (samples - 1) / 2;
        for (int i = 0; i < samples; i++) {
            int rank = 0;
            for (int j = 0; j < samples; j++) {
                rank += tripsMs[j] < tripsMs[i] || (tripsMs[j] == tripsMs[i] && j < i) ? 1 : 0;
            }
            sum += rank <= middle ? offsetsMs[i] : 0;
            rttMs = rank == middle ? tripsMs[i] : rttMs;
        }
        offsetMs = sum / (middle + 1);
    }
}
