package dev.isotick.internal.server.join;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.host.DeniedException;
import dev.isotick.host.JoinRequest;
import dev.isotick.host.Jwt;
import dev.isotick.host.Result;
import dev.isotick.internal.server.http.Dots;
import dev.isotick.internal.server.http.TestNode;
import dev.isotick.internal.server.node.Quiz;
import dev.isotick.world.World;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who gets a seat, a room or a recording, and which. */
class AdmissionIT {
    private TestNode server;

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void theAdmitHandlerGuardsEverySeatAndEveryNewRoom() {
        server = new TestNode(
                Map.of(),
                request -> {
                    if (!"friend".equals(request.header("Cookie"))) {
                        throw new DeniedException("Members only.");
                    }
                    return request.arrival();
                },
                null,
                new Dots());

        for (String game : List.of("dots", "relay")) {
            String body = "{'game':'" + game + "'}";
            server.post("/api/rooms", body).isRefusal(403, "denied", "Members only.");
            server.post("/api/join", body).isRefusal(403, "denied", "Members only.");
            String room = server.post("/api/rooms", body, "Cookie", "friend")
                    .ok()
                    .get("id")
                    .asText();
            server.post("/api/join", "{'room':'" + room + "'}").isRefusal(403, "denied", "Members only.");
        }
        assertThat(server.get("/api/rooms").ok().findValuesAsText("players")).containsExactly("0", "0");
    }

    @Test
    void aPrivateJoinOpensARoomAndAsksTheHandlerOnce() {
        List<JoinRequest> asked = new CopyOnWriteArrayList<>();
        server = new TestNode(
                Map.of(),
                request -> {
                    asked.add(request);
                    return request.arrival();
                },
                null,
                new Dots());

        List<String> rooms = Stream.generate(
                        () -> server.post("/api/join", "{'game':'dots','private':true,'credential':'once'}"))
                .limit(2)
                .map(reply -> reply.ok().get("room").asText())
                .toList();

        assertThat(rooms).doesNotHaveDuplicates();
        assertThat(asked).extracting(JoinRequest::credential).containsExactly("once", "once");
        assertThat(server.get("/api/rooms").ok()).isEmpty();
    }

    @Test
    void aRecordingWithAccountsIsOnlyForThoseWhoWereThere() throws Exception {
        server = new TestNode(Map.of(), request -> request.arrival().account("ada@example.org"), null, new Quiz());
        JsonNode elsewhere = server.book(server.openRoom("dots"), "Eve");
        String room = server.openRoom("dots");
        JsonNode seat = server.book(room, "Ada");
        server.play(seat);
        server.post("/admin/api/rooms/" + room + "/close", "", TestNode.ADMIN).ok();
        String address = "/api/recordings/" + room;
        server.await("its end", () -> !server.get(address).text().contains("still-running"));

        server.get(address).isRefusal(403, "not-shared", "those who were there");
        server.get(address + "?key=" + elsewhere.get("replayKey").asText()).isRefusal(403, "not-shared", "");
        assertThat(server.get(address + "?key=" + seat.get("replayKey").asText())
                        .text())
                .startsWith("ISOTICK");
    }

    @Test
    void aVisitorGetsOnlyTheModesThatTheAuthorChose() {
        server = new TestNode(new Dots("dots", Settings.builder().sync(Sync.STATE), World::secret));

        server.post("/api/rooms", "{'game':'dots','sync':'rollback'}").isRefusal(400, "bad-request", "must be state");
        assertThat(server.get("/api/games").ok().at("/0/modes")).hasToString("[\"state\"]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"'seats':2", "'sendsPerSecond':5", "'options':{'rounds':9}"})
    void playFindsARoomWithTheSettingsAskedForOrTheDefaults(String unusual) {
        server = new TestNode(new Quiz());
        JsonNode odd = server.post("/api/rooms", "{'game':'dots'," + unusual + "}")
                .ok()
                .get("id");

        JsonNode usual = server.post("/api/join", "{'game':'dots'}").ok().get("room");

        assertThat(usual).isNotEqualTo(odd);
        assertThat(server.post("/api/join", "{'game':'dots'," + unusual + "}")
                        .ok()
                        .get("room"))
                .isEqualTo(odd);
        assertThat(server.post("/api/join", "{'game':'dots','seats':8,'options':{'rounds':3}}")
                        .ok()
                        .get("room"))
                .isEqualTo(usual);
    }

    @Test
    void visitorsWhoComeAllAtOnceFillRoomsAndOpenNoMoreThanTheyNeed() {
        server = new TestNode(new Dots());
        server.post("/api/join", "{'game':'dots'}").ok();

        List<CompletableFuture<String>> joins = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> server.post("/api/join", "{'game':'dots'}")
                                .ok()
                                .get("room")
                                .asText(),
                        task -> new Thread(task).start()))
                .limit(19)
                .toList();
        joins.forEach(CompletableFuture::join);

        assertThat(server.get("/api/rooms").ok().findValuesAsText("players")).containsExactly("4", "4", "4", "4", "4");
    }

    @Test
    void anAccountMayBeAsLongAsAProvidersSubject() throws Exception {
        String secret = "0123456789abcdef0123456789abcdef";
        String subject = "s".repeat(255);
        Quiz game = new Quiz();
        List<Result> results = new CopyOnWriteArrayList<>();
        server = new TestNode(Map.of("admit-seconds", "60"), Jwt.withSecret(secret), results::add, game);
        SignedJWT token = new SignedJWT(
                new JWSHeader(JWSAlgorithm.HS256),
                new JWTClaimsSet.Builder()
                        .subject(subject)
                        .expirationTime(Date.from(Instant.now().plusSeconds(3600)))
                        .build());
        token.sign(new MACSigner(secret));

        server.play(server.post("/api/join", "{'game':'dots','credential':'" + token.serialize() + "'}")
                        .ok())
                .pad()
                .act(game.win.create());

        server.await("the result", () -> !results.isEmpty());
        assertThat(results.get(0).account(0)).isEqualTo(subject);
    }
}
