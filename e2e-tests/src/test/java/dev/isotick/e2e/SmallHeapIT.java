package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.server.client.LobbyClient;
import dev.isotick.session.Client;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The jar with little memory, and Frontier, whose rooms take about 25 MB each. */
class SmallHeapIT {
    private static final String HOARDER = "192.0.2.1";
    private static final String PLAYER = "192.0.2.2";
    private static final Map<String, ?> OWN_FRONTIER = Map.of("game", "frontier", "private", true);

    @TempDir
    Path data;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void fortyRoomsThatOneAddressNeverEntersStopNobodyElseEvenAfterARestart(boolean takesSeats) throws Exception {
        try (Jar jar = serve("-Xmx256m")) {
            for (int i = 0; i < 40; i++) {
                JsonNode room = jar.postFrom(HOARDER, "api/rooms", OWN_FRONTIER);
                if (takesSeats && room.has("id")) {
                    jar.postFrom(
                            HOARDER, "api/join", Map.of("room", room.get("id").asText()));
                }
            }
            assertPlays(jar, "frontier");
            assertPlays(jar, "arena");
            jar.stop();
        }
        try (Jar jar = serve("-Xmx256m")) {
            assertPlays(jar, "frontier");
            assertThat(jar.err()).doesNotContain("OutOfMemoryError");
        }
    }

    @Test
    @Tag("timed") // A seat that nobody has connected to is kept for only 20 s.
    void roomsThatDoNotFitWaitInTheStoreAndGoOnForWhoeverComesBack() throws Exception {
        List<JsonNode> seats = new ArrayList<>();
        try (Jar large = serve("-Xmx1g")) {
            for (int i = 0; i < 14; i++) {
                seats.add(large.post("api/join", Map.of("room", large.openRoom(OWN_FRONTIER))));
            }
            large.stop();
        }

        try (Jar small = serve("-Xmx192m")) {
            JsonNode rooms = small.get("admin/api/rooms");
            assertThat(rooms).hasSize(seats.size());
            assertThat(rooms.findValues("asleep")).hasSizeBetween(1, seats.size() - 1);

            for (int i = 0; i < seats.size(); i++) {
                Map<String, ?> resume = Map.of(
                        "room",
                        seats.get(i).get("room").asText(),
                        "token",
                        seats.get(i).get("token").asText());
                // A room that was just asked for is spared for a few seconds, so a tab may have to ask again.
                Patience.until(() -> "a resume; it printed " + small.err(), () -> {
                    JsonNode answer = small.postFrom(PLAYER, "api/resume", resume);
                    assertThat(answer.path("error").asText()).isIn("", "low-memory", "moving");
                    return answer.has("ticket");
                });
            }
            assertThat(small.err()).doesNotContain("OutOfMemoryError");
        }
    }

    private Jar serve(String heap) throws IOException {
        return Jar.serveWith(
                List.of(heap, "-XX:+ExitOnOutOfMemoryError", "-XX:TieredStopAtLevel=1"),
                "--data-dir",
                data.toString(),
                "--trusted-proxy",
                "127.0.0.1");
    }

    private static void assertPlays(Jar jar, String game) throws Exception {
        JsonNode seat = jar.postFrom(PLAYER, "api/join", Map.of("game", game));
        assertThat(seat.has("ticket")).as(seat.toString()).isTrue();
        Client client = new Client(
                Recordings.game(game),
                new LobbyClient(URI.create(jar.url())).connect(seat),
                seat.get("ticket").asText(),
                new SessionListener() {});
        Patience.until(() -> "a match", () -> {
            client.poll(System.nanoTime() / 1e6);
            return client.state() == Session.State.PLAYING;
        });
        client.leave();
    }
}
