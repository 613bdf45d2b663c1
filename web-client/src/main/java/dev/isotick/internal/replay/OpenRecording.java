package dev.isotick.internal.replay;

import dev.isotick.internal.recording.Gap;
import dev.isotick.internal.recording.Recording;
import java.util.List;

/** One open recording, and what the controls can do to it. */
final class OpenRecording {
    final Recording recording;
    final ReplayControl control;
    final List<Gap> gaps;

    /** Whether it came from the server, so that a link can lead to it. */
    final boolean linkable;

    final boolean asAdmin;

    /** The tick that the link asked for, or -1. */
    final int markedTick;

    /** The speed to play at, kept through a pause. */
    private double speed = 1;

    /** A drag asks for many ticks in a frame, and only the last is worth running to. -1 for none. */
    private int wantedTick = -1;

    OpenRecording(Recording recording, ReplayControl control, boolean linkable, boolean asAdmin, int markedTick) {
        this.recording = recording;
        this.control = control;
        this.linkable = linkable;
        this.asAdmin = asAdmin;
        this.markedTick = markedTick;
        gaps = Gap.allIn(recording);
    }

    /** Returns the tick that is shown, or about to be. */
    int tick() {
        return wantedTick < 0 ? control.tick() : wantedTick;
    }

    boolean paused() {
        return control.speed() == 0;
    }

    void togglePlay() {
        catchUp();
        if (paused() && control.tick() == recording.lastTick()) {
            control.seek(recording.firstTick());
        }
        control.setSpeed(paused() ? speed : 0);
    }

    void setSpeed(double newSpeed) {
        speed = newSpeed;
        control.setSpeed(paused() ? 0 : speed);
    }

    void goTo(int tick) {
        wantedTick = Math.max(recording.firstTick(), Math.min(tick, recording.lastTick()));
    }

    void step(int ticks) {
        control.setSpeed(0);
        goTo(tick() + ticks);
    }

    void skip(int seconds) {
        goTo((int) Math.min(
                recording.lastTick(),
                tick() + (double) seconds * recording.header().ticksPerSecond()));
    }

    /** Does the seek that is owed, if any. */
    void catchUp() {
        if (wantedTick >= 0) {
            control.seek(wantedTick);
            wantedTick = -1;
        }
    }

    /** Returns a tick as minutes and seconds. */
    String clock(int tick) {
        int seconds = tick / recording.header().ticksPerSecond();
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }

    /** Returns how far along the recording a tick is, from 0 to 1. */
    double along(int tick) {
        return (tick - recording.firstTick()) / Math.max(1.0, recording.lastTick() - recording.firstTick());
    }

    /** Returns all that is wrong with it, in sentences. */
    String remarks() {
        StringBuilder words = new StringBuilder();
        if (control.firstMismatch() >= 0) {
            words.append(
                    "At tick " + control.firstMismatch() + " this browser's world no longer has the recorded checksum,"
                            + " so from there to the next keyframe you do not see what happened."
                            + " The rules give other results here than on the host. ");
        }
        if (markedTick > recording.lastTick()) {
            words.append("Tick " + markedTick + " is past the end. ");
        }
        if (recording.state() == Recording.State.DAMAGED) {
            words.append("This plays only up to tick " + recording.lastTick() + ", since " + recording.flaw() + ". ");
        } else if (recording.state() == Recording.State.CUT) {
            words.append("This recording is cut off after tick " + recording.lastTick()
                    + (linkable ? ". If its room is still running, reload for more. " : ", and plays up to there. "));
        }
        if (!gaps.isEmpty()) {
            words.append(gaps.size() == 1 ? "It has a gap: " : "It has " + gaps.size() + " gaps. In the first, ")
                    .append(gaps.get(0).words())
                    .append('.');
        }
        return words.toString().trim();
    }
}
