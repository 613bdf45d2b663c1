package dev.isotick.internal.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.config.StoreAddress;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.SslOptions;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.exceptions.JedisNoScriptException;

/**
 * The connection to Valkey or Redis. All that is done there is a script from {@code isotick/cluster}, so each step is
 * atomic, and reads no clock but the store's.
 */
final class Redis implements AutoCloseable {
    private static final int TIMEOUT_MS = 2000;
    private static final int CONNECTIONS = 16;

    /** A script, with {@code common.lua} before it. */
    enum Script {
        BEAT,
        LEAVE,
        WRITE,
        CLAIM,
        LOCATE,
        ORPHANS,
        LIST,
        READ,
        PRUNE
    }

    private record Source(byte[] text, byte[] sha) {}

    private final Map<Script, Source> sources = new EnumMap<>(Script.class);
    private final RedisClient client;

    /** The address with no password, for messages. */
    private final String name;

    private final List<Object> commonArguments;

    Redis(StoreAddress address, List<Object> commonArguments) throws IOException {
        this.commonArguments = commonArguments;
        for (Script script : Script.values()) {
            sources.put(script, source(script));
        }
        HostAndPort server = address.servers().get(0);
        name = address.toString();
        ConnectionPoolConfig pool = new ConnectionPoolConfig();
        pool.setMaxTotal(CONNECTIONS);
        pool.setMaxIdle(CONNECTIONS);
        pool.setMaxWait(Duration.ofMillis(TIMEOUT_MS));
        pool.setJmxEnabled(false);
        client = RedisClient.builder()
                .hostAndPort(server)
                .clientConfig(settings(address))
                .poolConfig(pool)
                .build();
    }

    /** Runs a script. An argument is its bytes, or else its text. */
    Object run(Script script, Object... arguments) throws IOException {
        Source source = Objects.requireNonNull(sources.get(script));
        List<byte[]> all = Stream.concat(commonArguments.stream(), Stream.of(arguments))
                .map(each ->
                        each instanceof byte[] bytes ? bytes : each.toString().getBytes(UTF_8))
                .toList();
        try {
            try {
                return client.evalsha(source.sha, List.of(), all);
            } catch (JedisNoScriptException e) {
                return client.eval(source.text, List.of(), all);
            }
        } catch (JedisException e) {
            // The other idle connections are as dead as this one, and each would cost a failure to find out.
            client.getPool().clear();
            throw new IOException(name + ": " + cause(e), e);
        }
    }

    /** Runs a script that returns a list. */
    List<?> list(Script script, Object... arguments) throws IOException {
        return (List<?>) run(script, arguments);
    }

    static String text(Object reply) {
        return new String((byte[]) reply, UTF_8);
    }

    @Override
    public void close() {
        client.close();
    }

    private static JedisClientConfig settings(StoreAddress address) {
        DefaultJedisClientConfig.Builder settings =
                DefaultJedisClientConfig.builder().resp2().timeoutMillis(TIMEOUT_MS);
        settings.user(address.user()).password(address.password()).database(address.database());
        return (address.tls() ? settings.sslOptions(SslOptions.defaults()) : settings).build();
    }

    private static String cause(Throwable failure) {
        Throwable inner = failure.getCause() != null
                ? failure.getCause()
                : failure.getSuppressed().length > 0 ? failure.getSuppressed()[0] : null;
        return inner == null ? String.valueOf(failure.getMessage()) : cause(inner);
    }

    private static Source source(Script script) throws IOException {
        byte[] text = (read("common") + read(script.name().toLowerCase(Locale.ROOT))).getBytes(UTF_8);
        try {
            return new Source(
                    text,
                    HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-1").digest(text))
                            .getBytes(UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-1", e);
        }
    }

    private static String read(String script) throws IOException {
        try (InputStream in =
                Objects.requireNonNull(Redis.class.getResourceAsStream("/isotick/cluster/" + script + ".lua"))) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }
}
