package dev.isotick.internal.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.session.Client;
import dev.isotick.session.Session;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LobbyApiIT {
    private final TestNode server = new TestNode(new Dots());

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void reportsItsHealthAndItsGames() {
        assertThat(server.get("/healthz").status()).isEqualTo(200);
        JsonNode games = server.get("/api/games").ok();
        assertThat(games.findValuesAsText("id")).containsExactly("dots", "relay");
        assertThat(games.get(0).get("seats").asInt()).isEqualTo(4);
    }

    @Test
    void aPrivateRoomIsNeitherListedNorGivenToStrangers() {
        String hidden = server.post("/api/rooms", "{'game':'dots','private':true}")
                .ok()
                .get("id")
                .asText();
        String stranger =
                server.post("/api/join", "{'game':'dots'}").ok().get("room").asText();

        assertThat(stranger).isNotEqualTo(hidden);
        assertThat(server.get("/api/rooms").ok().findValuesAsText("id")).containsExactly(stranger);
        assertThat(server.book(hidden, "Friend").get("room").asText()).isEqualTo(hidden);
    }

    @Test
    void visitorsWhoArriveTogetherFillOneRoomBeforeAnotherOpens() {
        Map<String, Long> perRoom = IntStream.range(0, 6)
                .parallel()
                .mapToObj(i -> server.post("/api/join", "{'game':'dots'}")
                        .ok()
                        .get("room")
                        .asText())
                .collect(Collectors.groupingBy(room -> room, Collectors.counting()));

        assertThat(perRoom.values()).containsExactlyInAnyOrder(4L, 2L);
    }

    @Test
    void joiningKeepsASeatAndTheTicketTakesIt() throws Exception {
        String room = server.openRoom("dots");
        JsonNode seat = server.book(room, "Ada");
        assertThat(seat.get("url").asText()).isEqualTo("ws://127.0.0.1:" + server.node.port() + "/ws/" + room);
        assertThat(seat.get("invite").asText()).isEqualTo(server.url + "?room=" + room);
        assertThat(seat.get("inviteIsLocal").asBoolean()).isTrue();
        assertThat(server.get("/api/rooms").ok().at("/0/players").asInt()).isEqualTo(1);
        assertThat(server.namesIn(room)).isEmpty();

        Client ada =
                server.client(seat, server.connect(seat), seat.get("ticket").asText());
        server.await("a match", () -> ada.state() == Session.State.PLAYING);

        server.assertPlaysOn(room, ada);
        assertThat(server.namesIn(room)).containsExactly("Ada");
    }

    @Test
    void aClientWithOtherRulesIsRefusedBeforeAnythingIsKept() {
        String room = server.openRoom("dots");
        String other = "'fingerprint':'00000000'}";

        server.post("/api/rooms", "{'game':'dots'," + other).isRefusal(409, "other-version", "");
        server.post("/api/join", "{'game':'dots'," + other).isRefusal(409, "other-version", "");
        server.post("/api/join", "{'room':'" + room + "'," + other).isRefusal(409, "other-version", "");

        assertThat(server.get("/api/rooms").ok().findValuesAsText("players")).containsExactly("0");
        server.post(
                        "/api/join",
                        "{'game':'dots','fingerprint':"
                                + server.get("/api/games").ok().at("/0/fingerprint") + "}")
                .ok();
    }

    @Test
    void aFullRoomAnswers409() {
        String room = server.post("/api/rooms", "{'game':'dots','seats':1}")
                .ok()
                .get("id")
                .asText();
        server.book(room, "First");

        server.post("/api/join", "{'room':'" + room + "'}").isRefusal(409, "room-full", "full");
    }

    @Test
    void whatDoesNotExistAnswers404() {
        server.post("/api/join", "{'room':'nowhere'}").isRefusal(404, "unknown-room", "closed");
        server.post("/api/join", "{'game':'chess'}").isRefusal(404, "unknown-game", "dots");
        server.post("/api/rooms", "{'game':'chess'}").isRefusal(404, "unknown-game", "dots");
        server.get("/ws/nowhere").isRefusal(404, "unknown-room", "closed");
        server.get("/api/nothing").isRefusal(404, "not-found", "nothing");
        server.inspect("nowhere").isRefusal(404, "unknown-room", "closed");
    }

    @Test
    void theWrongKindOfRequestIsRefusedInJson() {
        server.get("/api/join").isRefusal(405, "wrong-method", "method");
        server.get("/ws/" + server.openRoom("dots")).isRefusal(400, "not-a-websocket", "WebSocket");
    }

    @Test
    void aBadBodyIsRefusedWithItsCauseAndOpensNoRoom() {
        String[][] cases = {
            {"", "JSON object"},
            {"[]", "JSON object"},
            {"null", "JSON object"},
            {"{'game':", "not valid JSON"},
            {"{'game':'dots'} and more", "not valid JSON"},
            {"[".repeat(10_000), "not valid JSON"},
            {"{}", "'game'"},
            {"{'game':7}", "'game' must be a string"},
            {"{'game':'dots','seets':2}", "'seets' is not one of"},
            {"{'game':'dots','seats':0}", "from 1 to 4"},
            {"{'game':'dots','seats':5}", "from 1 to 4"},
            {"{'game':'dots','seats':1.5}", "whole number"},
            {"{'game':'dots','seats':4294967298}", "whole number"},
            {"{'game':'dots','bots':1}", "no computer player"},
            {"{'game':'dots','sync':'psychic'}", "rollback"},
            {"{'game':'dots','sendsPerSecond':61}", "from 5 to 60"},
            {"{'game':'dots','inputsPerSecond':4}", "from 5 to 60"},
            {"{'game':'dots','private':'yes'}", "true or false"}
        };
        for (String[] each : cases) {
            server.post("/api/rooms", each[0]).isRefusal(400, "bad-request", each[1]);
        }
        server.post("/api/join", "{}").isRefusal(400, "bad-request", "'game' or 'room'");
        server.post("/api/join", "{'game':'dots','name':[]}").isRefusal(400, "bad-request", "'name'");

        assertThat(server.get("/api/rooms").ok()).isEmpty();
    }

    @Test
    void aBodyOverTheLimitAnswers413WhetherOrNotItStatesItsLength() {
        String fits = "{\"game\":\"dots\"}" + " ".repeat(16_384 - 15);
        byte[] over = (fits + " ").getBytes(UTF_8);

        assertThat(server.post("/api/rooms", fits).status()).isEqualTo(200);
        server.send("POST", "/api/rooms", HttpRequest.BodyPublishers.ofByteArray(over))
                .isRefusal(413, "too-large", "16384");
        server.send(
                        "POST",
                        "/api/rooms",
                        HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(over)))
                .isRefusal(413, "too-large", "16384");
    }

    @Test
    void theAdminRouteNeedsTheToken() {
        String room = server.openRoom("dots");
        String path = "/admin/api/rooms/" + room;

        server.get(path).isRefusal(401, "unauthorised", "Bearer");
        server.get("/admin/api/rooms/nowhere").isRefusal(401, "unauthorised", "Bearer");
        for (String wrong : List.of("Bearer", "Bearer wrong", "Basic " + TestNode.TOKEN, TestNode.TOKEN)) {
            server.get(path, "Authorization", wrong).isRefusal(401, "unauthorised", "Bearer");
        }
        assertThat(server.inspect(room).ok().fieldNames())
                .toIterable()
                .contains("tick", "entities", "seats", "waitingFor", "checksums");
    }
}
