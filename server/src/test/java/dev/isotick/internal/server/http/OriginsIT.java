package dev.isotick.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpRequest;
import java.net.http.WebSocketHandshakeException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OriginsIT {
    private final TestNode server = new TestNode(new Dots());

    @AfterEach
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://other.example", "null", "http://127.0.0.1:1", "https://friend.example.org"})
    void anotherSiteCanNeitherPostNorOpenASocket(String origin) {
        server.post("/api/rooms", "{'game':'dots'}", "Origin", origin)
                .isRefusal(403, "origin-not-allowed", origin.equals("null") ? "allow-same-origin" : "--allow-origin");
        assertThat(server.get("/api/rooms").ok()).isEmpty();

        String url = server.book(server.openRoom("dots"), "Ada").get("url").asText();
        assertThatThrownBy(() -> new Wire(server.http, url, "Origin", origin))
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        refused ->
                                assertThat(refused.getResponse().statusCode()).isEqualTo(403));
    }

    @Test
    void itsOwnPagesAndAnAllowedSiteCanDoBoth() {
        for (String origin : List.of("http://127.0.0.1:" + server.node.port(), TestNode.FRIENDLY_ORIGIN)) {
            JsonNode seat = server.post("/api/join", "{'game':'dots'}", "Origin", origin)
                    .ok();
            Wire wire = new Wire(server.http, seat.get("url").asText(), "Origin", origin);
            server.client(seat, wire, seat.get("ticket").asText());
            int expected = origin.equals(TestNode.FRIENDLY_ORIGIN) ? 2 : 1;
            server.await(
                    "a seat for " + origin,
                    () -> server.namesIn(seat.get("room").asText()).size() == expected);
        }
    }

    @Test
    void anAllowedSitePassesThePreflight() {
        TestNode.Reply reply = server.send(
                "OPTIONS", "/api/join", HttpRequest.BodyPublishers.noBody(), "Origin", TestNode.FRIENDLY_ORIGIN);

        assertThat(reply.status()).isEqualTo(204);
        assertThat(reply.header("Access-Control-Allow-Origin")).isEqualTo(TestNode.FRIENDLY_ORIGIN);
        assertThat(reply.header("Access-Control-Allow-Headers")).isEqualTo("Content-Type, Authorization");
    }

    @Test
    void aSiteThatIsNotAllowedCanReadWhyAndNothingElse() {
        String other = "https://other.example";
        assertThat(server.send("OPTIONS", "/api/join", HttpRequest.BodyPublishers.noBody(), "Origin", other)
                        .status())
                .isEqualTo(204);
        for (String route : List.of("/", "/api/games", "/healthz", "/api/codes/00000", "/nothing")) {
            TestNode.Reply reply = server.get(route, "Origin", other);
            reply.isRefusal(403, "origin-not-allowed", "--allow-origin " + other);
            assertThat(reply.header("Access-Control-Allow-Origin")).isEqualTo(other);
        }
    }
}
