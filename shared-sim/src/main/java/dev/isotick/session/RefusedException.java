package dev.isotick.session;

import dev.isotick.transport.CloseReason;

/** A token did not get its place back. */
public final class RefusedException extends Exception {
    private final CloseReason reason;

    RefusedException(CloseReason reason) {
        super(reason.words());
        this.reason = reason;
    }

    /** Returns why. */
    public CloseReason reason() {
        return reason;
    }
}
