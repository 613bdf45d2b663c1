package dev.isotick.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Action;
import dev.isotick.game.Game;
import dev.isotick.game.Report;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.host.JoinRequest;
import dev.isotick.host.Reply;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.rules.Seating;
import dev.isotick.internal.server.client.LobbyClient;
import dev.isotick.session.Client;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import dev.isotick.world.BoolField;
import dev.isotick.world.IntField;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server that an author's own program starts, as the manual shows. */
class RunningServerIT {
    @TempDir
    Path data;

    private final Ladder game = new Ladder();
    private final HttpClient http = HttpClient.newHttpClient();

    /** The first to act wins. It has no account in its world. */
    private static final class Ladder extends Game {
        final BoolField ranked = serverOption(bool("ranked"));
        final IntField winner = integer("winner");
        final Action win = action("win");
        final Report result = report("result", winner, ranked);

        Ladder() {
            super("dots");
            onAction(win, (world, sender, data) -> {
                result.emit(world).set(winner, sender.seat()).set(ranked, ranked.get(world));
                world.end();
            });
        }
    }

    @Test
    void itOpensARoomWithAServerOnlyOptionAndItsResultLeadsToAnAccountThatNoRecordingHas() throws Exception {
        List<String> keys = new CopyOnWriteArrayList<>();
        List<String> hostsIds = new CopyOnWriteArrayList<>();
        CompletableFuture<String> saved = new CompletableFuture<>();
        String id;
        try (RunningServer server = Server.of(game)
                .admit(request -> request.arrival().account("ada@example.org"))
                .onRoom(host -> hostsIds.add(host.roomId()))
                .onReport(result -> keys.add(result.key()))
                .onReport(result -> saved.complete(result.account(result.data().get(game.winner)) + " "
                        + result.data().get(game.ranked)))
                .start(flags())) {
            OpenRoom room = server.openRoom(NewRoom.of(game)
                    .options(game.options().set(game.ranked, true))
                    .settings(game.settings().toBuilder()
                            .set(Setting.TIMEOUT_MS, 600_000)
                            .build()));
            id = room.id();
            assertThat(server.rooms())
                    .extracting(OpenRoom::code, OpenRoom::listed)
                    .containsExactly(tuple(room.code(), false));
            assertThat(server.invite(room)).hasToString(server.address() + "?room=" + id);

            LobbyClient lobby = new LobbyClient(server.address());
            JsonNode seat = lobby.post("api/join", Map.of("room", id));
            Client ada =
                    new Client(game, lobby.connect(seat), seat.get("ticket").asText(), new SessionListener() {});
            pollUntil(ada, () -> ada.state() == Session.State.PLAYING);
            ada.pad().act(game.win.create());
            pollUntil(ada, saved::isDone);
        }

        assertThat(saved).isCompletedWithValue("ada@example.org true");
        assertThat(hostsIds).containsExactly(id);
        assertThat(keys).as("the first of two handlers").hasSize(1);
        Recording recording = Recording.read(Files.readAllBytes(data.resolve("recordings/" + id + ".isotick")));
        assertThat(Seating.holdsIdentities(recording.catalog().layout())).isFalse();
    }

    @Test
    void aSecondAdmitHandlerIsRefusedAndDoesNotReplaceTheFirst() {
        Server server = Server.of(game).admit(JoinRequest::arrival);
        assertThatThrownBy(() -> server.admit(JoinRequest::arrival)).hasMessageContaining("one admit handler");
    }

    @Test
    void aVisitorCanNeitherSetAServerOnlyOptionNorBeSentToARoomThatHasIt() throws Exception {
        try (RunningServer server = Server.of(game).start(flags())) {
            OpenRoom ranked = server.openRoom(NewRoom.of(game)
                    .options(game.options().set(game.ranked, true))
                    .listed());

            for (String route : List.of("api/rooms", "api/join")) {
                assertThat(post(server, route, "{'game':'dots','options':{'ranked':true}}"))
                        .startsWith("400")
                        .contains("ranked", "server");
            }
            assertThat(post(server, "api/join", "{'game':'dots'}"))
                    .startsWith("200")
                    .doesNotContain(ranked.id());
            assertThat(post(server, "admin/api/rooms", "{'game':'dots'}")).startsWith("401");
        }
    }

    @Test
    void itHasNoRelayUnlessItsAuthorOrItsOperatorAsks() throws Exception {
        assertThat(relayStatus(Server.of(game))).startsWith("404");
        assertThat(relayStatus(Server.of(game).relay())).startsWith("200");
        assertThat(relayStatus(Server.of(game), "--relay")).startsWith("200");
        assertThat(relayStatus(Server.of(game).relay(), "--relay=false")).startsWith("404");
    }

    @Test
    void aRouteOpensARoomThroughTheServerThatOnStartGives() throws Exception {
        CompletableFuture<RunningServer> given = new CompletableFuture<>();
        try (RunningServer server = Server.of(game)
                .onStart(given::complete)
                .route(
                        "POST",
                        "/challenge",
                        request -> Reply.text(
                                given.getNow(null).openRoom(NewRoom.of(game)).id()))
                .start(flags())) {
            assertThat(post(server, "challenge", ""))
                    .isEqualTo("200 " + server.rooms().get(0).id());
        }
    }

    @Test
    void whatCannotBeDoneIsThrownWithItsCauseAndAClosedServerLeavesItsPortAndRooms() throws Exception {
        assertThatThrownBy(() -> Server.of(game).start("--port", "many")).hasMessageContainingAll("--port", "many");
        RunningServer first = Server.of(game).start(flags("--max-rooms", "1"));
        OpenRoom room = first.openRoom(NewRoom.of(game));

        assertThatThrownBy(() -> first.openRoom(NewRoom.of(game)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("no space");
        assertThatThrownBy(() -> first.openRoom(NewRoom.of(game)
                        .settings(Settings.builder().sync(Sync.STATE).build())))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("must be rollback");
        assertThatThrownBy(() -> Server.of(game).start(flags())).hasMessageContaining("another server");

        first.close();
        first.close();
        assertThatThrownBy(first::rooms).hasMessageContaining("stopped");
        try (RunningServer second = Server.of(game)
                .start(flags("--port", String.valueOf(first.address().getPort())))) {
            assertThat(second.rooms()).extracting(OpenRoom::id).containsExactly(room.id());
        }
    }

    private String relayStatus(Server described, String... more) throws Exception {
        try (RunningServer server = described.start(flags(more))) {
            return post(server, "api/join", "{'game':'relay'}");
        }
    }

    private String[] flags(String... more) {
        return Stream.concat(
                        Stream.of("--port", "0", "--data-dir", data.toString(), "--max-busy-percent", "100"),
                        Stream.of(more))
                .toArray(String[]::new);
    }

    private String post(RunningServer server, String route, String body) throws Exception {
        HttpResponse<String> response = http.send(
                HttpRequest.newBuilder(server.address().resolve(route))
                        .version(HttpClient.Version.HTTP_1_1)
                        .POST(HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        return response.statusCode() + " " + response.body();
    }

    private static void pollUntil(Client client, BooleanSupplier done) {
        for (int waits = 0; !done.getAsBoolean(); waits++) {
            assertThat(waits).as("waits of 5 ms").isLessThan(6000);
            client.poll(System.nanoTime() / 1e6);
            LockSupport.parkNanos(5_000_000);
        }
    }
}
