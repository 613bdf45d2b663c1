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
    ROOM_CLOSED("room-closed", "The room was closed."),
    /** A newer connection presented the same token. */
    REPLACED("replaced", "You are playing in another tab now."),
    /** The host removed the player, and their token no longer works. */
    KICKED("kicked", "You were removed from the match."),
    /** The player did not come back in time. */
    GRACE_OVER("grace-over", "You were gone too long, and your seat was given up."),
    /** The token is for a place that the room does not have. */
    UNKNOWN_SEAT("unknown-seat", "This room has no seat of yours."),
    /** The token is not the one for that place. */
    WRONG_TOKEN("wrong-token", "That seat is not yours."),
    /** No token was given. */
    NO_TOKEN("no-token", "Nothing shows which seat is yours."),
    /** Going on would need a snapshot, and the game has chosen to end instead. */
    NO_RESYNC("no-resync", "You missed too much of the match to go on."),
    /** The room is passing to another process, where the seat will be waiting. */
    MOVING("moving", "The server is restarting."),
    /** The rules ended the match. */
    ENDED("ended", "The match is over."),
    /** The room has no seat free. */
    FULL("room-full", "That room is full."),
    /** The rules have shut the room to new players. */
    LOCKED("room-locked", "That match has started, and takes no new players."),
    /** The player's page was closed or reloaded. Their seat is held for the grace. */
    PAGE_CLOSED("page-closed", "The page was closed."),
    /** The player had been away for longer than the grace, and somebody else needed the seat. */
    SEAT_NEEDED("seat-needed", "While you were away, somebody else needed your seat."),
    /** The player kept the others in a public room waiting. */
    IDLE("idle", "You did not play for a while, so your seat was given up for others."),
    /** The room was opened for other players. */
    NOT_EXPECTED("not-expected", "That room is for other players."),
    /** The server has a place for the player in another room. The detail is its id, a space, and the key to the place. */
    SENT_ON("sent-on", "You are moving to another room.");

    private static final int FIRST_SOCKET_CODE = 4000;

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

    /** Returns the reason that a WebSocket's close code stands for. */
    public static CloseReason ofSocketCode(int code) {
        return ofCode(code - FIRST_SOCKET_CODE);
    }

    /** Returns its number on the wire. */
    public int code() {
        return ordinal();
    }

    /** Returns the code that a WebSocket closes with. */
    public int socketCode() {
        return FIRST_SOCKET_CODE + code();
    }

    /** Returns whether it will pass, so that the seat is held and the client tries again. */
    public boolean isTransient() {
        return this == LOST || this == TOO_SLOW || this == MOVING || this == PAGE_CLOSED;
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
