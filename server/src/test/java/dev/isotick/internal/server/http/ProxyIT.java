package dev.isotick.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.config.Network;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProxyIT {
    private static final String[] FORWARDED = {
        "X-Forwarded-Proto", "https", "X-Forwarded-Host", "play.example", "X-Forwarded-For", "192.0.2.1"
    };

    @Test
    void aTrustedProxyNamesThePlayerAndTheAddressThatTheyOpened() {
        try (TestNode server =
                new TestNode(Map.of("trusted-proxy", "127.0.0.0/8", "max-joins-per-minute", "1"), new Dots())) {
            assertThat(join(server, FORWARDED).ok().get("url").asText()).startsWith("wss://play.example/ws/");

            join(server, "X-Forwarded-For", "192.0.2.2").ok();
            join(server, "X-Forwarded-For", "192.0.2.3, 192.0.2.1").isRefusal(429, "too-many-joins", "network");
        }
    }

    @Test
    void anyoneElsesHeadersAreIgnored() {
        try (TestNode server =
                new TestNode(Map.of("trusted-proxy", "10.0.0.0/8", "max-joins-per-minute", "1"), new Dots())) {
            assertThat(join(server, FORWARDED).ok().get("url").asText()).startsWith("ws://127.0.0.1:");

            join(server, "X-Forwarded-For", "192.0.2.2").isRefusal(429, "too-many-joins", "network");
        }
    }

    /** Nothing here connects: the addresses are only text. */
    @ParameterizedTest
    @CsvSource({
        "192.0.2.9 192.0.2.1 10.0.0.2, 192.0.2.1",
        "192.0.2.1:4711,               192.0.2.1",
        "[2001:db8::1]:4711,           2001:db8::1",
        "192.0.2.9 unknown,            10.0.0.1",
        "localhost,                    10.0.0.1",
        "192.0.2.256,                  10.0.0.1",
        "192.0.2.9 10.128.0.0,         10.128.0.0"
    })
    void thePlayerIsTheLastHopThatIsNoProxy(String hops, String player) {
        Proxies proxies = new Proxies(Config.of("trusted-proxy", "10.0.0.0/9"));

        assertThat(proxies.client(Network.literal("10.0.0.1").orElseThrow(), List.of(hops.split(" ", -1))))
                .isEqualTo(Network.literal(player).orElseThrow());
    }

    @Test
    void aProxyMayLeaveThePathsPrefixOnOrTakeItOff() {
        try (TestNode server = new TestNode(Map.of("public-url", "https://play.example/fun/games"), new Dots())) {
            String page = server.get("/fun/games/?game=dots").text();
            String script = page.replaceFirst("(?s).*src=\"([^\"]*)\".*", "$1");

            assertThat(page).isEqualTo(server.get("/?game=dots").text());
            assertThat(server.get("/fun/games/" + script).text()).contains("main");
            assertThat(server.post("/fun/games/api/join", "{'game':'dots'}")
                            .ok()
                            .get("url")
                            .asText())
                    .startsWith("wss://play.example/fun/games/ws/");
            assertThat(server.get("/fun/games?room=a").header("Location")).isEqualTo("./games/?room=a");
            server.get("/fun/games/fun/games/").isRefusal(404, "not-found", "nothing");
            server.get("/fun/gamesapi/games").isRefusal(404, "not-found", "nothing");
        }
    }

    @Test
    void aPageMayConnectOnlyToItsServerAndBeFramedOnlyByItsFriends() {
        try (TestNode server = new TestNode(Map.of("public-url", "https://play.example/fun"), new Dots())) {
            for (String page : List.of("/", "/?game=dots", "/?room=gone")) {
                assertThat(server.get(page).header("Content-Security-Policy"))
                        .contains("default-src 'none'", "script-src 'self';", "connect-src 'self' wss://play.example")
                        .endsWith("frame-ancestors 'self' https://friend.example https://play.example")
                        .doesNotContain("unsafe", "wss: ");
            }
        }
    }

    private static TestNode.Reply join(TestNode server, String... headers) {
        return server.post("/api/join", "{'game':'dots'}", headers);
    }

    @Test
    void socketsGoToTheNodesOwnAddressWhichTakesThePublicAddresssPages() {
        Map<String, String> flags =
                Map.of("public-url", "https://play.example/fun", "node-url", "https://one.example/n1");
        try (TestNode server = new TestNode(flags, new Dots())) {
            JsonNode seat = server.post("/api/join", "{'game':'dots'}", "Origin", "https://play.example")
                    .ok();
            String room = seat.get("room").asText();

            assertThat(seat.get("url").asText()).isEqualTo("wss://one.example/n1/ws/" + room);
            assertThat(seat.get("invite").asText()).isEqualTo("https://play.example/fun/?room=" + room);
            assertThat(server.get("/").header("Content-Security-Policy"))
                    .contains("connect-src 'self' ws: wss: https:;");
        }
    }
}
