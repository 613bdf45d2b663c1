package dev.isotick.internal.server.accounts;

import dev.isotick.internal.server.database.Database;
import dev.isotick.internal.server.database.Transaction;
import dev.isotick.internal.server.limits.Refusal;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Who may not come in. A ban's record expires when it ends. */
public final class Bans {
    /** Their ids, by when they end. */
    private static final String LIST = "bans";

    private static final int MAX_LISTED = 1000;

    private final Database database;
    private final LongSupplier clockMs;

    public Bans(Database database, LongSupplier clockMs) {
        this.database = database;
        this.clockMs = clockMs;
    }

    /** Bans an account, or with none an address. */
    public SavedBan add(String room, String account, String address, Duration length, String reason)
            throws IOException {
        SavedBan ban = new SavedBan(room, account, address, clockMs.getAsLong() + length.toMillis(), reason);
        database.update(transaction -> {
            transaction.put(key(ban.id()), ban, length);
            transaction.addToList(LIST, ban.id(), (double) ban.untilMs());
        });
        return ban;
    }

    /** Returns whether there was such a ban. */
    public boolean lift(String id) throws IOException {
        return database.transact(transaction -> {
            boolean found = transaction.get(key(id), SavedBan.class).isPresent();
            transaction.remove(key(id));
            transaction.removeFromList(LIST, id);
            return found;
        });
    }

    /** Returns those that end soonest. */
    public List<SavedBan> list() throws IOException {
        List<String> ids = database.range(LIST, 0, MAX_LISTED).stream()
                .map(Database.Entry::member)
                .toList();
        return database.transact(transaction -> find(transaction, ids));
    }

    /** Refuses somebody who is banned from the server, or from a room if they name one. */
    public void check(Transaction transaction, @Nullable String room, List<String> accounts, InetAddress address)
            throws IOException {
        List<String> ids = new ArrayList<>();
        for (String place : room == null ? List.of("") : List.of("", room)) {
            ids.add(SavedBan.idOf(place, "", address));
            accounts.forEach(account -> ids.add(SavedBan.idOf(place, account, null)));
        }
        List<SavedBan> found = find(transaction, ids);
        if (!found.isEmpty()) {
            throw new Refusal(403, "banned", found.get(0).words());
        }
    }

    /** Takes those that have ended off the list. */
    public void sweep() throws IOException {
        for (String id : database.due(LIST, clockMs.getAsLong(), MAX_LISTED)) {
            database.update(transaction -> {
                if (transaction.get(key(id), SavedBan.class).isEmpty()) {
                    transaction.removeFromList(LIST, id);
                }
            });
        }
    }

    private static List<SavedBan> find(Transaction transaction, List<String> ids) throws IOException {
        transaction.fetch(ids.stream().map(Bans::key).toList());
        List<SavedBan> found = new ArrayList<>();
        for (String id : ids) {
            transaction.get(key(id), SavedBan.class).ifPresent(found::add);
        }
        return found;
    }

    private static String key(String id) {
        return "ban/" + id;
    }
}
