package dev.isotick.internal.server.database;

import dev.isotick.internal.server.store.RedisStore;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The database of a cluster. {@code database.lua} is the other half. */
final class RedisDatabase implements Database {
    private final RedisStore store;

    RedisDatabase(RedisStore store) {
        this.store = store;
    }

    @Override
    public List<String> read(List<String> keys) throws IOException {
        return store.database("read", keys).stream().map(RedisDatabase::text).toList();
    }

    @Override
    public boolean commit(Map<String, String> expected, List<Change> changes) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of(expected.size()));
        expected.forEach((key, value) -> Collections.addAll(arguments, key, value));
        for (Change change : changes) {
            if (change instanceof Put put) {
                Collections.addAll(arguments, "put", put.key(), put.value(), put.keepMs());
            } else if (change instanceof Remove remove) {
                Collections.addAll(arguments, "remove", remove.key(), "", "");
            } else if (change instanceof AddToList add) {
                Collections.addAll(arguments, "list", add.list(), add.member(), add.score());
            } else if (change instanceof RemoveFromList remove) {
                Collections.addAll(arguments, "unlist", remove.list(), remove.member(), "");
            }
        }
        return number("commit", arguments) == 1;
    }

    @Override
    public List<Entry> range(String list, int from, int count) throws IOException {
        List<?> flat = store.database("range", List.of(list, from, from + count - 1));
        return IntStream.range(0, flat.size() / 2)
                .mapToObj(at -> new Entry(text(flat.get(2 * at)), Double.parseDouble(text(flat.get(2 * at + 1)))))
                .toList();
    }

    @Override
    public int position(String list, String member) throws IOException {
        return number("position", List.of(list, member));
    }

    @Override
    public int size(String list) throws IOException {
        return number("size", List.of(list));
    }

    /** The connections are the store's. */
    @Override
    public void close() {}

    private int number(String operation, List<?> arguments) throws IOException {
        return ((Long) store.database(operation, arguments).get(0)).intValue();
    }

    private static String text(Object bytes) {
        return new String((byte[]) bytes, StandardCharsets.UTF_8);
    }
}
