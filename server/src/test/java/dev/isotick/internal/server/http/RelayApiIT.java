package dev.isotick.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Settings;
import java.net.http.WebSocketHandshakeException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RelayApiIT {
    private final TestNode server = new TestNode(new Dots());

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void theRelayAndItsPublicRoomsAreListedAsHavingNoPage() {
        String hidden = server.post("/api/rooms", "{'game':'relay','private':true}")
                .ok()
                .get("id")
                .asText();
        JsonNode first = server.post("/api/join", "{'game':'relay'}").ok();
        JsonNode second = server.post("/api/join", "{'game':'relay'}").ok();

        assertThat(second.get("room")).isEqualTo(first.get("room"));
        JsonNode rooms = server.get("/api/rooms").ok();
        assertThat(rooms.findValuesAsText("id"))
                .containsExactly(first.get("room").asText())
                .doesNotContain(hidden);
        assertThat(rooms.at("/0/players").asInt()).isEqualTo(2);
        assertThat(rooms.at("/0/page").asText()).isEqualTo("false");
        assertThat(server.get("/api/games").ok().at("/1/page").asText()).isEqualTo("false");
        for (String address : List.of("/?game=relay", "/?room=" + hidden)) {
            assertThat(server.get(address).text()).contains("A relay room has no page");
        }
    }

    @Test
    void whatCannotBeDoneIsRefusedWithItsCause() {
        server.post("/api/rooms", "{'game':'relay','bots':1}").isRefusal(400, "bad-request", "'bots' does not apply");
        server.post("/api/rooms", "{'game':'relay','sync':'state'}")
                .isRefusal(400, "bad-request", "'sync' does not apply");
        server.post("/api/rooms", "{'game':'relay','seats':33}").isRefusal(400, "bad-request", "from 1 to 32");
        assertThat(server.get("/api/rooms").ok()).isEmpty();

        String room = server.post("/api/rooms", "{'game':'relay','seats':1}")
                .ok()
                .get("id")
                .asText();
        String url = server.book(room, "Ada").get("url").asText();
        server.post("/api/join", "{'room':'" + room + "'}").isRefusal(409, "room-full", "full");
        server.get("/ws/" + room).isRefusal(400, "not-a-websocket", "WebSocket");
        server.get("/admin/api/rooms/" + room).isRefusal(401, "unauthorised", "Bearer");
        assertThatThrownBy(() -> new Wire(server.http, url, "Origin", "https://stranger.example"))
                .cause()
                .isInstanceOfSatisfying(
                        WebSocketHandshakeException.class,
                        e -> assertThat(e.getResponse().statusCode()).isEqualTo(403));
        assertThatThrownBy(() -> new TestNode(new Dots("relay", Settings.builder())))
                .hasMessageContaining("'relay' is for relay rooms");
    }

    @Test
    void anEmptyRoomIsKeptForTenMinutes() {
        String room = server.openRoom("relay");

        server.pass(600_000);
        assertThat(server.namesIn(room)).isEmpty();

        server.pass(1);
        server.await("the room to go", () -> server.node.rooms.find(room).isEmpty());

        server.post("/api/join", "{'room':'" + room + "'}").isRefusal(404, "unknown-room", "closed");
        assertThat(server.get("/api/rooms").ok()).isEmpty();
    }

    @Test
    void relayRoomsShareTheLimitOnRoomsAndGiveTheirSpaceBack() {
        try (TestNode small = new TestNode(Map.of("max-rooms", "1"), new Dots())) {
            small.openRoom("relay");
            small.post("/api/rooms", "{'game':'relay'}").isRefusal(503, "too-many-rooms", "no space");
            small.post("/api/rooms", "{'game':'dots'}").isRefusal(503, "too-many-rooms", "no space");

            small.pass(600_001);
            small.post("/api/rooms", "{'game':'dots'}").ok();
        }
    }
}
