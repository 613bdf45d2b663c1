package dev.isotick.internal.server.room;

import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.net.PlayerLink;
import dev.isotick.session.Arrival;
import dev.isotick.transport.Closure;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a room runs. Only the room's own thread uses it, and no method may block. */
public interface RoomProgram {
    /** What lets one person in, and what gets them back in; with their first seat, or -1. */
    record Keys(String ticket, String token, int seat) {}

    /** Keeps a place, or throws a {@link Refusal}. */
    Keys admit(Arrival arrival);

    /** Returns a new ticket to the place that a token holds, or throws a {@link Refusal}. */
    Keys resume(String token);

    /** Takes a new connection, which has yet to show a ticket. */
    void accept(PlayerLink link);

    /** Frees a person's seat at once, and their token stops working. Returns false if no person has it. */
    boolean kick(int seat, String why);

    /** Returns the account of the person in a seat, which may be empty; or nothing if no person has it. */
    Optional<String> accountIn(int seat);

    void poll(double nowMs);

    /** Ends it, and tells everyone in it why. For {@code MOVING} nobody loses their place. */
    void close(Closure why);

    @Nullable
    Closure closure();

    int seatsTaken();

    /** Returns whether it is shut to new players. */
    boolean locked();

    /** Returns whether nobody is in it or on the way, and it has nothing to do. */
    boolean isIdle();
}
