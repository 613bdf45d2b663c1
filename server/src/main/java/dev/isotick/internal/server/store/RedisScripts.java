package dev.isotick.internal.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** All that is done in Valkey or Redis is a script from {@code isotick/store}: atomic, and on the store's own clock. */
public interface RedisScripts extends AutoCloseable {
    /** A script. Its text starts with that of {@code common.lua}. */
    enum Script {
        HEARTBEAT,
        LEAVE,
        WRITE,
        CLAIM,
        LOCATE,
        ORPHANS,
        LIST,
        READ,
        PRUNE,
        TAKE,
        RETURN,
        DEPLOYED,
        PAGE,
        PAGES,
        DATABASE;

        public String source() {
            return read("common") + read(name().toLowerCase(Locale.ROOT));
        }

        private static String read(String name) {
            try (InputStream in = Script.class.getResourceAsStream("/isotick/store/" + name + ".lua")) {
                return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Runs a script. What {@code TAKE} returns must also have reached the store's replicas, or it throws. */
    List<?> run(Script script, List<byte[]> arguments) throws IOException;

    @Override
    void close();
}
