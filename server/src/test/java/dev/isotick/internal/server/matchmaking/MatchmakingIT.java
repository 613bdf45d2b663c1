package dev.isotick.internal.server.matchmaking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.connect.Connector;
import dev.isotick.connect.ConnectorListener;
import dev.isotick.connect.PlayRequest;
import dev.isotick.host.Admission;
import dev.isotick.host.JoinRequest;
import dev.isotick.host.ResultHandler;
import dev.isotick.internal.server.http.TestNode;
import dev.isotick.jvm.JvmPlatform;
import dev.isotick.server.Ban;
import dev.isotick.server.NewRoom;
import dev.isotick.server.OpenRoom;
import dev.isotick.server.RunningServer;
import dev.isotick.server.Server;
import dev.isotick.session.Arrival;
import dev.isotick.session.Client;
import dev.isotick.session.HostListener;
import dev.isotick.session.Session;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The routes, on a real node with real rooms. */
class MatchmakingIT {
    @TempDir
    Path data;

    private final Contest game = new Contest();
    private final List<JoinRequest> asked = new CopyOnWriteArrayList<>();
    private final AtomicInteger deliveries = new AtomicInteger();
    private TestNode node;

    @BeforeEach
    void start() {
        Admission admission = request -> {
            asked.add(request);
            String account = request.credential() == null ? request.guest() : request.credential();
            Arrival arrival = request.arrival()
                    .profile(game.profile()
                            .set(game.gold, request.accounts().data(account).number("gold")));
            return request.credential() == null ? arrival : arrival.account(account);
        };
        ResultHandler results = result -> {
            result.update(0, stored -> stored.add("gold", 10));
            if (deliveries.incrementAndGet() == 1) {
                throw new IOException("it comes again");
            }
        };
        node = new TestNode(Map.of("data-dir", data.toString()), admission, results, game);
    }

    @AfterEach
    void stop() {
        node.close();
    }

    @Test
    void aPartyAndTwoStrangersPlayAndALeaverLosesOnTheWinningTeam() throws Exception {
        List<String> players =
                Stream.of("Ada", "Bo", "Cy", "Di").map(this::guest).toList();
        String code = call("parties", players.get(0), "").ok().get("code").asText();
        assertThat(call("parties/" + code.toLowerCase(Locale.ROOT) + "/members", players.get(1), "")
                        .ok()
                        .get("members")
                        .findValuesAsText("name"))
                .containsExactly("Ada", "Bo");
        queue(players.get(1), "pairs").isRefusal(409, "not-leader", "leader");
        queue(players.get(0), "duel").isRefusal(409, "party-too-big", "too big");
        Stream.of(0, 2, 3)
                .forEach(at -> assertThat(
                                queue(players.get(at), "pairs").ok().get("id").asText())
                        .isNotEmpty());
        List<JsonNode> matched =
                players.stream().map(player -> await(player, "matched")).toList();
        String room = matched.get(0).get("room").asText();
        assertThat(matched).extracting(each -> each.get("team").asInt()).containsExactly(0, 0, 1, 1);
        assertThat(matched).noneMatch(each -> each.toString().contains("guest:"));
        queue(players.get(2), "pairs").isRefusal(409, "in-a-match", "still");
        call("join", guest("Eve"), ",'room':'" + room + "'").isRefusal(403, "not-expected", "other players");
        node.post("/api/join", "{'room':'" + room + "','spectate':true}")
                .isRefusal(403, "not-expected", "other players");

        List<Client> clients = new ArrayList<>();
        for (String player : List.of(players.get(3), players.get(2), players.get(1))) {
            clients.add(join(player, room));
        }
        assertThat(node.<Boolean>ask(
                        room, host -> game.teams.expected.get(host.world().player(0))))
                .isTrue();
        join(players.get(0), room);
        assertThat(node.<Boolean>ask(room, host -> game.teams.allArrived(host.world())))
                .isTrue();
        assertThat(clients.get(0).world().players())
                .allMatch(player -> player.account().isEmpty());
        node.await("all have arrived", () -> isEmpty(Matches.DEADLINES));
        node.ask(room, host -> host.act(game.earn.create()));
        node.await("the gold", () -> game.gold.get(clients.get(0).world().player(1)) == 5);
        clients.get(2).leave();
        node.await(
                "a computer has Bo's seat",
                () -> clients.get(0).world().player(1).computer());
        assertThat(game.gold.get(clients.get(0).world().player(1))).isEqualTo(5);
        finish(room, 0);

        node.await("the ratings", () -> board("pairs").size() == 4);
        assertThat(board("pairs").get(0).toString()).isEqualTo("{\"rank\":1,\"name\":\"Ada\",\"rating\":1618}");
        assertThat(board("pairs").findValuesAsText("rating")).containsExactly("1618", "1382", "1382", "1382");
        assertThat(await(players.get(1), "none").get("code").asText()).isEqualTo(code);
        assertThat(call("leaderboards/contest/pairs", players.get(0), ",'around':true")
                        .ok()
                        .at("/rows/0/you")
                        .asBoolean())
                .isTrue();
        assertThat(asked)
                .allMatch(request -> request.credential() == null
                        && request.arrival().account().isEmpty());
    }

    @Test
    void aGuestOutlivesARestartAndKeepsAllOnSigningInUntilTheAccountIsDeleted() throws Exception {
        String ada = guest("Ada");
        String bo = guest("Bo");
        queue(ada, "pairs").ok();
        String pair = guest("Cy");
        call("parties/" + call("parties", pair, "").ok().get("code").asText() + "/members", guest("Di"), "")
                .ok();
        queue(bo, "pairs").ok();
        queue(pair, "pairs").ok();
        String room = await(ada, "matched").get("room").asText();
        join(ada, room);
        finish(room, 0);
        node.await(
                "the result has come twice",
                () -> deliveries.get() == 2 && board("pairs").size() == 4);
        stop();
        start();

        JsonNode own = call("account/export", ada, "").ok();
        assertThat(own.at("/data/gold").asInt()).as("it was added once").isEqualTo(10);
        assertThat(own.at("/ratings/contest~1pairs/rating").asInt()).isEqualTo(1618);
        JsonNode signedIn =
                call("account/export", "ada@example", ",'guest':'" + ada + "'").ok();
        assertThat(signedIn.get("account").asText()).isEqualTo("ada@example");
        assertThat(signedIn.get("ratings")).isEqualTo(own.get("ratings"));
        assertThat(call("account/export", ada, "").ok().get("ratings")).isEmpty();
        Client client = join("ada@example", node.openRoom("contest"));
        assertThat(game.gold.get(client.world().player(0))).isEqualTo(10);
        assertThat(board("pairs")).hasSize(4);

        node.post("/admin/api/accounts/delete", "{'account':'ada@example'}").isRefusal(401, "unauthorised", "token");
        call("account/delete", "ada@example", "").ok();
        assertThat(board("pairs").findValuesAsText("name")).containsExactlyInAnyOrder("Bo", "Cy", "Di");
        assertThat(call("account/export", "ada@example", "").ok().get("data")).isEmpty();
    }

    @Test
    void whoeverCameGoesBackToTheFrontIfAnotherDoesNot() throws Exception {
        String ada = guest("Ada");
        String bo = guest("Bo");
        String ticket = queue(ada, "pairs").ok().get("id").asText();
        Stream.of(bo, guest("Cy"), guest("Di"))
                .forEach(player -> queue(player, "pairs").ok());
        Client client = join(ada, await(ada, "matched").get("room").asText());
        call("tickets/cancel", bo, "").ok();
        assertThat(await(ada, "waiting").get("id").asText()).isEqualTo(ticket);
        node.await("the room is closed", () -> client.closure() != null);
        node.await(
                "the meters",
                () -> node.get("/metrics", TestNode.ADMIN)
                        .text()
                        .contains("isotick_queue_tickets{game=\"contest\",queue=\"pairs\"} 3"));

        String eve = guest("Eve");
        queue(eve, "duel").ok();
        queue(bo, "duel").ok();
        assertThat(await(bo, "none").get("notice").asText()).contains("did not join");
        assertThat(board("duel")).isEmpty();
    }

    @Test
    void aMatchWithAComputerIsNotRatedAndOneThatAllLeaveIsLostByAll() throws Exception {
        String ada = guest("Ada");
        queue(ada, "solo").ok();
        String room = await(ada, "matched").get("room").asText();
        assertThat(join(ada, room).world().player(1).computer()).isTrue();
        finish(room, 0);
        await(ada, "none");
        assertThat(board("solo")).isEmpty();

        List<String> players = List.of(ada, guest("Bo"), guest("Cy"), guest("Di"));
        players.forEach(player -> queue(player, "pairs").ok());
        List<Client> clients = new ArrayList<>();
        for (String player : players) {
            clients.add(join(player, await(player, "matched").get("room").asText()));
        }
        node.await("all have arrived", () -> isEmpty(Matches.DEADLINES));
        clients.forEach(Client::leave);
        node.await("the ratings", () -> board("pairs").size() == 4);
        assertThat(board("pairs").findValuesAsText("rating")).containsOnly("1382");
    }

    @Test
    void nobodySetsTheirOwnRatingTeamOrAccount() {
        String ada = guest("Ada");
        for (String key : List.of("rating", "team", "account", "plan")) {
            call("tickets", ada, ",'game':'contest','queue':'pairs','" + key + "':1")
                    .isRefusal(400, "bad-request", key);
            call("join", ada, ",'game':'contest','" + key + "':1").isRefusal(400, "bad-request", key);
            call("rooms", ada, ",'game':'contest','" + key + "':1").isRefusal(400, "bad-request", key);
        }
        String[] parts = ada.split("\\.", -1);
        parts[1] = guest("Bo").split("\\.", -1)[1];
        queue(String.join(".", parts), "pairs").isRefusal(401, "bad-guest", "not this server's");
        node.post("/api/tickets/current", "{'pass':'" + ada + "'}").isRefusal(401, "bad-pass", "pass");
        node.post("/api/parties", "{}").isRefusal(401, "no-account", "/api/guests");
        queue(ada, "nothing").isRefusal(404, "unknown-queue", "no such");
        call("tickets", ada, ",'game':'contest','queue':'pairs','options':{'rounds':0}")
                .isRefusal(400, "bad-request", "1 to 9");
        call("tickets", ada, ",'game':'contest','queue':'duel','options':{'rounds':1}")
                .isRefusal(400, "bad-request", "no filter");
        call("parties/nothing/members", ada, "").isRefusal(404, "unknown-party", "code");
    }

    @Test
    void aBanRemovesItsTargetAndKeepsThemOutOfJustItsPlaceUntilItIsLifted() throws Exception {
        String ada = guest("Ada");
        String room = node.openRoom("contest");
        Client client = join(ada, room);
        Client other = join(guest("Bo"), room);
        JsonNode ban = node.post(
                        "/admin/api/rooms/" + room + "/ban",
                        "{'seat':0,'seconds':60,'reason':'Be kind.'}",
                        TestNode.ADMIN)
                .ok();
        node.await("Ada is removed", () -> client.closure() != null);
        assertThat(client.closure().detail()).contains("banned from that room until", "Be kind.");
        call("join", ada, ",'room':'" + room + "'").isRefusal(403, "banned", "Be kind.");
        call("join", "signed-in", ",'room':'" + room + "','guest':'" + ada + "'")
                .isRefusal(403, "banned", "that room");
        assertThat(call("join", ada, ",'game':'contest'").ok().get("room").asText())
                .isNotEqualTo(room);
        assertThat(other.closure()).isNull();
        node.post("/admin/api/bans/" + ban.get("id").asText() + "/lift", "{}", TestNode.ADMIN)
                .ok();
        call("join", ada, ",'room':'" + room + "'").ok();

        node.post("/admin/api/bans", "{'address':'localhost','seconds':1}", TestNode.ADMIN)
                .isRefusal(400, "bad-request", "numbers");
        node.post("/admin/api/bans", "{'address':'127.0.0.1','seconds':60}", TestNode.ADMIN)
                .ok();
        node.await("Bo is removed", () -> other.closure() != null);
        queue(guest("Cy"), "pairs").isRefusal(403, "banned", "this server");
        assertThat(node.get("/admin/api/bans", TestNode.ADMIN).ok().findValuesAsText("address"))
                .containsExactly("127.0.0.1");
        node.post("/admin/api/bans", "{'address':'127.0.0.1','seconds':1}", TestNode.ADMIN)
                .ok();
        node.await("it has ended", () -> call("join", ada, ",'game':'contest'").status() == 200);
    }

    @Test
    void serverCodeMovesConnectorsOnWithTheirProfiles() throws Exception {
        try (RunningServer server = Server.of(game)
                .onRoom(host -> host.listen(new HostListener() {
                    @Override
                    public void joined(int seat, String name) {
                        host.act(game.earn.create());
                    }
                }))
                .start("--port", "0", "--record=false", "--webtransport=false")) {
            OpenRoom hub = server.openRoom(NewRoom.of(game));
            Connector ada = new Connector(game, JvmPlatform.of(server.address().toString()), new ConnectorListener() {})
                    .play(PlayRequest.of("Ada").room(hub.id()));
            playUntil(ada, hub, 5);
            OpenRoom dungeon =
                    server.move(hub.id(), List.of(0), NewRoom.of(game)).join();
            playUntil(ada, dungeon, 10);
            assertThat(ada.session().world().player(0).name()).isEqualTo("Ada");
            assertThat(JvmPlatform.of(server.address().toString()).call("api/join", Map.of("room", dungeon.id())))
                    .satisfies(reply -> node.await(
                            "a refusal",
                            () -> reply.get() != null
                                    && reply.get().text("error").equals("not-expected")));
            assertThatThrownBy(server.move(dungeon.id(), List.of(0), "nowhere")::join)
                    .hasMessageContaining("closed");
            server.move(dungeon.id(), List.of(0), hub.id()).join();
            playUntil(ada, hub, 15);

            server.accounts().update("bo", stored -> stored.set("hat", "red"));
            assertThat(server.accounts().export("bo")).contains("\"hat\":\"red\"");
            String ban = server.ban(Ban.ofAddress(InetAddress.getLoopbackAddress(), Duration.ofHours(1))
                    .fromRoom(hub.id()));
            node.await("the ban", () -> {
                ada.poll(System.nanoTime() / 1e6);
                return ada.stopReason() != null;
            });
            assertThat(server.liftBan(ban)).isTrue();
        }
    }

    private void playUntil(Connector connector, OpenRoom room, int gold) {
        node.await(gold + " gold", () -> {
            connector.poll(System.nanoTime() / 1e6);
            return connector.state() == Session.State.PLAYING
                    && connector.place().room().equals(room.id())
                    && game.gold.get(connector.session().world().player(0)) == gold;
        });
    }

    private boolean isEmpty(String list) {
        try {
            return node.node.players.accounts().database().size(list) == 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String guest(String name) {
        return node.post("/api/guests", "{'name':'" + name + "'}")
                .ok()
                .get("credential")
                .asText();
    }

    private TestNode.Reply call(String route, String credential, String more) {
        return node.post("/api/" + route, "{'credential':'" + credential + "'" + more + "}");
    }

    private TestNode.Reply queue(String credential, String queue) {
        return call("tickets", credential, ",'game':'contest','queue':'" + queue + "'");
    }

    private JsonNode await(String credential, String state) {
        AtomicReference<JsonNode> status = new AtomicReference<>();
        node.await(
                state,
                () -> status.updateAndGet(
                                old -> call("tickets/current", credential, "").ok())
                        .get("state")
                        .asText()
                        .equals(state));
        return status.get();
    }

    private Client join(String credential, String room) throws Exception {
        return node.play(call("join", credential, ",'room':'" + room + "'").ok());
    }

    private void finish(String room, int winner) {
        node.ask(room, host -> host.act(game.finish.create().set(game.winner, winner)));
    }

    private JsonNode board(String queue) {
        return node.get("/api/leaderboards/contest/" + queue).ok();
    }
}
