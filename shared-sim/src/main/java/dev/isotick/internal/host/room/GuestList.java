package dev.isotick.internal.host.room;

import dev.isotick.game.Setting;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.match.Names;
import dev.isotick.internal.match.Roster;
import dev.isotick.internal.rules.Identity;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.RowShape;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.world.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Who has a place in a game. It is saved as:
 *
 * <pre>
 * count(4097), count(guests), then each   count(seats), a count for each, text name, text hash of their token, count(the tick of their join),
 *                            text account, flag(has a profile), a SavedProfile
 * count(kicked), then each   text hash of their token
 * padding to a whole byte, then the seats' accounts as SeatAccounts writes them; a list may end without those
 * </pre>
 */
public final class GuestList {

    private static final int MAX_SAVED = 4096;
    /** A list of 0.1.0 starts with its count instead, and has profiles as plain rows. */
    private static final int BY_NAMES = MAX_SAVED + 1;

    private static final int MAX_HASH_LENGTH = 128;

    /** A new guest, and the only copy of their token. */
    public record Booking(Guest guest, String token) {}

    /** Whether what {@link #write} gives has changed. */
    boolean changed;

    final SeatAccounts accounts;

    private final Room room;
    private final Roster roster;
    private final int maxSpectators;
    final Passes<Guest> passes;
    private final List<Guest> guests;

    GuestList(Room room, int epoch, IntSupplier entropy) {
        this.room = room;
        roster = room.roster;
        accounts = new SeatAccounts(roster.seats());
        maxSpectators = room.settings.get(Setting.SPECTATORS);
        passes = new Passes<>(epoch, entropy);
        guests = passes.holders;
    }

    /** Keeps seats for so many players, or with none a spectator's place, and gives it a ticket. Null if it is full. */
    public @Nullable Booking book(String name, int players, Identity identity, double nowMs) {
        room.heldSeats.makeRoomFor(players);
        Party party = roster.reserve(players, identity.account());
        if (party == null || (players == 0 && spectators() >= maxSpectators)) {
            return null;
        }
        return book(new Guest(room, party, name, identity), nowMs);
    }

    /** Gives an account's seat, if it has one, to a new token. The old one is told that it was replaced. */
    public @Nullable Booking reclaim(String account, double nowMs) {
        for (Guest guest : guests) {
            if (!guest.isSpectator()
                    && !account.isEmpty()
                    && guest.identity.account().equals(account)) {
                return book(guest, nowMs);
            }
        }
        return null;
    }

    /** Gives a new ticket to the guest who holds a token, if there is one. Nothing else changes, for right or wrong. */
    public @Nullable Guest rebook(String token, double nowMs) {
        return passes.rebook(token, nowMs);
    }

    /**
     * Does the same, but only if nobody is connected to that place, and it is what the same person would ask for anew.
     * A token that is kept beyond its tab may be another tab's, or on a shared computer, another person's.
     */
    public @Nullable Guest rebookIfHeld(String token, int players, Identity identity, double nowMs) {
        Peer peer = held(token);
        if (peer == null || !peer.guest().identity.signedIn().equals(identity.signedIn())) {
            return null;
        }
        if (peer.party().size() != players) {
            room.dismiss(peer, CloseReason.LEFT.because("they came back with another number of players"));
            return null;
        }
        return rebook(token, nowMs);
    }

    /** Returns the ended connection of the guest who holds a token, or null. */
    public @Nullable Peer held(String token) {
        Guest guest = passes.holderOfToken(token);
        return guest == null || guest.peer == null || guest.peer.isConnected() ? null : guest.peer;
    }
    /** Names the guest who holds a token, and returns false if there is none, or they have a name. */
    public boolean name(String token, String name) {
        Guest guest = passes.holderOfToken(token);
        if (guest == null || !guest.typedName.isEmpty()) {
            return false;
        }
        guest.typedName = Names.clean(name, Layout.MAX_NAME_LENGTH);
        changed = true;
        for (SeatState seatState : guest.seatStates) {
            // Until they connect, the seat may be a computer's.
            if (roster.occupant(seatState.seat) == seatState) {
                roster.rename(seatState.seat);
            }
        }
        return true;
    }
    /** Says why {@link #rebook} found nobody. */
    public Closure refusal(String token) {
        return passes.refusal(token);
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

    void expire(double nowMs) {
        for (int i = guests.size() - 1; i >= 0; i--) {
            Guest guest = guests.get(i);
            if (guest.expireTicket(nowMs) && guest.peer == null) {
                remove(guest, CloseReason.GRACE_OVER.because(""));
            }
        }
    }

    void remove(Guest guest, Closure why) {
        passes.remove(guest, why);
        changed = true;
        for (SeatState seatState : guest.seatStates) {
            roster.release(seatState.seat);
        }
    }

    byte[] write() {
        BitWriter out = new BitWriter().count(BY_NAMES).count(guests.size());
        for (Guest guest : guests) {
            guest.party.write(out).text(guest.typedName).text(guest.tokenHash).count(guest.joinedTick);
            Data profile = guest.identity.profile();
            out.text(guest.identity.account()).flag(profile != null);
            if (profile != null) {
                SavedProfile.write(out, profile);
            }
        }
        List<String> kicked = passes.kicked();
        out.count(kicked.size());
        kicked.forEach(out::text);
        accounts.write(out.bytes(new byte[0], 0, 0));
        return out.toBytes();
    }

    /** Takes back those who were saved, each with their place reserved, and returns them. */
    List<Guest> read(BitReader in, RowShape savedProfile) {
        int first = in.count(BY_NAMES, "the number of guests");
        for (int left = first == BY_NAMES ? in.count(MAX_SAVED, "the number of guests") : first; left > 0; left--) {
            Party party = Party.read(in, roster.seats());
            String name = in.text(Layout.MAX_NAME_LENGTH);
            String tokenHash = in.text(MAX_HASH_LENGTH);
            int joinedTick = in.count();
            String account = in.text(Identity.MAX_ACCOUNT_LENGTH);
            Data profile = null;
            if (in.flag()) {
                profile = SavedProfile.read(
                        first == BY_NAMES ? in : SavedProfile.named(in, savedProfile), room.rules.seating.profile);
            }
            Guest guest = new Guest(room, party, name, new Identity(account, profile));
            guest.joinedTick = joinedTick;
            passes.restore(guest, tokenHash, 0);
            for (SeatState seatState : guest.seatStates) {
                roster.keep(seatState.seat);
            }
        }
        for (int left = in.count(Passes.MAX_DEPARTED, "the number kicked"); left > 0; left--) {
            passes.noteDeparted(in.text(MAX_HASH_LENGTH), CloseReason.KICKED.because(""));
        }
        in.bytes(0);
        if (in.remaining() > 0) {
            accounts.read(in, room.simulation.tick());
        }
        in.bytes(0);
        if (in.remaining() > 0) {
            throw new Malformed("more follows the end of its guests");
        }
        changed = true;
        return new ArrayList<>(guests);
    }

    private Booking book(Guest guest, double nowMs) {
        changed = true;
        return new Booking(guest, passes.issue(guest, nowMs));
    }
}
