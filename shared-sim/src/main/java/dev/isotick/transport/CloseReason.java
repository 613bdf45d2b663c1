package dev.isotick.transport;

/** Why a connection ended. Later releases add to the end of this list. */
public enum CloseReason {
    /** The link broke, or went silent. */
    LOST("lost", "The connection was lost."),
    /** The player chose to go. */
    LEFT("left", "You left the match."),
    /** The other end broke the protocol. */
    BAD_PACKET("bad-packet", "The connection sent data that made no sense."),
    /** The ticket was unknown, used or expired. */
    BAD_TICKET("bad-ticket", "Your place in the room was not kept. Join again."),
    /** The two ends have different rules. */
    OTHER_VERSION("other-version", "The game has been updated. Reload the page to play."),
    /** The client did not take what was sent to it. */
    TOO_SLOW("too-slow", "Your connection could not keep up with the match."),
    /** The game's own code threw. */
    GAME_FAILED("game-failed", "The game hit an error, and the match has ended."),
    /** The room or its server was shut. */
    ROOM_CLOSED("room-closed", "The room was closed.");

    private final String id;
    private final String words;

    CloseReason(String id, String words) {
        this.id = id;
        this.words = words;
    }

    /** Returns the reason that a number on the wire stands for; {@link #LOST} for one that this release lacks. */
    public static CloseReason ofCode(int code) {
        CloseReason[] all = values();
        return code >= 0 && code < all.length ? all[code] : LOST;
    }

    /** Returns its number on the wire. A WebSocket closes with 4000 more than this. */
    public int code() {
        return ordinal();
    }

    /** Returns the name that pages and logs use. */
    public String id() {
        return id;
    }

    /** Returns a sentence for the player. */
    public String words() {
        return words;
    }

    /** Returns a closure for this reason. */
    public Closure because(String detail) {
        return new Closure(this, detail);
    }
}
