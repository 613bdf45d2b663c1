package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.options.Cookie;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The exported zip in a frame, on a site that is neither the frame's origin nor the server's. */
class ElsewhereIT {
    private static final String FOLDER = "/html/1234/";

    @RegisterExtension
    final Site site = new Site();

    private WebHost host;

    @BeforeEach
    void start() throws IOException {
        host = new WebHost();
    }

    @AfterEach
    void stop() {
        host.close();
    }

    @Test
    void itJoinsFromAnAllowedOriginOverEitherTransportAndFromAnotherSaysWhyNot() throws IOException {
        String allowed = host.origin("127.0.0.1");
        try (Jar server = Jar.serve("--allow-origin", allowed, "--invite-url", allowed + FOLDER + "index.html")) {
            host.upload(FOLDER, "ledges", "--server", server.url());
            Frame ada = embed("127.0.0.1", "?private&transport=webtransport");
            JsonNode status = awaitState(ada, "playing");
            assertThat(status.get("transport").asText()).isEqualTo("webtransport");
            ada.click("#invite");
            assertThat(ada.inputValue("#invite-link"))
                    .isEqualTo(allowed + FOLDER + "index.html?room="
                            + status.get("room").asText());
            assertThat(ada.isVisible("#leave"))
                    .as("the way to a lobby that it lacks")
                    .isFalse();

            Frame bo = embed("127.0.0.1", "?transport=websocket");
            assertThat(awaitState(bo, "playing").get("transport").asText()).isEqualTo("websocket");
            bo.click("#invite");
            bo.fill("#code-box", ada.innerText("#invite-code"));
            bo.press("#code-box", "Enter");
            bo.waitForURL(url -> url.endsWith("room=" + status.get("room").asText()));
            assertThat(awaitState(bo, "playing").get("room")).isEqualTo(status.get("room"));
            bo.page().close();
            ada.page().close();

            Frame stranger = embed("localhost", "");
            assertThat(awaitState(stranger, "closed").get("reason").asText()).isEqualTo("origin-not-allowed");
            assertThat(stranger.innerText("#notice"))
                    .contains("--allow-origin " + host.origin("localhost"), "Play offline");
        }
    }

    @Test
    void withNoServerItPlaysOfflineAndAsksNobodyElseForAnything() throws IOException {
        host.upload(FOLDER, "ledges");
        Tab tab = site.tab();
        List<String> asked = new ArrayList<>();
        tab.page.onRequest(request -> asked.add(request.url()));
        tab.page.onWebSocket(socket -> asked.add(socket.url()));

        tab.play(host.origin("127.0.0.1") + FOLDER + "index.html");

        assertThat(tab.waitForTicks(30).get("sync").asText()).isEqualTo("offline");
        // An image is decoded from a blob of what was downloaded, which is in the page's own memory.
        assertThat(asked)
                .filteredOn(url -> !url.startsWith("blob:"))
                .isNotEmpty()
                .allMatch(url -> url.startsWith(host.origin("127.0.0.1") + FOLDER));
    }

    @Test
    void aCredentialAfterTheHashGoesToTheJoinAndLeavesTheAddressAndNoLinkCanNameAnotherServer() {
        Tab tab = site.tab();
        List<String> joins = new ArrayList<>();
        tab.page.onRequest(request -> joins.add(request.url() + " " + request.postData()));

        tab.play("?game=ledges&private&server=" + host.origin("127.0.0.1") + "#credential=open-sesame");

        assertThat(joins)
                .filteredOn(join -> join.contains("\"credential\":\"open-sesame\""))
                .singleElement()
                .asString()
                .startsWith(site.server().url() + "api/join ");
        assertThat(tab.page.url()).doesNotContain("sesame");
    }

    @Test
    void behindACacheThatKeepsEveryFileForEverOneReloadRunsANewExport() throws IOException {
        host.upload(FOLDER, "arena");
        Tab tab = site.tab().play(host.origin("127.0.0.1") + FOLDER + "index.html");

        host.upload(FOLDER, "ledges");
        tab.page.reload();

        tab.waitUntilPlaying();
        assertThat(tab.eval("performance.getEntries().some(file => file.name.endsWith('cliffs.tmj'))")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void itSendsItsCookiesToAServerThatAllowsItsOrigin() throws IOException {
        try (Jar server = Jar.serve("--allow-origin", host.origin("127.0.0.1"))) {
            host.upload(FOLDER, "bluff", "--server", server.url());
            Tab tab = site.tab();
            tab.page.context().addCookies(List.of(new Cookie("session", "ada").setUrl(server.url())));

            Request join = tab.page
                    .waitForResponse("**/api/join", () -> tab.open(host.origin("127.0.0.1") + FOLDER + "index.html"))
                    .request();

            assertThat(join.headerValue("cookie")).isEqualTo("session=ada");
            tab.waitUntil("a match", Tab::isPlaying);
        }
    }
    /** Opens a page of one of the host's origins, with the game in a frame of the other. */
    private Frame embed(String frameHost, String query) {
        host.put(
                "/store.html",
                "<iframe name=game width=380 height=280 src='" + host.origin(frameHost) + FOLDER + "index.html" + query
                        + "'></iframe>");
        return site.tab()
                .open(host.origin(frameHost.equals("localhost") ? "127.0.0.1" : "localhost") + "/store.html")
                .page
                .frame("game");
    }

    private static JsonNode awaitState(Frame frame, String state) {
        JsonNode[] status = new JsonNode[1];
        Patience.until(() -> state + "; the status is " + status[0], () -> {
            status[0] = Jar.parse((String) frame.evaluate("JSON.stringify(window.isotick ? isotick.status() : {})"));
            return status[0].path("state").asText().equals(state);
        });
        return status[0];
    }
}
