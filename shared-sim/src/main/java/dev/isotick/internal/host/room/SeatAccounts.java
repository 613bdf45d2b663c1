package dev.isotick.internal.host.room;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.rules.Identity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Whose account each seat had, and from when. It is kept outside the world, so no client or recording has it.
 *
 * <p>It is a history because the present is too late twice over: a seat may change hands before a tick is final, and a
 * room may be taken up from a tick that is older than its guest list. It is saved as:
 *
 * <pre>
 * count(joins), then each, oldest first   count(seat), count(tick), text account
 * </pre>
 */
final class SeatAccounts {
    /** Bounds the history while nothing is stored. What it drops reads as no account, never as another's. */
    private static final int MAX_JOINS = 1024;

    /**
     * Someone took a seat, and it counts as theirs until the next does.
     *
     * @param command the place of their join among the commands of its tick
     */
    private record Join(int seat, int tick, int command, String account) {}

    private final int seats;

    /** Oldest first. */
    private final List<Join> joins = new ArrayList<>();

    SeatAccounts(int seats) {
        this.seats = seats;
    }

    /** Notes a join, with no account for a guest or a computer. Returns whether what {@link #write} gives has changed. */
    boolean joined(int seat, int tick, int command, String account) {
        int last = lastOf(seat, joins.size());
        if (account.equals(last < 0 ? "" : joins.get(last).account)) {
            return false;
        }
        joins.add(new Join(seat, tick, command, account));
        for (int i = 0; joins.size() > MAX_JOINS; i++) {
            if (lastOf(joins.get(i).seat, joins.size()) != i) {
                joins.remove(i--);
            }
        }
        return true;
    }

    /** Returns the seats that had an account, once so many of a tick's commands had begun. */
    Map<Integer, String> at(int tick, int commandsBegun) {
        String[] bySeat = new String[seats];
        for (Join join : joins) {
            if (join.tick < tick || (join.tick == tick && join.command < commandsBegun)) {
                bySeat[join.seat] = join.account;
            }
        }
        // A TreeMap would add to the script of every page that can play offline.
        Map<Integer, String> accounts = new LinkedHashMap<>();
        for (int seat = 0; seat < seats; seat++) {
            if (bySeat[seat] != null && !bySeat[seat].isEmpty()) {
                accounts.put(seat, bySeat[seat]);
            }
        }
        return accounts;
    }

    /** Drops the joins that no tick after this one can ask about. */
    void forgetUpTo(int tick) {
        for (int i = 0; i < joins.size() && joins.get(i).tick <= tick; i++) {
            int before = lastOf(joins.get(i).seat, i);
            if (before >= 0) {
                joins.remove(before);
                i--;
            }
        }
    }

    void write(BitWriter out) {
        out.count(joins.size());
        for (Join join : joins) {
            out.count(join.seat).count(join.tick).text(join.account);
        }
    }

    /** Takes back the joins up to the tick that the room carries on from. The later ones were lost with their ticks. */
    void read(BitReader in, int lastTick) {
        for (int left = in.count(MAX_JOINS, "the number of joins"); left > 0; left--) {
            Join join =
                    new Join(in.count(seats - 1, "a join's seat"), in.count(), 0, in.text(Identity.MAX_ACCOUNT_LENGTH));
            if (join.tick <= lastTick) {
                joins.add(join);
            }
        }
    }

    /** Returns the place of a seat's last join before a place, or -1. */
    private int lastOf(int seat, int end) {
        int at = end - 1;
        while (at >= 0 && joins.get(at).seat != seat) {
            at--;
        }
        return at;
    }
}
