package dev.isotick.session;

import dev.isotick.transport.Closure;
import dev.isotick.view.ViewListener;
import dev.isotick.world.Presence;

/** Hears what happens to one player's session, and in their view. It is called from {@link Session#poll}. */
public interface SessionListener extends ViewListener {
    /** The world has arrived, and input counts from now on. */
    default void playing() {}

    /** Another player, or a computer, has taken a seat. */
    default void joined(int seat, String name) {}

    /** Another player's seat is free again. */
    default void left(int seat, String name) {}

    /** A player who came with no name has given one. It may be this player. */
    default void renamed(int seat, String before, String name) {}
    /** Another player has hidden their tab, lost their connection, or come back. */
    default void presenceChanged(int seat, String name, Presence presence) {}

    /**
     * The others in a public room are waiting for this player, who will lose their seat unless they do something.
     *
     * @param secondsLeft how long they have; 0 once they no longer will
     */
    default void idle(int secondsLeft) {}
    /** The connection is gone, and the client will try to get its seat back. */
    default void lost(Closure why) {}

    /** The client has started an attempt to get its seat back, counted from 1. */
    default void reconnecting(int attempt) {}

    /**
     * The player is back in their seat.
     *
     * @param fromSnapshot whether the match skipped to the present, so that the events in between were never heard
     */
    default void resumed(boolean fromSnapshot) {}

    /** The session is over. Nothing follows this. */
    default void closed(Closure why) {}
}
