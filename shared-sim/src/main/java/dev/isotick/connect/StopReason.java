package dev.isotick.connect;

import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;

/**
 * Why a {@link Connector} is not playing: the match is over, or it could not get in.
 *
 * @param code a {@link CloseReason#id}, a route's {@code error}, or one of the constants here
 * @param message a sentence or two for the player
 * @param detail more, which may be empty. It may come from the server, so it is untrusted text.
 */
public record StopReason(String code, String message, String detail) {
    /** The server's routes answer, and no link to it opens. */
    public static final String SOCKET_BLOCKED = "socket-blocked";

    /** Only WebTransport would do, and one end lacks it. */
    public static final String NO_WEBTRANSPORT = "no-webtransport";

    /** The room that a code names plays another game. The detail is the room's id. */
    public static final String OTHER_GAME = "other-game";

    /** The player is in the room that they asked for already. */
    public static final String SAME_ROOM = "same-room";

    static StopReason of(Closure why) {
        return new StopReason(why.reason().id(), why.reason().words(), why.detail());
    }

    static StopReason of(Platform.Reply refusal) {
        Closure why = closureIn(refusal);
        return why.reason() == CloseReason.KICKED
                ? of(why)
                : new StopReason(refusal.text("error"), refusal.text("message"), "");
    }

    /** Returns what a route's refusal means to a session. One that names no reason, such as a busy server's, will pass. */
    static Closure closureIn(Platform.Reply refusal) {
        String code = refusal.text("error");
        String message = refusal.text("message");
        for (CloseReason reason : CloseReason.values()) {
            if (reason.id().equals(code)) {
                return reason.because(
                        message.startsWith(reason.words())
                                ? message.substring(reason.words().length()).trim()
                                : message);
            }
        }
        return (code.equals("unknown-room") ? CloseReason.ROOM_CLOSED : CloseReason.LOST).because("");
    }

    /** Returns whether it is for that reason. */
    public boolean is(CloseReason reason) {
        return code.equals(reason.id());
    }
}
