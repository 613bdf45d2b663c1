package dev.isotick.internal.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.server.config.Config;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;

class StorageOnRedisIT extends StorageContract {
    @TempDir
    static Path folder;

    private static RedisServer redis;
    private final List<Storage> rivals = new ArrayList<>();

    @BeforeAll
    static void startRedis() throws IOException {
        redis = new RedisServer(folder);
    }

    @AfterAll
    static void stopRedis() {
        redis.close();
    }

    @AfterEach
    void everyKeyExpires() {
        rivals.forEach(Storage::close);
        try (Jedis jedis = redis.connect()) {
            assertThat(jedis.keys("*")).isNotEmpty().allSatisfy(key -> {
                assertThat(key).startsWith("isotick:");
                assertThat(jedis.pttl(key)).as(key).isNotEqualTo(-1);
            });
            jedis.flushAll();
        }
    }

    @Override
    protected Storage open() throws IOException {
        Storage opened = Storage.open(Config.of("cluster", redis.url(), "lease-seconds", "600"));
        opened.heartbeat(new byte[0]);
        return opened;
    }

    @Override
    protected List<Storage> rivals(int count) throws IOException {
        while (rivals.size() < count) {
            rivals.add(open());
        }
        return rivals;
    }

    @Override
    protected void loseEverythingRecorded(String room) {
        try (Jedis jedis = redis.connect()) {
            jedis.del("isotick:tape:" + room);
        }
    }

    @Test
    void aNodeWhoseLeaseHasRunOutLosesItsRoomAndCannotWriteToItAgain() throws IOException {
        Lease lease = open("a");
        try (Storage other = open()) {
            pretendItHasServedForLong();
            assertThat(other.claim("a")).isEmpty();

            expireLease();

            assertThat(orphans(other)).containsExactly("a");
            assertThat(other.claim("a")).isPresent();
            assertThat(storage.heartbeat(new byte[0]).unbroken()).isFalse();
            assertThat(write(lease, 0, "stale", null)).isEqualTo(new RecordingStore.Outcome.Fenced());
            assertThat(other.find("a")).isEmpty();
        }
    }

    @Test
    void aNodeFindsARoomThatItClaimedWithoutHearingSoAndCanClaimItAgain() throws IOException {
        write(open("a"), 0, "", MOVED);
        storage.claim("a");

        assertThat(storage.orphans()).extracting(RoomDirectory.Location::room).containsExactly("a");
        assertThat(storage.claim("a").orElseThrow().epoch()).isEqualTo(2);
    }

    @Test
    void aWriteThatWasHeldUpOnItsWayCannotUndoALaterOne() throws IOException {
        Lease lease = open("a");
        sequence = 10;
        write(lease, 0, "first and second", null);

        sequence = 5;
        write(lease, 0, "first", null);

        assertThat(text("a")).isEqualTo("first and second");
    }

    @Test
    void aStoreThatIsOutOfMemoryCanStillBePruned() throws IOException {
        write(open("a"), 0, "old", ENDED);
        try (Jedis jedis = redis.connect()) {
            jedis.configSet("maxmemory", "1");
            try {
                storage.prune(Duration.ofDays(1), 0);
            } finally {
                jedis.configSet("maxmemory", "0");
            }
        }

        assertThat(storage.find("a")).isEmpty();
    }

    @Test
    void afterAnOutageNobodyIsTakenForDeadUntilALeaseHasPassed() throws IOException {
        open("a");
        expireLease();
        try (Jedis jedis = redis.connect()) {
            jedis.hset("isotick:beat", Map.of("last", "1", "since", "1"));
        }

        try (Storage firstBack = open()) {
            assertThat(orphans(firstBack)).isEmpty();
            assertThat(firstBack.claim("a")).isEmpty();
        }
    }

    @Test
    void inAStoreThatForgotEverythingTheLaterEpochStillWins() throws IOException {
        Lease old = open("a");
        write(old, 0, "", MOVED);
        try (Storage other = open();
                Jedis jedis = redis.connect()) {
            Lease newer = new Lease(spec("a"), other.claim("a").orElseThrow().epoch());
            jedis.flushAll();

            assertThat(write(old, 0, "no bookmark", null)).isEqualTo(new RecordingStore.Outcome.Forgotten(0));
            write(storage, old, ResumePoint.NONE, 0, "old");
            write(other, newer, ResumePoint.NONE, 0, "newer");

            assertThat(write(old, 3, "!", null)).isEqualTo(new RecordingStore.Outcome.Fenced());
            assertThat(text("a")).isEqualTo("newer");
        }
    }

    @Test
    void aWrongPasswordOrAddressIsRefusedWithoutShowingThePassword() {
        assertThatThrownBy(() -> Storage.open(Config.of("cluster", "redis://:hunter2@127.0.0.1:" + redis.port)))
                .hasMessageContainingAll("127.0.0.1:" + redis.port, "WRONGPASS", "--cluster")
                .hasMessageNotContaining("hunter2");
        assertThatThrownBy(() -> Config.of("cluster", "http://:hunter2@127.0.0.1"))
                .hasMessageContaining("--cluster")
                .hasMessageNotContaining("hunter2");
    }

    private void expireLease() {
        try (Jedis jedis = redis.connect()) {
            jedis.del("isotick:node:" + storage.node());
        }
    }

    private static void pretendItHasServedForLong() {
        try (Jedis jedis = redis.connect()) {
            jedis.hset("isotick:beat", "since", "1");
        }
    }
}
