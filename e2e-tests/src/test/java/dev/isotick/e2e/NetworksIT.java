package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What phones and proxies do to a player's connections. */
@Tag("timed")
class NetworksIT {
    private static TcpProxy proxy;
    private static UdpForwarder udp;
    private static Jar server;

    @RegisterExtension
    final Site site = new Site();

    @BeforeAll
    static void serveBehindProxies() throws IOException {
        proxy = new TcpProxy();
        udp = new UdpForwarder();
        server = Jar.serve(udp.flags());
        proxy.serverPort = URI.create(server.url()).getPort();
    }

    @AfterAll
    static void stop() throws IOException {
        proxy.close();
        udp.close();
        server.close();
    }

    @BeforeEach
    void mendTheNetwork() {
        proxy.rttMs = 0;
        proxy.refusesWebSockets = false;
    }

    @Test
    void whenEveryOpenConnectionGoesSilentATabFromTheLobbyIsBackInItsSeatWithinSevenSeconds() {
        Tab tab = tcpOnly().open("");
        tab.page.click(".play[href='?game=bluff']");
        JsonNode before = tab.waitUntil("a match", Tab::isPlaying);
        tab.eval("new Promise(done => setTimeout(done, 3000))");

        proxy.silence();
        long startNanos = System.nanoTime();
        JsonNode after = tab.waitUntil("a resume", now -> now.get("reconnects").asInt() == 1);

        assertThat(Duration.ofNanos(System.nanoTime() - startNanos)).isLessThan(Duration.ofSeconds(7));
        assertThat(after.get("seat")).isEqualTo(before.get("seat"));
        assertThat(tab.page.textContent("#feed")).contains("You are back").doesNotContain("afresh");
    }

    @Test
    void atARoundTripOfTwoSecondsItResumesAfterACut() {
        Tab tab = tcpOnly().open("?game=bluff&private");
        tab.waitUntil("a match", Tab::isPlaying);
        proxy.rttMs = 2000;
        tab.waitUntil("a slow link", now -> now.get("rttMs").asInt() > 1500);

        proxy.silence();
        tab.waitUntil("a resume", now -> now.get("reconnects").asInt() == 1);

        assertThat(tab.page.textContent("#feed")).contains("You are back").doesNotContain("afresh");
    }

    @Test
    void theBrowsersNewsOfANetworkStartsAnAttemptAtOnce() {
        Tab tab = tcpOnly().open("?game=bluff&private");
        tab.waitUntil("a match", Tab::isPlaying);
        proxy.silence();
        tab.waitUntil("document.getElementById('strip').textContent.includes('Waiting')");

        JsonNode state = tab.eval("(dispatchEvent(new Event('online')), isotick.status().state)");

        assertThat(state.asText()).isEqualTo("reconnecting");
        tab.waitUntil("a resume", now -> now.get("reconnects").asInt() == 1);
    }

    @Test
    void aSourcePortThatChangesAgainAndAgainIsNotNoticed() {
        Tab tab = site.tab(server.url(), device -> device).play("?game=arena&private&transport=webtransport");
        String room = tab.status().get("room").asText();

        for (int change = 0; change < 6; change++) {
            udp.changeSourcePorts();
            boolean firing = change % 2 == 0;
            tab.page.dispatchEvent("body", firing ? "keydown" : "keyup", Map.of("code", "ArrowRight"));
            Patience.until(
                    () -> "input to arrive: " + server.inspect(room),
                    () -> server.inspect(room)
                                    .at("/seats/0/input")
                                    .valueStream()
                                    .anyMatch(lane -> lane.asInt() != 0)
                            == firing);
            tab.waitForTicks(30);
        }

        assertThat(tab.status().get("reconnects").asInt()).isZero();
    }

    @Test
    void aProxyThatRefusesWebSocketsIsNamedWithinFifteenSecondsAndOfflinePlayIsOffered() {
        proxy.refusesWebSockets = true;
        Tab tab = tcpOnly().open("?game=ledges&players=2");
        long startNanos = System.nanoTime();

        tab.waitUntil("it stops", now -> now.get("reason").asText().equals("socket-blocked"));

        assertThat(Duration.ofNanos(System.nanoTime() - startNanos)).isLessThan(Duration.ofSeconds(15));
        assertThat(tab.page.innerText("#notice")).contains("blocks WebSocket");
        tab.page.click("#notice-offline");
        JsonNode status = tab.waitUntilPlaying();
        assertThat(status.get("sync").asText()).isEqualTo("offline");
        assertThat(status.get("seats")).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource({"ledges, game.js", "ledges, cliffs.tmj", "marbles, view.js"})
    void aFileThatGetsOneBadGatewayIsFetchedAgain(String game, String file) {
        Tab tab = site.tab();
        tab.page.route(
                "**/" + file,
                route -> route.fulfill(new Route.FulfillOptions().setStatus(502)),
                new Page.RouteOptions().setTimes(1));

        tab.open("?offline&game=" + game).waitUntil("a match", Tab::isPlaying);

        assertThat(tab.page.isVisible("#notice")).isFalse();
    }

    @Test
    void aScriptThatNeverComesIsNamedAndCanBeAskedForAgain() {
        Tab tab = site.tab();
        tab.page.route("**/game.js", route -> route.fulfill(new Route.FulfillOptions().setStatus(502)));
        tab.open("?offline&game=bluff").page.waitForSelector("text=script could not be loaded");

        tab.page.unrouteAll();
        tab.page.click("#notice-stuck");

        tab.waitUntil("a match", Tab::isPlaying);
    }

    private Tab tcpOnly() {
        return site.tab(proxy.url(), device -> device).with("delete window.WebTransport;");
    }
}
