package dev.isotick.internal.server.node;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import dev.isotick.host.Admission;
import dev.isotick.host.DeniedException;
import dev.isotick.host.JoinRequest;
import dev.isotick.host.Jwt;
import dev.isotick.host.Reply;
import dev.isotick.host.Result;
import dev.isotick.host.ResultHandler;
import dev.isotick.internal.server.http.TestNode;
import dev.isotick.internal.server.routes.AuthorRoute;
import dev.isotick.session.Arrival;
import dev.isotick.session.Client;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuthorCodeIT {
    private static final String SECRET = "0123456789abcdef0123456789abcdef";

    private final Quiz game = new Quiz();
    private final List<Result> results = new CopyOnWriteArrayList<>();
    private TestNode server;

    @TempDir
    Path data;

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void optionsAreCheckedListedAndFilterAQuickJoin() {
        start(null, null);
        JsonNode room = server.post("/api/rooms", "{'game':'dots','options':{'topic':'stars'}}")
                .ok();
        String stars = room.get("id").asText();

        assertThat(room.get("options")).hasToString("{\"rounds\":3,\"topic\":\"STARS\"}");
        assertThat(server.get("/api/games").ok().at("/0/options/1/choices")).hasToString("[\"MAPS\",\"STARS\"]");
        assertThat(join("'options':{'topic':'STARS','rounds':3}")
                        .ok()
                        .get("room")
                        .asText())
                .isEqualTo(stars);
        assertThat(join("'options':{'rounds':5}").ok().get("room").asText()).isNotEqualTo(stars);
        assertThat(server.hosts)
                .extracting(host -> game.rounds.get(host.world()))
                .containsExactly(3, 5);
        join("'options':{'rounds':10}").isRefusal(400, "bad-request", "'rounds' must be 1 to 9");
        join("'options':{'rounds':[1]}").isRefusal(400, "bad-request", "'options' must be an object");
        join("'room':'" + stars + "','options':{'rounds':5}").isRefusal(409, "other-options", "other options");
    }

    @Test
    void aLockedRoomRefusesAnInviteAndIsPassedOverByStrangers() throws Exception {
        start(null, null);
        String room = server.openRoom("dots");
        server.play(room, "Ada").pad().act(game.lock.create());

        server.await(
                "the lock", () -> server.get("/api/rooms").ok().at("/0/locked").asBoolean());

        join("'room':'" + room + "'").isRefusal(409, "room-locked", "no new players");
        assertThat(join("'name':'Bo'").ok().get("room").asText()).isNotEqualTo(room);
    }

    @Test
    void whatTheAdmitHandlerDoesReachesThePlayerAsWordsAndNoMore() {
        start(
                request -> switch (String.valueOf(request.credential())) {
                    case "banned" -> throw new DeniedException("You are banned.");
                    case "bug" -> throw new IllegalStateException("the database's password is wrong");
                    case "slow" -> new CompletableFuture<Arrival>().get();
                    default -> request.arrival();
                },
                null);

        join("'credential':'banned'").isRefusal(403, "denied", "You are banned.");
        join("'credential':'slow'").isRefusal(503, "admit-slow", "in time");
        TestNode.Reply broken = join("'credential':'bug'");

        broken.isRefusal(503, "admit-failed", "could not check");
        assertThat(broken.text()).doesNotContain("password");
        assertThat(server.hosts).isEmpty();
    }

    @Test
    void aTokenCountsOnlyIfItIsSignedCurrentAndMeantForThisGame() throws Exception {
        start(Jwt.withSecret(SECRET).audience("quiz").noGuests(), null);

        for (String bad : List.of(
                "not a token",
                new PlainJWT(claims().build()).serialize(),
                sign(claims(), SECRET.toUpperCase(Locale.ROOT)),
                sign(claims().expirationTime(Date.from(Instant.EPOCH)), SECRET),
                sign(claims().expirationTime(null), SECRET),
                sign(claims().subject(null), SECRET),
                sign(claims().audience("another"), SECRET))) {
            join("'credential':'" + bad + "'").isRefusal(403, "denied", "Sign in again");
        }
        join("'name':'guest'").isRefusal(403, "denied", "Sign in to play");
        JsonNode seat = join("'name':'typed','credential':'" + sign(claims(), SECRET) + "'")
                .ok();
        play(seat);

        assertThat(server.namesIn(seat.get("room").asText())).containsExactly("Ada");
    }

    @Test
    void aProvidersTokenIsCheckedAgainstTheKeysThatItPublishes() throws Exception {
        ECKey key = new ECKeyGenerator(Curve.P_256).keyID("one").generate();
        ECKey another = new ECKeyGenerator(Curve.P_256).keyID("one").generate();
        AuthorRoute keys =
                new AuthorRoute("GET", "/.well-known/jwks.json", request -> Reply.json(new JWKSet(key).toJSONObject()));
        try (TestNode provider = new TestNode(Map.of(), null, null, List.of(keys), new Quiz())) {
            provider.get("/.well-known/jwks.json").ok();
            start(Jwt.withKeysAt(provider.url.resolve(".well-known/jwks.json"), "quiz"), null);

            join("'credential':'" + sign(claims(), key) + "'").ok();
            for (String bad :
                    List.of(sign(claims(), another), sign(claims().audience("chess"), key), sign(claims(), SECRET))) {
                join("'credential':'" + bad + "'").isRefusal(403, "denied", "Sign in again");
            }
        }
    }

    @Test
    void twoAtOneKeyboardAreOneAccountAndItsGuest() throws Exception {
        start(request -> request.arrival().account(request.header("Cookie")), null);
        join("'players':3").isRefusal(400, "bad-request", "'players' must be a whole number from 1 to 2");

        Client couch = play(server.post("/api/join", "{'game':'dots','name':'Ada','players':2}", "Cookie", "ada")
                .ok());

        assertThat(couch.seats()).containsExactly(0, 1);
        assertThat(couch.world().players())
                .extracting(player -> player.name() + "/" + player.account())
                .containsExactly("Ada/ada", "Ada 2/");
    }

    @Test
    void aHandlerThatThrowsOrHangsGetsTheSameReportAgain() throws Exception {
        start(this::levelSeven, result -> {
            results.add(result);
            if (results.size() == 1) {
                throw new IOException("the database is down");
            }
            if (results.size() == 2) {
                new CountDownLatch(1).await();
            }
        });
        JsonNode seat = join("'credential':'ada'").ok();
        Client ada = play(seat);

        ada.pad().act(game.win.create());

        server.await("the third try", () -> results.size() >= 3);
        server.await("word of it", () -> ada.closure() != null);
        assertThat(ada.closure().reason()).isEqualTo(CloseReason.ENDED);
        assertThat(results)
                .hasSizeGreaterThanOrEqualTo(3)
                .extracting(Result::key)
                .containsOnly(results.get(0).key());
        assertThat(results)
                .allMatch(result -> result.is(game.result)
                        && result.data().get(game.winner).equals("ada")
                        && result.data().get(game.level) == 7);
    }

    @Test
    void aReportThatIsPendingWhenItsRoomHasEndedOutlivesARestart() throws Exception {
        start(this::levelSeven, result -> {
            results.add(result);
            throw new IOException("the database is down");
        });
        Client ada = play(join("'credential':'ada'").ok());
        ada.pad().act(game.win.create());
        server.await("the end", () -> ada.closure() != null && !results.isEmpty());
        server.close();
        List<Result> taken = new CopyOnWriteArrayList<>();

        start(null, taken::add);

        server.await("the result to go", () -> data.resolve("results").toFile().list().length == 0);
        assertThat(taken)
                .isNotEmpty()
                .allMatch(result -> result.key().equals(results.get(0).key())
                        && result.data().get(game.level) == 7);
        assertThat(server.hosts).isEmpty();
    }

    private Arrival levelSeven(JoinRequest request) {
        return request.arrival()
                .account(request.credential())
                .profile(game.profile().set(game.level, 7));
    }

    private void start(Admission admission, ResultHandler handler) {
        String admitSeconds = admission instanceof Jwt ? "60" : "3";
        server = new TestNode(
                Map.of("data-dir", data.toString(), "admit-seconds", admitSeconds, "report-seconds", "1"),
                admission,
                handler,
                game);
    }

    private TestNode.Reply join(String fields) {
        return server.post("/api/join", "{'game':'dots'," + fields + "}");
    }

    private Client play(JsonNode seat) throws Exception {
        Client client =
                server.client(seat, server.connect(seat), seat.get("ticket").asText());
        server.await("a match", () -> client.state() == Session.State.PLAYING);
        return client;
    }

    private static JWTClaimsSet.Builder claims() {
        return new JWTClaimsSet.Builder()
                .subject("ada")
                .claim("name", "Ada")
                .audience("quiz")
                .expirationTime(Date.from(Instant.now().plusSeconds(3600)));
    }

    private static String sign(JWTClaimsSet.Builder claims, ECKey key) throws JOSEException {
        SignedJWT token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.ES256).keyID(key.getKeyID()).build(), claims.build());
        token.sign(new ECDSASigner(key));
        return token.serialize();
    }

    private static String sign(JWTClaimsSet.Builder claims, String secret) throws JOSEException {
        SignedJWT token = new SignedJWT(new JWSHeader(JWSAlgorithm.HS256), claims.build());
        token.sign(new MACSigner(secret));
        return token.serialize();
    }
}
