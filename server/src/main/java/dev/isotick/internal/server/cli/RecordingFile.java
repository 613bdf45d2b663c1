package dev.isotick.internal.server.cli;

import dev.isotick.game.Game;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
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
    final Recording recording;

    private final List<Game> games;

    private RecordingFile(Recording recording, List<Game> games) {
        this.recording = recording;
        this.games = games;
    }

    public static RecordingFile open(Path file, List<Game> games) {
        if (Files.isDirectory(file)) {
            throw new Malformed("it is a directory");
        }
        try (InputStream in = Files.newInputStream(file)) {
            // A pipe has no size to ask for, and may have no end.
            return new RecordingFile(Recording.read(in.readNBytes(Recording.MAX_BYTES + 1)), games);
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
        return recording.flaw();
    }

    public boolean isDamaged() {
        return recording.state() == Recording.State.DAMAGED;
    }

    /** Throws if no rules at hand can run it. */
    Playback playback() {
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
        if (recording.keyframes().isEmpty()) {
            throw new Malformed(flaw().isEmpty() ? "it has no ticks" : flaw());
        }
        if (tick < recording.firstTick() || tick > recording.lastTick()) {
            throw new Malformed(
                    "it has no tick " + tick + ", only " + recording.firstTick() + " to " + recording.lastTick());
        }
    }
}
