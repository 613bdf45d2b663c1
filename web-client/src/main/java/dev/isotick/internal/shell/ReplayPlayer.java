package dev.isotick.internal.shell;

import dev.isotick.internal.Part;
import dev.isotick.internal.audio.Speaker;
import dev.isotick.internal.play.Match;
import dev.isotick.internal.replay.ReplayControl;
import dev.isotick.internal.replay.ReplayHandoff;
import dev.isotick.session.Replay;
import dev.isotick.transport.Closure;
import org.teavm.jso.dom.html.HTMLDocument;

/** A game bundle's whole share of the replay viewer: a {@link Replay}, in a form that another bundle can call. */
final class ReplayPlayer implements ReplayControl {
    private final Replay replay;
    private final int seats;

    private ReplayPlayer(Replay replay, int seats) {
        this.replay = replay;
        this.seats = seats;
    }

    /** Starts the recording that the viewer has handed over, or tells the viewer why not. */
    @Part(Part.EXTRAS)
    static void open(ReplayHandoff handoff, Match match) {
        HTMLDocument.current().getBody().setClassName("replaying");
        Replay replay;
        try {
            replay = new Replay(match.game, handoff.recording().toJavaArray(), match.listeners);
        } catch (IllegalArgumentException e) {
            handoff.refused(String.valueOf(e.getMessage()));
            return;
        }
        match.watch(replay);
        handoff.opened(new ReplayPlayer(replay, match.game.seats()));
    }

    @Override
    public int tick() {
        return replay.tick();
    }

    @Override
    public void seek(int tick) {
        replay.seek(tick);
    }

    @Override
    public double speed() {
        return replay.speed();
    }

    @Override
    public void setSpeed(double speed) {
        replay.setSpeed(speed);
    }

    @Override
    public int seat() {
        return replay.seat();
    }

    @Override
    public void follow(int seat) {
        replay.follow(seat);
    }

    @Override
    public int seats() {
        return seats;
    }

    @Override
    public void setMuted(boolean muted) {
        Speaker.setMuted(muted);
    }

    @Override
    public int checksum() {
        return replay.checksum();
    }

    @Override
    public int firstMismatch() {
        return replay.firstMismatch();
    }

    @Override
    public String failure() {
        Closure closure = replay.closure();
        return closure == null ? "" : closure.detail();
    }
}
