package dev.isotick.internal.server.store;

import dev.isotick.internal.server.ids.RandomIds;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The store of {@code --record=false}. It keeps results until they are delivered or the process ends, and nothing else. */
final class MemoryStore extends LocalStore {
    private static final Logger LOG = LoggerFactory.getLogger(MemoryStore.class);
    private static final int MAX_BATCHES = 65_536;

    private final String secret = RandomIds.token();
    private final Map<String, ResultBatch> results = new ConcurrentHashMap<>();

    @Override
    public String secret() {
        return secret;
    }

    @Override
    public Location locate(String room) {
        return new Location(room, Status.UNKNOWN, "", new byte[0]);
    }

    @Override
    public List<Location> orphans() {
        return List.of();
    }

    @Override
    public Optional<Claim> claim(String room) {
        return Optional.empty();
    }

    @Override
    public String nameOf(String room) {
        return room;
    }

    @Override
    public List<Outcome> write(List<Write> writes) {
        return writes.stream().map(this::write).toList();
    }

    @Override
    public Optional<Entry> find(String id) {
        return Optional.empty();
    }

    @Override
    public byte[] read(String id, long offset, int length) {
        return new byte[0];
    }

    @Override
    public List<Entry> newest(int count) {
        return List.of();
    }

    @Override
    public long totalBytes() {
        return 0;
    }

    @Override
    public int prune(Duration maxAge, long maxBytes) {
        return 0;
    }

    @Override
    public void putPage(String id, byte[] zip) {}

    @Override
    public Optional<byte[]> page(String id) {
        return Optional.empty();
    }

    @Override
    public Set<String> prunePages(Set<String> inUse) {
        return inUse;
    }

    @Override
    public void close() {
        for (ResultBatch batch : results.values()) {
            LOG.error(
                    "room {}: with --record=false, these reports are lost: {}",
                    RoomSpec.shortened(batch.room()),
                    batch.reports());
        }
    }

    @Override
    Optional<ResultBatch> loadResults(String id) {
        return Optional.ofNullable(results.get(id));
    }

    @Override
    void saveResults(ResultBatch batch) {
        results.compute(batch.id(), (id, old) -> batch.reports().isEmpty() ? null : batch);
    }

    private Outcome write(Write write) {
        if (!write.results().isEmpty() && results.size() >= MAX_BATCHES) {
            return new Outcome.Failed("too many results wait for their handler", false);
        }
        for (ResultBatch batch : write.results()) {
            saveResults(batch);
            schedule(batch.id(), 0);
        }
        return new Outcome.Written();
    }
}
