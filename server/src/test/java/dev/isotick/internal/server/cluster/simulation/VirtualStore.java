package dev.isotick.internal.server.cluster.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.server.store.RedisScripts;
import dev.isotick.internal.server.store.RedisServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisDataException;

/** A real Redis that runs the real scripts, on a virtual clock. Its scripts may be given a fault on purpose. */
final class VirtualStore implements AutoCloseable {
    private final Jedis jedis;
    private final Map<RedisScripts.Script, byte[]> hashes = new EnumMap<>(RedisScripts.Script.class);
    private final Map<String, Long> leaseEndsMs = new HashMap<>();
    private final int leaseMs;

    /** Takes for how long it honours a heartbeat, and an edit of its scripts. */
    VirtualStore(RedisServer redis, int leaseMs, UnaryOperator<String> edit) {
        this.leaseMs = leaseMs;
        jedis = redis.connect();
        for (RedisScripts.Script script : RedisScripts.Script.values()) {
            String source = edit.apply(script.source())
                    .replace("redis.call('TIME')", "{ 0, 1000 * table.remove(ARGV) }")
                    .replace("'PX', leaseMs", "'PX', keepMs");
            hashes.put(script, jedis.scriptLoad(source.getBytes(UTF_8)));
        }
    }

    void clear() {
        setFull(false);
        jedis.flushAll();
        leaseEndsMs.clear();
    }

    void setFull(boolean full) {
        jedis.configSet("maxmemory", full ? "1" : "0");
    }

    List<?> run(RedisScripts.Script script, List<byte[]> arguments, long nowMs) throws IOException {
        leaseEndsMs
                .entrySet()
                .removeIf(lease -> lease.getValue() <= nowMs && jedis.del("isotick:node:" + lease.getKey()) >= 0);
        List<byte[]> all = new ArrayList<>(arguments);
        all.add(String.valueOf(nowMs).getBytes(UTF_8));
        try {
            List<?> reply = (List<?>) jedis.evalsha(hashes.get(script), List.of(), all);
            if (script == RedisScripts.Script.HEARTBEAT) {
                leaseEndsMs.put(new String(arguments.get(0), UTF_8), nowMs + leaseMs);
            }
            return reply;
        } catch (JedisDataException e) {
            assertThat(e).as("only a full store may refuse a script").hasMessageContaining("OOM ");
            throw new IOException(e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        clear();
        jedis.close();
    }
}
