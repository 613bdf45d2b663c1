package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageIT {
    private static final String OFFLINE = "?game=arena&offline";
    private static final String HIDE = "dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))";
    private static final String RESTORE = "dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))";

    @RegisterExtension
    final Site site = new Site();

    @Test
    void offlinePlayOpensNoSocketAndCallsNoApi() {
        Tab tab = site.tab();
        List<String> traffic = new ArrayList<>();
        tab.page.onRequest(request -> traffic.add(request.url()));
        tab.page.onWebSocket(socket -> traffic.add(socket.url()));

        JsonNode status = tab.play(OFFLINE).waitForTicks(60);

        assertThat(status.get("sync").asText()).isEqualTo("offline");
        assertThat(status.get("entities").asInt()).isGreaterThan(300);
        assertThat(status.get("players").size()).isGreaterThan(1);
        String server = site.server().url();
        assertThat(traffic)
                .isNotEmpty()
                .allMatch(url -> url.equals(server + OFFLINE) || url.startsWith(server + "assets/"));
    }

    @Test
    void soundStartsWithTheFirstGesture() {
        Tab tab = site.tab().with("""
                window.sound = {outputs: 0, voices: 0};
                window.AudioContext = class extends AudioContext {
                  constructor() { super(); sound.outputs++; }
                  createGain() { sound.voices++; return super.createGain(); }
                };""");
        tab.play(OFFLINE).waitForTicks(60);
        assertThat(tab.eval("sound.outputs").asInt()).isZero();

        tab.page.keyboard().down("Space");
        tab.waitUntil("sound.voices > 0");
        tab.page.keyboard().press("ArrowUp");

        assertThat(tab.eval("sound.outputs").asInt()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"1, 400, 300, 250, 330", "1.5, 600, 450, 375, 495", "2, 800, 600, 500, 660"})
    void theCanvasHasOnePixelForEachOfTheScreens(double ratio, int width, int height, int newWidth, int newHeight) {
        Tab tab = site.tab(screen -> screen.setDeviceScaleFactor(ratio)).play(OFFLINE);
        tab.waitUntil("stage.width === " + width + " && stage.height === " + height);

        tab.page.setViewportSize(250, 330);

        tab.waitUntil("stage.width === " + newWidth + " && stage.height === " + newHeight);
    }

    @Test
    void theBackquoteKeyOpensTheOverlayWhoseSliderWorsensTheLink() {
        Tab tab = site.tab().play("?room=" + site.room("arena", 0));
        tab.waitUntil("a quick link", status -> status.get("rttMs").asDouble() < 300);
        assertThat(tab.page.isVisible("#overlay")).isFalse();

        tab.page.keyboard().press("Backquote");
        tab.waitUntil(
                "document.getElementById('overlay-title').textContent.includes('rollback · ' + isotick.status().transport)");
        tab.page.fill("#slider-rtt", "600");

        assertThat(tab.page.innerText("#value-rtt")).isEqualTo("600");
        tab.waitUntil("a slow link", status -> status.get("rttMs").asDouble() > 500);
        tab.page.keyboard().press("Backquote");
        assertThat(tab.page.isVisible("#overlay")).isFalse();
    }

    /** Playwright turns the back/forward cache off, so this sends the page the events that the cache would. */
    @Test
    void aPageThatIsPutAwayLetsGoOfItsSocketAndHasItsSeatBackWhenItIsRestored() {
        String room = site.room("arena", 0);
        Tab tab = site.tab().play("?name=Ada&room=" + room);

        tab.eval(HIDE + " && " + RESTORE);

        JsonNode status = tab.waitUntil("a resume", now -> now.get("reconnects").asInt() == 1);
        assertThat(status.get("seat").asInt()).isZero();
        assertThat(status.get("room").asText()).isEqualTo(room);
        assertThat(status.get("players").findValuesAsText("name")).containsExactly("Ada");
        assertThat(tab.page.isVisible("#notice")).isFalse();
    }

    @Test
    void anOfflineMatchGoesOnWhereItWasWhenItsPageIsRestored() {
        Tab tab = site.tab().play(OFFLINE);

        tab.eval("window.samePage = " + HIDE + " && " + RESTORE);

        assertThat(tab.waitForTicks(30).get("state").asText()).isEqualTo("playing");
        assertThat(tab.eval("window.samePage === true").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"net=rtt:soon | in net, 'rtt:soon' is not", "transport=pigeon | transport must be auto,"})
    void aWrongPartOfTheAddressIsNamed(String part, String words) {
        Tab tab = site.tab().open("?game=arena&" + part);

        assertThat(tab.status().get("reason").asText()).isEqualTo("bad-address");
        assertThat(tab.page.innerText("#notice")).contains(words);
    }

    @Test
    void aFullRoomIsExplained() {
        String room = site.server().openRoom(Map.of("game", "arena", "seats", 1, "private", true));
        site.tab().play("?room=" + room);

        Tab tab = site.tab().open("?room=" + room);

        tab.waitUntil("a refusal", status -> status.get("reason").asText().equals("room-full"));
        assertThat(tab.page.innerText("#notice")).contains("That room is full.", "New match");
    }
}
