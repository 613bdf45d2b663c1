package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What people do with tabs and networks. */
class SeatsIT {
    /** Lets a test cut the page off: its sockets go silent with no close, and its requests fail. */
    private static final String SCISSORS = """
            delete window.WebTransport;
            window.WebSocket = class extends WebSocket {
              constructor(url) {
                super(url);
                for (const type of ['message', 'close']) {
                  this.addEventListener(type, event => (this.dead ||= window.cut) && event.stopImmediatePropagation());
                }
              }
              send(data) { if (!(this.dead ||= window.cut)) super.send(data); }
              close(code) { if (!(this.dead ||= window.cut)) super.close(code); }
            };
            const send = XMLHttpRequest.prototype.send;
            XMLHttpRequest.prototype.send = function (body) {
              if (window.cut) this.dispatchEvent(new ProgressEvent('loadend')); else send.call(this, body);
            };
            """;

    @RegisterExtension
    final Site site = new Site();

    @ParameterizedTest
    @ValueSource(strings = {"rollback", "lockstep", "state"})
    void r1AReloadKeepsTheSeat(String mode) {
        String room = room(mode);
        site.tab().play("?name=First&room=" + room);
        Tab tab = site.tab().play("?name=Ada&room=" + room);

        tab.page.reload();

        JsonNode status = tab.waitUntilPlaying();
        assertThat(status.get("seat").asInt()).isEqualTo(1);
        assertThat(status.get("players").findValuesAsText("name")).containsExactly("First", "Ada");
        assertThat(tab.page.url())
                .doesNotContain(
                        tab.eval("sessionStorage['isotick.token." + room + "']").asText());
    }

    @Test
    void r3ATabWhoseTrafficStopsSaysSoAndResumesOnANewSocket() {
        String room = room("rollback");
        Tab other = site.tab().play("?room=" + room);
        Tab tab = site.tab().with(SCISSORS).play("?name=Ada&room=" + room);

        tab.eval("window.cut = true");
        tab.waitUntil("it notices", now -> now.get("state").asText().equals("reconnecting"));
        assertThat(tab.page.innerText("#strip")).contains("Reconnecting");
        other.waitUntil("/Ada. lost their connection/.test(document.getElementById('feed').textContent)");
        tab.eval("window.cut = false");

        assertThat(tab.waitUntil("a resume", now -> now.get("reconnects").asInt() == 1)
                        .get("seat")
                        .asInt())
                .isEqualTo(1);
        other.waitUntil("/Ada. is back/.test(document.getElementById('feed').textContent)");
        assertThat(tab.waitForTicks(90).get("desyncs").asInt()).isZero();
    }

    @Test
    void r7AfterTheGraceTheInviteStillWorksAndTheTabPlaysAgainByItself() {
        String room = room("rollback");
        Tab phone = site.tab().with(SCISSORS).play("?name=Ada&room=" + room);
        phone.eval("window.cut = true");
        Patience.until(
                () -> "the seat to be given up",
                () -> site.server().inspect(room).get("seats").isEmpty());

        site.tab().play("?name=Friend&room=" + room);
        phone.eval("window.cut = false");

        JsonNode status =
                phone.waitUntil("play", now -> now.get("state").asText().equals("playing"));
        assertThat(status.get("players").findValuesAsText("name")).containsExactly("Friend", "Ada");
        assertThat(phone.page.innerText("#feed")).contains("joined afresh");
    }

    @Test
    void t1AHiddenTabKeepsItsSeatAndComesBackWithOneResync() {
        String room = room("lockstep");
        Tab other = site.tab().play("?room=" + room);
        Tab tab = site.tab().play("?name=Ada&room=" + room);
        String hide =
                "Object.defineProperty(document, 'hidden', {configurable: true, value: %s}).dispatchEvent(new Event('visibilitychange'))";

        tab.eval(hide.formatted(true));
        int tick = tab.status().get("tick").asInt();
        other.waitForTicks(360);
        assertThat(other.page.textContent("#feed")).contains("is away");
        assertThat(tab.status().get("tick").asInt()).isEqualTo(tick);
        tab.eval(hide.formatted(false));

        JsonNode status = tab.waitUntil("the present", now -> now.get("tick").asInt() > tick + 360);
        assertThat(status.get("resyncs").asInt()).isEqualTo(1);
        assertThat(status.get("reconnects").asInt()).isZero();
    }

    @Test
    void aDuplicatedTabTakesTheSeatAndTheOldOneSaysSo() {
        String room = room("rollback");
        Tab original = site.tab().play("?room=" + room);
        String storage = original.eval("JSON.stringify(sessionStorage)").asText();

        Tab duplicate = site.tab()
                .with("Object.assign(sessionStorage, " + storage + ")")
                .play("?room=" + room);

        assertThat(duplicate.status().get("seat").asInt()).isZero();
        original.waitUntil("it closes", now -> now.get("reason").asText().equals("replaced"));
        assertThat(original.page.innerText("#notice")).contains("another tab");
        assertThat(duplicate.waitForTicks(120).get("reconnects").asInt()).isZero();
    }

    @Test
    void h5AnOldPageReloadsOnceByItselfAndAsksIfThatDoesNotHelp() {
        // The fingerprint follows the packet's header, the piece's, and the message's kind.
        Tab tab = site.tab().with("""
                sessionStorage.loads = 1 + Number(sessionStorage.loads ?? 0);
                if (sessionStorage.loads <= 2) {
                  const send = WebSocket.prototype.send;
                  WebSocket.prototype.send = function (bytes) {
                    const old = bytes.slice();
                    if (old[0] & 8 && old.length > 30) old[12] ^= 1;
                    send.call(this, old);
                  };
                }""").open("?transport=websocket&room=" + room("rollback"));
        tab.page.waitForSelector("#notice-again:text('Reload')");
        assertThat(tab.status().get("reason").asText()).isEqualTo("other-version");
        assertThat(tab.eval("sessionStorage.loads").asText()).isEqualTo("2");

        tab.page.reload();

        assertThat(tab.waitUntilPlaying().get("players")).hasSize(1);
    }

    @Test
    void theWayBackToTheLobbyFreesTheSeatAtOnce() {
        String room = room("rollback");
        Tab other = site.tab().play("?room=" + room);
        Tab tab = site.tab().play("?name=Ada&room=" + room);

        tab.page.click("#leave");

        other.waitUntil("it is alone", now -> now.get("players").size() == 1);
        assertThat(other.page.textContent("#feed")).contains("left").doesNotContain("lost their connection");
    }

    @Test
    void aFullRoomOffersToWatchAndChatReachesEveryoneAsText() {
        String room = site.server().openRoom(Map.of("game", "arena", "seats", 1, "bots", 0, "private", true));
        Tab player = site.tab().play("?name=%3Cb%3E%D7%93%D7%A0%D7%94&room=" + room);
        Tab visitor = site.tab().open("?name=Sam&room=" + room);
        visitor.page.click("#notice-watch");
        visitor.page.waitForURL("**spectate**");
        assertThat(visitor.waitUntil("a match", now -> now.get("state").asText().equals("playing"))
                        .get("seat")
                        .isNull())
                .isTrue();

        String line = "<img src=x onerror=alert(1)> 你好 wasd";
        JsonNode before = player.status().get("me");
        player.page.keyboard().press("Enter");
        player.page.keyboard().type(line);
        player.page.keyboard().press("Enter");

        for (Tab tab : List.of(player, visitor)) {
            tab.waitUntil("document.querySelector('#feed .words')");
            assertThat(tab.page.textContent("#feed .words")).isEqualTo(line);
            assertThat(tab.page.textContent("#feed .name")).isEqualTo("<b>דנה");
            assertThat(tab.page.querySelector("#feed img, #feed b")).isNull();
        }
        assertThat(player.status().get("me")).as("typing does not fly the ship").isEqualTo(before);
    }

    private String room(String mode) {
        return site.server().openRoom(Map.of("game", "arena", "sync", mode, "bots", 0, "private", true));
    }
}
