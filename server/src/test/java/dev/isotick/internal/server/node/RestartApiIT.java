package dev.isotick.internal.server.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Game;
import dev.isotick.game.Scope;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.server.http.Dots;
import dev.isotick.internal.server.http.TestNode;
import dev.isotick.session.Client;
import dev.isotick.session.HostListener;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.world.IntField;
import dev.isotick.world.Prefab;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RestartApiIT {
    private static final String[] ADMIN = {"Authorization", "Bearer " + TestNode.TOKEN};

    @TempDir
    Path data;

    private TestNode server;

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void theNextProcessHasEveryRoomSeatAndTick() throws Exception {
        start(new Dots());
        String unentered = server.post("/api/rooms", "{'game':'dots','seats':2,'private':true}")
                .ok()
                .get("id")
                .asText();
        JsonNode seat = server.book(server.openRoom("dots"), "Ada");
        Client before = play(seat);
        server.node.close();
        int tick = server.hosts.get(1).tick();
        server.await("word of it", () -> before.closure() != null);
        assertThat(before.closure().reason()).isEqualTo(CloseReason.MOVING);

        start(new Dots());

        String room = seat.get("room").asText();
        assertThat(server.inspect(room).ok().get("tick").asInt()).isEqualTo(tick);
        assertThat(server.get("/api/rooms").ok().findValuesAsText("id")).containsExactly(room);
        assertThat(server.node.rooms.get(unentered).settings.get(Setting.SEATS)).isEqualTo(2);
        server.assertPlaysOn(room, play(resume(seat).ok()));
        assertThat(server.namesIn(room)).containsExactly("Ada");
        try (Stream<Path> files = Files.walk(data)) {
            assertThat(files.filter(Files::isRegularFile).filter(file -> !file.endsWith("lock")))
                    .hasSize(7)
                    .allSatisfy(file -> assertThat(file)
                            .content(StandardCharsets.ISO_8859_1)
                            .doesNotContain(seat.get("token").asText()));
        }
    }

    @Test
    void aListenerThatThrowsDoesNotKeepARoomFromEnding() throws Exception {
        start(new Dots());
        String room = server.openRoom("dots");
        server.play(room, "Ada");

        assertThatThrownBy(() -> server.ask(room, host -> {
                    host.listen(new HostListener() {
                        @Override
                        public void left(int seat, Closure why) {
                            throw new IllegalStateException("oops");
                        }
                    });
                    host.close(CloseReason.ROOM_CLOSED.because(""));
                    return host;
                }))
                .hasMessageContaining("oops");

        assertThat(download("/api/recordings/" + room).state()).isEqualTo(Recording.State.WHOLE);
    }

    @Test
    void aRoomThatFailsToStartForAMomentIsTakenUpLater() throws Exception {
        start(new Dots());
        JsonNode seat = server.book(server.openRoom("dots"), "Ada");
        server.node.close();
        AtomicBoolean broken = new AtomicBoolean(true);

        start(new Dots("dots", Settings.builder(), world -> {
            if (broken.get()) {
                throw new IllegalStateException("not now");
            }
        }));

        resume(seat).isRefusal(503, "moving", "restarting");
        broken.set(false);
        server.await("the room", () -> resume(seat).status() == 200);
    }

    @Test
    void aRelayRoomKeepsItsSeatsAndTokens() {
        start(new Dots());
        server.post("/api/join", "{'game':'relay','name':'Ada'}").ok();
        JsonNode seat = server.post("/api/join", "{'game':'relay','name':'Bo'}").ok();
        server.node.close();

        start(new Dots());

        assertThat(resume(seat).ok().get("room")).isEqualTo(seat.get("room"));
        assertThat(server.get("/api/rooms").ok().get(0).get("players").asInt()).isEqualTo(2);
        assertThat(data.resolve("rooms/" + seat.get("room").asText() + ".json"))
                .content()
                .doesNotContain(seat.get("token").asText());
    }

    @Test
    void aRoomThatMustFinishUnderItsOwnRulesEndsWithAReasonAndKeepsItsRecording() throws Exception {
        start(new Dots());
        JsonNode seat = server.book(server.openRoom("dots"), "Ada");
        play(seat);
        server.node.close();
        int tick = server.hosts.get(0).tick();

        start(new Game("dots") {
            {
                disableUpgrades();
            }
        });

        resume(seat).isRefusal(410, "other-version", "the rules have changed");
        Recording recording = download("/api/recordings/" + seat.get("room").asText());
        assertThat(recording.state()).isEqualTo(Recording.State.WHOLE);
        assertThat(recording.lastTick()).isEqualTo(tick);
        assertThat(recording.ending().reason()).isEqualTo("other-version");
        assertThat(data.resolve("rooms")).isEmptyDirectory();
    }

    @Test
    void aRecordingIsClosedToPlayersUntilItsRoomEnds() throws Exception {
        start(new Dots());
        String room = server.openRoom("dots");
        server.get("/api/recordings/" + room).isRefusal(403, "still-running", "once its room has ended");
        server.play(room, "Ada");

        server.get("/api/recordings/" + room).isRefusal(403, "still-running", "once its room has ended");
        server.get("/admin/api/rooms/" + room + "/recording").isRefusal(401, "unauthorised", "token");
        server.get("/admin/api/recordings").isRefusal(401, "unauthorised", "token");
        assertThat(download("/admin/api/rooms/" + room + "/recording", ADMIN).state())
                .isEqualTo(Recording.State.CUT);

        end(room);
        assertThat(download("/api/recordings/" + room).state()).isEqualTo(Recording.State.WHOLE);
        JsonNode listed = server.get("/admin/api/recordings", ADMIN).ok().get(0);
        assertThat(Stream.of("id", "game", "running").map(key -> listed.get(key).asText()))
                .containsExactly(room, "dots", "false");
        server.get("/api/recordings/nosuchroom").isRefusal(404, "no-recording", "no recording");
    }

    @ParameterizedTest
    @CsvSource({"open, 403", "all, 200", "none, 403"})
    void oneWithHiddenFieldsStaysClosedUnlessTheOperatorSharesAll(String sharing, int status) throws Exception {
        Game secretive = new Game("dots") {
            {
                global(integer("card")).hostOnly();
                // A world that does not fit one piece of a download.
                IntField noise = integer("noise");
                Prefab grain = prefab("grain", noise).limit(20_000);
                setScope(Scope.everything().where((world, viewer, entity) -> false));
                onStart(world ->
                        IntStream.range(0, 20_000).forEach(i -> noise.set(world, grain.spawn(world), i * 99_991)));
                setDefaults(Settings.builder().sync(Sync.STATE));
            }
        };
        server = new TestNode(Map.of("share-recordings", sharing), secretive);
        String room = server.openRoom("dots");
        server.play(room, "Ada");
        end(room);

        assertThat(server.get("/api/recordings/" + room).status()).isEqualTo(status);
        assertThat(download("/admin/api/rooms/" + room + "/recording", ADMIN).state())
                .isEqualTo(Recording.State.WHOLE);
    }

    @Test
    void aDrainRefusesNewRoomsAndIsOverWhenThePlayersHaveGone() throws Exception {
        start(new Dots());
        String room = server.openRoom("dots");
        Client ada = server.play(room, "Ada");
        server.post("/admin/api/drain", "").isRefusal(401, "unauthorised", "token");

        assertThat(server.post("/admin/api/drain", "", ADMIN).ok().get("rooms").asInt())
                .isEqualTo(1);
        CompletableFuture<Void> drained = server.node.whenClosed();

        server.post("/api/rooms", "{'game':'dots'}").isRefusal(503, "draining", "no new match");
        server.post("/api/join", "{'game':'dots'}").isRefusal(503, "draining", "no new match");
        assertThat(server.get("/healthz").status()).isEqualTo(503);
        Client invited = server.play(room, "Bo");
        server.assertPlaysOn(room, ada);
        assertThat(drained).isNotDone();
        ada.leave();
        invited.leave();
        server.await("the drain to end", drained::isDone);
    }

    @Test
    void aDrainEndsAtItsDeadlineAndTheRoomsThatAreLeftAreSaved() throws Exception {
        start(new Dots());
        JsonNode seat = server.book(server.openRoom("dots"), "Ada");
        play(seat);

        server.post("/admin/api/drain", "{'seconds':0}", ADMIN).ok();
        server.node.whenClosed().join();

        start(new Dots());
        resume(seat).ok();
    }

    @Test
    void withRecordingOffNothingIsWrittenAndAStopEndsTheRoom() throws Exception {
        server = new TestNode(Map.of("data-dir", data.toString(), "record", "false"), new Dots());
        Client ada = server.play(server.openRoom("dots"), "Ada");

        server.node.close();
        server.await("word of it", () -> ada.closure() != null);

        assertThat(ada.closure().reason()).isEqualTo(CloseReason.ROOM_CLOSED);
        assertThat(data).isEmptyDirectory();
    }

    private void start(Game game) {
        server = new TestNode(Map.of("data-dir", data.toString()), game);
    }

    private Client play(JsonNode seat) throws Exception {
        Client client =
                server.client(seat, server.connect(seat), seat.get("ticket").asText());
        server.await("a match", () -> client.state() == Session.State.PLAYING);
        return client;
    }

    private TestNode.Reply resume(JsonNode seat) {
        return server.post("/api/resume", "{'room':" + seat.get("room") + ",'token':" + seat.get("token") + "}");
    }

    private void end(String room) {
        server.ask(room, host -> {
            host.close(CloseReason.ROOM_CLOSED.because(""));
            return host;
        });
    }

    private Recording download(String path, String... headers) {
        TestNode.Reply reply = server.get(path, headers);
        assertThat(reply.status()).as(reply.text()).isEqualTo(200);
        return Recording.read(reply.response().body());
    }
}
