package dev.isotick.internal.guard;

import dev.isotick.internal.config.LimitFlags;
import java.util.function.ToIntFunction;

/** What one address may do only so often. Each is counted apart, so that a rush of one cannot starve another. */
@SuppressWarnings("ImmutableEnumChecker") // The functions hold no state.
public enum Rate {
    REQUESTS(limits -> limits.requestsPerSecond, "too-many-requests", "made too many requests"),
    JOINS(limits -> limits.joinsPerMinute, "too-many-joins", "joined too many matches"),
    RESUMES(limits -> limits.resumesPerMinute, "too-many-resumes", "reconnected too often"),
    /** Each resume leads to one, so there are as many. */
    SOCKETS(limits -> limits.resumesPerMinute, "too-many-sockets", "opened too many sockets"),
    NEW_ROOMS(limits -> limits.newRoomsPerMinute, "too-many-new-rooms", "opened too many rooms");

    final ToIntFunction<LimitFlags> limit;
    private final String code;
    private final String excess;

    Rate(ToIntFunction<LimitFlags> limit, String code, String excess) {
        this.limit = limit;
        this.code = code;
        this.excess = excess;
    }

    Refusal refusal(int waitSeconds) {
        return new Refusal(429, code, "Your network has " + excess + ". Try again in " + waitSeconds + " s.")
                .retryAfter(waitSeconds);
    }
}
