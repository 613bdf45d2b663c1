package dev.isotick.internal.store;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import java.util.Arrays;

/** The seats of one connection, in rising order: one as a rule, more for players who share a keyboard, none to watch. */
public final class Party {
    public static final int MAX_SIZE = 4;
    public static final Party NOBODY = new Party(new int[0]);

    private final int[] seats;

    private Party(int[] seats) {
        this.seats = seats;
    }

    /** Returns the party of one seat, or for -1, of none. */
    public static Party of(int seat) {
        return seat < 0 ? NOBODY : NOBODY.with(seat);
    }

    /** Reads {@code count(seats)}, then a count for each. */
    public static Party read(BitReader in, int seatsInRoom) {
        Party party = NOBODY;
        for (int left = in.count(MAX_SIZE, "a connection's seats"); left > 0; left--) {
            int lowest = party.size() == 0 ? 0 : party.seat(party.size() - 1) + 1;
            party = party.with(BitReader.within(in.count(), lowest, seatsInRoom - 1, "a seat"));
        }
        return party;
    }

    public BitWriter write(BitWriter out) {
        out.count(seats.length);
        for (int seat : seats) {
            out.count(seat);
        }
        return out;
    }

    public Party with(int seat) {
        int[] more = Arrays.copyOf(seats, seats.length + 1);
        int at = seats.length;
        for (; at > 0 && more[at - 1] > seat; at--) {
            more[at] = more[at - 1];
        }
        more[at] = seat;
        return new Party(more);
    }

    public int size() {
        return seats.length;
    }

    public int seat(int player) {
        return seats[player];
    }

    /** Returns the seat that speaks for all of them, or -1. */
    public int first() {
        return seats.length == 0 ? -1 : seats[0];
    }

    /** Returns which of its players has a seat, or -1. */
    public int playerIn(int seat) {
        int player = seats.length - 1;
        while (player >= 0 && seats[player] != seat) {
            player--;
        }
        return player;
    }

    public boolean has(int seat) {
        return playerIn(seat) >= 0;
    }
}
