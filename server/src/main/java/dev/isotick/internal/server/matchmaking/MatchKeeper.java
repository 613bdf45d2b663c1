package dev.isotick.internal.server.matchmaking;

import dev.isotick.internal.server.accounts.AccountStore;
import dev.isotick.internal.server.database.Database;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Takes the steps that follow from what happens in matched rooms, and from time. Every node runs one. */
public final class MatchKeeper {
    private static final int MAX_PER_PASS = 100;

    /** Bounds what waits while the database is down. A match whose news is dropped is called off at its deadline. */
    private static final int MAX_NEWS = 65_536;

    private final Database database;
    private final Matches matches;
    private final Matchmaker.RoomOpener rooms;
    private final LongSupplier clockMs;
    private final BlockingQueue<Database.Update> news = new LinkedBlockingQueue<>(MAX_NEWS);

    public MatchKeeper(Database database, AccountStore accounts, Matchmaker.RoomOpener rooms, LongSupplier clockMs) {
        this.database = database;
        this.rooms = rooms;
        this.clockMs = clockMs;
        matches = new Matches(accounts, clockMs);
    }

    /** Hears that a player is connected to a room, for the next pass. It does not block. */
    public void arrived(String room, String account) {
        var unused = news.offer(transaction -> matches.arrived(transaction, room, account));
    }

    /** Hears that a player's seat was given up. */
    public void left(String room, String account) {
        var unused = news.offer(transaction -> matches.left(transaction, room, account));
    }

    /** Counts a room's outcome, unless that has been done. */
    public void settle(String room, List<Integer> places, List<Integer> stayed) throws IOException {
        database.update(transaction -> matches.settle(transaction, room, places, stayed));
    }

    public void pass() throws IOException {
        for (Database.Update next = news.peek(); next != null; next = news.peek()) {
            database.update(next);
            news.remove();
        }
        long nowMs = clockMs.getAsLong();
        for (String room : database.due(Matches.DEADLINES, nowMs, MAX_PER_PASS)) {
            database.update(transaction -> matches.deadlinePassed(transaction, room));
        }
        for (String id : database.due(Tickets.TIMEOUTS, nowMs, MAX_PER_PASS)) {
            database.update(transaction -> Tickets.dropIfTimedOut(transaction, id, nowMs));
        }
        Map<String, CompletableFuture<?>> closing = new LinkedHashMap<>();
        database.due(Matches.CALLED_OFF, nowMs, MAX_PER_PASS).forEach(room -> closing.put(room, rooms.close(room)));
        for (Map.Entry<String, CompletableFuture<?>> each : closing.entrySet()) {
            // One that is slow is asked again by the next pass. Arrivals must not wait for it.
            if (each.getValue()
                    .handle((closed, failure) -> failure == null)
                    .completeOnTimeout(false, 200, TimeUnit.MILLISECONDS)
                    .join()) {
                database.update(transaction -> transaction.removeFromList(Matches.CALLED_OFF, each.getKey()));
            }
        }
    }
}
