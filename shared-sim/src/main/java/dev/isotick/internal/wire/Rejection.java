package dev.isotick.internal.wire;

/** Each way in which something from a peer is turned away. A connection counts them apart. */
public enum Rejection {
    /** It broke the format. This one also ends the connection. */
    MALFORMED,
    DUPLICATE_PACKET,
    /** It is too far behind the newest for the ack field to tell whether it is a duplicate. */
    STALE_PACKET,
    /** Its part of the tick stream does not follow on from what has come, or there is no room for it. */
    OUT_OF_TURN_PACKET,
    /** The seat already gave an input for that tick, and the first is final. */
    DUPLICATE_INPUT,
    /** Its tick had been closed. Its held state and presses are carried to the next open tick. */
    LATE_INPUT,
    /** It is more than 128 ticks behind the last sealed tick. */
    ANCIENT_INPUT,
    /** It is 256 or more ticks ahead of the last sealed tick. */
    FUTURE_INPUT,
    /** It names a seat that the connection does not hold. */
    FOREIGN_INPUT
}
