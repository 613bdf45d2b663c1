package dev.isotick.internal.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.session.Client;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each limit, as a player meets it. {@code ClientLimitsTest} has how the rates fill up again. */
class LimitsIT {
    private static final String DOTS = "{'game':'dots'}";

    private TestNode server;

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void roomsOfBothKindsCountTowardsTheLimitAndAnOpenOneStillTakesPlayers() {
        serve("max-rooms", "2");
        String room = server.openRoom("dots");
        server.openRoom("relay");

        server.post("/api/rooms", DOTS).isRefusal(503, "too-many-rooms", "no space");
        server.post("/api/rooms", "{'game':'relay'}").isRefusal(503, "too-many-rooms", "no space");
        assertThat(server.post("/api/join", DOTS).ok().get("room").asText()).isEqualTo(room);
    }

    @Test
    void anAddressThatIsOutOfRoomsJoinsAndRequestsCanStillResumeAndPlay() throws Exception {
        serve("max-new-rooms-per-minute", "1", "max-joins-per-minute", "1", "max-requests-per-second", "1");
        String room = server.openRoom("dots");
        TestNode.Reply refused = server.post("/api/rooms", DOTS);
        JsonNode seat = server.book(room, "Ada");

        refused.isRefusal(429, "too-many-new-rooms", "Try again in " + refused.header("Retry-After") + " s");
        server.post("/api/join", DOTS).isRefusal(429, "too-many-joins", "Try again");
        server.await(
                "the requests to run out", () -> server.get("/api/games").text().contains("too-many-requests"));

        JsonNode again = resume(seat).ok();
        Client ada =
                server.client(again, server.connect(again), again.get("ticket").asText());
        server.assertPlaysOn(room, ada);
    }

    @Test
    void aQuickJoinThatOpensARoomCountsAsANewRoom() {
        serve("max-new-rooms-per-minute", "1");
        for (int seat = 0; seat < 4; seat++) {
            server.post("/api/join", DOTS).ok();
        }

        server.post("/api/join", DOTS).isRefusal(429, "too-many-new-rooms", "Try again");
        server.post("/api/join", "{'game':'relay'}").isRefusal(429, "too-many-new-rooms", "Try again");
        assertThat(server.get("/api/rooms").ok()).hasSize(1);
    }

    @Test
    void resumesAndSocketsHaveALimitOfTheirOwn() {
        serve("max-resumes-per-minute", "1");
        String room = server.openRoom("dots");
        JsonNode seat = server.book(room, "Ada");

        resume(seat).ok();
        resume(seat).isRefusal(429, "too-many-resumes", "Try again");
        server.get("/ws/" + room).isRefusal(400, "not-a-websocket", "WebSocket");
        server.get("/ws/" + room).isRefusal(429, "too-many-sockets", "Try again");
    }

    @ParameterizedTest
    @CsvSource({
        "max-connections-per-address, dots,  429, too-many-connections",
        "max-connections,             relay, 503, server-full"
    })
    void aSocketCountsForAsLongAsItIsOpen(String flag, String game, int status, String code) {
        serve(flag, "1");
        String room = server.openRoom(game);
        server.get("/ws/" + room).isRefusal(400, "not-a-websocket", "WebSocket");
        Wire wire = new Wire(server.http, server.book(room, "Ada").get("url").asText());

        server.get("/ws/" + room).isRefusal(status, code, "");
        server.post("/api/join", DOTS).isRefusal(status, code, "");

        wire.socket.abort();
        server.await(
                "its place to be free", () -> server.post("/api/join", DOTS).status() == 200);
    }

    @Test
    void aBodyIsRefusedAndANameIsCutAtTheirLimits() throws Exception {
        serve("max-body-bytes", "256", "max-name-length", "3");
        String room = server.openRoom("dots");

        server.post("/api/join", DOTS + " ".repeat(256)).isRefusal(413, "too-large", "256");
        server.play(room, "  A😀elaide");
        server.await("her name", () -> server.namesIn(room).equals(List.of("A😀e")));
    }

    @Test
    void aRelayTakesItsLimitsFromTheSettings() {
        serve(
                "max-relay-message-bytes",
                "100",
                "max-relay-bytes-per-second",
                "64",
                "max-messages-per-second",
                "2",
                "handshake-seconds",
                "2");
        String room = server.openRoom("relay");

        assertCut(room, 1, 101, "a message is over 100 bytes");
        assertCut(room, 3, 100, "more than 64 bytes a second");
        assertCut(room, 8, 1, "more than 2 messages a second");
    }

    @Test
    void headersABodyAndATicketMustEachComeInTime() throws Exception {
        serve("handshake-seconds", "1");
        try (Socket headers = begin("POST /api/join HTTP/1.1\r\nHost: a");
                Socket body = begin("POST /api/join HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{")) {
            Wire game = new Wire(
                            server.http,
                            server.book(server.openRoom("dots"), "Ada")
                                    .get("url")
                                    .asText())
                    .listen();
            Wire relay = new Wire(
                            server.http,
                            server.book(server.openRoom("relay"), "Bo")
                                    .get("url")
                                    .asText())
                    .listen();

            server.await("both to be closed", () -> {
                server.pass(5);
                return game.goodbye != null && relay.goodbye != null;
            });

            assertThat(game.goodbye.reason()).containsAnyOf("1000 ms", "1 s");
            assertThat(relay.goodbye.reason()).isEqualTo("no ticket came in 1 s");
            assertThat(headers.getInputStream().read()).isEqualTo(-1);
            assertThat(body.getInputStream().read()).isEqualTo(-1);
        }
    }

    @Test
    void metricsNeedTheTokenAndCountPlayersAndRefusals() throws Exception {
        serve("max-joins-per-minute", "1");
        String room = server.openRoom("dots");
        server.assertPlaysOn(room, server.play(room, "Ada"));
        server.post("/api/join", DOTS);

        server.get("/metrics").isRefusal(401, "unauthorised", "Bearer");
        TestNode.Reply metrics = server.get("/metrics", "Authorization", "Bearer " + TestNode.TOKEN);

        assertThat(metrics.header("Content-Type")).startsWith("text/plain");
        assertThat(metrics.text())
                .contains("jvm_memory_used_bytes", "isotick_tick_busy_ratio")
                .doesNotContain(room);
        assertThat(metrics.text().lines())
                .contains(
                        "isotick_rooms{game=\"dots\"} 1.0",
                        "isotick_players{game=\"dots\"} 1.0",
                        "isotick_connections 1.0",
                        "isotick_joins_total 1.0",
                        "isotick_refusals_total{code=\"too-many-joins\"} 1.0");
    }

    private void serve(String... namesAndValues) {
        Map<String, String> flags = new HashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            flags.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        server = new TestNode(flags, new Dots());
    }

    private TestNode.Reply resume(JsonNode seat) {
        return server.post("/api/resume", "{'room':" + seat.get("room") + ",'token':" + seat.get("token") + "}");
    }

    private void assertCut(String room, int messages, int length, String words) {
        JsonNode seat = server.book(room, "Ada");
        Wire wire = new Wire(server.http, seat.get("url").asText()).listen();
        wire.socket.sendText(seat.get("ticket").asText(), true).join();
        for (int i = 0; i < messages; i++) {
            wire.send(new byte[length], length, 0);
        }
        server.await("a close frame", () -> wire.goodbye != null);
        assertThat(wire.goodbye.reason()).isEqualTo(words);
    }

    private Socket begin(String request) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.node.port());
        socket.setSoTimeout(30_000);
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return socket;
    }
}
