package dev.isotick.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BluffIT {
    private static final int LIVES = 2;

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
                Onlooker.open(site.tab(desk -> desk.setViewportSize(600, 440)), "?room=" + room + "&name=Ada"),
                false,
                376);
        Gamer bo = new Gamer(
                Onlooker.open(
                        site.tab(phone -> phone.setViewportSize(336, 600).setHasTouch(true)),
                        "?room=" + room + "&name=Bo"),
                true,
                498);
        ada.press("Ready");
        ada.eyes.waitFor("Waiting for the others");
        bo.press("Ready");

        ada.eyes.waitFor("Your turn");
        ada.press("Liar!");
        ada.eyes.waitFor("There is no claim to call yet.");
        bo.press("Lay");
        bo.eyes.waitFor("It is not your turn.");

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
        }
    }

    private record Gamer(Onlooker eyes, boolean touches, int handY) {
        void press(String label) {
            JsonNode at = eyes.find(label);
            press(at.get("x").asDouble(), at.get("y").asDouble());
        }

        void pickMiddleCard() {
            press(eyes.tab().page.viewportSize().width / 2.0, handY);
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
