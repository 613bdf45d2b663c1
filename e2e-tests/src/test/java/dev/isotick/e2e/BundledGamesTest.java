package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Game;
import dev.isotick.testing.SyncTest;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BundledGamesTest {
    static Stream<String> ids() {
        return Recordings.games().stream().map(Game::id);
    }

    @ParameterizedTest
    @MethodSource("ids")
    void eachPassesTheSyncTest(String id) {
        Game game = Recordings.game(id);

        assertThat(new SyncTest(game, 1).run(5).tick()).isEqualTo(5 * game.ticksPerSecond());
    }
}
