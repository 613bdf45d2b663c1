package dev.isotick.world;

/** Whether the person in a seat is at their controls. It changes on the same tick for everyone. */
public enum Presence {
    /** They are playing. */
    HERE,
    /** Their tab is hidden. */
    AWAY,
    /** Their connection is gone, and their seat is being held for them. */
    LOST
}
