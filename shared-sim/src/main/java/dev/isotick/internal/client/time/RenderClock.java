package dev.isotick.internal.client.time;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;

/**
 * The moment at which others are shown. It trails the host by enough that the next update has come before the last
 * runs out: the trail rises at once when one is late, and decays slowly.
 */
public final class RenderClock {
    private static final double HALF_LIFE_MS = 2500;
    private static final double MARGIN_TICKS = 1;
    private static final double SEEK_TICKS = 30;

    private final ClockSync clock;
    private final Settings settings;
    private final double tickMs;
    private final double intervalTicks;

    /** By how much more than the interval between sends the recent updates have needed to be trailed. */
    private double excessTicks;

    private int newestTick = -1;
    private double tick = Double.NEGATIVE_INFINITY;

    public RenderClock(ClockSync clock, Settings settings, double tickMs) {
        this.clock = clock;
        this.settings = settings;
        this.tickMs = tickMs;
        intervalTicks = Math.max(1, 1000 / tickMs / settings.get(Setting.SENDS_PER_SECOND));
    }

    /** Notes an update. Until it came, the one before was all there was to show. */
    public void arrived(int updateTick, double nowMs) {
        if (newestTick >= 0 && updateTick > newestTick && clock.ready()) {
            double excess = newsTicks(nowMs) - newestTick - intervalTicks;
            excessTicks = Math.max(excessTicks, Math.min(excess, settings.get(Setting.MAX_RENDER_DELAY_MS) / tickMs));
        }
        newestTick = updateTick;
    }

    /** Says that the host has stopped sending on purpose, so the gap says nothing about the link. */
    public void pause() {
        newestTick = -1;
    }

    public void advance(double nowMs, double stepMs) {
        excessTicks *= Math.pow(0.5, stepMs / HALF_LIFE_MS);
        double stepTicks = stepMs / tickMs;
        double wanted = newsTicks(nowMs) - delayTicks();
        double error = wanted - (tick + stepTicks);
        // Slowing down is urgent, since news is about to run out. Catching up is not.
        double pace = 1 + Math.max(-0.5, Math.min(0.1, error / 12));
        tick = error > SEEK_TICKS ? wanted : error < -SEEK_TICKS ? tick : tick + stepTicks * pace;
        if (newestTick >= 0) {
            tick = Math.min(tick, newestTick + intervalTicks + extrapolationTicks());
        }
    }

    public double tick() {
        return tick;
    }

    public double intervalTicks() {
        return intervalTicks;
    }

    public double extrapolationTicks() {
        return settings.get(Setting.MAX_EXTRAPOLATION_MS) / tickMs;
    }

    public double delayTicks() {
        int fixedMs = settings.get(Setting.RENDER_DELAY_MS);
        double most = Math.max(intervalTicks, settings.get(Setting.MAX_RENDER_DELAY_MS) / tickMs);
        return fixedMs > 0 ? fixedMs / tickMs : Math.min(most, intervalTicks + MARGIN_TICKS + excessTicks);
    }

    /** Returns the tick that an update arriving now would usually be of. */
    private double newsTicks(double nowMs) {
        return clock.hostTicks(nowMs) - clock.rttMs() / 2 / tickMs;
    }
}
