package dev.isotick.internal.server.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.host.Admission;
import dev.isotick.host.Result;
import dev.isotick.internal.server.http.TestNode;
import dev.isotick.internal.server.node.Quiz;
import dev.isotick.internal.server.store.RedisServer;
import dev.isotick.session.Client;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import redis.clients.jedis.Jedis;

/** Whole nodes in this process, on a real store that is cut off, full, or behind a Sentinel. */
class ClusterSafetyOnRedisIT {
    @TempDir
    Path folder;

    private final Deque<AutoCloseable> started = new ArrayDeque<>();
    private final Quiz game = new Quiz();
    private final List<Result> results = new CopyOnWriteArrayList<>();
    private RedisServer redis;

    @BeforeEach
    void start() throws IOException {
        redis = keep(new RedisServer(folder));
    }

    @AfterEach
    void stop() throws Exception {
        for (AutoCloseable each : started) {
            each.close();
        }
    }

    @Test
    void aNodeThatIsCutOffStopsItsRoomAndDeliversNothingThatTheOtherTakesBack() throws Exception {
        Cable cable = keep(new Cable(redis.port));
        TestNode a = node(Map.of("cluster", RedisServer.url(cable.port()), "lease-seconds", "3"));
        String room = a.openRoom("dots");
        Client ada = a.play(join(a, room, "ada").ok());
        JsonNode bo = join(a, room, "bo").ok();
        a.assertPlaysOn(room, ada);
        a.get("/admin/api/rooms/" + room + "/recording", TestNode.ADMIN);
        TestNode b = node(Map.of("lease-seconds", "3"));

        cable.setCut(true);
        ada.pad().act(game.win.create());
        a.await("the other to take it up", () -> !b.hosts.isEmpty());
        b.await("a resume", () -> b.resume(bo).status() == 200);
        b.play(b.resume(bo).ok()).pad().act(game.win.create());
        b.await(
                "Bo's result",
                () -> results.stream()
                        .anyMatch(result -> result.data().get(game.winner).equals("bo")));
        cable.setCut(false);
        a.await(
                "it to be back",
                () -> a.get("/healthz").status() == 200
                        && !a.get("/metrics", TestNode.ADMIN).text().contains("store_failing 1.0"));

        assertThat(results).extracting(result -> result.data().get(game.winner)).containsOnly("bo");
    }

    @Test
    void matchesOutlastTheirLeasesWhileTheStoreIsDownForEveryNode() throws Exception {
        TestNode a = node(Map.of("lease-seconds", "3"));
        String room = a.openRoom("dots");
        JsonNode seat = join(a, room, "ada").ok();
        Client ada = a.play(seat);
        TestNode b = node(Map.of("lease-seconds", "3"));
        a.await(
                "each to know the other",
                () -> a.get("/admin/api/rooms", TestNode.ADMIN).ok().size() == 1 && knowEachOther(a, b));

        redis.close();
        int tick = ada.confirmedTick();
        a.await("two leases to pass", () -> ada.confirmedTick() > tick + 6 * 60 || ada.closure() != null);

        a.assertPlaysOn(room, ada);
        b.resume(seat).ok();
        join(a, room, "bo").isRefusal(503, "store-down", "");
        a.get("/healthz").isRefusal(503, "store-down", "");
    }

    @Test
    void aHandlerSeesTheSameRequestOnAnyNode() {
        List<String> seen = new CopyOnWriteArrayList<>();
        Admission byCookie = request -> {
            seen.add(Stream.of("Cookie", "Authorization", "Host", "X-Forwarded-For")
                            .map(request::header)
                            .toList() + " " + request.address().getHostAddress());
            return request.arrival();
        };
        TestNode a = keep(new TestNode(flags(Map.of("trusted-proxy", "127.0.0.1")), byCookie, null, game));
        String room = a.openRoom("dots");
        TestNode b = keep(new TestNode(flags(Map.of("trusted-proxy", "127.0.0.1")), byCookie, null, game));
        seen.clear();

        for (TestNode node : List.of(a, b)) {
            node.post(
                            "/api/join",
                            "{'room':'" + room + "'}",
                            "Cookie",
                            "session=ada",
                            "Authorization",
                            "Bearer hers",
                            "X-Forwarded-Host",
                            "play.example",
                            "X-Forwarded-For",
                            "192.0.2.9")
                    .ok();
        }

        assertThat(seen).hasSize(2).containsOnly("[session=ada, Bearer hers, play.example, 192.0.2.9] 192.0.2.9");
    }

    @Test
    void aFullStoreIsPrunedAtOnceAndOneThatCannotBeSaysSo() throws Exception {
        TestNode node = node(Map.of());
        try (Jedis jedis = redis.connect()) {
            for (int old = 0; old < 8; old++) {
                jedis.set("isotick:tape:old" + old, "x".repeat(1 << 20));
                jedis.hset("isotick:sizes", "old" + old, String.valueOf(1 << 20));
                jedis.incrBy("isotick:bytes", 1 << 20);
                jedis.zadd("isotick:recordings", (double) System.currentTimeMillis() - 100 + old, "old" + old);
            }
            long usedBytes = Long.parseLong(jedis.info("memory").replaceFirst("(?s).*\\bused_memory:(\\d+).*", "$1"));
            jedis.configSet("maxmemory", String.valueOf(usedBytes - (2 << 20)));

            String room = node.openRoom("dots");
            Client ada = node.play(join(node, room, "ada").ok());
            assertThat(List.of(jedis.exists("isotick:tape:old0"), jedis.exists("isotick:tape:old7")))
                    .containsExactly(false, true);

            jedis.configSet("maxmemory", "1");
            node.await("its health to tell", () -> node.get("/healthz").status() == 503);
            node.assertPlaysOn(room, ada);
            jedis.configSet("maxmemory", "0");
            node.await("its health to return", () -> node.get("/healthz").status() == 200);
        }
    }

    @Test
    void resultsThatWaitForTheirHandlerOutliveAStoreThatComesBackEmpty() throws Exception {
        AtomicBoolean databaseIsUp = new AtomicBoolean();
        AtomicInteger tries = new AtomicInteger();
        TestNode node = keep(new TestNode(
                flags(Map.of()),
                request -> request.arrival().account("ada"),
                result -> {
                    tries.incrementAndGet();
                    if (!databaseIsUp.get()) {
                        throw new IOException("the database is down");
                    }
                    results.add(result);
                },
                game));
        node.play(node.post("/api/join", "{'game':'dots'}").ok()).pad().act(game.win.create());
        node.await("a second try", () -> tries.get() > 1);

        redis.close();
        redis.start();
        databaseIsUp.set(true);

        node.await("the result", () -> !results.isEmpty());
        assertThat(results.get(0).data().get(game.winner)).isEqualTo("ada");
    }

    @Test
    void aValkeyAddressWorks() {
        node(Map.of("cluster", redis.url().replace("redis://", "valkey://")))
                .post("/api/join", "{'game':'dots','credential':'ada'}")
                .ok();
    }

    @ParameterizedTest
    @ValueSource(strings = {"redis://%s", "redis+sentinel://%s/matches"})
    void aSentinelLeadsToItsPrimaryAndToTheReplicaThatTakesOver(String address) throws Exception {
        RedisServer replica = keep(new RedisServer(
                Files.createDirectory(folder.resolve("replica")),
                "--replicaof",
                "127.0.0.1",
                String.valueOf(redis.port),
                "--masterauth",
                RedisServer.PASSWORD));
        try (Jedis jedis = redis.connect()) {
            jedis.configSet("repl-diskless-sync-delay", "0");
            jedis.configSet("masterauth", RedisServer.PASSWORD);
        }
        int port = RedisServer.freePort();
        Path settings = Files.writeString(
                folder.resolve("sentinel.conf"), """
                bind 127.0.0.1
                port %d
                sentinel monitor matches 127.0.0.1 %d 1
                sentinel auth-pass matches %s
                sentinel down-after-milliseconds matches 1000
                """.formatted(port, redis.port, RedisServer.PASSWORD));
        Path log = folder.resolve("sentinel.log");
        Process sentinel = new ProcessBuilder("redis-server", settings.toString(), "--sentinel")
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        started.push(() -> sentinel.destroyForcibly().onExit().join());
        while (!Files.readString(log).contains("+slave")) {
            assertThat(sentinel.isAlive()).as(Files.readString(log)).isTrue();
            LockSupport.parkNanos(10_000_000);
        }
        String login = redis.url().replaceFirst("redis://(.*@).*", "$1");
        TestNode node = node(Map.of("cluster", address.formatted(login + "127.0.0.1:" + port)));
        String room = node.openRoom("dots");
        Client ada = node.play(join(node, room, "ada").ok());
        try (Jedis jedis = replica.connect()) {
            node.await("the replica to have the room", () -> jedis.exists("isotick:room:" + room));
        }

        redis.close();
        ada.pad().act(game.win.create());

        node.await("the result, by way of the new primary", () -> !results.isEmpty());
    }

    private static boolean knowEachOther(TestNode a, TestNode b) {
        return Stream.of(a, b)
                .allMatch(each -> each.node.failover.placement().others().size() == 1);
    }

    private static TestNode.Reply join(TestNode node, String room, String account) {
        return node.post("/api/join", "{'room':'" + room + "','credential':'" + account + "'}");
    }

    private TestNode node(Map<String, String> flags) {
        Admission byCredential = request -> request.credential() == null
                ? request.arrival()
                : request.arrival().account(request.credential());
        return keep(new TestNode(flags(flags), byCredential, results::add, game));
    }

    /** Unless told, a lease is long, so that a busy machine takes no room from its node. */
    private Map<String, String> flags(Map<String, String> more) {
        Map<String, String> all =
                new HashMap<>(Map.of("cluster", redis.url(), "lease-seconds", "60", "webtransport", "false"));
        all.putAll(more);
        return all;
    }

    private <T extends AutoCloseable> T keep(T part) {
        started.push(part);
        return part;
    }
}
