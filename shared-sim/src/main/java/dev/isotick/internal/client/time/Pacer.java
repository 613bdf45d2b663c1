package dev.isotick.internal.client.time;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;

/**
 * Decides which tick a client should be on. It leads the host by half the round trip plus a buffer, so that an input
 * arrives just before it is needed. Small errors are worked off by stretching ticks; large ones by a seek.
 */
public final class Pacer {
    private static final double MAX_TRIM_TICKS = 12;
    private static final double TRIM_GAIN = 0.1;

    /** An error of this many ticks gets the full stretch. */
    private static final double FULL_STRETCH_TICKS = 1.5;

    private final ClockSync clock;
    private final Settings settings;
    private final double tickMs;
    private double position = Double.NEGATIVE_INFINITY;
    private double bufferTicks;

    /** What the round trip does not explain: batching, frame timing, a lopsided path. It is learnt from the host. */
    private double trimTicks = 1;

    private boolean waiting;
    private double settledSinceMs;
    private int repliesSeen;
    private int seeks;

    public Pacer(ClockSync clock, Settings settings, double tickMs) {
        this.clock = clock;
        this.settings = settings;
        this.tickMs = tickMs;
        bufferTicks = clampBuffer(2);
    }

    /** Moves on by {@code stepMs}, but stays between two ticks. Returns the position: a tick, and how far into it. */
    public double advance(double nowMs, double stepMs, int leastTick, int mostTick) {
        learn(nowMs);
        double stepTicks = stepMs / tickMs;
        double wanted = clock.hostTicks(nowMs) + leadTicks() - settings.get(Setting.INPUT_DELAY_TICKS);
        double error = wanted - (position + stepTicks);
        int seekTicks = settings.get(Setting.SEEK_TICKS);
        if (Math.abs(error) > 1) {
            settledSinceMs = nowMs;
        }
        // Inputs already sent are final, so the way back is to wait for the host.
        boolean wait = error < (waiting ? 0 : -seekTicks);
        seeks += wait && !waiting ? 1 : 0;
        waiting = wait;
        if (error > seekTicks) {
            seeks += position < mostTick ? 1 : 0;
            position = wanted;
        } else if (!waiting) {
            double stretch = Math.max(-1, Math.min(1, error / FULL_STRETCH_TICKS));
            position += stepTicks * (1 + stretch * settings.get(Setting.MAX_STRETCH_PERCENT) / 100);
        }
        position = Math.max(leastTick, Math.min(mostTick + 0.999, position));
        return position;
    }

    /** Returns by how many ticks an input is made before the host's clock reaches its tick. */
    public double leadTicks() {
        return clock.rttMs() / 2 / tickMs + bufferTicks + trimTicks;
    }

    public double bufferTicks() {
        return bufferTicks;
    }

    public int seeks() {
        return seeks;
    }

    /** A report describes inputs of a round trip ago, so it says nothing about the trim until the pace has held. */
    private void learn(double nowMs) {
        if (repliesSeen == clock.replies() || !clock.depth.known()) {
            return;
        }
        repliesSeen = clock.replies();
        if (nowMs - settledSinceMs > clock.rttMs() + 500) {
            bufferTicks += (clampBuffer(0.5 + 2.5 * clock.depth.deviationTicks()) - bufferTicks) / 4;
            trimTicks += TRIM_GAIN * (bufferTicks - clock.depth.meanTicks());
            trimTicks = Math.max(-MAX_TRIM_TICKS, Math.min(MAX_TRIM_TICKS, trimTicks));
        }
    }

    private double clampBuffer(double ticks) {
        return Math.max(
                settings.get(Setting.MIN_BUFFER_TICKS), Math.min(settings.get(Setting.MAX_BUFFER_TICKS), ticks));
    }
}
