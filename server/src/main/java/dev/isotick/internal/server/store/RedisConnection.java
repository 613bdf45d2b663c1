package dev.isotick.internal.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.server.config.StoreAddress;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import redis.clients.jedis.ConnectionPool;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisDataException;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.exceptions.JedisNoScriptException;
import redis.clients.jedis.providers.ConnectionProvider;
import redis.clients.jedis.providers.PooledConnectionProvider;
import redis.clients.jedis.providers.SentineledConnectionProvider;
import redis.clients.jedis.util.IOUtils;

/** The connections to a Valkey or Redis, straight or by way of its Sentinels. */
final class RedisConnection implements RedisScripts {
    private static final int TIMEOUT_MS = 2000;
    private static final int REPLICA_WAIT_MS = 1000;
    private static final int CONNECTIONS = 16;

    private final StoreAddress address;
    private final ConnectionProvider connections;
    private final Map<Script, byte[]> hashes = new ConcurrentHashMap<>();

    RedisConnection(StoreAddress address) throws IOException {
        this.address = address;
        try {
            connections = connect();
        } catch (JedisException e) {
            throw new IOException("cannot use the store at " + address + ": " + cause(e) + ". Check --cluster.", e);
        }
    }

    @Override
    public List<?> run(Script script, List<byte[]> arguments) throws IOException {
        try (Jedis jedis = new Jedis(connections.getConnection())) {
            List<?> reply = evaluate(jedis, script, arguments);
            if (script == Script.TAKE && !reply.isEmpty()) {
                awaitReplicas(jedis);
            }
            return reply;
        } catch (JedisException e) {
            if (e instanceof JedisConnectionException) {
                // The other idle connections are as dead as this one, and each would cost a failure to find out.
                connections.getConnectionMap().values().forEach(pool -> ((ConnectionPool) pool).clear());
            }
            throw new IOException(address + ": " + cause(e), e);
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(connections);
    }

    private List<?> evaluate(Jedis jedis, Script script, List<byte[]> arguments) {
        try {
            return (List<?>) jedis.evalsha(hashes.getOrDefault(script, new byte[0]), List.of(), arguments);
        } catch (JedisNoScriptException e) {
            byte[] hash = jedis.scriptLoad(script.source().getBytes(UTF_8));
            hashes.put(script, hash);
            return (List<?>) jedis.evalsha(hash, List.of(), arguments);
        }
    }

    /** A primary that is cut off takes writes for a while, and a replica that never saw them may take its place. */
    private void awaitReplicas(Jedis jedis) throws IOException {
        int replicas;
        try {
            replicas = ((List<?>) jedis.role().get(2)).size();
        } catch (JedisDataException notAllowed) {
            return;
        }
        if (replicas > 0 && jedis.waitReplicas(replicas, REPLICA_WAIT_MS) < replicas) {
            throw new IOException(address + ": its replicas do not answer");
        }
    }

    /** An address may lead to a Sentinel without saying so, and a Sentinel may need the store's password or none. */
    private ConnectionProvider connect() throws IOException {
        ConnectionPoolConfig pool = new ConnectionPoolConfig();
        pool.setMaxTotal(CONNECTIONS);
        pool.setMaxIdle(CONNECTIONS);
        pool.setMaxWait(Duration.ofMillis(TIMEOUT_MS));
        pool.setJmxEnabled(false);
        JedisClientConfig primary = signedIn().database(address.database()).build();
        for (HostAndPort server : address.servers()) {
            for (JedisClientConfig sentinel :
                    List.of(anonymous().build(), signedIn().build())) {
                List<String> names = primariesOf(server, sentinel);
                if (!names.isEmpty()) {
                    return new SentineledConnectionProvider(
                            choose(names), primary, pool, Set.copyOf(address.servers()), sentinel);
                }
            }
        }
        if (address.primaryName() != null) {
            throw new IOException("no Sentinel at " + address + " answers with a primary. Check --cluster.");
        }
        return new PooledConnectionProvider(address.servers().get(0), primary, pool);
    }

    private String choose(List<String> names) throws IOException {
        String wanted = address.primaryName();
        if (wanted == null ? names.size() > 1 : !names.contains(wanted)) {
            throw new IOException("the Sentinel at " + address + " watches " + String.join(", ", names)
                    + ". Name one in --cluster, as in redis+sentinel://HOST:26379/" + names.get(0));
        }
        return wanted == null ? names.get(0) : wanted;
    }

    private static List<String> primariesOf(HostAndPort server, JedisClientConfig settings) {
        try (Jedis jedis = new Jedis(server, settings)) {
            return jedis.sentinelMasters().stream()
                    .map(each -> each.get("name"))
                    .toList();
        } catch (JedisException noSentinel) {
            return List.of();
        }
    }

    private DefaultJedisClientConfig.Builder anonymous() {
        DefaultJedisClientConfig.Builder settings =
                DefaultJedisClientConfig.builder().resp2().timeoutMillis(TIMEOUT_MS);
        return address.tls() ? settings.sslOptions(SslOptions.defaults()) : settings;
    }

    private DefaultJedisClientConfig.Builder signedIn() {
        return anonymous().user(address.user()).password(address.password());
    }

    private static String cause(Throwable failure) {
        Throwable inner = failure.getCause() != null
                ? failure.getCause()
                : failure.getSuppressed().length > 0 ? failure.getSuppressed()[0] : null;
        return inner == null ? String.valueOf(failure.getMessage()) : cause(inner);
    }
}
