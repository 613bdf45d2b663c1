package dev.isotick.internal.room;

import org.jspecify.annotations.Nullable;

/** Someone with a place in the room, from booking it until they are gone for good. Their connections come and go. */
public final class Guest {
    /** Their seat, or -1 for a spectator. */
    public final int seat;

    public final String name;

    /** Their number in the room, a dot, and the secret. The number tells an unknown guest from a wrong secret. */
    public final String token;

    /** What lets their next connection in, until it is used or expires. */
    public @Nullable String ticket;

    double ticketExpiresMs;

    /** Null until they first connect. */
    @Nullable
    Peer peer;

    Guest(int seat, String name, String token) {
        this.seat = seat;
        this.name = name;
        this.token = token;
    }
}
