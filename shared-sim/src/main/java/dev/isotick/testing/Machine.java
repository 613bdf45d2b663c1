package dev.isotick.testing;

import java.util.function.DoubleConsumer;

/** A computer in a {@link TestMatch}: it runs a frame at a steady rate, and has a clock of its own that can go wrong. */
public final class Machine {
    private final DoubleConsumer frame;
    private double frameMs;
    private double dueMs;
    private double lastMs;
    private double clockMs;
    private double clockRate = 1;

    Machine(double firstFrameMs, double clockMs, double frameMs, DoubleConsumer frame) {
        this.dueMs = firstFrameMs;
        this.lastMs = firstFrameMs;
        this.clockMs = clockMs;
        this.frameMs = frameMs;
        this.frame = frame;
    }

    /** Sets how many frames it runs in a second; 60 unless told. */
    public void setFrameRate(double perSecond) {
        frameMs = 1000 / perSecond;
    }

    /** Makes its clock run fast or slow: 1.001 gains a millisecond in each second. */
    public void setClockRate(double rate) {
        clockRate = rate;
    }

    /** Moves its clock, forward or back. */
    public void jumpClock(double ms) {
        clockMs += ms;
    }

    /** Has it run no frames for a while. Its clock goes on, and packets queue up for it. */
    public void freeze(double seconds) {
        dueMs += 1000 * seconds;
    }

    double dueMs() {
        return dueMs;
    }

    void runFrame() {
        clockMs += (dueMs - lastMs) * clockRate;
        lastMs = dueMs;
        dueMs += frameMs;
        frame.accept(clockMs);
    }
}
