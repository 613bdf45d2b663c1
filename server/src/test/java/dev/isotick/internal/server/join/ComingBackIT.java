package dev.isotick.internal.server.join;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.connect.Connector;
import dev.isotick.connect.ConnectorListener;
import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.StopReason;
import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.server.http.TestNode;
import dev.isotick.internal.server.net.PlayerLink;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.jvm.JvmPlatform;
import dev.isotick.session.Arrival;
import dev.isotick.session.Client;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The routes that get a player their own seat, their name, and their next match. */
class ComingBackIT {
    private static final class Duo extends Game {

        Duo() {
            super("duo");
            option(integer("goal").range(1, 9).initially(3));
            serverOption(bool("ranked"));
            setSeats(4);
            setPlayersPerConnection(2);
            setModes(Sync.ROLLBACK, Sync.STATE);
            setDefaults(Settings.builder().set(Setting.TIMEOUT_MS, 600_000));
        }
    }

    private final List<String> credentialsSeen = new CopyOnWriteArrayList<>();

    private final TestNode server = new TestNode(
            Map.of(),
            request -> {
                credentialsSeen.add(String.valueOf(request.credential()));
                Arrival arrival = request.name().equals("Rude") ? Arrival.of("Polite") : request.arrival();
                return request.credential() == null ? arrival : arrival.account(request.credential());
            },
            null,
            new Duo());

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aTokenTakesBackOnlyASeatThatIsHeldAndOnlyForTheSameAccount() throws Exception {
        JsonNode seat =
                server.post("/api/join", "{'game':'duo','credential':'ada'}").ok();
        String room = seat.get("room").asText();
        String back = "{'room':'" + room + "','token':" + seat.get("token") + ",'credential':'%s'}";
        Client client = server.play(seat);

        server.post("/api/join", back.formatted("ada")).isRefusal(409, "not-held", "no such seat");
        assertThat(credentialsSeen).containsExactly("ada");

        client.disconnect();
        server.await("the seat to be held", () -> server.ask(room, host -> host.transport(0) == null));
        server.post("/api/join", back.formatted("eve")).isRefusal(409, "not-held", "no such seat");

        assertThat(server.play(server.post("/api/join", back.formatted("ada")).ok())
                        .seat())
                .isZero();
        assertThat(server.namesIn(room)).hasSize(1);
    }

    @Test
    void somebodyWithNoNameGivesOneOnceAndTheAdmitHandlerHasItsSay() throws Exception {
        String room = server.openRoom("duo");
        JsonNode seat = server.book(room, "");
        server.play(seat);
        String naming = "{'room':'" + room + "','token':%s,'name':'Rude'}";

        server.post("/api/name", naming.formatted("'1.0'")).isRefusal(409, "cannot-name", "");
        assertThat(server.post("/api/name", naming.formatted(seat.get("token")))
                        .ok()
                        .get("name")
                        .asText())
                .isEqualTo("Polite");

        server.await("the name", () -> server.namesIn(room).equals(List.of("Polite")));
        server.post("/api/name", naming.formatted(seat.get("token"))).isRefusal(409, "cannot-name", "no longer");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void thoseWhoPlayAgainMeetInARoomLikeTheLastButForWhatOnlyTheServerMaySet(boolean isPrivate) {
        String first = server.post(
                        "/admin/api/rooms",
                        "{'game':'duo','sync':'state','seats':2,'private':" + isPrivate
                                + ",'options':{'goal':7,'ranked':true}}",
                        TestNode.ADMIN)
                .ok()
                .get("id")
                .asText();
        String again = "{'again':" + server.book(first, "Ada").get("again") + "}";
        server.post("/admin/api/rooms/" + first + "/close", "", TestNode.ADMIN).ok();

        List<JsonNode> seats = Stream.generate(
                        () -> server.post("/api/join", again).ok())
                .limit(3)
                .toList();

        String next = seats.get(0).get("room").asText();
        assertThat(seats.get(1).get("room").asText()).isEqualTo(next).isNotEqualTo(first);
        assertThat(seats.get(2).get("room").asText()).isNotEqualTo(next);
        RoomSpec spec = server.node.rooms.get(next).spec;
        assertThat(spec.options()).isEqualTo(Map.of("goal", "7", "ranked", "false"));
        assertThat(spec.sync()).isEqualTo("state");
        assertThat(spec.listed()).isEqualTo(!isPrivate);
    }

    @Test
    void aKeyThatWasCutShortOrForgedIsRefused() {
        String key = server.book(server.openRoom("duo"), "Ada").get("again").asText();
        String forged = Base64.getUrlEncoder()
                .encodeToString("{\"game\":\"duo\",\"after\":\"a\",\"options\":{\"ranked\":true}}"
                        .getBytes(StandardCharsets.UTF_8));

        server.post("/api/join", "{'again':'" + key.substring(0, 20) + "'}").isRefusal(400, "bad-request", "cut short");
        server.post("/api/join", "{'again':'" + forged + "'}").isRefusal(400, "bad-request", "ranked");
    }

    @Test
    void aPageOfAnAllowedSiteMaySendItsCookies() {
        TestNode.Reply reply = server.post("/api/join", "{'game':'duo'}", "Origin", TestNode.FRIENDLY_ORIGIN);

        assertThat(reply.header("Access-Control-Allow-Credentials")).isEqualTo("true");
        assertThat(reply.header("Access-Control-Allow-Origin")).isEqualTo(TestNode.FRIENDLY_ORIGIN);
        server.post("/api/join", "{'game':'duo'}", "Origin", "https://other.example", "Cookie", "a=b")
                .isRefusal(403, "origin-not-allowed", "");
        assertThat(credentialsSeen).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"rollback, now, 200", "state, after, 403"})
    void aMatchThatRunsOnCanBeWatchedByThoseWhoSawAllOfIt(String sync, String when, int status) throws Exception {
        JsonNode seat =
                server.post("/api/join", "{'game':'duo','sync':'" + sync + "'}").ok();
        String address = "/api/recordings/" + seat.get("room").asText();
        server.play(seat);
        server.await(
                "a recording",
                () -> server.get("/admin/api/rooms/" + seat.get("room").asText() + "/recording", TestNode.ADMIN)
                                .status()
                        == 200);

        assertThat(seat.get("replay").asText()).isEqualTo(when);
        assertThat(server.get(address + "?key=" + seat.get("replayKey").asText())
                        .status())
                .isEqualTo(status);
        server.get(address).isRefusal(403, "still-running", "");
    }

    @Test
    void aSharedKeyboardsBytesCountOnceAndItsSeatsNameEachOther() throws Exception {
        JsonNode seat = server.post("/api/join", "{'game':'duo','players':2}").ok();
        server.play(seat);

        JsonNode room = server.inspect(seat.get("room").asText()).ok();

        assertThat(room.at("/seats/0/bytesOut").asInt()).isPositive();
        assertThat(room.at("/seats/1/bytesOut").asInt()).isZero();
        assertThat(room.get("bytesOutPerSecond")).isEqualTo(room.at("/seats/0/bytesOutPerSecond"));
        assertThat(room.get("seats").findValues("with")).map(JsonNode::toString).containsExactly("[1]", "[0]");
    }

    @Test
    void anAuthorsBotJoinsInAFewLinesAndLearnsWhyItWasKicked() {
        try (JvmPlatform platform = JvmPlatform.of(server.url.toString())) {
            Connector bot = platform.connector(new Duo(), new ConnectorListener() {})
                    .play(PlayRequest.of("Bot").option("goal", "5"));
            BiConsumer<String, Session.State> await = (what, state) -> server.await(what, () -> {
                bot.poll(System.nanoTime() / 1e6);
                return bot.state() == state;
            });
            await.accept("a match", Session.State.PLAYING);
            assertThat(server.node.rooms.get(bot.place().room()).spec.options()).containsEntry("goal", "5");

            server.ask(bot.place().room(), host -> host.kick(0, "不要作弊"));
            await.accept("the kick", Session.State.CLOSED);

            assertThat(bot.stopReason()).isEqualTo(new StopReason("kicked", CloseReason.KICKED.words(), "不要作弊"));
        }
    }

    @Test
    void aReasonForAKickIsCutBetweenItsCharacters() {
        assertThat(PlayerLink.reasonText(CloseReason.KICKED.because("a\n" + "ü".repeat(100))))
                .isEqualTo("a " + "ü".repeat(59));
    }
}
