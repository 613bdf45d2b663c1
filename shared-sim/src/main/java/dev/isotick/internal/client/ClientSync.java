package dev.isotick.internal.client;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.timeline.Simulation;

/** The client's half of a sync mode. Its readers may throw {@code Malformed}. */
public interface ClientSync {
    Simulation simulation();

    /** Returns whether it has a world, and knows what time it is. */
    boolean playing();

    int confirmedTick();

    /** Takes a reliable message that belongs to the mode. */
    void message(Control kind, BitReader in);

    /** Takes in what the host sent, and runs the ticks that are due. Returns whether it sampled new input. */
    boolean advance(double nowMs, double stepMs);

    /** The host sends nothing of the match to a hidden tab, and starts afresh when it is shown. */
    void setHidden(boolean hidden);

    /** The host's news was held up for a known reason. It may have skipped to the present. */
    void resumed(boolean expectSnapshot);

    /** Brings the stage up to date. */
    void show(double nowMs);
}
