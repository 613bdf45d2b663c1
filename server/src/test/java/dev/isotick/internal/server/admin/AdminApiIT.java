package dev.isotick.internal.server.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.server.http.RelayClient;
import dev.isotick.internal.server.http.TestNode;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.session.Client;
import dev.isotick.transport.CloseReason;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class AdminApiIT {
    private static final String[] BEARER = {"Authorization", "Bearer " + TestNode.TOKEN};

    private final Herd game = new Herd(30);
    private final TestNode server = new TestNode(game);
    private final String room = server.openRoom("dots");

    @AfterEach
    void stop() {
        server.close();
    }

    private TestNode.Reply get(String route) {
        return server.get("/admin/api/" + route, BEARER);
    }

    private TestNode.Reply post(String route, String body) {
        return server.post("/admin/api/rooms/" + route, body, BEARER);
    }

    private RelayClient joinRelay(String relay, String name) {
        JsonNode seat = server.book(relay, name);
        RelayClient client =
                new RelayClient(server, seat).listen().say(seat.get("ticket").asText());
        assertThat(client.next()).asString().contains("welcome");
        return client;
    }

    @Test
    void noRouteAnswersOrActsWithoutTheToken() throws Exception {
        Client ada = server.play(room, "Ada");
        String inRoom = "/admin/api/rooms/" + room;
        List<String> reads = List.of(
                "/admin/api/rooms",
                inRoom,
                inRoom + "/entities",
                inRoom + "/bytes",
                inRoom + "/recording",
                "/admin/api/desyncs",
                "/admin/api/recordings");
        for (String[] headers : new String[][] {{}, {"Authorization", "Bearer wrong"}}) {
            for (String route : reads) {
                server.get(route + "?token=" + TestNode.TOKEN, headers).isRefusal(401, "unauthorised", "admin token");
            }
            server.post(inRoom + "/kick", "{'seat':0}", headers).isRefusal(401, "unauthorised", "admin token");
            server.post(inRoom + "/close", "{}", headers).isRefusal(401, "unauthorised", "admin token");
            server.post("/admin/api/drain", "{}", headers).isRefusal(401, "unauthorised", "admin token");
        }

        reads.forEach(route ->
                assertThat(server.get(route, BEARER).status()).as(route).isEqualTo(200));
        assertThat(server.get("/admin/").text()).contains("Admin token").doesNotContain(room, TestNode.TOKEN);
        server.assertPlaysOn(room, ada);
    }

    @Test
    void eachPageHasOneAddressFromWhichItsLinksWork() {
        assertThat(server.get("/admin?room=x").header("Location")).isEqualTo("./admin/?room=x");
        assertThat(server.get("/admin/playground").text()).contains("id=\"panes\"");
    }

    @Test
    void theListHasPrivateAndRelayRoomsAndTheirTraffic() throws Exception {
        String hidden = server.post("/api/rooms", "{'game':'dots','private':true}")
                .ok()
                .get("id")
                .asText();
        String relay = server.openRoom("relay");
        server.play(hidden, "Ada");

        server.await(
                "traffic",
                () -> get("rooms").ok().findValues("bytesOutPerSecond").stream().anyMatch(rate -> rate.asInt() > 0));

        assertThat(get("rooms").ok())
                .extracting(
                        each -> each.get("id").asText(),
                        each -> each.get("private").asBoolean(),
                        each -> each.get("players").asInt(),
                        each -> each.get("entities").asInt())
                .containsExactlyInAnyOrder(
                        tuple(room, false, 0, 30), tuple(hidden, true, 1, 30), tuple(relay, false, 0, 0));
    }

    @Test
    void aRoomWhoseThreadIsStuckIsStillListedAndIsAskedOnlyOnce() throws Exception {
        HostedRoom live = server.node.rooms.get(room);
        CompletableFuture<Boolean> release = new CompletableFuture<>();
        CompletableFuture<Boolean> stuck = server.submit(room, host -> release.join());
        AtomicInteger asked = new AtomicInteger();
        RoomSurvey<Integer> survey = new RoomSurvey<>((each, program) -> asked.incrementAndGet(), each -> -1);
        try {
            List<CompletableFuture<List<Integer>>> rounds =
                    Stream.generate(() -> survey.ask(List.of(live))).limit(3).toList();
            assertThat(get("rooms").ok().at("/0/stuck").asBoolean()).isTrue();
            rounds.forEach(round -> assertThat(round.join()).containsExactly(-1));
        } finally {
            release.complete(true);
        }
        stuck.join();
        assertThat(server.<Integer>ask(room, host -> asked.get())).isEqualTo(1);
    }

    @Test
    void entitiesComeInPagesFromTheFirstPrefabThatHasAny() {
        JsonNode page =
                get("rooms/" + room + "/entities?limit=2&where=number%3E4").ok();

        assertThat(page.get("prefab").asText()).isEqualTo("sheep");
        assertThat(page.get("prefabs").findValuesAsText("count")).containsExactly("0", "30", "0", "1");
        assertThat(page.at("/entities/0/fields").toString().replace('"', '\''))
                .isEqualTo("{'pos':[1.25,-0.09999],'facing':90,'number':5,'odd':true,'label':'','tags':[7]}");
        assertThat(get("rooms/" + room + "/entities?limit=1&from=" + page.get("next"))
                        .ok()
                        .findValuesAsText("number"))
                .containsExactly("7");
        assertThat(get("rooms/" + room + "/entities?prefab=player").ok().get("entities"))
                .isEmpty();
        get("rooms/" + room + "/entities?prefab=cow").isRefusal(400, "bad-request", "wolf, sheep, player, world");
        get("rooms/" + room + "/entities?limit=201").isRefusal(400, "bad-request", "1 to 200");
        get("rooms/" + server.openRoom("relay") + "/entities").isRefusal(400, "bad-request", "relay");
    }

    @Test
    void kickAndCloseTellThePlayersWhy() throws Exception {
        Client ada = server.play(room, "Ada");
        Client ben = server.play(room, "Ben");
        post(room + "/kick", "{}").isRefusal(400, "bad-request", "'seat'");
        post(room + "/kick", "{'seat':200}").isRefusal(404, "unknown-seat", "200");
        post(room + "/close", "{'reason':'" + "x".repeat(121) + "'}").isRefusal(400, "bad-request", "120");

        post(room + "/kick", "{'seat':" + ada.seat() + ",'reason':'rude'}").ok();
        server.await("Ada to hear", () -> ada.closure() != null);
        server.assertPlaysOn(room, ben);
        post(room + "/close", "").ok();
        server.await(
                "the room to end",
                () -> ben.closure() != null && server.inspect(room).status() == 404);

        assertThat(ada.closure()).isEqualTo(CloseReason.KICKED.because("rude"));
        assertThat(ben.closure().reason()).isEqualTo(CloseReason.ROOM_CLOSED);
    }

    @Test
    void kickAndCloseWorkInARelayRoom() {
        String relay = server.openRoom("relay");
        RelayClient ada = joinRelay(relay, "Ada");
        RelayClient ben = joinRelay(relay, "Ben");

        post(relay + "/kick", "{'seat':0,'reason':'rude'}").ok();
        assertThat(ada.next()).asString().contains("Ben");
        ada.expectClose(CloseReason.KICKED, "rude");
        assertThat(ben.next()).asString().contains("kicked");
        post(relay + "/close", "{'reason':'bedtime'}").ok();

        ben.expectClose(CloseReason.ROOM_CLOSED, "bedtime");
        assertThat(server.inspect(relay).status()).isEqualTo(404);
    }

    @Test
    void netDebugHasALineForEachPersonWithTheirInputAndTraffic() throws Exception {
        Client ada = server.play(room, "A\\\" seat 9");
        String relay = server.openRoom("relay");
        joinRelay(relay, "Ben");
        NetDebug debug = new NetDebug(server.node.rooms);
        ada.pad().set(game.call, true);

        server.await(
                "the input and its traffic",
                () -> debug.lines().get(0).matches(".*bytesInPerSecond=[1-9].* input.call.held=1.*"));

        assertThat(debug.lines())
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("net " + room + " tick ")
                                .contains(" seat 0 \"A\\\" seat 9\" presence=here transport=websocket rttMs="),
                        line -> assertThat(line)
                                .startsWith("net " + relay + " seat 0 \"Ben\"")
                                .contains("bytesOutPerSecond="));
    }
}
