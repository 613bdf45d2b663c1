package dev.isotick.session;

import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;

/** Somebody was not given a place, or a token did not get its place back. */
public final class RefusedException extends Exception {
    private final CloseReason reason;
    private final String detail;

    RefusedException(Closure why) {
        super(why.reason().words());
        reason = why.reason();
        detail = why.detail();
    }

    /** Returns why. */
    public CloseReason reason() {
        return reason;
    }

    /** Returns why, with the words that a kick was given. */
    public Closure closure() {
        return reason.because(detail);
    }
}
