package dev.isotick.internal.room;

import dev.isotick.transport.CloseReason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** Who may come in: short-lived tickets that open one connection, and tokens that get a new ticket. */
public final class GuestList {
    /** How long a ticket is good for. */
    public static final int TICKET_MS = 20_000;

    private static final int MAX_DEPARTED = 256;

    private record Departed(String token, CloseReason reason) {}

    private final Roster roster;
    private final int maxSpectators;
    private final IntSupplier entropy;
    private final List<Guest> guests = new ArrayList<>();

    /** Those who might come back, and should be told why they cannot. */
    private final ArrayDeque<Departed> departed = new ArrayDeque<>();

    private int bookings;

    GuestList(Roster roster, int maxSpectators, IntSupplier entropy) {
        this.roster = roster;
        this.maxSpectators = maxSpectators;
        this.entropy = entropy;
    }

    /** Keeps a place, and gives it a ticket. Null if there is none. */
    public @Nullable Guest book(String name, boolean spectating, double nowMs) {
        int seat = spectating ? -1 : roster.reserve();
        if (spectating ? spectators() >= maxSpectators : seat < 0) {
            return null;
        }
        Guest guest = new Guest(seat, Names.of(name, seat), ++bookings + "." + Secrets.create(entropy));
        guests.add(guest);
        return withTicket(guest, nowMs);
    }

    /** Gives a new ticket to the guest who holds a token, if there is one. Nothing else changes, for right or wrong. */
    public @Nullable Guest rebook(String token, double nowMs) {
        for (Guest guest : guests) {
            if (Secrets.match(guest.token, token)) {
                return withTicket(guest, nowMs);
            }
        }
        return null;
    }

    /** Says why {@link #rebook} found nobody. */
    public CloseReason refusal(String token) {
        for (Departed gone : departed) {
            if (Secrets.match(gone.token, token)) {
                return gone.reason;
            }
        }
        String number = token.substring(0, token.indexOf('.') + 1);
        boolean known = number.isEmpty();
        for (Guest guest : guests) {
            known |= guest.token.startsWith(number);
        }
        return token.isEmpty() ? CloseReason.NO_TOKEN : known ? CloseReason.WRONG_TOKEN : CloseReason.UNKNOWN_SEAT;
    }

    public int spectators() {
        int count = 0;
        for (Guest guest : guests) {
            count += guest.seat < 0 ? 1 : 0;
        }
        return count;
    }

    boolean isEmpty() {
        return guests.isEmpty();
    }

    @Nullable
    Guest holderOf(String ticket) {
        for (Guest guest : guests) {
            if (guest.ticket != null && Secrets.match(guest.ticket, ticket)) {
                return guest;
            }
        }
        return null;
    }

    void expire(double nowMs) {
        for (int i = guests.size() - 1; i >= 0; i--) {
            Guest guest = guests.get(i);
            if (guest.ticket != null && nowMs > guest.ticketExpiresMs) {
                guest.ticket = null;
                if (guest.peer == null) {
                    remove(guest, CloseReason.GRACE_OVER);
                }
            }
        }
    }

    void remove(Guest guest, CloseReason reason) {
        guests.remove(guest);
        if (guest.seat >= 0) {
            roster.release(guest.seat);
        }
        if (reason != CloseReason.LEFT) {
            departed.add(new Departed(guest.token, reason));
            if (departed.size() > MAX_DEPARTED) {
                departed.remove();
            }
        }
    }

    private Guest withTicket(Guest guest, double nowMs) {
        guest.ticket = Secrets.create(entropy);
        guest.ticketExpiresMs = nowMs + TICKET_MS;
        return guest;
    }
}
