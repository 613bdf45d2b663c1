package dev.isotick.internal.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Game;
import dev.isotick.world.IntField;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageOptionsTest {
    private static final class Pair extends Game {
        final IntField goal = option(integer("goal").range(1, 9));

        Pair() {
            super("pair");
            setPlayersPerConnection(2);
        }
    }

    private final Pair game = new Pair();

    @Test
    void itReadsAllThatAnAddressMayAskFor() {
        PageOptions options = new PageOptions(
                game,
                Map.of(
                        "server",
                        "https://play.example/x",
                        "room",
                        "K7M2Q-X9RTD.",
                        "name",
                        "Ada",
                        "spectate",
                        "",
                        "option.goal",
                        "4",
                        "net",
                        "rtt:150"));

        assertThat(options.fault).isNull();
        assertThat(options.server).isEqualTo("https://play.example/x/");
        assertThat(options.isInvited()).isTrue();
        assertThat(options.conditions.rttMs()).isEqualTo(150);
        assertThat(options.request.room()).isEqualTo("k7m2qx9rtd");
        assertThat(options.request.name()).isEqualTo("Ada");
        assertThat(options.request.spectating()).isTrue();
        assertThat(options.request.optionsFor(game).get(game.goal)).isEqualTo(4);
    }

    @Test
    void aRoomThatIsAllPunctuationDoesNotComeToMeanAnyRoom() {
        assertThat(new PageOptions(game, Map.of("room", "...")).request.room()).isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "players, 3, players must be 1 to 2",
        "players, 1.5, players must be 1 to 2",
        "players, x, players must be 1 to 2",
        "transport, udp, transport must be",
        "option.goal, 10, goal",
        "option.gaol, 1, gaol",
        "net, lag:1, 'in net, '"
    })
    void whatIsWrongIsNamed(String key, String value, String words) {
        assertThat(new PageOptions(game, Map.of(key, value)).fault).contains(words);
    }
}
