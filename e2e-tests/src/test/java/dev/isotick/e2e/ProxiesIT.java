package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays through nginx and Caddy, with the files that the manual gives. Only their addresses and paths are changed. */
class ProxiesIT {
    private static final String THROW_ON_VIOLATION =
            "addEventListener('securitypolicyviolation', e => { throw new Error('blocked ' + e.blockedURI); })";

    @RegisterExtension
    final Site site = new Site();

    @TempDir
    Path folder;

    @SuppressWarnings("try") // The proxy only has to be running.
    @ParameterizedTest
    @CsvSource({"nginx, https, /", "nginx, http, /play/", "caddy, https, /"})
    void twoTabsMeetByAnInviteAndAgree(String proxy, String scheme, String path) throws Exception {
        int port = Program.freePort();
        String url = scheme + "://127.0.0.1:" + port + path;
        try (Jar server = Jar.serve("--public-url", url, "--trusted-proxy", "127.0.0.1");
                Program front = proxy.equals("caddy")
                        ? startCaddy(port, URI.create(server.url()).getPort())
                        : startNginx(
                                scheme, port, path, URI.create(server.url()).getPort())) {

            Tab host = tab(url).open(url);
            host.page.click(".game:has(.play[href='?game=arena']) button");
            String invite = host.page.inputValue(".invitation input");
            host.page.click("text=Enter the room");
            String room = host.waitUntilPlaying().get("room").asText();
            Tab friend = tab(url).play(invite + "&name=Grace&transport=websocket");
            int seat = friend.status().get("seat").asInt();

            friend.page.reload();
            friend.waitUntilPlaying();
            JsonNode status = friend.waitForTicks(90);

            assertThat(invite).isEqualTo(url + "?room=" + room);
            assertThat(status.get("seat").asInt()).isEqualTo(seat);
            assertThat(status.get("transport").asText()).isEqualTo("websocket");
            Patience.until(() -> "a tick that the tab and the host both report", () -> {
                Checksums inTab = new Checksums().add(friend.status());
                Set<Integer> ticks = Set.copyOf(inTab.byTick.keySet());
                JsonNode onHost = server.inspect(room);
                // This fails if they differ on any tick.
                inTab.add(onHost);
                return ticks.stream().anyMatch(tick -> onHost.get("checksums").has(tick.toString()));
            });
            host.waitUntil(
                    "Grace", now -> now.get("players").findValuesAsText("name").contains("Grace"));

            String token = friend.eval("Object.entries(sessionStorage).find(([key]) => key.includes('token'))[1]")
                    .asText();
            if (proxy.equals("nginx")) {
                assertThat(Files.readString(folder.resolve("access.log")))
                        .contains(path + "ws/" + room)
                        .doesNotContain(token);
            }
            assertThat(server.out() + server.err()).doesNotContain(token, Jar.TOKEN, "X-Forwarded-For");
        }
    }

    private Tab tab(String url) {
        return site.tab(url, options -> options.setIgnoreHTTPSErrors(true)).with(THROW_ON_VIOLATION);
    }

    /** For an address, Caddy is its own authority. The options keep it from the machine's ports and trust store. */
    private Program startCaddy(int port, int serverPort) throws IOException {
        String block =
                Manual.swap(Manual.block("hosting/server.md", "caddyfile"), "play.example.org", "127.0.0.1:" + port);
        Path config = Files.writeString(
                folder.resolve("Caddyfile"),
                """
        {
            admin off
            default_bind 127.0.0.1
            auto_https disable_redirects
            skip_install_trust
        }
        """ + Manual.swap(block, "127.0.0.1:3000\n", "127.0.0.1:" + serverPort + "\n"));
        Program caddy = new Program(folder, Map.of(), "caddy", "run", "--config", config.toString());
        try {
            caddy.await("its certificate", () -> caddy.printed().contains("certificate obtained successfully"));
        } catch (AssertionError e) {
            caddy.close();
            throw e;
        }
        return caddy;
    }

    private Program startNginx(String scheme, int port, String path, int serverPort) throws Exception {
        String listen = "listen 127.0.0.1:" + port + (scheme.equals("https") ? " ssl;" : ";");
        String block = Manual.swap(Manual.block("hosting/server.md", "nginx"), "listen 443 ssl;", listen);
        block = Manual.swap(block, "/etc/letsencrypt/live/play.example.org", folder.toString());
        block = Manual.swap(block, "location / ", "location " + path + " ");
        block = Manual.swap(block, "127.0.0.1:3000", "127.0.0.1:" + serverPort);
        Certificates.write(folder);
        return Nginx.start(folder, block);
    }

    /** As a Discord Activity is served: the server knows nothing of the address, and the page may connect to no other. */
    @SuppressWarnings("try") // The proxy only has to be running.
    @Test
    void aPagePlaysBehindAnotherSitesProxyAndPathThatPassOnlyWebSocket() throws Exception {
        String origin = "http://127.0.0.1:" + Program.freePort();
        try (Jar server = Jar.serve("--allow-origin", origin);
                Program nginx =
                        Nginx.start(folder, """
server {
  listen %s;
  location /.proxy/game/ {
    proxy_pass %s;
    proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection upgrade;
    add_header Content-Security-Policy "connect-src 'self'";
  }
}""".formatted(origin.substring("http://".length()), server.url()))) {
            Tab tab = site.tab(origin + "/.proxy/game/", device -> device);
            List<String> sockets = new ArrayList<>();
            tab.page.onWebSocket(socket -> sockets.add(socket.url()));
            String room =
                    tab.play("?game=arena&frame_id=7").status().get("room").asText();
            tab.page.reload();

            assertThat(tab.waitUntilPlaying().get("transport").asText()).isEqualTo("websocket");
            assertThat(sockets).containsOnly(origin.replace("http", "ws") + "/.proxy/game/ws/" + room);
            assertThat(tab.page.url()).contains("frame_id=7");
        }
    }
}
