package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.PlaywrightException;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Back and Forward, with the browser's real back/forward cache. Playwright loses track of a page that comes from it. */
class BackForwardIT {
    private static final String STATUS =
            "JSON.stringify({...window.isotick?.status(), restored: window.restored ?? 0})";

    private CDPSession devTools;

    @ParameterizedTest
    @ValueSource(strings = {"websocket", "auto"})
    void aPlayerHasOneSeatHoweverTheyComeBack(String transport) throws IOException {
        try (Jar server = Jar.serve();
                Chromium chromium = Chromium.withBackForwardCache();
                Tab tab = chromium.newTab(server.url(), new Browser.NewContextOptions().setViewportSize(400, 300))) {
            tab.with(
                            "addEventListener('pageshow', event => window.restored = (window.restored ?? 0) + event.persisted);")
                    .with(transport.equals("auto") ? "" : "delete window.WebTransport;")
                    .open("");
            devTools = tab.page.context().newCDPSession(tab.page);
            String play = "document.querySelector(`.play[href='?game=bluff']`)";

            press(play);
            String room = awaitPlay().get("room").asText();

            goBackToTheLobby(server, room);
            run("history.forward()");
            JsonNode restored = awaitPlay();
            // A browser may keep no page that has used WebTransport.
            assertThat(restored.get("restored").asInt()).isIn(transport.equals("auto") ? List.of(0, 1) : List.of(1));

            goBackToTheLobby(server, room);
            press(play);
            assertThat(awaitPlay().get("room").asText()).isEqualTo(room);
            awaitPeople(server, room, "here");
            assertThat(server.err()).containsOnlyOnce("took seat");

            press("document.getElementById('leave')");
            awaitPeople(server, room);
            Patience.until(() -> "the lobby", () -> run("!!" + play).equals("true"));
            run("history.back()");
            assertThat(awaitPlay().get("room").asText()).isEqualTo(room);
            awaitPeople(server, room, "here");
        }
    }

    private void goBackToTheLobby(Jar server, String room) {
        run("history.back()");
        awaitPeople(server, room, "lost");
        Patience.until(
                () -> "the lobby",
                () -> run("!!document.querySelector('.play')").equals("true"));
    }

    /** A change of presence is an action, so it shows some ticks after the tab plays. */
    private static void awaitPeople(Jar server, String room, String... presences) {
        Patience.until(
                () -> List.of(presences) + ", and not " + people(server, room),
                () -> people(server, room).equals(List.of(presences)));
    }

    private static List<String> people(Jar server, String room) {
        return server.inspect(room)
                .get("seats")
                .valueStream()
                .filter(seat -> !seat.get("computer").asBoolean())
                .map(seat -> seat.get("presence").asText())
                .toList();
    }

    private JsonNode awaitPlay() {
        JsonNode[] status = new JsonNode[1];
        Patience.until(() -> "a match: " + status[0], () -> {
            status[0] = Jar.parse(run(STATUS));
            return status[0].path("state").asText().equals("playing")
                    && run("document.getElementById('strip')?.hidden").equals("true");
        });
        return status[0];
    }

    private void press(String element) {
        Patience.until(() -> element, () -> run("!!" + element).equals("true"));
        run(element + ".click()");
    }

    /** Returns nothing while the tab is between two pages. */
    private String run(String expression) {
        JsonObject request = new JsonObject();
        request.addProperty("expression", "String(" + expression + ")");
        request.addProperty("userGesture", true);
        try {
            JsonElement value = devTools.send("Runtime.evaluate", request)
                    .getAsJsonObject("result")
                    .get("value");
            return value == null ? "" : value.getAsString();
        } catch (PlaywrightException betweenPages) {
            return "";
        }
    }
}
