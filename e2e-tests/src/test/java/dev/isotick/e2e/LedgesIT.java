package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Keyboard;
import dev.isotick.internal.debug.Conformance;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LedgesIT {
    private static final String NOTE_SOUND_FILES = """
            window.playedMs = new Set();
            const start = AudioBufferSourceNode.prototype.start;
            AudioBufferSourceNode.prototype.start = function (...when) {
              playedMs.add(Math.round(100 * this.buffer.duration) * 10);
              start.apply(this, when);
            };""";

    @RegisterExtension
    final Site site = new Site();

    private final Checksums host = new Checksums();
    private final Checksums pairs = new Checksums();
    private final Checksums solos = new Checksums();

    /** A round's first gem lies between the camps, so with a goal of one, whoever runs for it takes the round. */
    @Test
    void twoOnOneKeyboardBeatAnotherTabOverThreeRounds() {
        String room = site.server()
                .openRoom(Map.of("game", "ledges", "bots", 0, "private", true, "options", Map.of("gems", 1)));
        Onlooker pair = Onlooker.open(site.tab().with(NOTE_SOUND_FILES), "?room=" + room + "&name=Ada&players=2&debug");
        Onlooker solo = Onlooker.open(site.tab(), "?room=" + room + "&name=Bo&net=rtt:80");
        Keyboard shared = pair.tab().page.keyboard();
        Keyboard own = solo.tab().page.keyboard();

        note(room, pair, solo);
        pair.waitFor("One player has WASD.*");
        shared.down("KeyA");
        pair.tab().waitUntil("isotick.drawn()[0].x < 2");
        assertThat(pair.tab().eval("isotick.drawn()[1].x").asDouble())
                .as("the second player")
                .isBetween(12.0, 18.0);
        shared.down("ArrowLeft");
        own.down("ArrowRight");
        solo.waitFor("Round 1");
        shared.up("KeyA");
        shared.up("ArrowLeft");
        own.up("ArrowRight");

        shared.down("KeyD");
        solo.waitFor("Ember takes the round");
        shared.up("KeyD");
        note(room, pair, solo);

        solo.waitFor("Round 2");
        own.down("ArrowLeft");
        pair.waitFor("Tide takes the round");
        own.up("ArrowLeft");
        note(room, pair, solo);

        pair.waitFor("Round 3");
        pair.forget();
        shared.down("ArrowRight");
        pair.waitFor("Ember takes the round");
        assertThat(pair.tab().eval("isotick.drawn()[0].x").asDouble())
                .as("the first player")
                .isLessThan(5);
        solo.waitFor("Ember wins the match!");
        solo.waitFor("2 – 1");
        note(room, pair, solo);

        for (Onlooker each : List.of(pair, solo)) {
            JsonNode end = each.tab()
                    .waitUntil(
                            "the end", status -> status.get("reason").asText().equals("ended"));
            assertThat(end.get("desyncs").asInt()).isZero();
        }
        assertThat(pairs.byTick).hasSizeGreaterThan(20);
        assertThat(solos.byTick).hasSizeGreaterThan(20);
        assertThat(host.byTick).containsAllEntriesOf(pairs.byTick).containsAllEntriesOf(solos.byTick);
        assertThat(pair.tab().eval("[...playedMs]").toString())
                .as("the lengths of the files played")
                .isEqualTo("[350]");
    }

    /** Four computers run, jump and drop all over the map, each side having read it for itself. */
    @Test
    void theMapAndItsCollisionsGiveTheJvmsChecksums() {
        Tab tab = site.tab().play("?game=ledges&offline&debug");
        for (int seed : new int[] {1, -2}) {
            int[] jvm = Conformance.match(Recordings.game("ledges"), seed, 10_000);
            assertThat(Arrays.stream(jvm).distinct().count()).isGreaterThan(300);
            assertThat(Jar.JSON.convertValue(tab.eval("isotick.matchDigest(" + seed + ", 10000)"), int[].class))
                    .containsExactly(jvm);
        }
    }

    private void note(String room, Onlooker pair, Onlooker solo) {
        host.add(site.server().inspect(room));
        pairs.add(pair.tab().status());
        solos.add(solo.tab().status());
        host.add(site.server().inspect(room));
    }
}
