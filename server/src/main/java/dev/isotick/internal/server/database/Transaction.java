package dev.isotick.internal.server.database;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Remembers what it read, and holds its changes back. They are committed only if all that it read still stands. */
public final class Transaction {
    private static final int MAX_TRIES = 100;

    /** In a rolling deploy, a later release may have added to a record. */
    private static final ObjectMapper JSON =
            new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

    private final Database database;
    private final Map<String, String> read = new LinkedHashMap<>();
    private final Map<String, String> written = new HashMap<>();
    private final List<Database.Change> changes = new ArrayList<>();
    private int roundTrips;

    private Transaction(Database database) {
        this.database = database;
    }

    static <T> T run(Database database, Database.Work<T> work) throws IOException {
        for (int tries = 0; tries < MAX_TRIES; tries++) {
            Transaction transaction = new Transaction(database);
            try {
                T result = work.run(transaction);
                if (transaction.changes.isEmpty()
                        ? transaction.sawOneState()
                        : database.commit(transaction.read, transaction.changes)) {
                    return result;
                }
            } catch (RuntimeException e) {
                if (transaction.sawOneState()) {
                    throw e;
                }
            }
        }
        throw new IOException("other transactions got in the way of one " + MAX_TRIES + " times");
    }

    /** Reads some records in one round trip, for {@link #get} to find. */
    public void fetch(Collection<String> keys) throws IOException {
        List<String> unread =
                keys.stream().filter(key -> !read.containsKey(key)).toList();
        if (!unread.isEmpty()) {
            roundTrips++;
            Iterator<String> values = database.read(unread).iterator();
            unread.forEach(key -> read.put(key, values.next()));
        }
    }

    public <T> Optional<T> get(String key, Class<T> type) throws IOException {
        if (!written.containsKey(key)) {
            fetch(List.of(key));
        }
        String json = written.getOrDefault(key, read.getOrDefault(key, ""));
        return json.isEmpty() ? Optional.empty() : Optional.of(JSON.readValue(json, type));
    }

    public void put(String key, Object value, Duration keep) throws IOException {
        String json = JSON.writeValueAsString(value);
        written.put(key, json);
        changes.add(new Database.Put(key, json, keep.toMillis()));
    }

    public void remove(String key) {
        written.put(key, "");
        changes.add(new Database.Remove(key));
    }

    public void addToList(String list, String member, double score) {
        changes.add(new Database.AddToList(list, member, score));
    }

    public void removeFromList(String list, String member) {
        changes.add(new Database.RemoveFromList(list, member));
    }

    private boolean sawOneState() throws IOException {
        return roundTrips <= 1 || database.commit(read, List.of());
    }
}
