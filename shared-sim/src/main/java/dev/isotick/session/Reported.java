package dev.isotick.session;

import dev.isotick.game.GameAccess;
import dev.isotick.game.Report;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.Map;

/** A {@link Report} that the rules emitted on a tick that is final. In one room, its tick and index identify it. */
public final class Reported {
    private final int tick;
    private final int index;
    private final Data data;
    private final Map<Integer, String> accounts;

    Reported(int tick, int index, Data data, Map<Integer, String> accounts) {
        this.tick = tick;
        this.index = index;
        this.data = data;
        this.accounts = accounts;
    }

    /** Returns whether it is of one kind. */
    public boolean is(Report kind) {
        return WorldAccess.shape(data) == GameAccess.shape(kind);
    }

    /** Returns the tick on which it was emitted. */
    public int tick() {
        return tick;
    }

    /** Returns its place among the reports of that tick, from 0. */
    public int index() {
        return index;
    }

    /** Returns its contents. */
    public Data data() {
        return data;
    }

    /**
     * Returns the account of whoever held a seat when it was emitted, or if the seat was empty, of whoever held it last.
     * That is nothing for somebody with none, a computer player, a seat that was never held, or a number that is no seat. The game
     * need not call {@code enableAccounts}.
     */
    public String account(int seat) {
        return accounts.getOrDefault(seat, "");
    }

    /** Returns each seat that has an {@link #account}, in order. */
    Map<Integer, String> accounts() {
        return accounts;
    }
}
