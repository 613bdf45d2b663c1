package dev.isotick.internal.guard;

import dev.isotick.transport.CloseReason;

/** A request that cannot be met: an HTTP status, a code for scripts, and words for a person. */
public final class Refusal extends Exception {
    private final int status;
    private final String code;

    private int retrySeconds;
    boolean noted;

    public Refusal(int status, String code, String words) {
        super(words, null, false, false);
        this.status = status;
        this.code = code;
    }

    public static Refusal badRequest(String words) {
        return new Refusal(400, "bad-request", words);
    }

    public static Refusal unknownRoom() {
        return new Refusal(404, "unknown-room", "That room has closed, or never was.");
    }

    public static Refusal unknownCode() {
        return new Refusal(404, "unknown-code", "No room has that code. It may have closed.");
    }

    public static Refusal roomFull() {
        return new Refusal(409, "room-full", "That room is full.");
    }

    /** Returns the refusal of a resume. Its code is the reason's id. */
    public static Refusal of(CloseReason reason) {
        int status = switch (reason) {
            case NO_TOKEN -> 401;
            case WRONG_TOKEN, KICKED -> 403;
            case UNKNOWN_SEAT -> 404;
            case FULL, LOCKED -> 409;
            case MOVING -> 503;
            default -> 410;
        };
        return new Refusal(status, reason.id(), reason.words());
    }

    Refusal retryAfter(int seconds) {
        retrySeconds = seconds;
        return this;
    }

    /** Returns how long to wait before asking again, or 0 if that is not known. */
    public int retrySeconds() {
        return retrySeconds;
    }

    public int status() {
        return status;
    }

    public String code() {
        return code;
    }
}
