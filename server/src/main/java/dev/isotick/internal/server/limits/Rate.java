package dev.isotick.internal.server.limits;

import dev.isotick.internal.server.config.LimitFlags;

/** What one address may do only so often. Each is counted apart, so that a rush of one cannot starve another. */
public enum Rate {
    REQUESTS("too-many-requests", "made too many requests"),
    JOINS("too-many-joins", "joined too many matches"),
    RESUMES("too-many-resumes", "reconnected too often"),
    SOCKETS("too-many-sockets", "opened too many sockets"),
    NEW_ROOMS("too-many-new-rooms", "opened too many rooms"),
    WRONG_TOKENS("too-many-guesses", "sent too many wrong admin tokens"),
    /** Bearer tokens that are not the admin token, on routes that do not need it. */
    OTHER_TOKENS("too-many-guesses", "sent too many wrong admin tokens");

    private static final int WRONG_TOKENS_PER_MINUTE = 20;

    private final String code;
    private final String excess;

    Rate(String code, String excess) {
        this.code = code;
        this.excess = excess;
    }

    TokenBucket newBucket(LimitFlags limits, long nowMs) {
        return switch (this) {
            case REQUESTS -> new TokenBucket(limits.requestsPerSecond, nowMs);
            case JOINS -> TokenBucket.perMinute(limits.joinsPerMinute, nowMs);
            // Each resume leads to a socket, so there are as many of both.
            case RESUMES, SOCKETS -> TokenBucket.perMinute(limits.resumesPerMinute, nowMs);
            case NEW_ROOMS -> TokenBucket.perMinute(limits.newRoomsPerMinute, nowMs);
            case WRONG_TOKENS, OTHER_TOKENS -> TokenBucket.perMinute(WRONG_TOKENS_PER_MINUTE, nowMs);
        };
    }

    Refusal refusal(int waitSeconds) {
        return new Refusal(
                429, code, "Your network has " + excess + ". Try again in " + waitSeconds + " s.", waitSeconds);
    }
}
