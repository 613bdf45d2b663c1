package dev.isotick.internal.host.room;

/** Who can come into a room. */
public enum RoomKind {
    /** Nobody: its players are at the machine that runs it. */
    OFFLINE,
    /** Those who were invited. */
    PRIVATE,
    /** Strangers, so a player who idles loses their seat. */
    PUBLIC
}
