package dev.isotick.internal.replay;

import dev.isotick.internal.browser.Translation;
import dev.isotick.internal.recording.Gap;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.Segments;
import java.util.List;

/** One open recording, and what the controls can do to it. */
final class OpenRecording {
    final Segments segments;
    final int firstTick;
    final int lastTick;

    /** The segment that is in the frame. */
    Recording recording;

    ReplayControl control;
    final List<Gap> gaps;

    /** Whether it came from the server, so that a link can lead to it. */
    final boolean linkable;

    final boolean asAdmin;

    /** The tick that the link asked for, or -1. */
    final int markedTick;

    private final GameFrame screen;
    private final ReplayHandoff.Refused refused;

    private boolean loading;
    private boolean playing;
    private boolean muted;

    /** The first tick with a wrong checksum in the segments that have left the frame, or -1. */
    private int earlierMismatch = -1;

    /** The speed to play at, kept through a pause. */
    private double speed = 1;

    /** A drag asks for many ticks in a frame, and only the last is worth running to. -1 for none. */
    private int wantedTick = -1;

    /** Takes the control of the segment that has the marked tick, which is in the frame. */
    OpenRecording(
            Segments segments,
            ReplayControl control,
            GameFrame screen,
            ReplayHandoff.Refused refused,
            boolean linkable,
            boolean asAdmin,
            int markedTick) {
        this.segments = segments;
        this.screen = screen;
        this.refused = refused;
        recording = segments.at(markedTick);
        firstTick = segments.first().firstTick();
        lastTick = segments.last().lastTick();
        this.control = control;
        this.linkable = linkable;
        this.asAdmin = asAdmin;
        this.markedTick = markedTick;
        gaps = segments.gaps();
    }

    /** Returns the tick that is shown, or about to be. */
    int tick() {
        return wantedTick < 0 ? control.tick() : wantedTick;
    }

    boolean paused() {
        return !playing;
    }

    int firstMismatch() {
        return earlierMismatch >= 0 ? earlierMismatch : control.firstMismatch();
    }

    void togglePlay() {
        if (paused() && tick() == lastTick) {
            goTo(firstTick);
        }
        playing = !playing;
        catchUp();
    }

    void setSpeed(double newSpeed) {
        speed = newSpeed;
        catchUp();
    }

    void setMuted(boolean isMuted) {
        muted = isMuted;
        control.setMuted(muted);
    }

    void goTo(int tick) {
        wantedTick = Math.max(firstTick, Math.min(tick, lastTick));
    }

    void step(int ticks) {
        playing = false;
        goTo(tick() + ticks);
    }

    void skip(int seconds) {
        goTo((int) Math.min(
                lastTick, tick() + (double) seconds * recording.header().ticksPerSecond()));
    }

    /** Does the seek that is owed, if any, and goes on to the next segment when it is due. */
    void catchUp() {
        if (loading) {
            return;
        }
        int after = segments.all().indexOf(recording) + 1;
        if (playing && wantedTick < 0 && after < segments.all().size()) {
            int nextTick = segments.all().get(after).firstTick();
            wantedTick = control.tick() >= Math.min(nextTick, recording.lastTick()) ? nextTick : -1;
        }
        if (wantedTick >= 0 && segments.at(wantedTick) != recording) {
            load(segments.at(wantedTick));
            return;
        }
        if (wantedTick >= 0) {
            control.seek(wantedTick);
            wantedTick = -1;
        }
        playing &= control.tick() < lastTick || after < segments.all().size();
        control.setSpeed(playing ? speed : 0);
    }

    private void load(Recording segment) {
        int seat = control.seat();
        loading = true;
        control.setSpeed(0);
        earlierMismatch = firstMismatch();
        screen.show(
                segment,
                next -> {
                    next.follow(seat < next.seats() ? seat : -1);
                    next.setMuted(muted);
                    control = next;
                    recording = segment;
                    loading = false;
                },
                refused);
    }

    /** Returns a tick as minutes and seconds. */
    String clock(int tick) {
        int seconds = tick / recording.header().ticksPerSecond();
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }

    /** Returns how far along the recording a tick is, from 0 to 1. */
    double along(int tick) {
        return (tick - firstTick) / Math.max(1.0, lastTick - firstTick);
    }

    /** Returns all that is wrong with it, in sentences. */
    String remarks() {
        StringBuilder words = new StringBuilder();
        Recording worst = segments.worst();
        if (firstMismatch() >= 0) {
            words.append("At tick " + firstMismatch() + " this browser's world no longer has the recorded checksum,"
                    + " so from there to the next keyframe you do not see what happened."
                    + " The rules give other results here than on the host. ");
        }
        if (markedTick > lastTick) {
            words.append("Tick " + markedTick + " is past the end. ");
        }
        if (worst.state() == Recording.State.DAMAGED) {
            words.append("This plays only up to tick " + worst.lastTick() + ", since " + worst.flaw() + ". ");
        } else if (worst.state() == Recording.State.CUT) {
            words.append("This recording is cut off after tick " + lastTick
                    + (linkable ? ". If its room is still running, reload for more. " : ", and plays up to there. "));
        }
        if (!gaps.isEmpty()) {
            words.append(gaps.size() == 1 ? "It has a gap: " : "It has " + gaps.size() + " gaps. In the first, ")
                    .append(gaps.get(0).words())
                    .append('.');
        }
        return Translation.say(words.toString().trim());
    }
}
