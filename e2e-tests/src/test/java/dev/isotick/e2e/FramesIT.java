package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Frame;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A page in another site's frame: a sandbox, or a portal that wants to know what the game is doing. */
class FramesIT {
    @RegisterExtension
    final Site site = new Site();

    /** Field case D6. */
    @Test
    void chatIsSentFromAFrameThatAllowsNoForms() throws IOException {
        try (WebHost host = new WebHost();
                Jar server = Jar.serve("--allow-origin", host.origin("127.0.0.1"))) {
            Frame game = framed(host, server.url() + "?game=bluff", "allow-scripts allow-same-origin", "en");
            game.waitForSelector("body[data-state=playing]");
            game.click("#chat");
            game.fill("#chat-box", "hello");
            game.press("#chat-box", "Enter");

            assertThat(game.innerText("#feed .words")).isEqualTo("hello");
        }
    }

    /** Field case D6. */
    @Test
    void aFrameWithNoOriginIsToldWhatWouldHelp() throws IOException, InterruptedException {
        try (WebHost host = new WebHost();
                Jar server = Jar.serve("--allow-origin", host.origin("127.0.0.1"))) {
            Frame game = framed(host, server.url() + "?game=bluff", "allow-scripts", "en");

            game.waitForSelector("#notice-words:text('add allow-same-origin to the frame')");
            HttpRequest join = HttpRequest.newBuilder(URI.create(server.url() + "api/join"))
                    .header("Origin", "null")
                    .POST(HttpRequest.BodyPublishers.ofString("{}"))
                    .build();
            assertThat(HttpClient.newHttpClient()
                            .send(join, HttpResponse.BodyHandlers.ofString())
                            .body())
                    .contains("allow-same-origin")
                    .doesNotContain("--allow-origin");
        }
    }

    @Test
    void anExportedPageSpeaksThePlayersLanguageAndTellsItsHostOfLoadingAndPlay() throws IOException {
        try (WebHost host = new WebHost();
                Jar server = Jar.serve("--allow-origin", host.origin("127.0.0.1"))) {
            host.upload("/game/", "scrum", "--server", server.url());
            Frame game = framed(host, "game/index.html", "allow-scripts allow-same-origin", "es");
            Tab portal = new Tab(game.page());
            game.waitForSelector("#title >> text=Con amigos");
            portal.waitUntil("told.join() === 'game-loaded'");
            assertThat(game.getAttribute("#mute", "aria-label")).isEqualTo("Silenciar");

            game.click("#title .primary");
            portal.waitUntil("told.join() === 'game-loaded,play-started'");
            server.post("admin/api/rooms/" + game.evaluate("isotick.status().room") + "/close", Map.of());
            portal.waitUntil("told.join() === 'game-loaded,play-started,play-stopped'");

            game.click("#notice >> text=Salir");
            game.waitForSelector("#title >> text=Con amigos");
        }
    }

    private Frame framed(WebHost host, String address, String sandbox, String language) {
        host.put(
                "/portal.html",
                "<script>told = []; onmessage = event => told.push(event.data.type)</script><iframe width=380 height=480 sandbox='"
                        + sandbox + "' src='" + address + "'></iframe>");
        return site.tab(device -> device.setViewportSize(400, 500).setLocale(language))
                .open(host.origin("127.0.0.1") + "/portal.html")
                .page
                .waitForSelector("iframe")
                .contentFrame();
    }
}
