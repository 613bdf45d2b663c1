package dev.isotick.connect;

import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;

/** Hears what a {@link Connector} does, and all that each of its sessions says. It is called from the connector's methods. */
public interface ConnectorListener extends SessionListener {
    /** A session starts, before its first poll. Another follows it in each new match, and after a seat was lost. */
    default void began(Session session) {}

    /** There is news for the player, such as why they have a new seat. */
    default void notice(String words) {}

    /** The player could not move to another room, and is still in their own. */
    default void declined(StopReason why) {}

    /** The connector does nothing more until it is told to play. */
    default void stopped(StopReason why) {}
}
