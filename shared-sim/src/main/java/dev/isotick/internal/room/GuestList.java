package dev.isotick.internal.room;

import dev.isotick.game.Setting;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.rules.Identity;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.Shape;
import dev.isotick.transport.CloseReason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Who may come in: short-lived tickets that open one connection, and tokens that get a new ticket. It is saved as:
 *
 * <pre>
 * count(guests), then each   count(seats), a count for each, text name, text hash of their token, count(the tick of their join),
 *                            text account, flag(has a profile), its fields
 * count(kicked), then each   text hash of their token
 * padding to a whole byte, then the seats' accounts as SeatAccounts writes them; a list may end without those
 * </pre>
 */
public final class GuestList {
    /** How long a ticket is good for. */
    public static final int TICKET_MS = 20_000;

    private static final int MAX_DEPARTED = 256;
    private static final int MAX_SAVED = 4096;
    private static final int MAX_HASH_LENGTH = 128;

    /** A new guest, and the only copy of their token. */
    public record Booking(Guest guest, String token) {}

    private record Departed(String tokenHash, CloseReason reason) {}

    /** Whether what {@link #write} gives has changed. */
    boolean changed;

    final SeatAccounts accounts;

    private final Room room;
    private final Roster roster;
    private final int maxSpectators;
    private final int epoch;
    private final IntSupplier entropy;
    private final List<Guest> guests = new ArrayList<>();

    /** Those who might come back, and should be told why they cannot. */
    private final ArrayDeque<Departed> departed = new ArrayDeque<>();

    private int bookings;

    GuestList(Room room, int epoch, IntSupplier entropy) {
        this.room = room;
        roster = room.roster;
        accounts = new SeatAccounts(roster.seats());
        maxSpectators = room.settings.get(Setting.SPECTATORS);
        this.epoch = epoch;
        this.entropy = entropy;
    }

    /** Keeps seats for so many players, or with none a spectator's place, and gives it a ticket. Null if it is full. */
    public @Nullable Booking book(String name, int players, Identity identity, double nowMs) {
        Party party = roster.reserve(players);
        if (party == null || (players == 0 && spectators() >= maxSpectators)) {
            return null;
        }
        String token = newToken();
        Guest guest = new Guest(room, party, name, Secrets.hash(token), identity);
        guests.add(guest);
        changed = true;
        return new Booking(withTicket(guest, nowMs), token);
    }

    /** Gives an account's seat, if it has one, to a new token. The old one is told that it was replaced. */
    public @Nullable Booking reclaim(String account, double nowMs) {
        for (Guest guest : guests) {
            if (!guest.isSpectator()
                    && !account.isEmpty()
                    && guest.identity.account().equals(account)) {
                String token = newToken();
                depart(guest, CloseReason.REPLACED);
                guest.tokenHash = Secrets.hash(token);
                changed = true;
                return new Booking(withTicket(guest, nowMs), token);
            }
        }
        return null;
    }

    /** Gives a new ticket to the guest who holds a token, if there is one. Nothing else changes, for right or wrong. */
    public @Nullable Guest rebook(String token, double nowMs) {
        String hash = Secrets.hash(token);
        for (Guest guest : guests) {
            if (Secrets.match(guest.tokenHash, hash)) {
                return withTicket(guest, nowMs);
            }
        }
        return null;
    }

    /** Says why {@link #rebook} found nobody. */
    public CloseReason refusal(String token) {
        String hash = Secrets.hash(token);
        for (Departed gone : departed) {
            if (Secrets.match(gone.tokenHash, hash)) {
                return gone.reason;
            }
        }
        String number = token.substring(0, token.indexOf('.') + 1);
        boolean known = number.isEmpty();
        for (Guest guest : guests) {
            known |= guest.tokenHash.startsWith(number);
        }
        return token.isEmpty() ? CloseReason.NO_TOKEN : known ? CloseReason.WRONG_TOKEN : CloseReason.UNKNOWN_SEAT;
    }

    public int spectators() {
        int count = 0;
        for (Guest guest : guests) {
            count += guest.isSpectator() ? 1 : 0;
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
            if (nowMs > guest.ticketExpiresMs) {
                guest.ticket = null;
                if (guest.peer == null) {
                    remove(guest, CloseReason.GRACE_OVER);
                }
            }
        }
    }

    void remove(Guest guest, CloseReason reason) {
        guests.remove(guest);
        changed = true;
        for (Chair chair : guest.chairs) {
            roster.release(chair.seat);
        }
        if (reason != CloseReason.LEFT) {
            depart(guest, reason);
        }
    }

    byte[] write() {
        BitWriter out = new BitWriter().count(guests.size());
        for (Guest guest : guests) {
            guest.party.write(out).text(guest.typedName).text(guest.tokenHash).count(guest.joinedTick);
            guest.identity.write(out);
        }
        List<Departed> kicked = new ArrayList<>(departed);
        kicked.removeIf(gone -> gone.reason != CloseReason.KICKED);
        out.count(kicked.size());
        kicked.forEach(gone -> out.text(gone.tokenHash));
        accounts.write(out.bytes(new byte[0], 0, 0));
        return out.toBytes();
    }

    /** Takes back those who were saved, each with their place reserved, and returns them. */
    List<Guest> read(BitReader in, Shape profile) {
        for (int left = in.count(MAX_SAVED, "the number of guests"); left > 0; left--) {
            Party party = Party.read(in, roster.seats());
            String name = in.text(Layout.MAX_NAME_LENGTH);
            String tokenHash = in.text(MAX_HASH_LENGTH);
            int joinedTick = in.count();
            Guest guest = new Guest(room, party, name, tokenHash, Identity.read(in, profile));
            guest.joinedTick = joinedTick;
            guest.ticketExpiresMs = TICKET_MS;
            guests.add(guest);
            for (Chair chair : guest.chairs) {
                roster.keep(chair.seat);
            }
        }
        for (int left = in.count(MAX_DEPARTED, "the number kicked"); left > 0; left--) {
            departed.add(new Departed(in.text(MAX_HASH_LENGTH), CloseReason.KICKED));
        }
        in.bytes(0);
        if (in.remaining() > 0) {
            accounts.read(in, room.simulation.tick());
        }
        changed = true;
        return new ArrayList<>(guests);
    }

    private String newToken() {
        return (epoch == 0 ? "" : epoch + "-") + ++bookings + "." + Secrets.create(entropy);
    }

    private void depart(Guest guest, CloseReason reason) {
        departed.add(new Departed(guest.tokenHash, reason));
        if (departed.size() > MAX_DEPARTED) {
            departed.remove();
        }
    }

    private Guest withTicket(Guest guest, double nowMs) {
        guest.ticket = Secrets.create(entropy);
        guest.ticketExpiresMs = nowMs + TICKET_MS;
        return guest;
    }
}
