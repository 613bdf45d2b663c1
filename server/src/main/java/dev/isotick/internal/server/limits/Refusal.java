package dev.isotick.internal.server.limits;

import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.util.concurrent.CompletionException;

/** A request that cannot be met: an HTTP status, a code for scripts, and words for a person. It is immutable. */
public final class Refusal extends RuntimeException {
    private final int status;
    private final String code;
    private final int retrySeconds;

    public Refusal(int status, String code, String words) {
        this(status, code, words, 0);
    }

    Refusal(int status, String code, String words, int retrySeconds) {
        super(words, null, false, false);
        this.status = status;
        this.code = code;
        this.retrySeconds = retrySeconds;
    }

    public static Refusal badRequest(String words) {
        return new Refusal(400, "bad-request", words);
    }

    public static Refusal unknownRoom() {
        return new Refusal(404, "unknown-room", "That room has closed, or never was.");
    }

    public static Refusal moving() {
        return of(CloseReason.MOVING);
    }

    public static Refusal busy() {
        return new Refusal(503, "busy", "The server is too busy to answer. Try again in a moment.");
    }

    public static Refusal storeDown() {
        return new Refusal(503, "store-down", "The server cannot use its store just now. Try again in a moment.");
    }

    public static Refusal internal() {
        return new Refusal(500, "internal", "The server hit an error.");
    }

    /** Returns a room's refusal of a join or a resume. Its code is the reason's id. */
    public static Refusal of(CloseReason reason) {
        return of(reason.because(""));
    }

    /** Does the same, with a detail that is meant for the player. */
    public static Refusal of(Closure why) {
        CloseReason reason = why.reason();
        int status = switch (reason) {
            case NO_TOKEN -> 401;
            case WRONG_TOKEN, KICKED, NOT_EXPECTED -> 403;
            case UNKNOWN_SEAT -> 404;
            case FULL, LOCKED -> 409;
            case MOVING -> 503;
            default -> 410;
        };
        return new Refusal(status, reason.id(), (reason.words() + " " + why.detail()).strip());
    }

    /** Returns what made a future fail. */
    public static Throwable causeOf(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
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
