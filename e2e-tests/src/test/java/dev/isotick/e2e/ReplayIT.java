package dev.isotick.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Route;
import dev.isotick.game.Game;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.Header;
import dev.isotick.session.Replay;
import dev.isotick.session.SessionListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayIT {
    @RegisterExtension
    final Site site = new Site();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"rollback", "state"})
    void aMatchInBrowsersVerifiesOnTheJvmAndPlaysToTheSameChecksumInTheViewer(String sync) throws IOException {
        Jar server = site.server();
        String room = server.openRoom(Map.of("game", "arena", "sync", sync, "bots", 3, "private", true));
        Tab near = site.tab().play("?room=" + room);
        Tab far = site.tab().play("?room=" + room + "&net=rtt:150,jitter:100,loss:10");
        near.page.keyboard().down("Space");
        int enough = server.inspect(room).get("tick").asInt() + 240;
        String[] keys = {"ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"};
        int[] presses = {0};
        Patience.until(() -> "four seconds of play, with rewinds in state mode: " + server.inspect(room), () -> {
            far.page.keyboard().up(keys[presses[0]++ % keys.length]);
            far.page.keyboard().down(keys[presses[0] % keys.length]);
            JsonNode inspected = server.inspect(room);
            return inspected.get("tick").asInt() >= enough
                    && (sync.equals("rollback")
                            || inspected.findValues("rewinds").stream().anyMatch(count -> count.asInt() > 0));
        });
        Checksums host = new Checksums().add(server.inspect(room));
        server.post("admin/api/rooms/" + room + "/close", Map.of());
        far.open("about:blank");
        int seat = near.status().get("seat").asInt();

        if (sync.equals("rollback")) {
            near.page.click("#notice-replay");
            near.page.waitForURL(url -> url.contains("replay?room=" + room));
        } else {
            // In this mode the game has hidden fields, so its recording stays closed to players.
            Patience.until(
                    () -> "the recording to be stored",
                    () -> near.page
                            .request()
                            .get("api/recordings/" + room)
                            .text()
                            .contains("not-shared"));
            Viewing.unlocked(near, "replay?room=" + room + "&seat=" + seat);
        }
        JsonNode end = new Viewing(near).playThrough();
        Path file = Files.write(
                folder.resolve("match.isotick"), Viewing.asAdmin(near, "admin/api/rooms/" + room + "/recording"));

        assertThat(end.get("seat").asInt()).isEqualTo(seat);
        assertThat(end.get("sync").asText()).isEqualTo(sync);
        assertThat(end.get("mismatch").isNull()).as(end.toString()).isTrue();
        TreeMap<Integer, String> played = new Checksums().add(end).byTick;
        assertThat(host.byTick.tailMap(played.firstKey()))
                .hasSizeGreaterThanOrEqualTo(7)
                .allSatisfy((tick, hash) -> assertThat(played).containsEntry(tick, hash));
        try (Jar verify = Jar.start(Map.of(), "replay", "verify", file.toString())) {
            assertThat(verify.exitCode()).as(verify.err()).isZero();
            assertThat(verify.out())
                    .contains(
                            "the checksum of tick " + end.get("tick") + " is "
                                    + end.get("checksum").asText(),
                            "it is whole");
        }
    }

    @Test
    void eachBundledGamesFileOpensInTurnAndPlaysToTheJvmsChecksum() throws IOException {
        Viewing viewing = new Viewing(site.tab().open("replay"));
        viewing.tab().status();
        for (Game game : Recordings.games()) {
            Path file = Recordings.kept(game.id());
            viewing.choose(file).waitForWords("#title", game.title());
            JsonNode end = viewing.playThrough();

            assertThat(end.get("mismatch").isNull()).as(game.id()).isTrue();
            assertThat(end.get("checksum").asText())
                    .isEqualTo(checksumAt(game.id(), end.get("tick").asInt()));
        }
    }

    @Test
    void itStepsScrubsAndFollowsInSilenceAndItsLinkOpensTheSameMoment() throws IOException {
        byte[] bytes = Files.readAllBytes(Recordings.kept("arena"));
        Tab tab = site.tab().with("""
                top.voices = top.voices || 0;
                const pan = AudioContext.prototype.createStereoPanner;
                AudioContext.prototype.createStereoPanner = function () { top.voices++; return pan.call(this); };""");
        tab.page.route(
                "**/api/recordings/sample?*", route -> route.fulfill(new Route.FulfillOptions().setBodyBytes(bytes)));
        Viewing viewing = new Viewing(tab.open("replay?room=sample&tick=100"));
        assertThat(viewing.shown().get("tick").asInt()).isEqualTo(100);

        assertThat(viewing.press("ArrowRight", "ArrowRight").get("checksum").asText())
                .isEqualTo(checksumAt("arena", 102));
        assertThat(viewing.press("ArrowLeft", "ArrowLeft", "ArrowLeft")
                        .get("checksum")
                        .asText())
                .isEqualTo(checksumAt("arena", 99));
        for (String key : List.of("End", "j", "Home", "l", "v")) {
            viewing.press(key);
            tab.eval(
                    "new Promise(done => frames[0].requestAnimationFrame(() => frames[0].requestAnimationFrame(done)))");
        }
        tab.page.click("#scrubber");
        JsonNode middle = tab.status();
        assertThat(middle.get("tick").asDouble() / middle.get("lastTick").asDouble())
                .isBetween(0.45, 0.55);
        assertThat(middle.get("seat").asInt()).isZero();
        assertThat(tab.eval("voices").asInt()).isZero();

        tab.page.click("#share");
        String link = tab.page.inputValue("#link");
        viewing.press("Home", "Space");
        tab.waitUntil("voices > 0");
        JsonNode linked = new Viewing(tab.open(link)).shown();
        for (String key : List.of("tick", "checksum", "seat", "speed")) {
            assertThat(linked.get(key)).as(key).isEqualTo(middle.get(key));
        }
    }

    @Test
    void itSaysWhatIsWrongWithAFileOrALink() throws IOException {
        byte[] whole = Files.readAllBytes(Recordings.kept("arena"));
        byte[] damaged = whole.clone();
        damaged[whole.length / 2] ^= 1;
        Viewing viewing = new Viewing(site.tab().open("replay?room=nowhere"));
        viewing.waitForWords("#card", "There is no recording of that room");

        drop(viewing, "<b>notes</b>", "hello, world".getBytes(UTF_8));
        viewing.waitForWords("#card", "It is not an Isotick recording.");
        viewing.waitForWords("#card", "<b>notes</b>");
        drop(viewing, "cut", Arrays.copyOf(whole, whole.length / 2));
        viewing.waitForWords("#remarks", "cut off after tick " + viewing.shown().get("lastTick"));
        drop(viewing, "damaged", damaged);
        viewing.waitForWords("#remarks", "it is damaged at byte");
        assertThat(viewing.shown().get("lastTick").asInt()).isPositive();
        drop(viewing, "old", openingOf(new Game("arena") {}));
        viewing.waitForWords("#card", "with the rules");
        drop(viewing, "foreign", openingOf(new Drift()));
        viewing.waitForWords("#card", "'drift', and this server does not have that game");
    }

    private static byte[] openingOf(Game game) {
        return Chunk.opening(
                Header.of(game.rulebook(), game.settings(), "room", "2026-01-01T00:00:00Z"), game.rulebook(), "");
    }

    private static void drop(Viewing viewing, String name, byte[] bytes) {
        viewing.tab().page.evaluate("""
                ([name, text]) => {
                  const dataTransfer = new DataTransfer();
                  dataTransfer.items.add(new File([Uint8Array.from(atob(text), c => c.charCodeAt(0))], name));
                  document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true, cancelable: true}));
                }""", List.of(name, Base64.getEncoder().encodeToString(bytes)));
    }

    private static String checksumAt(String game, int tick) throws IOException {
        Replay replay =
                new Replay(Recordings.game(game), Files.readAllBytes(Recordings.kept(game)), new SessionListener() {});
        replay.seek(tick);
        return Hash.hex(replay.checksum());
    }
}
