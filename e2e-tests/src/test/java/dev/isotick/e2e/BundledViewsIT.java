package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.games.skirmish.Skirmish;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Field cases G1 and G2: what the bundled games show. */
class BundledViewsIT {
    @RegisterExtension
    final Site site = new Site();

    /** The goal is one gem, so the round is won on the tick that it is taken. A slow link predicts that long before it is sure. */
    @Test
    void ledgesNamesARoundsWinnerOnlyOnceTheHostHas() {
        String room = site.server()
                .openRoom(Map.of("game", "ledges", "bots", 1, "private", true, "options", Map.of("gems", 1)));
        Tab tab = site.tab().with("""
const draw = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
  if (/takes the round/.test(text)) window.named ??= isotick.status();
  if (/^Round \\d/.test(text)) window.roundSeen = true;
  if (window.roundSeen && text === '1') window.taken ??= isotick.status();
  draw.call(this, text, x, y);
};""").play("?room=" + room + "&name=Ada&net=rtt:250");
        tab.page.keyboard().down("KeyA");
        tab.waitUntil("window.roundSeen");
        tab.page.keyboard().up("KeyA");
        tab.page.keyboard().down("KeyD");
        tab.waitUntil("window.named");

        assertThat(tab.eval("named.confirmedTick").asInt())
                .isGreaterThan(tab.eval("taken.confirmedTick").asInt());
    }

    @Test
    void aFrontierSpectatorIsToldWhyTheCampIsEmpty() {
        Onlooker.open(site.tab(), "?spectate&room=" + site.room("frontier", 0))
                .waitFor("Spectators follow only computer rangers, and none is out");
    }

    @Test
    void marblesIsSharpPointsAtYoursAndASecondFingerDoesNotThrowIt() {
        Tab tab = site.tab(device -> device.setViewportSize(300, 400)
                        .setDeviceScaleFactor(2)
                        .setHasTouch(true)
                        .setIsMobile(true))
                .play("?name=Ada&room=" + site.room("marbles", 0));
        JsonNode landed = tab.waitUntil(
                        "it to land", status -> status.at("/me/y").asDouble() < 0.51)
                .get("me");
        assertThat(tab.eval("document.querySelector('#stage').width").asInt()).isEqualTo(600);
        assertThat(tab.page.getAttribute("#stage", "aria-label")).contains("Yours is under the white pointer");

        new Fingers(tab).put(0, 60, 180).put(1, 250, 120).put(0, 62, 180).put(1, 252, 120);
        assertThat(tab.waitForTicks(30).at("/me/x").asDouble())
                .isEqualTo(landed.get("x").asDouble());
    }

    @Test
    void marblesSaysSoWithoutWebGl() {
        Tab tab = site.tab()
                .with(
                        "const get = HTMLCanvasElement.prototype.getContext; HTMLCanvasElement.prototype.getContext = function (kind) { return kind === '2d' ? get.call(this, kind) : null; };")
                .play("?game=marbles&offline");

        tab.page.waitForSelector("text=Marbles needs WebGL");
    }

    /** The page's clock is turned by hand and it draws seldom, so a whole battle passes at once, and its news is still up at the end. */
    @Test
    void skirmishOpensABattleWithNoneOfTheLastOnesNews() {
        Tab tab = site.tab().with("""
let nowMs = 0, waiting = [], texts = [];
performance.now = () => nowMs;
crypto.getRandomValues = numbers => numbers.fill(1);
window.requestAnimationFrame = draw => waiting.push(draw);
CanvasRenderingContext2D.prototype.fillText = text => texts.push(text);
window.drawnAfter = seconds => {
  for (let i = 0; i < 10 * seconds; i++, nowMs += 100) document.dispatchEvent(new Event('visibilitychange'));
  texts = [];
  waiting.splice(0).forEach(draw => draw(nowMs));
  return texts.join('|');
};""").open("?game=skirmish&offline");
        tab.status();
        String last = "";
        for (String drawn = "";
                !drawn.contains("Next battle in");
                drawn = tab.eval("drawnAfter(5)").asText()) {
            assertThat(tab.status().get("tick").asInt()).isLessThan(Skirmish.BATTLE_TICKS + Skirmish.RESULTS_TICKS);
            last = drawn;
        }
        assertThat(last).containsPattern("took (a|your) flag");

        Patience.until(
                () -> "the next battle",
                () -> !tab.eval("window.first = drawnAfter(0.2)").asText().contains("Next battle in"));
        assertThat(tab.eval("first").asText()).contains("You lead").doesNotContain("took");
    }
}
