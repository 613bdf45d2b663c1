package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import dev.isotick.game.Game;
import dev.isotick.internal.debug.Conformance;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ScrumIT {
    @RegisterExtension
    final Site site = new Site();

    @Test
    void aPlayerKicksOffAndStaysInStep() {
        String room =
                site.server().openRoom(Map.of("game", "scrum", "private", true, "options", Map.of("seconds", 10)));
        Onlooker ada = Onlooker.open(site.tab(), "?room=" + room + "&name=Ada&net=rtt:80");
        Keyboard keys = ada.tab().page.keyboard();
        ada.waitFor("Shove to kick off");
        keys.press("Space");
        ada.waitFor("Get ready");
        ada.waitFor("0:05");
        assertThat(ada.tab().status().get("desyncs").asInt()).isZero();
    }

    @Test
    void theCourseGivesTheJvmsChecksums() {
        Tab tab = site.tab().play("?game=scrum&offline&debug");
        int[] jvm = Conformance.match(Recordings.game("scrum"), 1, 5_000);
        assertThat(Arrays.stream(jvm).distinct().count()).isGreaterThan(150);
        assertThat(Jar.JSON.convertValue(tab.eval("isotick.matchDigest(1, 5000)"), int[].class))
                .containsExactly(jvm);
    }

    @Test
    void physicsIsInNoPageOfAGameThatHasNone() throws IOException {
        for (Game game : Recordings.games()) {
            try (InputStream script = getClass().getResourceAsStream("/isotick/games/" + game.id() + "/game.js")) {
                assertThat(new String(script.readAllBytes(), StandardCharsets.UTF_8)
                                .contains("is already a body or a joint"))
                        .as(game.id())
                        .isEqualTo(game.id().equals("scrum"));
            }
        }
    }
}
