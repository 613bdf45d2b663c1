package dev.isotick.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.server.accounts.AccountStore;
import dev.isotick.internal.server.accounts.Bans;
import dev.isotick.internal.server.accounts.GuestTokens;
import dev.isotick.internal.server.accounts.Rating;
import dev.isotick.internal.server.client.LobbyClient;
import dev.isotick.internal.server.database.Database;
import dev.isotick.internal.server.database.SqliteDatabase;
import dev.isotick.session.Client;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The data directories that each release left when it was stopped, with played rooms and some that are not. */
class KeptRoomsIT {
    /** When the server of 0.2.0 was stopped. Guests and bans expire, so they are read as of then. */
    private static final long STOPPED_MS = 1_798_767_930_249L;

    private static final String DI =
            "isotick-guest.Z3Vlc3Q6cGd2dzVhaHF4NXlmMDh0aGh5ZWYwcmZzank.RGk.1830303922635.0ffb5b46c1d7724ea2f8921cd7589fe5";

    @TempDir
    Path data;

    @ParameterizedTest
    @ValueSource(strings = {"0.1.0", "0.2.0"})
    void everyRoomGoesOnFromItsTickWithItsSeats(String release) throws Exception {
        copy(release);
        JsonNode seats = Jar.parse(Files.readString(data.resolve("seats.json")));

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

    @Test
    void guestsKeepTheirAccountsAndRatingsAndBansHold() throws IOException {
        copy("0.2.0");
        String secret = Files.readString(data.resolve("secret"));
        String account = new GuestTokens(() -> secret, () -> STOPPED_MS)
                .guest(DI)
                .orElseThrow()
                .account();
        try (Database database = new SqliteDatabase(data.resolve("accounts.db"), () -> STOPPED_MS)) {
            AccountStore accounts = new AccountStore(database, () -> STOPPED_MS);
            database.update(
                    transaction -> assertThat(accounts.get(transaction, account).ratings())
                            .isEqualTo(Map.of("scrum/pairs", new Rating(23.035814496704035, 8.177556357710971))));
            assertThat(accounts.leaderboard("scrum/pairs", "", 0, 10))
                    .extracting(row -> row.name() + " " + row.rating())
                    .containsExactly("Cy 1618", "Bo 1382", "Ada 1382", "Di 1382");
            assertThat(new Bans(database, () -> STOPPED_MS).list())
                    .extracting(ban -> ban.address() + " " + ban.reason())
                    .containsExactly("192.0.2.7 Be kind.");
        }
    }

    @Test
    void thePageThatARecordingNamesIsStillServed() throws IOException {
        copy("0.2.0");
        try (Jar jar = Jar.serve("--data-dir", data.toString());
                InputStream page = URI.create(jar.url() + "replay/af06bd564bdc8ab0/index.html")
                        .toURL()
                        .openStream()) {
            assertThat(page).asString(UTF_8).contains("Arena");
        }
    }

    private void copy(String release) throws IOException {
        Path kept = Path.of("src/test/resources/saved-rooms", release);
        try (Stream<Path> files = Files.walk(kept).filter(Files::isRegularFile)) {
            for (Path file : files.toList()) {
                Path copy = data.resolve(kept.relativize(file).toString());
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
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
