package dev.isotick.internal.archive;

import dev.isotick.internal.threads.Daemons;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The one thread that writes a node's recordings, all rooms in one batch, ten times a second. */
final class Spooler implements Reel.Owner {
    private static final Logger LOG = LoggerFactory.getLogger(Spooler.class);
    private static final int EVERY_MS = 100;
    private static final long RETRY_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long STALL_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** Failures closer together than this are one outage, with one warning. */
    private static final long OUTAGE_NANOS = TimeUnit.MINUTES.toNanos(1);

    /** How many closed rooms may wait for a failing store. */
    private static final int MAX_CLOSED_REELS = 2048;

    private final RecordingStore store;
    private final long maxWaitingBytes;
    private final Set<Reel> reels = ConcurrentHashMap.newKeySet();
    private final AtomicLong waitingBytes = new AtomicLong();
    private final ScheduledExecutorService thread = Daemons.timer("record");

    private volatile @Nullable Long writingSinceNanos;
    private volatile boolean failing;
    private long failedNanos = System.nanoTime() - OUTAGE_NANOS;
    private boolean warned;
    private volatile long succeededNanos = System.nanoTime() - OUTAGE_NANOS;

    @SuppressWarnings("FutureReturnValueIgnored") // A pass logs its own failures.
    Spooler(RecordingStore store, long maxWaitingBytes) {
        this.store = store;
        this.maxWaitingBytes = maxWaitingBytes;
        thread.scheduleWithFixedDelay(() -> pass(false), EVERY_MS, EVERY_MS, TimeUnit.MILLISECONDS);
    }

    void add(Reel reel) {
        reels.add(reel);
    }

    boolean holds(String room) {
        return reels.stream().anyMatch(reel -> reel.lease().id().equals(room));
    }

    boolean isFailing() {
        return failing || isStalled();
    }

    long waitingBytes() {
        return waitingBytes.get();
    }

    /** Writes all that is due, and waits for that up to a limit. */
    void flush(Duration patience) {
        try {
            thread.submit(() -> pass(true)).get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException | RejectedExecutionException e) {
            LOG.debug("a flush did not finish", e);
        }
    }

    /** Stops, and returns how many rooms it could not finish writing. */
    int stop(Duration patience) throws InterruptedException {
        // A store that has failed for long, as a full disk does, is not waited for.
        long untilNanos = System.nanoTime() + patience.toNanos();
        flush(patience);
        while (failing
                && System.nanoTime() - untilNanos < 0
                && System.nanoTime() - succeededNanos < patience.toNanos()) {
            Thread.sleep(EVERY_MS);
        }
        thread.shutdown();
        return reels.size();
    }

    synchronized void failed(String cause) {
        if (System.nanoTime() - failedNanos >= OUTAGE_NANOS) {
            warned = true;
            LOG.warn("recordings cannot be stored: {}. Play goes on, but a crash would lose it.", cause);
        }
        failedNanos = System.nanoTime();
    }

    @Override
    public boolean countWaiting(long bytes) {
        return waitingBytes.addAndGet(bytes) <= maxWaitingBytes;
    }

    @Override
    public boolean isStalled() {
        Long since = writingSinceNanos;
        return since != null && System.nanoTime() - since > STALL_NANOS;
    }

    private void pass(boolean urgent) {
        try {
            // A store that had forgotten something gets it again at once, which matters on the last pass.
            if ((urgent || !failing || sinceFailureNanos() >= RETRY_NANOS) && writeAll()) {
                writeAll();
            }
        } catch (RuntimeException | Error e) {
            failing = true;
            failed(e.toString());
            LOG.debug("a pass over the recordings failed", e);
        } finally {
            writingSinceNanos = null;
        }
    }

    /** Returns whether the store had forgotten anything. */
    private boolean writeAll() {
        List<Reel.Attempt> attempts =
                reels.stream().map(Reel::attempt).filter(Objects::nonNull).toList();
        if (attempts.isEmpty()) {
            return false;
        }
        writingSinceNanos = System.nanoTime();
        List<RecordingStore.Outcome> outcomes =
                store.write(attempts.stream().map(Reel.Attempt::write).toList());
        int closed = 0;
        for (int i = 0; i < attempts.size(); i++) {
            Reel reel = attempts.get(i).reel();
            boolean done = reel.settle(attempts.get(i), outcomes.get(i));
            if (outcomes.get(i) instanceof RecordingStore.Outcome.Failed failure) {
                failed(failure.cause());
                if (reel.isClosed() && !countWaiting(0)) {
                    // What is left of it is its closing, which needs no space.
                    reel.discard();
                }
                done = reel.isClosed() && ++closed > MAX_CLOSED_REELS;
            }
            if (done) {
                reels.remove(reel);
                reel.discard();
            }
        }
        failing = outcomes.stream().anyMatch(RecordingStore.Outcome.Failed.class::isInstance);
        succeededNanos = failing ? succeededNanos : System.nanoTime();
        if (!failing && attempts.stream().anyMatch(attempt -> attempt.write().bytes().length > 0)) {
            recovered();
        }
        return outcomes.stream().anyMatch(RecordingStore.Outcome.Forgotten.class::isInstance);
    }

    private synchronized long sinceFailureNanos() {
        return System.nanoTime() - failedNanos;
    }

    private synchronized void recovered() {
        if (warned) {
            warned = false;
            LOG.info("recordings are being stored again");
        }
    }
}
