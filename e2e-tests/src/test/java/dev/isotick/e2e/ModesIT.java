package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One rules class, in every mode. */
@Tag("timed")
class ModesIT {
    @RegisterExtension
    final Site site = new Site();

    @ParameterizedTest
    @ValueSource(strings = {"rollback", "lockstep", "state", "offline"})
    void arenaPlays(String mode) {
        boolean offline = mode.equals("offline");
        String room = offline
                ? null
                : site.server().openRoom(Map.of("game", "arena", "sync", mode, "bots", 2, "private", true));
        Tab tab = site.tab().play(offline ? "?game=arena&offline" : "?net=rtt:100,loss:2&room=" + room);
        JsonNode start = tab.status();
        assertThat(start.get("sync").asText()).isEqualTo(mode);

        tab.page.keyboard().down(start.at("/me/x").asDouble() > 0 ? "ArrowLeft" : "ArrowRight");
        tab.page.keyboard().down("Space");
        tab.waitUntil(
                "the ship to fly",
                now -> now.hasNonNull("me")
                        && Math.abs(now.at("/me/x").asDouble()
                                        - start.at("/me/x").asDouble())
                                > 2);
        JsonNode end = tab.waitForTicks(240);

        assertThat(end.get("entities").asInt()).isGreaterThan(300);
        assertThat(end.get("desyncs").asInt()).isZero();
        assertThat(end.get("checksums").isEmpty()).isEqualTo(mode.equals("state"));
        if (mode.equals("lockstep")) {
            assertThat(end.get("rollbacks").asInt()).isZero();
        }
        if (!offline) {
            assertThat(new Checksums().add(site.server().inspect(room)).byTick.entrySet())
                    .containsAll(new Checksums().add(end).byTick.entrySet());
        }
    }

    @Test
    void aLockstepRoomNamesTheSeatThatItWaitsFor() {
        String room = site.server().openRoom(Map.of("game", "arena", "sync", "lockstep", "bots", 0, "private", true));
        Tab waiter = site.tab().with("""
                addEventListener('DOMContentLoaded', () => {
                  window.told = [];
                  const strip = document.getElementById('strip');
                  new MutationObserver(() => told.push(strip.textContent)).observe(strip, {childList: true});
                });""").play("?room=" + room);
        Tab slow = site.tab().play("?name=Slow&room=" + room);
        slow.waitForTicks(180);

        slow.eval("{ const until = performance.now() + 2000; while (performance.now() < until); true }");

        waiter.waitUntil("told.some(words => /Waiting for .Slow/.test(words))");
        waiter.waitForTicks(60);
        waiter.waitUntil("document.getElementById('strip').hidden");
    }
}
