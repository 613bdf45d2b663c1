package dev.isotick.page;

import dev.isotick.internal.audio.VoiceNodes;

/** A sound as it plays. Every change is smoothed, so it may be called on each frame. Once it has stopped, nothing has an effect. */
public final class Voice {
    final VoiceNodes nodes;
    private double volume;
    private double pitch = 1;
    private boolean stopped;

    Voice(boolean music, double volume) {
        this.volume = within(volume, 0, 1);
        nodes = new VoiceNodes(music, this.volume);
    }

    /** Sets its volume, from 0 to 1. */
    public Voice volume(double level) {
        return fadeTo(level, 0);
    }

    /** Takes it to a volume over some time. */
    public Voice fadeTo(double level, double seconds) {
        if (!stopped && within(level, 0, 1) != volume) {
            volume = within(level, 0, 1);
            nodes.fade(volume, within(seconds, VoiceNodes.QUICK_SECONDS, 3600));
        }
        return this;
    }

    /** Multiplies its pitch, and a recording's speed, by a quarter to 4. */
    public Voice pitch(double factor) {
        if (within(factor, 0.25, 4) != pitch) {
            pitch = within(factor, 0.25, 4);
            nodes.setPitch(pitch);
        }
        return this;
    }

    /** Sets its place, from -1, left, to 1, right. {@link Page#follow} does that by itself. */
    public Voice pan(double place) {
        nodes.setPlace(1, within(place, -1, 1));
        return this;
    }

    /** Fades it to nothing, and then stops it. */
    public void fadeOut(double seconds) {
        if (!stopped) {
            stopped = true;
            nodes.fade(0, within(seconds, VoiceNodes.QUICK_SECONDS, 3600));
            nodes.stopAfter(within(seconds, VoiceNodes.QUICK_SECONDS, 3600));
        }
    }

    /** Stops it now. */
    public void stop() {
        fadeOut(0);
    }

    /** Returns whether it has neither been stopped nor come to its end. */
    public boolean isPlaying() {
        return !stopped && !nodes.isOver();
    }

    /** What is not a number counts as the least. */
    static double within(double value, double least, double most) {
        return value > least ? Math.min(value, most) : least;
    }
}
