package dev.isotick.session;

import dev.isotick.transport.Closure;
import dev.isotick.view.ViewListener;

/** Hears what happens to one player's session, and in their view. It is called from {@link Session#poll}. */
public interface SessionListener extends ViewListener {
    /** The world has arrived, and input counts from now on. */
    default void playing() {}

    /** The session is over. Nothing follows this. */
    default void closed(Closure why) {}
}
