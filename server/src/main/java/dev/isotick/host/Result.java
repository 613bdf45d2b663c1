package dev.isotick.host;

import dev.isotick.game.Report;
import dev.isotick.internal.Internal;
import dev.isotick.session.Reported;
import dev.isotick.world.Data;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** One report, and the room that it came from. */
public final class Result {
    /** Changes an account's data, unless that has been done under the same name. */
    @Internal
    public interface Updater {
        void updateOnce(String name, String account, Consumer<AccountData> change) throws IOException;
    }

    private final String room;
    private final Reported report;
    private final Updater updater;
    private final AtomicInteger updates = new AtomicInteger();

    Result(String room, Reported report, Updater updater) {
        this.updater = updater;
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
     * Returns the account of whoever had a seat on the report's tick, or had it last if it was empty then. It is empty
     * for a program that came with none, a computer player, and a number that is no seat.
     */
    public String account(int seat) {
        return report.account(seat);
    }

    /** Returns a copy of its contents. */
    public Data data() {
        return report.data().copy();
    }

    /**
     * Changes the data of a seat's {@link #account} exactly once, however often this result comes; or if it has none, does
     * nothing. Make the same calls in the same order each time.
     */
    public void update(int seat, Consumer<AccountData> change) throws IOException {
        String name = key() + "/" + updates.getAndIncrement();
        if (!account(seat).isEmpty()) {
            updater.updateOnce(name, account(seat), change);
        }
    }
}
