package dev.isotick.internal.server.room;

import dev.isotick.session.HostListener;
import dev.isotick.transport.Closure;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes what happens in a room to the log, under the room's label. */
public record RoomLog(String room) implements HostListener {
    private static final Logger LOG = LoggerFactory.getLogger(RoomLog.class);

    public static String describe(Closure closure) {
        return closure.reason().id() + (closure.detail().isEmpty() ? "" : " " + quoted(closure.detail()));
    }

    /** Keeps a peer's text on one line, and inside its quotes. */
    public static String quoted(String text) {
        return '"'
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]", " ")
                + '"';
    }

    @Override
    public void joined(int seat, String name) {
        LOG.info("room {}: {} took seat {}", room, quoted(name), seat);
    }

    @Override
    public void left(int seat, Closure why) {
        LOG.info("room {}: seat {} is free: {}", room, seat, describe(why));
    }

    @Override
    public void lost(int seat, Closure why) {
        LOG.info("room {}: seat {} is held for its player: {}", room, seat, describe(why));
    }

    @Override
    public void resumed(int seat, boolean fromSnapshot) {
        LOG.info("room {}: seat {} is back{}", room, seat, fromSnapshot ? ", from a snapshot" : "");
    }

    @Override
    public void desynced(int seat, int tick) {
        LOG.warn("room {}: seat {} differed from the host at tick {}, and is being repaired", room, seat, tick);
    }

    @Override
    public void spawnMissed(String prefab, int limit) {
        LOG.warn(
                "room {}: a spawn of '{}' did nothing, since it is at its limit of {}. Raise that with limit().",
                room,
                prefab,
                limit);
    }

    @Override
    public void failed(RuntimeException failure) {
        LOG.error("room {}: the game threw", room, failure);
    }
}
