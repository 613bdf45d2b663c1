package dev.isotick.internal.server.matchmaking;

import dev.isotick.game.GameAccess;
import dev.isotick.internal.match.PlannedSeat;
import dev.isotick.internal.server.accounts.AccountStore;
import dev.isotick.internal.server.database.Database;
import dev.isotick.internal.server.database.Transaction;
import dev.isotick.internal.server.ids.RandomIds;
import dev.isotick.internal.server.limits.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes matches of one queue's tickets. One node at a time does so, by a lease. That only saves work: two at once would open
 * a room too many, and could still match nobody twice.
 */
public final class Matchmaker {
    private static final Logger LOG = LoggerFactory.getLogger(Matchmaker.class);
    private static final Duration LEASE = Duration.ofSeconds(3);
    private static final int MAX_ROOMS_PER_PASS = 32;
    private static final int MAX_FETCHED = 500;

    /** Opens and closes rooms, on any node. */
    public interface RoomOpener {
        /** Returns the new room's id. */
        CompletableFuture<String> open(GameQueue queue, List<PlannedSeat> seats, Map<String, String> filters);

        /** Succeeds if the room is gone, whoever closed it. */
        CompletableFuture<?> close(String room);
    }

    /** How the queue stood at the last pass. */
    public record Load(String game, String queue, int tickets, long longestWaitSeconds) {}

    public final GameQueue queue;
    private final Database database;
    private final Matches matches;
    private final RoomOpener rooms;
    private final LongSupplier clockMs;
    private final LongConsumer onWaitMs;
    private final String node = RandomIds.room();

    /** What matching needs of a ticket never changes, so each is read once. */
    private Map<String, QueueTicket> known = new HashMap<>();

    private volatile Load load;
    private boolean roomsFail;

    /** Takes what hears how long each ticket that it matches has waited. */
    public Matchmaker(
            GameQueue queue,
            Database database,
            AccountStore accounts,
            RoomOpener rooms,
            LongSupplier clockMs,
            LongConsumer onWaitMs) {
        this.queue = queue;
        this.database = database;
        this.rooms = rooms;
        this.clockMs = clockMs;
        this.onWaitMs = onWaitMs;
        matches = new Matches(accounts, clockMs);
        load = new Load(queue.game().id(), queue.name(), 0, 0);
    }

    public Load load() {
        return load;
    }

    /** Makes the matches that can be made now, up to a limit, and returns whether it reached that. */
    public boolean pass() throws IOException {
        String list = Tickets.list(queue.id());
        List<Database.Entry> oldest = database.range(list, 0, 1);
        long waitedMs = oldest.isEmpty()
                ? 0
                : Math.max(0, clockMs.getAsLong() - (long) oldest.get(0).score());
        load = new Load(load.game, load.queue, oldest.isEmpty() ? 0 : database.size(list), waitedMs / 1000);
        if (oldest.isEmpty() || !database.transact(this::takeLease)) {
            known.clear();
            return false;
        }
        List<Lineup> lineups = Grouping.of(queue.rules(), waiting(list), clockMs.getAsLong(), MAX_ROOMS_PER_PASS);
        // The room comes first. If this node dies next, what is left is a room that nobody knows of, and it stands
        // empty.
        List<CompletableFuture<String>> opening =
                lineups.stream().map(this::open).toList();
        int formed = 0;
        for (int at = 0; at < lineups.size(); at++) {
            formed += form(lineups.get(at), opening.get(at)) ? 1 : 0;
        }
        return formed == MAX_ROOMS_PER_PASS;
    }

    private boolean takeLease(Transaction transaction) throws IOException {
        String key = "matchmaker/" + queue.id();
        boolean free = transaction.get(key, String.class).orElse(node).equals(node);
        if (free) {
            transaction.put(key, node, LEASE);
        }
        return free;
    }

    private List<QueueTicket> waiting(String list) throws IOException {
        List<Database.Entry> entries = database.range(list, 0, PlayerSteps.MAX_TICKETS);
        List<String> unread = entries.stream()
                .map(Database.Entry::member)
                .filter(id -> !known.containsKey(id))
                .toList();
        for (int from = 0; from < unread.size(); from += MAX_FETCHED) {
            List<String> ids = unread.subList(from, Math.min(unread.size(), from + MAX_FETCHED));
            database.update(transaction -> read(transaction, list, ids));
        }
        List<QueueTicket> waiting = new ArrayList<>(entries.size());
        for (Database.Entry entry : entries) {
            QueueTicket ticket = known.get(entry.member());
            if (ticket != null) {
                waiting.add(ticket);
            }
        }
        if (known.size() > 2 * waiting.size()) {
            known = waiting.stream().collect(Collectors.toMap(QueueTicket::id, ticket -> ticket));
        }
        return waiting;
    }

    private void read(Transaction transaction, String list, List<String> ids) throws IOException {
        transaction.fetch(ids.stream().map(Tickets::key).toList());
        for (String id : ids) {
            Tickets.get(transaction, id)
                    .ifPresentOrElse(ticket -> known.put(id, ticket), () -> transaction.removeFromList(list, id));
        }
    }

    private CompletableFuture<String> open(Lineup lineup) {
        return CompletableFuture.completedFuture(lineup.tickets().get(0).filters())
                .thenCompose(filters -> rooms.open(queue, lineup.seats(GameAccess.teamSizes(queue.rules())), filters));
    }

    private boolean form(Lineup lineup, CompletableFuture<String> opening) throws IOException {
        String room;
        try {
            room = opening.join();
            roomsFail = false;
        } catch (CompletionException e) {
            if (!roomsFail) {
                LOG.warn(
                        "the queue {} waits, since no room could be opened: {}",
                        queue.id(),
                        Refusal.causeOf(e).getMessage());
            }
            roomsFail = true;
            return false;
        }
        boolean formed = database.transact(transaction -> matches.form(transaction, queue, lineup, room));
        for (QueueTicket ticket : lineup.tickets()) {
            known.remove(ticket.id());
            if (formed) {
                onWaitMs.accept(clockMs.getAsLong() - ticket.sinceMs());
            }
        }
        return formed;
    }
}
