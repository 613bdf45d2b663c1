package dev.isotick.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.server.ids.RoomCode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class CodesIT {
    private final TestNode server = new TestNode(Map.of("invite-url", "https://me.example/{game}/?v=2"), new Dots());

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aPublicRoomHasAShortCodeAndAPrivateOneCannotBeFoundByHalfOfIts() {
        JsonNode open = server.post("/api/join", "{'game':'dots'}").ok();
        JsonNode relay = server.post("/api/rooms", "{'game':'relay'}").ok();
        JsonNode secret =
                server.post("/api/rooms", "{'game':'dots','private':true}").ok();
        String code = secret.get("code").asText();

        assertThat(open.get("code").asText()).matches("[0-9A-Z]{5}");
        assertThat(code).matches("[0-9A-Z]{5}-[0-9A-Z]{5}");
        assertThat(find(open.get("code").asText()).ok().get("room")).isEqualTo(open.get("room"));
        assertThat(find(relay.get("code").asText()).ok().get("game").asText()).isEqualTo("relay");
        assertThat(find(code).ok().get("room")).isEqualTo(secret.get("id"));
        for (String part : List.of(
                code.substring(0, 5),
                code.substring(0, 10),
                "-",
                open.get("code").asText().substring(0, 4))) {
            find(part).isRefusal(404, "unknown-code", "No room has that code");
        }
    }

    @Test
    void aCodeIsReadAsItWasMeant() {
        assertThat(RoomCode.typed(" OIl-Uk 7m2Q\t").text()).isEqualTo("011vk7m2q");
    }

    @Test
    void guessesCountAsJoins() {
        try (TestNode strict = new TestNode(Map.of("max-joins-per-minute", "1"), new Dots())) {
            strict.get("/api/codes/00000").isRefusal(404, "unknown-code", "No room");
            strict.get("/api/codes/00001").isRefusal(429, "too-many-joins", "Try again");
        }
    }

    @Test
    void inviteLinksCanLeadToTheAuthorsPage() {
        JsonNode seat = server.post("/api/join", "{'game':'dots'}").ok();

        assertThat(seat.get("invite").asText())
                .isEqualTo(
                        "https://me.example/dots/?v=2&room=" + seat.get("room").asText());
        assertThat(seat.get("inviteIsLocal").asBoolean()).isFalse();
        assertThatThrownBy(() -> TestNode.config(Map.of("invite-url", "me.example/play")))
                .hasMessageContaining("must be an address like");
    }

    private TestNode.Reply find(String code) {
        return server.get("/api/codes/" + code);
    }
}
