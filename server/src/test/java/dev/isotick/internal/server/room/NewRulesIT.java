package dev.isotick.internal.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.Segments;
import dev.isotick.internal.server.http.Dots;
import dev.isotick.internal.server.http.Tally;
import dev.isotick.internal.server.http.TestNode;
import dev.isotick.session.Client;
import dev.isotick.session.Host;
import dev.isotick.session.Meter;
import dev.isotick.session.Session;
import dev.isotick.session.SessionAccess;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Rooms that outlive their rules, on one node's disk. */
class NewRulesIT {
    @TempDir
    Path data;

    private TestNode server;
    private Tally game;

    @AfterEach
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @EnumSource
    void aMatchGoesOnInItsModeWithItsSeatsAndOptionsThroughDeploysAndRestarts(Sync sync) throws Exception {
        start(1);
        String room = server.post("/api/rooms", "{'game':'dots','sync':'" + sync.id() + "','options':{'goal':9}}")
                .ok()
                .get("id")
                .asText();
        JsonNode seat = server.book(room, "Ada");
        playAWhile(room, seat);

        for (int version : new int[] {2, 2, 3}) {
            server.node.close();
            int count = game.countOfFirstSeat(server.hosts.get(0));
            start(version);
            JsonNode again = server.resume(seat).ok();

            assertThat(server.ask(room, game::countOfFirstSeat))
                    .isEqualTo(count)
                    .isPositive();
            playAWhile(room, again);
        }

        Segments segments = recording(room);
        assertThat(segments.all())
                .hasSize(3)
                .allMatch(segment -> segment.header().sync().equals(sync.id()));
        assertThat(segments.gaps()).isEmpty();
        assertThat(segments.last().header().options()).containsExactly(new Header.Option("target", "9"));
    }

    @Test
    void aRoomThatWouldLoseAFieldIsLeftWholeForTheNextDeploy() throws Exception {
        start(2);
        String room = server.openRoom("dots");
        JsonNode seat = server.book(room, "Ada");
        server.assertPlaysOn(room, server.play(seat));
        server.node.close();
        byte[] saved = Files.readAllBytes(data.resolve("recordings/" + room + ".isotick"));

        start(1);
        server.resume(seat).isRefusal(503, "awaits-update", "is kept");
        assertThat(server.get("/?room=" + room).text()).contains("is kept");
        server.node.close();
        assertThat(data.resolve("recordings/" + room + ".isotick")).hasBinaryContent(saved);

        start(3);
        server.assertPlaysOn(room, server.play(server.resume(seat).ok()));
    }

    @Test
    void afterACrashItGoesOnFromTheLastKeyframe() throws Exception {
        start(1);
        String room = server.openRoom("dots");
        JsonNode seat = server.book(room, "Ada");
        server.play(seat);
        server.await("ticks after a keyframe", () -> server.ask(room, Host::tick) > 160);
        server.node.close();
        Path file = data.resolve("recordings/" + room + ".isotick");
        List<Recording.Part> keyframes =
                Recording.read(Files.readAllBytes(file)).keyframes();
        Files.write(
                file,
                Arrays.copyOf(
                        Files.readAllBytes(file),
                        keyframes.get(keyframes.size() - 1).offset()));

        start(2);
        JsonNode again = server.resume(seat).ok();

        assertThat(server.ask(room, Host::tick))
                .isEqualTo(keyframes.get(keyframes.size() - 2).firstTick())
                .isPositive();
        server.assertPlaysOn(room, server.play(again));
        assertThat(recording(room).all()).hasSize(2);
    }

    @Test
    void aRoomThatIsMeantToLastSleepsThroughDeploysAndWakesOnAJoin() throws Exception {
        start(new Tally(1, Settings.builder().set(Setting.SLEEP_DAYS, 30)));
        String room = server.openRoom("dots");
        String unused = server.openRoom("dots");
        Client ada = server.play(room, "Ada");
        server.assertPlaysOn(room, ada);
        ada.leave();
        server.await("it to be empty", () -> server.ask(room, SessionAccess::isIdle));
        int tick = server.ask(room, Host::tick);
        server.await("them to go", () -> {
            server.pass(601_000);
            return server.node.rooms.all().isEmpty();
        });

        for (int version = 2; version <= 3; version++) {
            start(version);
            assertThat(server.node.rooms.all()).isEmpty();
        }
        server.post("/api/join", "{'room':'" + unused + "'}").isRefusal(404, "unknown-room", "");
        JsonNode seat = server.book(room, "Bo");

        assertThat(server.ask(room, Host::tick)).isEqualTo(tick);
        server.assertPlaysOn(room, server.play(seat));
    }

    @Test
    void aPageComesOnlyFromTheServersOwnStore() throws Exception {
        start(1);
        String room = server.openRoom("dots");
        server.assertPlaysOn(room, server.play(room, "Ada"));
        String page = recording(room).first().buildInfo().page();
        start(new Dots("brief", Settings.builder()));

        TestNode.Reply kept = server.get("/replay/" + page + "/index.html?game=dots");
        assertThat(kept.text()).contains("<title>dots</title>");
        assertThat(kept.header("Content-Security-Policy")).contains("script-src 'self'");
        assertThat(server.get("/replay/0123456789abcdef/index.html?game=brief").header("Location"))
                .isEqualTo("../../?game=brief");
        server.get("/replay/0123456789abcdef/index.html?game=//elsewhere.example")
                .isRefusal(404, "not-found", "that version");
        server.get("/replay/secret/index.html").isRefusal(404, "not-found", "that version");
    }

    private void playAWhile(String room, JsonNode seat) throws Exception {
        int tick = server.ask(room, Host::tick);
        Client client = server.play(seat);
        server.await("some ticks", () -> server.ask(room, Host::tick) > tick + 45);
        assertThat(List.of(client.state(), client.read(Meter.DESYNCS))).containsExactly(Session.State.PLAYING, 0.0);
    }

    private void start(int version) {
        game = new Tally(version);
        start(game);
    }

    private void start(Game served) {
        if (server != null) {
            server.close();
        }
        server = new TestNode(Map.of("data-dir", data.toString(), "record", "true"), served);
    }

    private Segments recording(String room) {
        return Segments.read(server.get("/admin/api/rooms/" + room + "/recording", TestNode.ADMIN)
                .response()
                .body());
    }
}
