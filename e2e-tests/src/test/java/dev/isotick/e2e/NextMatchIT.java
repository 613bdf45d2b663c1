package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Route;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The steps before, between and after matches. */
class NextMatchIT {
    @RegisterExtension
    final Site site = new Site();

    @Test
    void friendsWhoPlayAgainStayTogetherWithTheirOptionsAndLocalPlayersAndNoPageLoad() {
        Tab pair = site.tab().play("?game=ledges&private&players=2&option.gems=4&name=Ada");
        Tab friend = site.tab().play("?name=Bo&room=" + roomOf(pair));
        pair.eval("window.samePage = true");

        for (int match = 0; match < 2; match++) {
            String last = roomOf(pair);
            site.server().post("admin/api/rooms/" + last + "/close", Map.of());
            friend.page.waitForSelector("#notice-again");
            if (match == 0) {
                friend.page.click("text=Play again");
            } else {
                assertThat(friend.page.reload().status()).isEqualTo(200);
            }
            friend.waitUntilPlaying();
            pair.page.click("text=Play again");

            assertThat(pair.waitUntilPlaying().get("players").findValuesAsText("name"))
                    .contains("Ada", "Ada 2", "Bo");
            assertThat(roomOf(pair)).isEqualTo(roomOf(friend)).isNotEqualTo(last);
            assertThat(pair.page.url()).contains("room=" + roomOf(pair), "players=2");
        }

        assertThat(pair.eval("window.samePage").asBoolean()).isTrue();
        assertThat(site.server().inspect(roomOf(pair)).get("private").asBoolean())
                .isTrue();
        assertThat(site.server().recording(roomOf(pair)).header().options()).contains(new Header.Option("gems", "4"));
    }

    @Test
    void aCodeForAFullRoomOrThisOneCostsNoSeatAndAPastedLinkMoves() {
        String full = site.server().openRoom(Map.of("game", "arena", "seats", 1, "bots", 0, "private", true));
        site.server().post("api/join", Map.of("room", full));
        String own = site.room("arena", 0);
        Tab tab = site.tab().play("?name=Ada&room=" + own);
        tab.page.click("#invite");

        Map.of(full, "That room is full", tab.page.innerText("#invite-code"), "in that room already")
                .forEach((code, words) -> {
                    enterCode(tab, code);
                    tab.page.waitForSelector("#invite-words:has-text('" + words + "')");
                });
        assertThat(tab.waitForTicks(10).get("room").asText()).isEqualTo(own);

        String other = site.room("arena", 0);
        enterCode(tab, "Come! " + site.server().url() + "?room=" + other + ".");

        tab.waitUntil(
                "the other room",
                now -> Tab.isPlaying(now) && now.get("room").asText().equals(other));
        Patience.until(
                () -> "the old seat to be free",
                () -> site.server().inspect(own).get("seats").isEmpty());
    }

    @Test
    void anInviteeWhoseLinkWasMangledGetsInGivesANameAndASpectatorTakesASeat() {
        String room = site.room("arena", 0);
        Tab watcher = site.tab().open("?name=Sam&spectate&room=" + room + ".");
        watcher.waitUntil("a match", Tab::isPlaying);
        Tab invitee = site.tab().play("?ROOM=" + room.toUpperCase(Locale.ROOT));

        invitee.page.fill("#name-box", "Grace");
        invitee.page.press("#name-box", "Enter");
        watcher.page.waitForSelector("#feed :text('Grace')");
        watcher.page.click("#sit");

        assertThat(watcher.waitUntilPlaying().get("players").findValuesAsText("name"))
                .containsExactly("Grace", "Sam");
        assertThat(watcher.page.url()).doesNotContain("spectate");
        assertThat(invitee.page.isVisible("#name-card") || watcher.page.isVisible("#sit"))
                .isFalse();
    }

    @Test
    void aTabThatIsClosedAndOpenedAgainGetsItsOwnSeatInAFullRoom() {
        String room = site.server().openRoom(Map.of("game", "arena", "seats", 1, "bots", 0, "private", true));
        Tab first = site.tab().play("?name=Ada&room=" + room);
        first.open("about:blank");
        awaitPresence(room, "lost");

        Tab second = new Tab(first.page.context().newPage()).play("?room=" + room);

        assertThat(second.status().get("players").findValuesAsText("name")).containsExactly("Ada");
    }

    @Test
    void aTabThatIsHiddenAndThenFrozenKeepsItsSeatPastTheGrace() {
        String room = roomWith("arena", true, Map.of("GRACE_SECONDS", 1, "TIMEOUT_MS", 2500));
        Tab phone = site.tab().play("?name=Ada&room=" + room);
        String hide =
                "Object.defineProperty(document, 'hidden', {configurable: true, value: %s}).dispatchEvent(new Event('visibilitychange'))";
        phone.eval(hide.formatted(true));
        awaitPresence(room, "away");
        CDPSession devTools = phone.page.context().newCDPSession(phone.page);
        devTools.send("Debugger.enable");
        devTools.send("Debugger.pause");

        awaitPresence(room, "lost");
        int tick = site.server().inspect(room).get("tick").asInt();
        Patience.until(() -> "twice the grace, and a stand-in's input", () -> {
            JsonNode now = site.server().inspect(room);
            return now.get("tick").asInt() > tick + 120
                    && now.at("/seats/0/input").valueStream().anyMatch(lane -> lane.asInt() != 0);
        });
        devTools.send("Debugger.resume");
        phone.eval(hide.formatted(false));

        phone.page.waitForSelector("#feed :text('You are back')");
        assertThat(phone.page.textContent("#feed")).doesNotContain("afresh");
    }

    @Test
    void anIdleStrangerInALobbyIsWarnedAndMakesWayAndCanComeBack() {
        String room = roomWith("ledges", false, Map.of("IDLE_SECONDS", 4, "SEATS", 3, "COMPUTERS", 0));
        Tab other = site.tab().play("?name=Bo&room=" + room);
        other.eval(
                "void setInterval(() => dispatchEvent(new KeyboardEvent((window.down ^= 1) ? 'keydown' : 'keyup', {code: 'KeyS'})), 200)");
        Tab idler = site.tab().open("?name=Ada&room=" + room);

        idler.page.waitForSelector("#strip:has-text('to keep your seat')");
        idler.waitUntil("it makes way", now -> now.get("reason").asText().equals("idle"));
        other.waitUntil("it is alone", now -> now.get("players").size() == 1);

        idler.page.click("text=Play again");
        assertThat(idler.waitUntilPlaying().get("room").asText()).isEqualTo(room);
        site.server().post("admin/api/rooms/" + room + "/close", Map.of());
    }

    @Test
    void aDeniedCredentialIsDropped() {
        Tab tab = site.tab();
        tab.page.route("**/api/join", route -> {
            if (route.request().postData().contains("expired")) {
                route.fulfill(new Route.FulfillOptions()
                        .setStatus(403)
                        .setBody("{\"error\":\"denied\",\"message\":\"Sign in again.\"}"));
            } else {
                route.resume();
            }
        });
        tab.open("?game=arena&private#credential=expired").page.waitForSelector("text=Sign in again.");

        tab.page.click("#notice-again");

        assertThat(tab.waitUntilPlaying().get("seat").asInt()).isZero();
    }

    @Test
    void aPlayerCanWatchAndKeepAMatchWhoseRoomRunsOn() throws IOException {
        Tab tab = site.tab().play("?name=Ada&room=" + site.room("arena", 0));
        tab.waitForTicks(120);
        tab.page.click("#leave");
        tab.with("top.words ??= new Set(); CanvasRenderingContext2D.prototype.fillText = text => top.words.add(text);");

        tab.page.click("#last-replay");
        assertThat(new Viewing(tab).shown().get("seat").asInt()).isZero();
        tab.waitUntil("words.has('Ada')");

        assertThat(tab.eval("[...words].join()").asText()).doesNotContain("WASD");
        Path file = tab.page.waitForDownload(() -> tab.page.click("#download")).path();
        assertThat(Recording.read(Files.readAllBytes(file)).lastTick()).isPositive();
    }

    private String roomWith(String game, boolean isPrivate, Map<String, Integer> settings) {
        return site.server()
                .post("admin/api/rooms", Map.of("game", game, "private", isPrivate, "settings", settings))
                .get("id")
                .asText();
    }

    private void awaitPresence(String room, String presence) {
        Patience.until(
                () -> "seat 0 to be " + presence,
                () -> site.server()
                        .inspect(room)
                        .at("/seats/0/presence")
                        .asText()
                        .equals(presence));
    }

    private static void enterCode(Tab tab, String code) {
        tab.page.fill("#code-box", code);
        tab.page.press("#code-box", "Enter");
    }

    private static String roomOf(Tab tab) {
        return tab.status().get("room").asText();
    }
}
