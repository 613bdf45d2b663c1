package dev.isotick.internal.time;

/**
 * Time that never runs backwards or leaps, made from time that might. A leap may be a stall, a sleep or a changed
 * clock, and there is no telling which; so it counts as no time at all, and nothing hurries to catch up.
 */
public final class SteadyClock {
    private final double maxStepMs;
    private double lastMs = Double.NaN;
    private double nowMs;
    private double stepMs;
    private boolean leapt;

    public SteadyClock(double maxStepMs) {
        this.maxStepMs = maxStepMs;
    }

    /** Returns the steady time, which starts at 0. */
    public double advance(double outsideMs) {
        double step = outsideMs - lastMs;
        lastMs = outsideMs;
        leapt = Math.abs(step) > maxStepMs;
        stepMs = step > 0 && !leapt ? step : 0;
        nowMs += stepMs;
        return nowMs;
    }

    public double nowMs() {
        return nowMs;
    }

    /** Returns how much the last advance added. */
    public double stepMs() {
        return stepMs;
    }

    public boolean leapt() {
        return leapt;
    }
}
