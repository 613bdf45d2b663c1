package dev.isotick.internal.server.database;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.store.RedisStore;
import dev.isotick.internal.server.store.Storage;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Any thread may use it. Its methods block. */
public interface Database extends AutoCloseable {
    /** How long to keep a record that never expires. */
    Duration FOR_EVER = Duration.ZERO;

    /** A member of a list. A list is in order of score, and then of member. */
    record Entry(String member, double score) {}

    /** One part of a commit. */
    sealed interface Change {}

    record Put(String key, String value, long keepMs) implements Change {}

    record Remove(String key) implements Change {}

    record AddToList(String list, String member, double score) implements Change {}

    record RemoveFromList(String list, String member) implements Change {}

    /** What a transaction does. It may run more than once, so it must do nothing else. */
    interface Work<T> {
        T run(Transaction transaction) throws IOException;
    }

    /** The same, with no result. */
    interface Update {
        void run(Transaction transaction) throws IOException;
    }

    /** Returns the one that goes with a store: shared if that is, and in memory if that is. */
    static Database open(Config config, Storage store) throws IOException {
        if (store instanceof RedisStore shared) {
            return new RedisDatabase(shared);
        }
        Path file = config.storage.record ? config.storage.dataDir.resolve("accounts.db") : null;
        return new SqliteDatabase(file, System::currentTimeMillis);
    }

    /** Returns each key's value, or nothing for one that is absent or has expired. */
    List<String> read(List<String> keys) throws IOException;

    /** Makes all the changes for good if each expected value still holds, or else none, and says which. */
    boolean commit(Map<String, String> expected, List<Change> changes) throws IOException;

    List<Entry> range(String list, int from, int count) throws IOException;

    /** Returns a member's place from 0, or -1. */
    int position(String list, String member) throws IOException;

    int size(String list) throws IOException;

    @Override
    void close();

    /** Returns the first few members of a list whose scores are times, as far as those have come. */
    default List<String> due(String list, long nowMs, int most) throws IOException {
        return range(list, 0, most).stream()
                .takeWhile(entry -> entry.score <= nowMs)
                .map(Entry::member)
                .toList();
    }

    /** Runs some work as if nothing else ran meanwhile. If it throws, nothing changes. */
    default <T> T transact(Work<T> work) throws IOException {
        return Transaction.run(this, work);
    }

    default void update(Update update) throws IOException {
        transact(transaction -> {
            update.run(transaction);
            return true;
        });
    }
}
