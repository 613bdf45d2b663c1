package dev.isotick.internal.server.room;

import dev.isotick.game.Game;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.rules.Seating;
import dev.isotick.internal.server.config.DevMode;
import dev.isotick.internal.server.store.ResumePoint;
import dev.isotick.internal.server.store.RoomJournal;
import dev.isotick.internal.upgrade.CannotUpgrade;
import dev.isotick.internal.upgrade.SavedWorld;
import dev.isotick.internal.upgrade.WorldMove;
import java.util.HashMap;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A saved room on its way to a game's present rules: its world, its settings and its options. */
final class RoomUpgrade {
    private static final Logger LOG = LoggerFactory.getLogger(RoomUpgrade.class);

    private final Game game;
    private final Recording recording;
    private final SavedWorld saved;
    private final WorldMove move;

    /** Throws {@link CannotUpgrade} if anything would be lost. */
    RoomUpgrade(Game game, Recording recording, RoomJournal journal) {
        this.game = game;
        this.recording = recording;
        saved = SavedWorld.newestIn(recording, game.rulebook());
        ResumePoint point = journal.resumePoint();
        if (saved.tick() < point.reportedTick()
                || point.reports().stream().anyMatch(report -> saved.tick() < report.tick())) {
            // To play those ticks again could give a second result.
            throw new CannotUpgrade(
                    "a crash came just after a result, in ticks that only the old rules can play: start those once, and stop them cleanly");
        }
        move = WorldMove.of(saved, game.rulebook(), DevMode.isOn());
        String room = journal.lease().room().label();
        if (saved.tick() < recording.lastTick()) {
            LOG.warn(
                    "room {} goes back {} ticks to its last keyframe, since the rules that crashed are gone",
                    room,
                    recording.lastTick() - saved.tick());
        }
        LOG.info("room {} moves to the new rules of {} at tick {}", room, game.id(), saved.tick());
    }

    int tick() {
        return saved.tick();
    }

    int[] cells() {
        return move.cells();
    }

    Map<String, String> renamed(Map<String, String> options) {
        Map<String, String> renamed = new HashMap<>();
        options.forEach((name, text) ->
                renamed.put(move.newName(name), saved.choices().containsKey(name) ? move.newName(name, text) : text));
        return renamed;
    }

    /** Returns whether a new segment may be shared with just those that the last could be, and so be in its file. */
    boolean sharesAlike(Header next) {
        Header last = recording.header();
        return last.hidden() == next.hidden()
                && last.sync().equals(next.sync())
                && Seating.holdsIdentities(saved.layout()) == Seating.holdsIdentities(game.rulebook().layout);
    }
}
