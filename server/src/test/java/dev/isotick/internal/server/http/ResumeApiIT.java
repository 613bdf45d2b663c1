package dev.isotick.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.session.Client;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ResumeApiIT {
    private final TestNode server = new TestNode(
            new Dots("dots", Settings.builder().set(Setting.SEATS, 1).set(Setting.SPECTATORS, 1)));
    private final String room = server.openRoom("dots");

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void r1ATokenGetsItsSeatBackAndTheOlderSocketIsToldWhy() throws Exception {
        JsonNode first = server.book(room, "Ada");
        Client before = play(first);

        JsonNode second = resume(room, first.get("token").asText()).ok();
        Client after = play(second);

        assertThat(second.get("ticket")).isNotEqualTo(first.get("ticket"));
        assertThat(after.seat()).isEqualTo(before.seat());
        server.await("the older to close", () -> before.closure() != null);
        assertThat(before.closure().reason()).isEqualTo(CloseReason.REPLACED);
        server.assertPlaysOn(room, after);
    }

    @Test
    void r2EachRefusalCarriesItsReason() throws Exception {
        JsonNode seat = server.book(room, "Ada");
        String token = seat.get("token").asText();
        Client client = play(seat);

        server.post("/api/resume", "{'room':'" + room + "'}").isRefusal(401, "no-token", "which seat");
        resume(room, room).isRefusal(403, "wrong-token", "not yours");
        resume(room, token + "0").isRefusal(403, "wrong-token", "not yours");
        resume(room, "9" + token).isRefusal(404, "unknown-seat", "no seat");
        resume("nowhere", token).isRefusal(404, "unknown-room", "closed");
        resume(server.openRoom("relay"), token).isRefusal(404, "unknown-seat", "no seat");
        server.assertPlaysOn(room, client);
        assertThat(server.inspect(room).text()).doesNotContain(token);
    }

    @Test
    void aSpectatorFitsInAFullRoom() throws Exception {
        server.play(room, "Ada");
        String watch = "{'room':'" + room + "','spectate':true}";

        Client spectator = play(server.post("/api/join", watch).ok());

        assertThat(spectator.seat()).isEqualTo(-1);
        assertThat(server.inspect(room).ok().get("spectators").asInt()).isEqualTo(1);
        assertThat(server.namesIn(room)).containsExactly("Ada");
        server.post("/api/join", watch).isRefusal(409, "room-full", "full");
        server.assertPlaysOn(room, spectator);
    }

    @Test
    void theAuthorIsGivenEachRoomsHost() {
        server.openRoom("dots");
        assertThat(server.hosts).hasSize(2).doesNotHaveDuplicates();
    }

    private TestNode.Reply resume(String where, String token) {
        return server.post("/api/resume", "{'room':'" + where + "','token':'" + token + "'}");
    }

    private Client play(JsonNode place) throws Exception {
        Client client =
                server.client(place, server.connect(place), place.get("ticket").asText());
        server.await("a match", () -> client.state() == Session.State.PLAYING);
        return client;
    }
}
