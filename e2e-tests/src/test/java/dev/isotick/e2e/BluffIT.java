package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BluffIT {
    private static final int LIVES = 2;
    private static final String NOTE_STRIP =
            "window.strips = []; new MutationObserver(() => strips.push(document.querySelector('#strip')?.textContent)).observe(document, {subtree: true, childList: true});";

    @RegisterExtension
    final Site site = new Site();

    @Test
    void aMouseAndAFingerPlayAMatchToItsEnd() {
        String room = site.server()
                .openRoom(Map.of(
                        "game",
                        "bluff",
                        "bots",
                        0,
                        "private",
                        true,
                        "options",
                        Map.of("lives", LIVES, "turnSeconds", 120)));
        Gamer ada = new Gamer(
                Onlooker.open(site.tab(desk -> desk.setViewportSize(600, 440)), "?room=" + room + "&name=Ada"), false);
        Gamer bo = new Gamer(
                Onlooker.open(
                        site.tab(phone -> phone.setViewportSize(336, 600).setHasTouch(true)),
                        "?room=" + room + "&name=Bo"),
                true);
        ada.press("Ready");
        ada.eyes.waitFor("Waiting for the others");
        bo.press("Ready");

        ada.eyes.waitFor("Your turn");
        ada.press("Lay");
        ada.eyes.tab().page.waitForSelector("#strip:text('Pick one to three cards.')");
        assertThat(ada.eyes.tab().page.isDisabled("#call"))
                .as("there is no claim to call")
                .isTrue();
        assertThat(bo.eyes.tab().page.isDisabled("text=Lay")).isTrue();

        List<Gamer> losses = new ArrayList<>();
        Gamer first = ada;
        while (Collections.frequency(losses, first) < LIVES) {
            Gamer second = first.equals(ada) ? bo : ada;
            first.eyes.waitFor("Your turn");
            first.pickMiddleCard();
            first.press("Lay");
            second.eyes.waitFor(".* claims 1 (Sun|Moon|Star)");
            second.press("Liar!");
            first.eyes.waitFor(".* loses? a life");
            second.eyes.waitFor(".* loses? a life");

            boolean lied = first.eyes.hasSeen("A lie!");
            first = lied ? first : second;
            first.eyes.waitFor("You lose a life");
            losses.add(first);
            for (Gamer each : List.of(ada, bo)) {
                // The verdict is drawn again and again until the next deal, or the winner, takes its place.
                each.eyes.forget();
                each.eyes.waitFor(".* (are asked|wins?!)");
                each.eyes.forget();
            }
        }

        for (Gamer each : List.of(ada, bo)) {
            each.eyes.waitFor(!each.equals(first) ? "You win!" : (first.equals(ada) ? "Bo" : "Ada") + " wins!");
            each.eyes
                    .tab()
                    .waitUntil(
                            "the end", status -> status.get("reason").asText().equals("ended"));
            BoundingBox endCard =
                    each.eyes.tab().page.waitForSelector("#notice").boundingBox();
            String winner = !each.equals(first) ? "You win!" : (first.equals(ada) ? "Bo" : "Ada") + " wins!";
            Patience.until(
                    () -> "the winner to be clear of the end card",
                    () -> each.eyes.find(winner).get("y").asDouble() < endCard.y - 20);
        }
    }

    /** Field case G3. */
    @Test
    void keysPlayADoubleClickIsOneMoveAndTheClockAndALeaverAreExplained() {
        String room = site.server()
                .openRoom(Map.of("game", "bluff", "bots", 0, "private", true, "options", Map.of("turnSeconds", 8)));
        List<Onlooker> three = Stream.of("Ada", "Bo", "Cy")
                .map(name -> Onlooker.open(site.tab().with(NOTE_STRIP), "?room=" + room + "&net=rtt:300&name=" + name))
                .toList();
        Onlooker ada = three.get(0);
        for (Onlooker each : three) {
            each.tab().page.waitForSelector("text=Ready");
            each.tab().page.keyboard().press("Space");
        }
        ada.waitFor("Your turn");
        ada.tab().page.keyboard().press("Digit1");
        ada.tab().page.keyboard().press("Digit2");
        ada.tab().page.dblclick("text=Lay");
        ada.waitFor("You claim 2 .*");

        ada.waitFor("Bo ran out of time, so a card was laid");
        three.get(1).tab().page.click("#leave");
        ada.waitFor("Bo left, so that deal is void");
        assertThat(ada.tab().eval("strips.join()").asText()).doesNotContain("not your turn");
    }

    /** Field case G3. */
    @Test
    void theRoomFormHasPlainLabelsAndNoSeatForOne() {
        Tab tab = site.tab().open("/");
        String card = ".game:has(.play[href='?game=bluff']) ";
        tab.page.click(card + "summary");

        assertThat(tab.page.innerText(card + "form")).contains("Turn seconds");
        assertThat(tab.page.locator(card + "[name=seats] option").allTextContents())
                .containsExactly("2", "3", "4");
        assertThat(site.server()
                        .postFrom("127.0.0.1", "api/rooms", Map.of("game", "bluff", "seats", 1))
                        .get("message")
                        .asText())
                .contains("'seats'", "2");
    }

    private record Gamer(Onlooker eyes, boolean touches) {
        void press(String label) {
            BoundingBox button = eyes.tab()
                    .page
                    .waitForSelector("#moves :text-is('" + label + "'):not([aria-disabled=true])")
                    .boundingBox();
            press(button.x + 20, button.y + 20);
        }

        /** The table's scale shows in how far apart two of its labels are. */
        void pickMiddleCard() {
            JsonNode turn = eyes.find("Your turn");
            double unit =
                    (turn.get("y").asDouble() - eyes.find("Asked").get("y").asDouble()) / 1.45;
            press(turn.get("x").asDouble(), turn.get("y").asDouble() + unit * (touches ? 3.85 : 2.8));
        }

        private void press(double x, double y) {
            if (touches) {
                eyes.tab().page.touchscreen().tap(x, y);
            } else {
                eyes.tab().page.mouse().click(x, y);
            }
        }
    }
}
