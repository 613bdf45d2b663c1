package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;

/** Parties, queues and ratings in the page, on two real jars and a real store. */
class QueueIT {
    private static final String ADDRESS = "?game=scrum&title&option.seconds=10";

    @RegisterExtension
    final Site site = new Site();

    @Test
    void aPartyAndTwoStrangersQueueOnTwoNodesPlaySeeTheirRatingsMoveAndQueueAgain(@TempDir Path folder)
            throws Exception {
        int port = Program.freePort();
        try (Program redis = new Program(
                folder,
                Map.of(),
                "redis-server",
                "--bind",
                "127.0.0.1",
                "--save",
                "",
                "--port",
                String.valueOf(port))) {
            redis.awaitLine("(.*Ready to accept connections.*)");
            int[] ports = {Program.freePort(), Program.freePort()};
            try (Jar one = node(port, ports[0], ports[1]);
                    Jar other = node(port, ports[1], ports[0]);
                    Jedis store = new Jedis("127.0.0.1", port)) {
                play(one, other, store);
            }
        }
    }

    @Test
    void theInspectorShowsTheQueuesAndAddsAndLiftsABan() {
        Tab tab = site.tab().open("admin/#token=" + Jar.TOKEN);
        tab.page.waitForSelector("#queue-rows >> text=pairs");
        tab.page.waitForSelector("#bans-note >> text=Nobody is banned.");
        String credential = site.server()
                .post("api/guests", Map.of("name", "Ada"))
                .get("credential")
                .asText();
        site.server().post("api/tickets", Map.of("credential", credential, "game", "scrum", "queue", "pairs"));
        tab.waitUntil("document.querySelector('#queue-rows .number').textContent === '1'");
        site.server().post("api/tickets/cancel", Map.of("credential", credential));
        tab.waitUntil("document.querySelector('#queue-rows .number').textContent === '0'");

        tab.page.fill("#ban-target", "<b>troll</b>");
        tab.page.click("#ban-form button");
        assertThat(tab.page.waitForSelector("#ban-rows .id").innerText()).isEqualTo("<b>troll</b>");
        tab.page.click("#ban-rows >> text=Lift");
        tab.page.waitForSelector("#bans-note >> text=Nobody is banned.");
    }

    @Test
    void aPlayerIsMutedByAnotherAndThenBannedFromTheInspector() {
        String room = site.room("arena", 0);
        Tab ada = site.tab().play("?room=" + room + "&name=Ada");
        Tab bo = site.tab().play("?room=" + room + "&name=Bo");
        say(bo, "first");
        ada.page.waitForSelector("#feed >> text=first");
        ada.page.click("#chat");
        ada.page.click("#feed .mute");
        ada.page.waitForSelector("#feed >> text=is muted.");
        say(bo, "second");
        bo.page.waitForSelector("#feed-lines >> text=second");
        ada.page.fill("#chat-box", "third");
        ada.page.press("#chat-box", "Enter");
        ada.page.waitForSelector("#feed-lines >> text=third");
        assertThat(ada.page.locator("#feed .words").allTextContents()).containsExactly("first", "third");

        Tab inspector = site.tab().open("admin/?room=" + room + "#token=" + Jar.TOKEN);
        inspector.page.click("#seat-rows tr:has-text('Bo') >> text=Ban");
        inspector.page.click("#confirm");
        bo.page.waitForSelector("#notice >> text=You are banned from that room until");
        assertThat(Tab.isPlaying(ada.status())).isTrue();
        String id = site.server().get("admin/api/bans").get(0).get("id").asText();
        site.server().post("admin/api/bans/" + id + "/lift", Map.of());
    }

    private void play(Jar one, Jar other, Jedis store) {
        Tab ada = atQueue(one, "Ada");
        ada.page.click("#party-open");
        ada.page.waitForSelector("#party-members >> text=Ada");
        Tab bo = tab(other).open(ada.page.inputValue("#party-link").replace(one.url(), other.url()) + "&name=Bo");
        ada.page.waitForSelector("#party-members >> text=Bo");
        bo.page.reload();
        bo.page.waitForSelector("text=leader will start the search");
        // Even a draw then moves everybody's rating.
        String account = one.post(
                        "api/account/export",
                        Map.of(
                                "credential",
                                ada.eval("localStorage['isotick.guest']").asText()))
                .get("account")
                .asText();
        store.set(
                "isotick:db:r:account/" + account,
                "{\"name\":\"Ada\",\"data\":{},\"ratings\":{\"scrum/pairs\":{\"mean\":29,\"deviation\":8}}}");
        Tab cy = atQueue(one, "Cy");
        Tab di = atQueue(other, "Di");
        List<Tab> all = List.of(ada, bo, cy, di);

        String room = queue(all);
        // Nobody plays, so it goes to the end of extra time.
        ada.waitForTicks(20 * 60);
        ada.page.waitForSelector("#result");
        all.forEach(tab -> tab.eval("document.querySelector('#result .primary').click() ?? 0"));
        List<Integer> moves = new ArrayList<>();
        for (Tab tab : all) {
            tab.waitUntil("document.querySelectorAll('#leaderboard tr').length === 4");
            moves.add(Integer.signum(
                    Integer.parseInt(tab.page.innerText("#leaderboard .you .rating")) - (tab == ada ? 1740 : 1500)));
            assertThat(tab.page.waitForSelector("#queue-rating").innerText())
                    .startsWith("Your rating is now " + tab.page.innerText("#leaderboard .you .rating"));
        }
        assertThat(all).noneMatch(tab -> tab.page.isVisible("#chat") || tab.page.isVisible("#network"));
        assertThat(moves).isIn(List.of(1, 1, -1, -1), List.of(-1, -1, 1, 1));
        assertThat(bo.page.locator("#party-members li").allTextContents()).containsExactly("Ada", "Bo");

        assertThat(queue(all)).isNotEqualTo(room);
        all.forEach(tab -> tab.page.navigate("about:blank"));
    }

    /** Has all but the party's second member ask for a match, and returns its room. */
    private static String queue(List<Tab> all) {
        all.get(0).page.click("#queue-find");
        all.get(1).page.waitForSelector("text=Looking for a match: 0:");
        all.get(1).page.click("#queue-cancel");
        Stream.of(0, 2, 3).forEach(at -> all.get(at).page.click("#queue-find"));
        all.forEach(tab -> tab.waitUntil("document.body.dataset.state === 'playing'"));
        assertThat(all).noneMatch(tab -> tab.page.isVisible("#invite"));
        List<JsonNode> playing = all.stream().map(Tab::waitUntilPlaying).toList();
        assertThat(playing)
                .extracting(status -> status.get("room").asText())
                .containsOnly(playing.get(0).get("room").asText());
        assertThat(playing.get(0).get("seat").asInt() / 2)
                .as("the party's team")
                .isEqualTo(playing.get(1).get("seat").asInt() / 2);
        return playing.get(0).get("room").asText();
    }

    private Tab atQueue(Jar node, String name) {
        Tab tab = tab(node).open(ADDRESS);
        tab.page.fill("#title input", name);
        tab.page.click("text=Ranked");
        return tab;
    }

    private Tab tab(Jar node) {
        return site.tab(node.url(), device -> device.setViewportSize(320, 420).setDeviceScaleFactor(0.5));
    }

    private static void say(Tab tab, String line) {
        tab.page.click("#chat");
        tab.page.fill("#chat-box", line);
        tab.page.press("#chat-box", "Enter");
        // A line a second is all that the chat takes.
        tab.waitForTicks(70);
    }

    private static Jar node(int storePort, int port, int otherPort) throws IOException {
        return Jar.serve(
                "--port", String.valueOf(port),
                "--cluster", "redis://127.0.0.1:" + storePort,
                "--public-url", "http://127.0.0.1:" + port,
                "--node-url", "http://127.0.0.1:" + port,
                "--allow-origin", "http://127.0.0.1:" + otherPort);
    }
}
