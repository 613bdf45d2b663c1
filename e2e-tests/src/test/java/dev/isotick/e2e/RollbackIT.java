package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.timeline.ChecksumLog;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("timed")
class RollbackIT {
    private static final String BAD_LINK = "&net=rtt:150,jitter:30,loss:5";
    private static final List<String> KEYS = List.of("ArrowUp", "ArrowLeft", "KeyS", "KeyD", "Space", "ShiftLeft");

    @RegisterExtension
    final Site site = new Site();

    @ParameterizedTest
    @CsvSource({"websocket, 1800", "webtransport, 600"})
    void threePlayersOnABadLinkAgreeWithTheHostOnEveryChecksum(String others, int ticks) {
        String room = site.room("arena", 2);
        List<Pilot> pilots = new ArrayList<>(List.of(new Pilot(room, 1, others), new Pilot(room, 2, "webtransport")));
        Checksums host = new Checksums();

        playUntil(pilots, room, host, pilots.get(0), 240);
        Pilot late = new Pilot(room, 3, others);
        pilots.add(late);
        // A tab that a starved machine made skip ahead needs longer to gather as many.
        pilots.forEach(each -> playUntil(pilots, room, host, each, ticks));

        assertThat(late.checksums.byTick.firstKey()).isGreaterThan(240);
        for (Pilot pilot : pilots) {
            JsonNode status = pilot.tab.status();
            assertThat(status.get("rollbacks").asInt()).isPositive();
            assertThat(status.get("desyncs").asInt()).isZero();
            assertThat(status.get("rttMs").asDouble()).isGreaterThan(100);
            assertThat(status.get("players").findValuesAsText("name")).contains("P1", "P2", "P3");
            assertThat(pilot.checksums.byTick).hasSizeGreaterThanOrEqualTo(ticks / ChecksumLog.EVERY_TICKS);
            assertThat(host.byTick).containsAllEntriesOf(pilot.checksums.byTick);
        }
    }

    @Test
    void aCorruptedTabIsDetectedAndRepairedAndTheOtherNoticesNothing() {
        String room = site.room("arena", 0);
        Tab victim = site.tab().play("?debug&room=" + room + BAD_LINK);
        Tab other = site.tab().play("?room=" + room + BAD_LINK);
        assertThat(other.eval("typeof isotick.corrupt").asText()).isEqualTo("undefined");
        assertThat(victim.waitForTicks(30).get("desyncs").asInt()).isZero();

        JsonNode damage = victim.eval("isotick.corrupt()");
        assertThat(damage.fieldNames()).toIterable().containsExactlyInAnyOrder("tick", "entity", "component", "field");
        int repairedBy = victim.waitUntil(
                        "a repair", status -> status.get("resyncs").asInt() > 0)
                .get("confirmedTick")
                .asInt();
        JsonNode repaired = victim.waitForTicks(120);
        JsonNode bystander = other.status();
        JsonNode inspected = site.server().inspect(room);

        Checksums host = new Checksums().add(inspected);
        assertThat(repaired.get("desyncs").asInt()).isEqualTo(1);
        assertThat(repaired.get("resyncs").asInt()).isEqualTo(1);
        assertThat(new Checksums().add(repaired).byTick.tailMap(repairedBy + 1))
                .hasSizeGreaterThanOrEqualTo(3)
                .allSatisfy((tick, hash) -> assertThat(host.byTick).containsEntry(tick, hash));
        assertThat(bystander.get("desyncs").asInt()).isZero();
        assertThat(bystander.get("resyncs").asInt()).isZero();
        assertThat(new Checksums()
                        .add(bystander)
                        .byTick
                        .tailMap(damage.get("tick").asInt()))
                .isNotEmpty()
                .allSatisfy((tick, hash) -> assertThat(host.byTick).containsEntry(tick, hash));
        assertThat(inspected.get("seats").findValuesAsText("desyncs")).containsExactly("1", "0");
    }

    @Test
    void aKeyMovesTheOwnShipWithinTwoTicksAtA300MsRoundTrip() {
        Tab tab = site.tab().withHandClock().play("?net=rtt:300&room=" + site.room("arena", 0));
        assertThat(tab.waitForTicks(60).get("rttMs").asDouble()).isGreaterThan(280);

        JsonNode travel = tab.byHand("""
                const before = hand.travel(2);
                hand.key('keydown', 'ArrowRight');
                return {before, after: hand.travel(2)};""");

        assertThat(travel.get("before").asDouble()).isZero();
        assertThat(travel.get("after").asDouble()).isPositive();
    }

    @Test
    void aBacklogOfPacketsDoesNotCostARollbackEach() {
        Tab tab = site.tab().with("""
                window.WebSocket = class extends WebSocket {
                  constructor(url) {
                    super(url);
                    window.socket = this;
                    this.addEventListener('message', event => {
                      if (window.held) {
                        held.push(event.data);
                        event.stopImmediatePropagation();
                        if (held.length === 30) window.onBacklog(held);
                      }
                    });
                  }
                };""");
        tab.play("?transport=websocket&room=" + site.room("arena", 5)).waitForTicks(60);

        JsonNode rollbacks = tab.eval("""
                new Promise(resolve => {
                  window.held = [];
                  window.onBacklog = packets => {
                    window.held = null;
                    const before = isotick.status().rollbacks;
                    packets.forEach(data => socket.dispatchEvent(new MessageEvent('message', {data})));
                    resolve(isotick.status().rollbacks - before);
                  };
                  socket.addEventListener('close', () => resolve('closed'));
                })""");

        assertThat(rollbacks.toString()).isIn("0", "1");
        assertThat(tab.waitForTicks(120).get("desyncs").asInt()).isZero();
    }

    /** Plays until one pilot has checksums that span some ticks. */
    private void playUntil(List<Pilot> pilots, String room, Checksums host, Pilot counted, int ticks) {
        while (counted.checksums.byTick.size() <= ticks / ChecksumLog.EVERY_TICKS) {
            counted.tab.waitForTicks(10);
            pilots.forEach(Pilot::act);
            host.add(site.server().inspect(room));
        }
    }

    /** A player who works the keys at random. */
    private final class Pilot {
        final Tab tab;
        final Checksums checksums = new Checksums();
        private final SplittableRandom random;
        private final Set<String> held = new HashSet<>();

        Pilot(String room, int number, String transport) {
            tab = site.tab().play("?name=P" + number + "&transport=" + transport + "&room=" + room + BAD_LINK);
            assertThat(tab.status().get("transport").asText()).isEqualTo(transport);
            random = new SplittableRandom(number);
        }

        void act() {
            String key = KEYS.get(random.nextInt(KEYS.size()));
            if (held.remove(key)) {
                tab.page.keyboard().up(key);
            } else {
                held.add(key);
                tab.page.keyboard().down(key);
            }
            checksums.add(
                    tab.waitUntil("play", status -> status.get("state").asText().equals("playing")));
        }
    }
}
