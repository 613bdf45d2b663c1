package dev.isotick.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class OperatorSecretsIT {
    private final TestNode server = new TestNode(Map.of("trusted-proxy", "127.0.0.1", "net-debug", "true"), new Dots());

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void anAddressThatGuessesCannotTellTheRightTokenFromAWrongOne() {
        for (int guess = 0; guess < 20; guess++) {
            assertThat(askWith("guess" + guess, "192.0.2.1")).isEqualTo(401);
        }

        assertThat(askWith("one more", "192.0.2.1")).isEqualTo(429);
        assertThat(askWith(TestNode.TOKEN, "192.0.2.1")).isEqualTo(429);
        assertThat(askWith(TestNode.TOKEN, "192.0.2.2")).isEqualTo(200);
    }

    @Test
    void playersOwnBearerTokensAreNeverRefusedAndLockNoOperatorOut() {
        for (int request = 0; request < 30; request++) {
            server.get("/api/games", "Authorization", "Bearer of-a-player").ok();
        }

        server.get("/admin/api/rooms", TestNode.ADMIN).ok();
    }

    @Test
    void aWeakAdminTokenIsRefused() {
        assertThatThrownBy(() -> TestNode.config(Map.of("admin-token", "a"))).hasMessageContaining("--admin-token");
    }

    @Test
    void theLogHoldsNothingThatLetsAnyoneIntoAPrivateRoom() throws Exception {
        try (CapturedLog log = new CapturedLog()) {
            String room = server.post("/api/rooms", "{'game':'dots','private':true}")
                    .ok()
                    .get("id")
                    .asText();
            JsonNode seat = server.book(room, "Ada");
            server.play(seat);
            server.await("a line of --net-debug", () -> log.text().contains("rttMs="));
            server.post("/admin/api/rooms/" + room + "/kick", "{'seat':0}", TestNode.ADMIN)
                    .ok();
            server.post("/admin/api/rooms/" + room + "/close", "", TestNode.ADMIN)
                    .ok();

            assertThat(log.text())
                    .doesNotContain(
                            room.substring(0, 5),
                            seat.get("token").asText(),
                            seat.get("ticket").asText())
                    .contains("room " + room.substring(0, 3) + "* opened", "took seat 0", "kicked seat 0", "ended");
        }
    }

    private int askWith(String token, String address) {
        return server.get("/admin/api/rooms", "Authorization", "Bearer " + token, "X-Forwarded-For", address)
                .status();
    }
}
