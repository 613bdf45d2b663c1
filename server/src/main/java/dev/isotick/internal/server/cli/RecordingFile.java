package dev.isotick.internal.server.cli;

import dev.isotick.game.Game;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.Segments;
import dev.isotick.internal.server.pages.GameFiles;
import dev.isotick.internal.timeline.Simulation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;

/** A recording on disk, and the rules at hand to run it by. What cannot be done throws {@link Malformed}. */
public final class RecordingFile {
    final Segments segments;

    private final List<Game> games;

    private RecordingFile(Segments segments, List<Game> games) {
        this.segments = segments;
        this.games = games;
    }

    public static RecordingFile open(Path file, List<Game> games) {
        if (Files.isDirectory(file)) {
            throw new Malformed("it is a directory");
        }
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe has no size to ask for, and may have no end.
            return new RecordingFile(Segments.read(in.readNBytes(Recording.MAX_BYTES + 1)), games);
        } catch (NoSuchFileException e) {
            throw new Malformed("there is no such file");
        } catch (AccessDeniedException e) {
            throw new Malformed("there is no permission to read it");
        } catch (IOException e) {
            throw new Malformed("it cannot be read: " + e.getMessage());
        }
    }

    /** Returns why it stops short of its room's end, or nothing. */
    public String flaw() {
        return segments.worst().flaw();
    }

    public boolean isDamaged() {
        return segments.worst().state() == Recording.State.DAMAGED;
    }

    /** Returns whether the code that made a segment is known not to be that which a playback runs. */
    static boolean isOfOtherCode(Playback playback) {
        int code = playback.recording.buildInfo().code();
        return code != 0 && code != playback.simulation.rules.code;
    }

    /** Throws if no rules at hand can run a segment. */
    Playback playback(Recording recording) {
        String id = recording.header().game();
        Game game = games.stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new Malformed("it is a recording of '" + id + "', and this program has only "
                        + games.stream().map(Game::id).toList()));
        GameFiles.loadAssets(game);
        return new Playback(recording, new Simulation(game.rulebook(), 0));
    }

    /** Throws unless a tick is between the first and the last. */
    void requireTick(int tick) {
        if (segments.last().keyframes().isEmpty()) {
            throw new Malformed(flaw().isEmpty() ? "it has no ticks" : flaw());
        }
        if (tick < segments.first().firstTick() || tick > segments.last().lastTick()) {
            throw new Malformed("it has no tick " + tick + ", only "
                    + segments.first().firstTick() + " to " + segments.last().lastTick());
        }
    }
}
