package dev.isotick.internal.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.store.RedisServer;
import dev.isotick.internal.server.store.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import redis.clients.jedis.Jedis;

class DatabaseOnRedisIT extends DatabaseContract {
    @TempDir
    Path folder;

    private RedisServer redis;
    private Config config;
    private Storage store;

    @BeforeEach
    void start() throws IOException {
        redis = new RedisServer(folder);
        config = Config.of("cluster", redis.url());
        store = Storage.open(config);
        store.heartbeat(new byte[0]);
    }

    @AfterEach
    void stop() {
        store.close();
        redis.close();
    }

    @Override
    protected Database open() throws IOException {
        return Database.open(config, store);
    }

    @Test
    void aRecordExpiresOnlyIfToldAndTheGuestsSecretOutlivesAnyOutage() throws IOException {
        open().commit(Map.of(), List.of(new Database.Put("a", "1", 0), new Database.Put("b", "2", 60_000)));
        try (Jedis jedis = redis.connect();
                Storage later = Storage.open(config)) {
            assertThat(jedis.pttl("isotick:db:r:a")).isEqualTo(-1);
            assertThat(jedis.pttl("isotick:db:r:b")).isBetween(1L, 60_000L);
            jedis.del("isotick:secret");
            later.heartbeat(new byte[0]);
            assertThat(later.secret()).isEqualTo(store.secret());
            jedis.set("isotick:db:format", "99");
        }
        assertThatThrownBy(() -> open().size("l")).hasMessageContaining("format 99");
    }
}
