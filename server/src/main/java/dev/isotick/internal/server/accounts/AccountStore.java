package dev.isotick.internal.server.accounts;

import dev.isotick.host.AccountData;
import dev.isotick.host.HostAccess;
import dev.isotick.internal.rules.Identity;
import dev.isotick.internal.server.database.Database;
import dev.isotick.internal.server.database.Transaction;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Accounts' ratings and data. Each leaderboard is a list that changes in the same transaction as the ratings in it. */
public final class AccountStore {
    /** The guests that have a record, by when they run out. */
    private static final String GUESTS = "guests";

    private static final long RENEW_MS = Duration.ofDays(1).toMillis();

    /** How long a result is known again. Its deliveries are at most a minute apart, while any node is up. */
    public static final Duration RESULT_MEMORY = Duration.ofDays(30);

    private static final int MAX_SWEPT = 100;

    /** A row of a leaderboard. */
    public record Ranked(int rank, String account, String name, int rating) {}

    private final Database database;
    private final LongSupplier clockMs;

    public AccountStore(Database database, LongSupplier clockMs) {
        this.database = database;
        this.clockMs = clockMs;
    }

    public SavedAccount get(Transaction transaction, String account) throws IOException {
        return transaction.get(key(account), SavedAccount.class).orElse(SavedAccount.NONE);
    }

    public void rate(Transaction transaction, String account, String name, String board, Rating rating)
            throws IOException {
        SavedAccount saved = get(transaction, account);
        Map<String, Rating> ratings = new TreeMap<>(saved.ratings());
        ratings.put(board, rating);
        put(transaction, account, name, ratings, saved.data());
    }

    public void update(Transaction transaction, String account, Consumer<AccountData> change) throws IOException {
        SavedAccount saved = get(transaction, account);
        AccountData data = HostAccess.newAccountData(saved.data());
        change.accept(data);
        put(transaction, account, saved.name(), saved.ratings(), data.toMap());
    }

    /** Does the same, unless it has been done under that name before. */
    public void updateOnce(String once, String account, Consumer<AccountData> change) throws IOException {
        database.update(transaction -> {
            if (transaction.get("done/" + once, Boolean.class).isEmpty()) {
                transaction.put("done/" + once, true, RESULT_MEMORY);
                update(transaction, account, change);
            }
        });
    }

    /** Notes a guest's visit. If they have signed in, their account gets each of their ratings and values that it lacks. */
    public void visit(Transaction transaction, String guest, String account) throws IOException {
        SavedAccount theirs = get(transaction, guest);
        if (theirs.equals(SavedAccount.NONE)) {
            return;
        }
        if (!account.equals(guest)) {
            SavedAccount own = get(transaction, account);
            delete(transaction, guest);
            put(
                    transaction,
                    account,
                    own.name().isEmpty() ? theirs.name() : own.name(),
                    merged(theirs.ratings(), own.ratings()),
                    merged(theirs.data(), own.data()));
        } else if (clockMs.getAsLong() - theirs.seenMs() > RENEW_MS) {
            put(transaction, guest, theirs.name(), theirs.ratings(), theirs.data());
        }
    }

    public void delete(Transaction transaction, String account) throws IOException {
        get(transaction, account).ratings().keySet().forEach(board -> transaction.removeFromList(list(board), account));
        transaction.removeFromList(GUESTS, account);
        transaction.remove(key(account));
    }

    /** Deletes some of the guests whose credentials have all run out. */
    public void sweep() throws IOException {
        for (String guest : database.due(GUESTS, clockMs.getAsLong(), MAX_SWEPT)) {
            database.update(transaction -> {
                if (endOfGuest(get(transaction, guest).seenMs()) <= clockMs.getAsLong()) {
                    delete(transaction, guest);
                }
            });
        }
    }

    /** Returns some rows of a leaderboard: those around an account's, or if it has none, those from a place on. */
    public List<Ranked> leaderboard(String board, String around, int from, int count) throws IOException {
        int own = around.isEmpty() ? -1 : database.position(list(board), around);
        int first = own < 0 ? from : Math.max(0, Math.min(own - count / 2, database.size(list(board)) - count));
        List<Database.Entry> entries = database.range(list(board), first, count);
        return database.transact(transaction -> {
            transaction.fetch(entries.stream().map(entry -> key(entry.member())).toList());
            List<Ranked> rows = new ArrayList<>();
            for (Database.Entry entry : entries) {
                rows.add(new Ranked(
                        first + rows.size() + 1,
                        entry.member(),
                        get(transaction, entry.member()).name(),
                        new Rating(-entry.score(), 0).points()));
            }
            return rows;
        });
    }

    static String key(String account) {
        return "account/" + account;
    }

    private void put(
            Transaction transaction, String account, String name, Map<String, Rating> ratings, Map<String, String> data)
            throws IOException {
        long nowMs = clockMs.getAsLong();
        transaction.put(key(account), new SavedAccount(name, ratings, data, nowMs), Database.FOR_EVER);
        ratings.forEach((board, rating) -> transaction.addToList(list(board), account, -rating.mean()));
        if (account.startsWith(Identity.GUEST_PREFIX)) {
            transaction.addToList(GUESTS, account, (double) endOfGuest(nowMs));
        }
    }

    private static long endOfGuest(long seenMs) {
        return seenMs + RENEW_MS + GuestTokens.GUEST_LIFE.toMillis();
    }

    private static <T> Map<String, T> merged(Map<String, T> under, Map<String, T> over) {
        Map<String, T> all = new TreeMap<>(under);
        all.putAll(over);
        return all;
    }

    private static String list(String board) {
        return "leaderboard/" + board;
    }
}
