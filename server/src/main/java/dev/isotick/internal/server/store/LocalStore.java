package dev.isotick.internal.server.store;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** What the stores that belong to one node have in common: no other node, and results that only this one takes. */
abstract class LocalStore implements Storage {
    private static final String NODE = "local";

    /** When each batch of results is due, oldest first. Guarded by itself. */
    private final Map<String, Long> dueNanos = new LinkedHashMap<>();

    /** Returns a batch, or nothing if it is damaged. */
    abstract Optional<ResultBatch> loadResults(String id) throws IOException;

    /** Stores a batch, or deletes one that is empty. */
    abstract void saveResults(ResultBatch batch) throws IOException;

    @Override
    public final boolean isShared() {
        return false;
    }

    @Override
    public final String node() {
        return NODE;
    }

    @Override
    public final Heartbeat heartbeat(byte[] info) {
        return new Heartbeat(List.of(info), true);
    }

    @Override
    public final List<ResultBatch> takeResults(Set<String> held, int most) throws IOException {
        List<String> due;
        synchronized (dueNanos) {
            due = dueNanos.entrySet().stream()
                    .filter(each -> System.nanoTime() - each.getValue() >= 0 && !held.contains(each.getKey()))
                    .limit(most)
                    .map(Map.Entry::getKey)
                    .toList();
        }
        List<ResultBatch> batches = new ArrayList<>();
        for (String id : due) {
            loadResults(id).ifPresentOrElse(batches::add, () -> unschedule(id));
        }
        return batches;
    }

    @Override
    public final void returnResults(ResultBatch left, long waitMs) throws IOException {
        if (left.reports().isEmpty()) {
            unschedule(left.id());
        } else {
            schedule(left.id(), waitMs);
        }
        try {
            saveResults(left);
        } catch (IOException e) {
            // The batch stays as it was, and so all of it comes again. That must not hold up the others.
            LoggerFactory.getLogger(LocalStore.class).debug("a batch of results could not be rewritten", e);
        }
    }

    final void schedule(String id, long waitMs) {
        synchronized (dueNanos) {
            dueNanos.remove(id);
            dueNanos.put(id, System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(waitMs));
        }
    }

    private void unschedule(String id) {
        synchronized (dueNanos) {
            dueNanos.remove(id);
        }
    }
}
