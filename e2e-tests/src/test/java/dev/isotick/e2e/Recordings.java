package dev.isotick.e2e;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.RecordingSink;
import dev.isotick.internal.server.pages.GameFiles;
import dev.isotick.session.Host;
import dev.isotick.session.SessionAccess;
import dev.isotick.testing.TestMatch;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;

/** Recordings that are made on the virtual clock, and those of the bundled games that the repository keeps. */
final class Recordings {
    private Recordings() {}

    static List<Game> games() {
        return ServiceLoader.load(Game.class).stream()
                .map(ServiceLoader.Provider::get)
                .map(game -> {
                    GameFiles.loadAssets(game);
                    return game;
                })
                .toList();
    }

    static Game game(String id) {
        return games().stream().filter(game -> game.id().equals(id)).findFirst().orElseThrow();
    }

    static Path kept(String game) {
        return Path.of("src/test/resources/recordings", game + ".isotick").toAbsolutePath();
    }

    /** Has a client, who plays as the game's computer would, join some computers. Keyframes past a size are left out. */
    static byte[] play(Game game, int computers, int seconds, int maxBytes) {
        Settings settings = game.settings().toBuilder()
                .set(Setting.COMPUTERS, computers)
                .build()
                .forGame(game);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(Chunk.opening(
                Header.of(game.rulebook(), settings, "sample", "2026-01-01T12:00:00Z"), game.rulebook(), ""));
        RecordingSink sink = new RecordingSink() {
            @Override
            public void append(Chunk chunk) {
                if (!chunk.isKeyframe() || bytes.size() < maxBytes) {
                    bytes.writeBytes(chunk.bytes());
                }
            }

            @Override
            public void keepGuests(byte[] guests) {}

            @Override
            public int storedTick() {
                return Integer.MAX_VALUE;
            }
        };
        TestMatch match =
                new TestMatch(SessionAccess.recordTo(Host.builder(game).settings(settings), sink), 1);
        match.join("Ada", new Conditions().rtt(60)).playWith(game.newBrain(1));
        match.run(seconds);
        match.host().close(CloseReason.ROOM_CLOSED.because("the sample is over"));
        return bytes.toByteArray();
    }
}
