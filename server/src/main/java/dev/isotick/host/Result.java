package dev.isotick.host;

import dev.isotick.game.Report;
import dev.isotick.internal.Internal;
import dev.isotick.session.Reported;
import dev.isotick.world.Data;

/** One report, and the room that it came from. */
public final class Result {
    private final String room;
    private final Reported report;

    @Internal
    public Result(String room, Reported report) {
        this.room = room;
        this.report = report;
    }

    /** Returns its room, tick and index as one text, which is the same each time that it comes. */
    public String key() {
        return room + "/" + report.tick() + "/" + report.index();
    }

    /** Returns the room's id. */
    public String room() {
        return room;
    }

    /** Returns whether it is of one kind. */
    public boolean is(Report kind) {
        return report.is(kind);
    }

    /**
     * Returns the account of whoever had a seat on the report's tick, or had it last if it was empty then. It is empty for
     * a guest, a computer player, and a number that is no seat.
     */
    public String account(int seat) {
        return report.account(seat);
    }

    /** Returns a copy of its contents. */
    public Data data() {
        return report.data().copy();
    }
}
