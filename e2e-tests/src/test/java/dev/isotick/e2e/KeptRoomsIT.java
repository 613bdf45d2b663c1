package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.server.client.LobbyClient;
import dev.isotick.session.Client;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A data directory that release 0.1.0 left when it was stopped, with a played room of each game, and two that are not. */
class KeptRoomsIT {
    private static final Path KEPT = Path.of("src/test/resources/saved-rooms/0.1.0");

    @Test
    void everyRoomGoesOnFromItsTickWithItsSeats(@TempDir Path data) throws Exception {
        try (Stream<Path> files = Files.walk(KEPT).filter(Files::isRegularFile)) {
            for (Path file : files.toList()) {
                Path copy = data.resolve(KEPT.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
        JsonNode seats = Jar.parse(Files.readString(KEPT.resolve("seats.json")));

        try (Jar jar = Jar.serve("--data-dir", data.toString())) {
            assertThat(jar.get("admin/api/rooms")).hasSize(seats.size());
            for (JsonNode seat : seats) {
                String room = seat.get("room").asText();
                assertThat(jar.inspect(room).get("tick")).as(seat.toString()).isEqualTo(seat.get("tick"));
                JsonNode place = seat.has("token")
                        ? jar.post(
                                "api/resume",
                                Map.of("room", room, "token", seat.get("token").asText()))
                        : jar.post("api/join", Map.of("room", room));
                if (!place.get("game").asText().equals("relay")) {
                    playOn(jar, place, seat.get("tick").asInt());
                }
            }
            assertThat(jar.err()).doesNotContain("WARN", "ERROR");
        }
    }

    private static void playOn(Jar jar, JsonNode place, int fromTick) throws Exception {
        Client client = new Client(
                Recordings.game(place.get("game").asText()),
                new LobbyClient(URI.create(jar.url())).connect(place),
                place.get("ticket").asText(),
                new SessionListener() {});
        Patience.until(() -> place.get("game") + " to go on", () -> {
            client.poll(System.nanoTime() / 1e6);
            return client.state() == Session.State.PLAYING && client.confirmedTick() > fromTick + 10;
        });
        client.leave();
    }
}
