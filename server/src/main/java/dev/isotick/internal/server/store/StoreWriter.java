package dev.isotick.internal.server.store;

import dev.isotick.internal.server.config.StorageFlags;
import dev.isotick.internal.server.threads.Scheduler;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one thread that writes a node's journals, all in one batch, ten times a second; and those that sync and prune. */
public final class StoreWriter implements RoomJournal.Owner, AutoCloseable {
    /** A write that takes longer than this counts as failing. */
    static final int STALL_MS = 3000;

    private static final Logger LOG = LoggerFactory.getLogger(StoreWriter.class);
    private static final long MIB = 1 << 20;
    private static final int WRITE_MS = 100;
    private static final int SYNC_MS = 1000;
    private static final int RETRY_MS = 500;
    private static final int PRUNE_MS = 60_000;
    private static final int LAST_WRITES_MS = 15_000;

    /** Far less than the hour in which a shared store lets the keys of a quiet room expire. */
    private static final int RECHECK_MS = 600_000;

    /** Failures closer together than this are one outage, with one warning. */
    private static final int OUTAGE_MS = 60_000;

    /** A result takes two writes, and a store that had forgotten something or was full takes one more. */
    private static final int MAX_ROUNDS = 4;

    /** How many closed rooms may wait for a failing store. Those that hold results wait whatever their number. */
    private static final int MAX_CLOSED_JOURNALS = 2048;

    private final Storage store;
    private final StorageFlags flags;
    private final Scheduler scheduler;
    private final Consumer<List<ResultBatch>> onResults;
    private final Map<String, RoomJournal> journals = new ConcurrentHashMap<>();
    private final AtomicLong waitingBytes = new AtomicLong();
    private final Scheduler.Loop writes;
    private final List<Scheduler.Loop> upkeep;
    private volatile @Nullable Long writingSinceMs;
    private volatile boolean failing;
    private volatile long succeededMs;

    // The writing thread's.
    private long failedMs;
    private boolean warned;

    /** Takes what is told of results as soon as they are stored. */
    public StoreWriter(Storage store, StorageFlags flags, Scheduler scheduler, Consumer<List<ResultBatch>> onResults) {
        this.store = store;
        this.flags = flags;
        this.scheduler = scheduler;
        this.onResults = onResults;
        failedMs = scheduler.nowMs() - OUTAGE_MS;
        succeededMs = failedMs;
        writes = scheduler.every("write", WRITE_MS, this::write);
        Scheduler.Loop pruning = scheduler.every("prune", PRUNE_MS, () -> prune(MIB * flags.keepMb));
        upkeep = List.of(
                pruning,
                scheduler.every("sync", SYNC_MS, this::sync),
                scheduler.every("recheck", RECHECK_MS, this::recheckAll));
        pruning.runSoon();
    }

    /** Returns the journal of a room that this node has just opened or claimed. */
    public RoomJournal open(Lease lease, ResumePoint from, RecordingTail tail) {
        RoomJournal journal = new RoomJournal(lease, from, tail, this);
        journals.put(lease.id(), journal);
        writeSoon();
        return journal;
    }

    /** Returns a room's journal, for as long as that has anything to write. */
    public Optional<RoomJournal> journalOf(String room) {
        return Optional.ofNullable(journals.get(room));
    }

    public Storage store() {
        return store;
    }

    /** Returns whether the last write failed, or the present one has stalled. */
    public boolean isFailing() {
        return failing || isStalled();
    }

    @Override
    public boolean keepsRecordings() {
        return flags.record;
    }

    /** Returns about how much has piled up for a failing store. */
    public long waitingBytes() {
        return waitingBytes.get();
    }

    /** Writes every room again, for a shared store that may have lost some, or given them to another node. */
    public void recheckAll() {
        if (store.isShared()) {
            journals.values().forEach(RoomJournal::recheck);
        }
    }

    /** Writes what is left, once the rooms have closed. A store that has failed for long, as a full disk does, is not waited for. */
    @Override
    public void close() {
        upkeep.forEach(Scheduler.Loop::close);
        long startMs = scheduler.nowMs();
        long patienceMs = failing && startMs - succeededMs > LAST_WRITES_MS ? 2 * RETRY_MS : LAST_WRITES_MS;
        while (journals.values().stream().anyMatch(RoomJournal::isClosed) && scheduler.nowMs() - startMs < patienceMs) {
            LockSupport.parkNanos(2_000_000);
        }
        writes.close();
        sync();
        if (!journals.isEmpty()) {
            LOG.warn(
                    "the last of {} room(s) could not be stored, with {} report(s) that were never delivered",
                    journals.size(),
                    journals.values().stream()
                            .mapToInt(RoomJournal::waitingReports)
                            .sum());
        }
    }

    @Override
    public void writeSoon() {
        writes.runSoon();
    }

    @Override
    public long maxRecordingBytes() {
        return MIB * flags.maxRecordingMb;
    }

    @Override
    public boolean countWaiting(long bytes) {
        return waitingBytes.addAndGet(bytes) <= MIB * flags.maxUnstoredMb;
    }

    @Override
    public boolean isStalled() {
        Long sinceMs = writingSinceMs;
        return sinceMs != null && scheduler.nowMs() - sinceMs > STALL_MS;
    }

    private void write() {
        boolean retrying = !failing || scheduler.nowMs() - failedMs >= RETRY_MS;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            // One room whose file cannot be written must not slow the others down.
            List<RoomJournal.Attempt> attempts = new ArrayList<>();
            for (RoomJournal journal : journals.values()) {
                RoomJournal.Attempt attempt = journal.hasFailed() && !retrying ? null : journal.attempt();
                if (attempt != null) {
                    attempts.add(attempt);
                }
            }
            if (attempts.isEmpty() || !settle(attempts, send(attempts))) {
                return;
            }
            retrying = false;
        }
    }

    /** A store that is full is pruned at once, and asked again. */
    private List<RecordingStore.Outcome> send(List<RoomJournal.Attempt> attempts) {
        List<RecordingStore.Write> batch =
                attempts.stream().map(RoomJournal.Attempt::write).toList();
        writingSinceMs = scheduler.nowMs();
        try {
            List<RecordingStore.Outcome> outcomes = new ArrayList<>(store.write(batch));
            while (outcomes.stream().anyMatch(StoreWriter::isFull) && makeSpace()) {
                List<Integer> refused = IntStream.range(0, batch.size())
                        .filter(i -> isFull(outcomes.get(i)))
                        .boxed()
                        .toList();
                Iterator<RecordingStore.Outcome> again =
                        store.write(refused.stream().map(batch::get).toList()).iterator();
                refused.forEach(i -> outcomes.set(i, again.next()));
            }
            return outcomes;
        } catch (RuntimeException | Error e) {
            return Collections.nCopies(batch.size(), new RecordingStore.Outcome.Failed(e.toString(), false));
        } finally {
            writingSinceMs = null;
        }
    }

    /** Returns whether any journal has another write to make at once. */
    private boolean settle(List<RoomJournal.Attempt> attempts, List<RecordingStore.Outcome> outcomes) {
        boolean more = false;
        int expendable = 0;
        for (int i = 0; i < attempts.size(); i++) {
            RoomJournal.Attempt attempt = attempts.get(i);
            RoomJournal journal = attempt.journal();
            RecordingStore.Outcome outcome = outcomes.get(i);
            if (outcome instanceof RecordingStore.Outcome.Failed failure) {
                noteFailure(failure.cause());
            }
            boolean done = journal.settle(attempt, outcome);
            if (journal.hasFailed()
                    && journal.isExpendable()
                    && (++expendable > MAX_CLOSED_JOURNALS || !countWaiting(0))) {
                LOG.warn(
                        "room {}: the end of its recording is lost, since the store is failing",
                        journal.lease().room().label());
                done = true;
            }
            if (outcome instanceof RecordingStore.Outcome.Written
                    && !attempt.write().results().isEmpty()) {
                onResults.accept(attempt.write().results());
            }
            if (done) {
                journals.remove(journal.lease().id(), journal);
                journal.discard();
            }
            more |= !done && (outcome instanceof RecordingStore.Outcome.Forgotten || journal.waitingReports() > 0);
        }
        failing = failing && journals.values().stream().anyMatch(RoomJournal::hasFailed);
        if (!failing) {
            succeededMs = scheduler.nowMs();
            if (warned && attempts.stream().anyMatch(attempt -> attempt.write().bytes().length > 0)) {
                warned = false;
                LOG.info("recordings are being stored again");
            }
        }
        return more;
    }

    private void noteFailure(String cause) {
        if (scheduler.nowMs() - failedMs >= OUTAGE_MS) {
            warned = true;
            LOG.warn("recordings cannot be stored: {}. Results wait for that, and a crash would lose them.", cause);
        }
        failing = true;
        failedMs = scheduler.nowMs();
    }

    private static boolean isFull(RecordingStore.Outcome outcome) {
        return outcome instanceof RecordingStore.Outcome.Failed failure && failure.full();
    }

    /** Deletes the oldest tenth of the recordings, and returns whether there were any. */
    private boolean makeSpace() {
        try {
            int deleted = prune(store.totalBytes() / 10 * 9);
            if (deleted > 0) {
                LOG.warn(
                        "the store is full, so its {} oldest recording(s) were deleted. Lower --keep-recordings-mb.",
                        deleted);
            }
            return deleted > 0;
        } catch (IOException e) {
            return false;
        }
    }

    private int prune(long maxBytes) {
        try {
            return store.prune(Duration.ofHours(flags.keepHours), maxBytes);
        } catch (IOException e) {
            LOG.debug("old recordings could not be deleted", e);
            return 0;
        }
    }

    private void sync() {
        try {
            store.sync();
        } catch (IOException e) {
            LOG.warn("the disk cannot be synced: {}", e.getMessage());
        }
    }
}
