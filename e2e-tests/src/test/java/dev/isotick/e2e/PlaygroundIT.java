package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import dev.isotick.internal.server.store.RoomSpec;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class PlaygroundIT {
    @RegisterExtension
    final Site site = new Site();

    /** Waits for there to be so many clients and for each to be playing, and returns their statuses. */
    private static JsonNode clients(Tab tab, int count) {
        String all = "[...document.querySelectorAll('iframe')].map(f => f.contentWindow.isotick?.status() ?? {})";
        JsonNode[] seen = new JsonNode[1];
        Patience.until(() -> count + " clients to be playing: " + seen[0], () -> {
            seen[0] = tab.eval(all);
            return seen[0].findValuesAsText("state").equals(Collections.nCopies(count, "playing"));
        });
        return seen[0];
    }

    /** Returns by how much one of two clients' round trip is the longer. A loaded machine lengthens both alike. */
    private static double extraRttMs(Tab tab, int client) {
        JsonNode both = clients(tab, 2);
        return both.get(client).get("rttMs").asDouble()
                - both.get(1 - client).get("rttMs").asDouble();
    }

    private static List<String> seats(JsonNode clients) {
        return clients.valueStream().map(status -> status.get("seat").asText()).toList();
    }

    /** Opens it in the mode that predicts least, with few frames and nothing painted: its clients all share one thread. */
    private Tab open(String query) {
        return site.tab(options -> options.setViewportSize(760, 400))
                .with(
                        "for (const way of ['fill', 'stroke', 'fillRect', 'fillText', 'drawImage']) CanvasRenderingContext2D.prototype[way] = () => {};")
                .with("window.requestAnimationFrame = draw => setTimeout(() => draw(performance.now()), 50);")
                .open("playground?game=arena&sync=state" + query);
    }

    @Test
    void eachClientHasASeatOfItsOwnAndKeepsItOverAReload() {
        Tab tab = open("&clients=3");
        JsonNode before = clients(tab, 3);
        String room = before.at("/0/room").asText();
        assertThat(before.findValuesAsText("room")).containsOnly(room);
        assertThat(seats(before)).doesNotHaveDuplicates();

        tab.page.reload();
        JsonNode after = clients(tab, 3);
        assertThat(after.findValuesAsText("room")).containsOnly(room);
        assertThat(seats(after)).isEqualTo(seats(before));

        tab.page.selectOption("#clients", "2");
        String left = RoomSpec.shortened(room) + ": seat " + after.at("/2/seat") + " is free: left";
        Patience.until(() -> left, () -> site.server().err().contains(left));
        assertThat(seats(clients(tab, 2))).isEqualTo(seats(before).subList(0, 2));

        tab.page.selectOption("#sync", "lockstep");
        Patience.until(
                () -> "a lockstep room",
                () -> clients(tab, 2).findValuesAsText("sync").equals(List.of("lockstep", "lockstep")));
    }

    @Test
    void aSliderChangesOnlyItsOwnClientsLink() {
        Tab tab = open("");
        clients(tab, 2);
        Locator sliders = tab.page.locator("input[name=rtt]");

        for (int slow : new int[] {0, 1}) {
            sliders.nth(1 - slow).fill("0");
            sliders.nth(slow).fill("900");
            Patience.until(
                    () -> "only client " + slow + " to be slow: "
                            + clients(tab, 2).findValues("rttMs"),
                    () -> extraRttMs(tab, slow) > 600);
        }
    }

    @Test
    void aPanesOwnSlidersMoveThePlaygroundsAndAReloadKeepsThemAndNoPaneCanWander() {
        Tab tab = open("");
        clients(tab, 2);
        FrameLocator pane = tab.page.locator("iframe").first().contentFrame();

        pane.locator("#network").click();
        pane.locator("#slider-jitter").fill("35");
        assertThat(tab.page.locator("[name=jitter]").first().inputValue()).isEqualTo("35");
        tab.page.reload();
        clients(tab, 2);

        assertThat(tab.page.locator("[name=jitter]").first().inputValue()).isEqualTo("35");
        assertThat(pane.locator("#slider-jitter").inputValue()).isEqualTo("35");
        pane.locator("#invite").click();
        assertThat(pane.locator(":is(a, #own-room, #code-box):visible").count()).isZero();
    }
}
