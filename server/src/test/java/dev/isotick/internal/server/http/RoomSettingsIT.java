package dev.isotick.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import org.junit.jupiter.api.Test;

class RoomSettingsIT {
    private static final class Cards extends Game {
        Cards(Sync usual) {
            super("dots");
            perPlayer(integer("hand").ownerOnly());
            setTicksPerSecond(40);
            setDefaults(Settings.builder().sync(usual));
        }
    }

    @Test
    void aGameThatHidesAFieldOpensOnlyInStateAndSendsNoFasterThanItTicks() {
        try (TestNode server = new TestNode(new Cards(Sync.STATE))) {
            assertThat(server.get("/api/games").ok().at("/0/modes")).hasToString("[\"state\"]");
            server.post("/api/rooms", "{'game':'dots','sync':'rollback'}")
                    .isRefusal(400, "bad-request", "must be state.");
            server.post("/api/rooms", "{'game':'dots','sendsPerSecond':41}").isRefusal(400, "bad-request", "5 to 40");

            server.post("/api/rooms", "{'game':'dots','sync':'state','sendsPerSecond':40,'inputsPerSecond':10}")
                    .ok();

            Settings settings = server.hosts.get(0).settings();
            assertThat(settings.get(Setting.SENDS_PER_SECOND)).isEqualTo(40);
            assertThat(settings.get(Setting.INPUT_PACKETS_PER_SECOND)).isEqualTo(10);
        }
    }

    @Test
    void aServerDoesNotStartWithAGameWhoseUsualModeShowsWhatItHides() {
        assertThatThrownBy(() -> new TestNode(new Cards(Sync.ROLLBACK)))
                .hasMessageContainingAll("'dots' runs in rollback by default", "setModes");
    }
}
