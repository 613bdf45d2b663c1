package dev.isotick.internal.host.room;

import org.jspecify.annotations.Nullable;

/** Somebody whom {@link Passes} lets in. */
public class PassHolder {
    /** What lets their next connection in, until it is used or expires. */
    public @Nullable String ticket;

    /** Their token as it is kept: their number, a dot, and a hash. The number tells an unknown guest from a wrong secret. */
    public String tokenHash = "";

    /** Until when their ticket is good, and their place is kept if they never connect. */
    double ticketExpiresMs;

    /** Drops their ticket if its time is up, and returns whether it is. */
    public final boolean expireTicket(double nowMs) {
        if (nowMs > ticketExpiresMs) {
            ticket = null;
        }
        return nowMs > ticketExpiresMs;
    }
}
