package dev.isotick.session;

import dev.isotick.internal.host.room.Guest;
import java.util.Objects;

/** What lets one person into a room. Both parts are secret. */
public final class Pass {
    private final String ticket;
    private final String token;
    private final int seat;

    Pass(Guest guest, String token) {
        ticket = Objects.requireNonNull(guest.ticket);
        this.token = token;
        seat = guest.party.first();
    }

    /** Returns what their {@link Client} presents. It works once, within 20 s. */
    public String ticket() {
        return ticket;
    }

    /** Returns what gets them another ticket from {@link Host#resume}, for as long as they have their place. */
    public String token() {
        return token;
    }

    /** Returns their first seat, or -1 for a spectator. */
    public int seat() {
        return seat;
    }
}
