package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Game;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.timeline.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Holds the format, the arithmetic and the bundled rules to what they were when these recordings were made. They stand
 * for what users have kept, so none is ever made again. Frontier's has only its first keyframe, which is 1.1 MB. To add
 * one for a new game, run this test with {@code -Disotick.record=ID}.
 */
class KeptRecordingsTest {
    static Stream<String> ids() {
        return Recordings.games().stream().map(Game::id);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void theKeptRecordingOfEachBundledGameIsWholeAndVerifies(String id) throws IOException {
        Game game = Recordings.game(id);
        if (id.equals(System.getProperty("isotick.record"))) {
            Files.write(Recordings.kept(id), Recordings.play(game, 4, 12, 200_000), StandardOpenOption.CREATE_NEW);
        }
        Recording recording = Recording.read(Files.readAllBytes(Recordings.kept(id)));
        String advice = "recordings that players have kept must still play";
        assertThat(recording.state()).isEqualTo(Recording.State.WHOLE);
        assertThat(recording.header().objectionTo(game.rulebook())).as(advice).isNull();

        Playback playback = new Playback(recording, new Simulation(game.rulebook(), 0));
        playback.verify();

        assertThat(playback.firstMismatch()).as(advice).isEqualTo(-1);
        assertThat(playback.tick()).isGreaterThan(11 * game.ticksPerSecond());
    }
}
