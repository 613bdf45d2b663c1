package dev.isotick.session;

import dev.isotick.transport.Closure;

/** Hears what happens in a room. It is called from the host's own methods, never from inside a tick. */
public interface HostListener {
    /** A person has taken a seat. */
    default void joined(int seat, String name) {}

    /** A person who joined is gone for good. */
    default void left(int seat, Closure why) {}

    /** A player has hidden their tab, or shown it again. */
    default void away(int seat, boolean away) {}

    /** A player's connection is gone. Their seat is held for the grace period. */
    default void lost(int seat, Closure why) {}

    /** A player is back in their seat over a new connection, which the host may not have known them to need. */
    default void resumed(int seat, boolean fromSnapshot) {}

    /** The room has ended, or is {@code MOVING} to another process. Nothing follows this. */
    default void closed(Closure why) {}

    /** A client found that its world differed from the host's at a tick, and is being repaired. */
    default void desynced(int seat, int tick) {}

    /** The host has worked out where such a client went wrong. Each client gets at most one report in 10 s. */
    default void desyncReported(DesyncReport report) {}

    /** The rules have emitted a report on a tick that is now final. A crash could still undo that tick. */
    default void reported(Reported report) {}

    /** A spawn gave nothing on a final tick, since its prefab was at its limit. A host says so once for each prefab. */
    default void spawnMissed(String prefab, int limit) {}

    /** The game's own code threw, which ends the room. */
    default void failed(RuntimeException failure) {}
}
