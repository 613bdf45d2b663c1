package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.transport.Transport;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Which transport a tab ends up on, when UDP is lossy, blocked or cut. */
@Tag("timed")
class TransportsIT {
    /**
     * Notes each dial, and whether it came in the same task as the one before. While {@code patient} is set, a WebSocket
     * is not told that it has opened, so that a working UDP path wins the page's race however slow the machine is.
     */
    private static final String WATCH = """
            window.dials = [];
            window.patient ??= %s;
            let sameTask = false;
            for (const kind of ['WebSocket', 'WebTransport']) {
              window[kind] = class extends window[kind] {
                constructor(...given) {
                  super(...given);
                  if (kind === 'WebSocket') this.addEventListener('open', event => patient && event.stopImmediatePropagation());
                  dials.push(sameTask ? kind + ' at once' : kind);
                  sameTask = true;
                  queueMicrotask(() => sameTask = false);
                }
              };
            }
            """;

    private static UdpForwarder udp;
    private static Jar server;

    @RegisterExtension
    final Site site = new Site();

    @BeforeAll
    static void serveBehindAForwarder() throws IOException {
        udp = new UdpForwarder();
        server = Jar.serve(udp.flags());
    }

    @AfterAll
    static void stop() throws IOException {
        udp.close();
        server.close();
    }

    @BeforeEach
    void mendTheNetwork() {
        udp.lossPercent = 0;
        udp.dropped.set(0);
    }

    @Test
    void aFrontierJoinCompletesAtTenPercentLoss() {
        JsonNode status = joinAtTenPercentLoss(room("frontier"));

        assertThat(status.get("sync").asText()).isEqualTo("state");
        assertThat(status.get("entities").asInt()).isGreaterThan(10);
    }

    /** Frontier sends a newcomer only what is near, which is little. Skirmish sends its whole world. */
    @Test
    void aSnapshotOfManyDatagramsArrivesAtTenPercentLoss() {
        String room = server.openRoom(Map.of("game", "skirmish", "private", true));

        JsonNode status = joinAtTenPercentLoss(room);

        assertThat(status.get("bytesIn").asInt()).isGreaterThan(20 * Transport.MAX_PACKET_BYTES);
    }

    @Test
    void withUdpBlockedATabFallsBackThenSkipsTheWaitThenReturnsWhenItIsOpen() {
        udp.lossPercent = 100;
        String room = room("arena");

        Tab tab = tab(false).play("?room=" + room);
        assertThat(tab.status().get("transport").asText()).isEqualTo("websocket");
        assertThat(tab.eval("dials.join()").asText())
                .startsWith("WebTransport,WebSocket")
                .doesNotStartWith("WebTransport,WebSocket at once");
        assertAgreesWithTheHost(tab, room);
        assertThat(udp.dropped).hasPositiveValue();

        udp.lossPercent = 0;
        tab.page.reload();
        tab.waitUntilPlaying();
        assertThat(tab.eval("dials.join()").asText()).startsWith("WebTransport,WebSocket at once");

        tab.waitUntil("sessionStorage['isotick.udp-blocked'] === 'false'");
        tab.with("window.patient = true").page.reload();
        JsonNode status = tab.waitUntilPlaying();
        assertThat(status.get("transport").asText()).isEqualTo("webtransport");
        assertThat(status.get("seat").asInt()).isZero();
    }

    @Test
    void withUdpCutMidMatchThePlayerGoesOnOverWebSocketInTheSameSeat() {
        String room = room("arena");
        tab(false).play("?transport=websocket&name=First&room=" + room);
        Tab tab = tab(true).play("?name=Ada&room=" + room);
        tab.page.keyboard().press("Backquote");
        tab.waitUntil("document.getElementById('overlay-title').textContent.includes('webtransport')");

        tab.eval("window.patient = false");
        udp.lossPercent = 100;

        JsonNode status = tab.waitUntil("a resume", now -> now.get("reconnects").asInt() > 0);
        assertThat(status.get("transport").asText()).isEqualTo("websocket");
        assertThat(status.get("seat").asInt()).isEqualTo(1);
        assertThat(status.get("players").findValuesAsText("name")).containsExactly("First", "Ada");
        tab.waitUntil("document.getElementById('overlay-title').textContent.includes('websocket')");
        assertAgreesWithTheHost(tab, room);
    }

    @Test
    void aBrowserWithoutWebTransportFallsBackUnlessTheAddressInsists() {
        Tab tab = site.tab().with("delete window.WebTransport;");

        assertThat(tab.play("?room=" + site.room("arena", 0))
                        .status()
                        .get("transport")
                        .asText())
                .isEqualTo("websocket");

        tab.open("?transport=webtransport&room=" + site.room("arena", 0))
                .waitUntil("a refusal", now -> now.get("reason").asText().equals("no-webtransport"));
        assertThat(tab.page.innerText("#notice")).contains("has no WebTransport");
    }

    @Test
    void botsPlayOverWebTransportAndFreeTheirSeats() throws IOException {
        String room = room("arena");
        try (Jar bots = Jar.start(
                Map.of(),
                "bots",
                "--url",
                server.url(),
                "--room",
                room,
                "--count",
                "2",
                "--seconds",
                "2",
                "--transport",
                "webtransport")) {
            assertThat(bots.exitCode()).as(bots.out() + bots.err()).isZero();
            assertThat(Jar.parse(bots.out()).at("/transports/webtransport").asInt())
                    .isEqualTo(2);
        }
        Patience.until(
                () -> "their goodbyes", () -> server.inspect(room).get("seats").isEmpty());
    }

    @Test
    void botsWhoseServerDiesCountAsDropped() throws IOException {
        try (Jar doomed = Jar.serve()) {
            String room = doomed.openRoom(Map.of("game", "arena", "bots", 0));
            try (Jar bots = Jar.start(
                    Map.of(),
                    "bots",
                    "--url",
                    doomed.url(),
                    "--room",
                    room,
                    "--count",
                    "1",
                    "--seconds",
                    "8",
                    "--transport",
                    "websocket")) {
                Patience.until(
                        () -> "its seat",
                        () -> !doomed.inspect(room).get("seats").isEmpty());
                ProcessHandle.of(doomed.pid()).orElseThrow().destroyForcibly();

                assertThat(bots.exitCode()).isEqualTo(1);
                assertThat(Jar.parse(bots.out()).get("dropped").asInt()).isEqualTo(1);
            }
        }
    }

    /** Returns the first status in the match, once the tab has gone on to play through some losses. */
    private JsonNode joinAtTenPercentLoss(String room) {
        udp.lossPercent = 10;
        Tab tab = tab(false).open("?transport=webtransport&room=" + room);
        JsonNode first = tab.waitUntil(
                "a match",
                now -> now.get("state").asText().equals("playing")
                        && now.get("entities").asInt() > 10);
        JsonNode later = tab.waitForTicks(60);
        Patience.until(() -> "some losses", () -> udp.dropped.get() > 10);
        assertThat(later.get("transport").asText()).isEqualTo("webtransport");
        assertThat(later.get("desyncs").asInt()).isZero();
        return first;
    }

    private Tab tab(boolean patient) {
        return site.tab(server.url(), options -> options).with(WATCH.formatted(patient));
    }

    private static String room(String game) {
        return server.openRoom(Map.of("game", game, "bots", 0, "private", true));
    }

    private static void assertAgreesWithTheHost(Tab tab, String room) {
        JsonNode status = tab.waitForTicks(90);
        assertThat(status.get("desyncs").asInt()).isZero();
        Checksums mine = new Checksums().add(status);
        assertThat(new Checksums().add(server.inspect(room)).byTick).contains(mine.byTick.lastEntry());
    }
}
