package dev.isotick.internal.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Game;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.server.http.Dots;
import dev.isotick.internal.server.http.Tally;
import dev.isotick.internal.server.http.TestNode;
import dev.isotick.internal.server.node.Quiz;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.store.RedisServer;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.session.Client;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import redis.clients.jedis.Jedis;

/** Whole nodes in this process, on a real store. */
class NodesOnRedisIT {
    private static final String[] ADMIN = {"Authorization", "Bearer " + TestNode.TOKEN};

    private final List<TestNode> nodes = new ArrayList<>();
    private RedisServer redis;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        redis = new RedisServer(folder);
    }

    @AfterEach
    void stop() {
        nodes.forEach(TestNode::close);
        redis.close();
    }

    @Test
    void anyNodeAnswersForAnyRoomAndNewOnesGoToTheLeastLoaded() throws Exception {
        TestNode a = node(new Dots());
        TestNode b = node(Map.of("admin-token", "another-token-0123456789"), new Dots());
        String first = a.openRoom("dots");
        TestNode holder = holderOf(first);
        TestNode other = holder == a ? b : a;
        JsonNode seat = other.book(first, "Ada");
        play(a, seat);
        a.await("the load to be known", () -> holder.node.failover.own().load() == 2);
        awaitNews(holder);

        assertThat(seat.get("url").asText()).contains(":" + holder.node.port() + "/");
        assertThat(resume(other, seat).ok().get("url")).isEqualTo(seat.get("url"));
        assertThat(other.post("/api/join", "{'game':'dots'}").ok().get("room").asText())
                .isEqualTo(first);
        String second = a.openRoom("dots");
        assertThat(holderOf(second)).isSameAs(other);
        assertThat(b.get("/api/rooms").ok().findValuesAsText("id")).containsExactly(first, second);
        assertThat(a.get("/admin/api/rooms", ADMIN).ok().findValuesAsText("node"))
                .containsExactlyInAnyOrder(a.url.toString(), b.url.toString());
        assertThat(Stream.of(first, second)
                        .map(room -> a.inspect(room).ok().get("id").asText()))
                .containsExactly(first, second);
        assertThat(other.get("/?room=" + first).status()).isEqualTo(200);
        other.post("/api/join", "{'room':'nosuchroom'}").isRefusal(404, "unknown-room", "closed");
    }

    @Test
    void anyNodeKnowsEveryCodeAndFindsTheRoomWithTheOptionsAskedFor() {
        TestNode a = node(new Quiz());
        node(new Quiz());
        List<JsonNode> rooms = Stream.of("{'rounds':5}", "{'topic':'STARS'}", "{'rounds':7},'private':true")
                .map(options -> a.post("/api/rooms", "{'game':'dots','options':" + options + "}")
                        .ok())
                .toList();
        assertThat(holderOf(rooms.get(0).get("id").asText()))
                .isNotSameAs(holderOf(rooms.get(1).get("id").asText()));

        for (TestNode asked : nodes) {
            for (JsonNode room : rooms) {
                assertThat(asked.get("/api/codes/" + room.get("code").asText())
                                .ok()
                                .get("room"))
                        .isEqualTo(room.get("id"));
            }
            asked.get("/api/codes/" + rooms.get(2).get("code").asText().substring(0, 5))
                    .isRefusal(404, "unknown-code", "No room");
            assertThat(asked.post("/api/join", "{'game':'dots','options':{'rounds':5}}")
                            .ok()
                            .get("room"))
                    .isEqualTo(rooms.get(0).get("id"));
            assertThat(asked.post("/api/join", "{'game':'dots','options':{'topic':'stars'}}")
                            .ok()
                            .get("room"))
                    .isEqualTo(rooms.get(1).get("id"));
        }
    }

    @Test
    void aRequestThatWasMeantForAnEarlierProcessAtThisAddressGoesNoFurther() {
        TestNode a = node(new Dots());

        a.post("/isotick/forward", "{}", "X-Isotick-Node", "the-old-secret").isRefusal(503, "moving", "restarting");

        assertThat(a.node.rooms.all()).isEmpty();
    }

    @Test
    void aStoreThatHasJustComeUpDoesNotTellAPlayerThatTheirRoomIsGone() {
        node(new Dots())
                .post("/api/resume", "{'room':'notyethere','token':'1.a'}")
                .isRefusal(503, "moving", "restarting");
    }

    @Test
    void onlyANodeCanSpeakForTheOperator() {
        TestNode a = node(new Dots());
        node(new Dots());
        String room = a.openRoom("dots");

        for (TestNode node : nodes) {
            for (String route : List.of("/admin/api/rooms", "/admin/api/desyncs", "/admin/api/rooms/" + room)) {
                node.get(route, "X-Isotick-Node", "guess", "X-Isotick-Operator", "true")
                        .isRefusal(401, "unauthorised", "token");
            }
        }
    }

    @Test
    void oldAndNewRulesRunSideBySideAndEachPlayerGetsTheirOwn() {
        Game newer = new Game("dots") {
            {
                setVersion(2);
            }
        };
        TestNode old = node(new Dots());
        TestNode updated = node(newer);

        for (TestNode asked : nodes) {
            assertThat(holderOf(quickJoin(asked, new Dots()).ok().get("room").asText()))
                    .isSameAs(old);
            assertThat(holderOf(quickJoin(asked, newer).ok().get("room").asText()))
                    .isSameAs(updated);
        }

        old.post("/admin/api/drain", "", ADMIN).ok();
        awaitNews(old);
        quickJoin(updated, new Dots()).isRefusal(409, "other-version", "Reload");
        assertThat(holderOf(old.openRoom("dots"))).isSameAs(updated);
    }

    @Test
    void aRoomMovesOnToLaterRulesAndBackOnlyOnPurpose() throws Exception {
        TestNode first = node(new Tally(1));
        String room = first.openRoom("dots");
        JsonNode seat = first.book(room, "Ada");
        first.assertPlaysOn(room, play(first, seat));
        TestNode later = node(new Tally(2));

        first.node.close();
        later.assertPlaysOn(room, play(later, resumeInTheEnd(later, seat)));
        later.node.close();

        TestNode restarted = node(new Tally(1).dropping("added-1"));
        assertThat(restarted.resume(seat).status()).isEqualTo(503);
        assertThat(restarted.node.rooms.all()).isEmpty();
        restarted.node.close();
        TestNode rolledBack = node(Map.of("roll-back", "true"), new Tally(1).dropping("added-1"));
        rolledBack.assertPlaysOn(room, play(rolledBack, resumeInTheEnd(rolledBack, seat)));
    }

    @Test
    void aNodeThatStopsHandsItsRoomsOverWithNoTickLost() throws Exception {
        TestNode a = node(new Dots());
        String room = a.openRoom("dots");
        JsonNode seat = a.book(room, "Ada");
        JsonNode relaySeat = a.post("/api/join", "{'game':'relay'}").ok();
        Client ada = play(a, seat);
        TestNode b = node(new Dots());

        a.node.close();
        a.await("word of it", () -> ada.closure() != null);

        assertThat(ada.closure().reason()).isEqualTo(CloseReason.MOVING);
        JsonNode again = resumeInTheEnd(b, seat);
        assertThat(b.inspect(room).ok().get("tick").asInt())
                .isEqualTo(a.hosts.get(0).tick());
        b.assertPlaysOn(room, play(b, again));
        assertThat(b.namesIn(room)).containsExactly("Ada");
        assertThat(resumeInTheEnd(b, relaySeat).get("url").asText()).contains(":" + b.node.port() + "/");
    }

    @Test
    void aNodeThatWasCutOffLosesItsRoomAndSendsItsPlayersOn() throws Exception {
        try (Cable cable = new Cable(redis.port)) {
            TestNode a = node(Map.of("cluster", RedisServer.url(cable.port()), "lease-seconds", "3"), new Dots());
            String room = a.openRoom("dots");
            JsonNode seat = a.book(room, "Ada");
            Client ada = play(a, seat);
            TestNode b = node(Map.of("lease-seconds", "3"), new Dots());
            a.await(
                    "its join to be stored",
                    () -> b.get("/admin/api/rooms/" + room + "/recording", ADMIN)
                                            .status()
                                    == 200
                            && recording(b, room).lastTick() > 0);

            cable.setCut(true);
            a.await("the other to take it up", () -> b.node.rooms.find(room).isPresent());
            assertThat(a.hosts.get(0).closure())
                    .as("it stopped before the other began")
                    .isNotNull();
            a.await("Ada to be sent on", () -> ada.closure() != null);
            assertThat(ada.closure().reason()).isEqualTo(CloseReason.MOVING);
            cable.setCut(false);

            JsonNode again = resumeInTheEnd(a, seat);
            assertThat(again.get("url").asText()).contains(":" + b.node.port() + "/");
            b.assertPlaysOn(room, play(b, again));
            assertThat(verified(recording(b, room)).restarts())
                    .extracting(Recording.Restart::epoch)
                    .containsExactly(1);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void whileTheStoreIsDownMatchesGoOnAndAfterwardsTheyCatchUp(boolean storeKeepsItsData) throws Exception {
        TestNode a = node(new Dots());
        String room = a.openRoom("dots");
        JsonNode seat = a.book(room, "Ada");
        Client ada = play(a, seat);
        TestNode b = node(new Dots());
        if (storeKeepsItsData) {
            try (Jedis jedis = redis.connect()) {
                jedis.save();
            }
        }

        redis.close();
        a.await("it to notice", () -> a.node.writer.isFailing());
        a.post("/api/rooms", "{'game':'dots'}").isRefusal(503, "store-down", "Try again");
        assertThat(resume(b, seat).ok().get("url")).isEqualTo(seat.get("url"));
        a.assertPlaysOn(room, ada);
        int tick = ada.confirmedTick();
        redis.start();

        a.await(
                "it to catch up",
                () -> b.get("/admin/api/rooms/" + room + "/recording", ADMIN).status() == 200
                        && recording(b, room).lastTick() > tick);
        Recording recording = verified(recording(b, room));
        assertThat(IntStream.rangeClosed(recording.firstTick() + 1, tick))
                .isNotEmpty()
                .allMatch(recording::has);
        assertThat(recording.restarts()).isEmpty();
        a.await("new rooms", () -> b.post("/api/rooms", "{'game':'dots'}").status() == 200);
        a.assertPlaysOn(room, ada);
    }

    @Test
    void ofNodesThatRaceForOneRoomOneRunsIt() throws Exception {
        TestNode first = node(new Dots());
        List<String> rooms =
                Stream.generate(() -> first.openRoom("dots")).limit(10).toList();
        first.node.close();
        nodes.remove(first);
        TestNode a = node(new Dots());
        TestNode b = node(new Dots());

        atOnce(Stream.of(a, b, a, b).<Callable<Object>>map(node -> () -> {
            for (String room : rooms) {
                node.get("/?room=" + room);
            }
            return node;
        }));

        a.await(
                "every room",
                () -> a.node.rooms.all().size() + b.node.rooms.all().size() >= rooms.size());
        assertThat(nodes.stream()
                        .flatMap(node -> node.node.rooms.all().stream())
                        .map(HostedRoom::id))
                .containsExactlyInAnyOrderElementsOf(rooms);
    }

    @Test
    void ofPlayersWhoRaceForOneSeatThroughTwoNodesOneGetsIt() throws Exception {
        TestNode a = node(new Dots());
        TestNode b = node(new Dots());
        String room =
                a.post("/api/rooms", "{'game':'dots','seats':1}").ok().get("id").asText();

        List<Integer> statuses = atOnce(Stream.of(a, b, a, b, a, b)
                .map(node ->
                        () -> node.post("/api/join", "{'room':'" + room + "'}").status()));

        assertThat(statuses).containsExactlyInAnyOrder(200, 409, 409, 409, 409, 409);
    }

    private TestNode node(Game game) {
        return node(Map.of(), game);
    }

    /** Starts one, and waits for all to know of it. Its lease is long, so that a busy machine takes no room from it. */
    private TestNode node(Map<String, String> flags, Game game) {
        Map<String, String> all =
                new HashMap<>(Map.of("cluster", redis.url(), "lease-seconds", "60", "webtransport", "false"));
        all.putAll(flags);
        TestNode node = new TestNode(all, game);
        nodes.add(node);
        awaitNews(node);
        return node;
    }

    /** Has one node tell its news, and then all hear it. */
    private void awaitNews(TestNode from) {
        from.node.failover.exchangeNews().join();
        nodes.forEach(node -> node.node.failover.exchangeNews().join());
    }

    private TestNode holderOf(String room) {
        return nodes.stream()
                .filter(node -> node.node.rooms.find(room).isPresent())
                .findFirst()
                .orElseThrow();
    }

    private static TestNode.Reply quickJoin(TestNode node, Game as) {
        return node.post(
                "/api/join", "{'game':'dots','fingerprint':'" + as.rulebook().fingerprintText() + "'}");
    }

    private static Client play(TestNode driver, JsonNode seat) throws Exception {
        Client client =
                driver.client(seat, driver.connect(seat), seat.get("ticket").asText());
        driver.await("a match", () -> client.state() == Session.State.PLAYING);
        return client;
    }

    private static TestNode.Reply resume(TestNode node, JsonNode seat) {
        return node.post("/api/resume", "{'room':" + seat.get("room") + ",'token':" + seat.get("token") + "}");
    }

    /** Asks as a tab would. Any refusal but one that it would try again after is a failure. */
    private static JsonNode resumeInTheEnd(TestNode node, JsonNode seat) {
        JsonNode[] reply = new JsonNode[1];
        node.await("a resume", () -> {
            reply[0] = resume(node, seat).json();
            assertThat(reply[0].path("error").asText()).isIn("", "moving", "store-down");
            return reply[0].has("ticket");
        });
        return reply[0];
    }

    private static Recording recording(TestNode node, String room) {
        return Recording.read(node.get("/admin/api/rooms/" + room + "/recording", ADMIN)
                .response()
                .body());
    }

    private static Recording verified(Recording recording) {
        Playback playback = new Playback(recording, new Simulation(new Dots().rulebook(), 0));
        playback.verify();
        assertThat(playback.firstMismatch()).isEqualTo(-1);
        assertThat(recording.state()).as(recording.flaw()).isEqualTo(Recording.State.CUT);
        return recording;
    }

    private static <T> List<T> atOnce(Stream<Callable<T>> tasks) throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<T> results = new ArrayList<>();
            for (Future<T> result : threads.invokeAll(tasks.toList())) {
                results.add(result.get());
            }
            return results;
        } finally {
            threads.shutdown();
        }
    }
}
