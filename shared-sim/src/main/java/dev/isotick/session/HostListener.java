package dev.isotick.session;

import dev.isotick.transport.Closure;

/** Hears what happens in a room. It is called from the host's own methods, never from inside a tick. */
public interface HostListener {
    /** A person has taken a seat. */
    default void joined(int seat, String name) {}

    /** A person who joined is gone. */
    default void left(int seat, Closure why) {}

    /** A client found that its world differed from the host's at a tick, and is being repaired. */
    default void desynced(int seat, int tick) {}

    /** The game's own code threw, which ends the room. */
    default void failed(RuntimeException failure) {}
}
