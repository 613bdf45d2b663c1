package dev.isotick.internal.server.store;

import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.RecordingSink;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One room's writes, between its tick thread and the store. Its lock is never held over I/O, or while a chunk is encoded.
 *
 * <p>It holds the chunks that are not yet stored, and those since the last keyframe that is: a store that has lost its
 * tail, or all, can be carried on from there.
 *
 * <p>A report takes two writes. The first stores it in the room's state, no later than its tick. Only when that has
 * succeeded does a second move it to the results, from where it is delivered. So a result that has gone out is of a tick
 * that every later owner of the room has too.
 */
public final class RoomJournal implements RecordingSink {
    private static final Logger LOG = LoggerFactory.getLogger(RoomJournal.class);
    private static final int MAX_WAITING_REPORTS = 65_536;

    /** What all of a node's journals have in common. */
    interface Owner {
        void writeSoon();

        boolean keepsRecordings();

        long maxRecordingBytes();

        /** Counts a change in what waits to be stored, and returns whether all that waits is still within bounds. */
        boolean countWaiting(long bytes);

        /** Returns whether the store has kept a write waiting for so long that it counts as failing. */
        boolean isStalled();
    }

    /** A write that is under way. */
    record Attempt(
            RoomJournal journal,
            List<Chunk> chunks,
            int reportsLetOut,
            List<CompletableFuture<Void>> waiters,
            RecordingStore.Write write) {}

    private final Owner writer;

    private volatile Lease lease;
    private volatile boolean due = true;
    private volatile boolean failing;
    private volatile boolean fenced;
    private volatile boolean overfull;
    private volatile int storedTick;

    // Guarded by this.
    private final ArrayDeque<Chunk> waiting = new ArrayDeque<>();
    private final List<Chunk> sinceKeyframe = new ArrayList<>();
    private final List<SavedReport> reports = new ArrayList<>();
    private final List<CompletableFuture<Void>> waiters = new ArrayList<>();
    private byte[] opening = new byte[0];
    private byte[] guests;
    private String page;
    private long asleepUntilMs;

    /** Where the last segment starts. While that is the length, its opening has yet to be stored. */
    private long openingAt;

    private int openingBytes;
    private long keyframeAt;
    private long length;
    private int newestTick;
    private int reportedTick;
    private int gapEndTick = -1;
    private long sequence;
    private long countedBytes;
    private @Nullable String keepAs;
    private @Nullable ResumePoint stored;
    private @Nullable Closure closure;
    private boolean done;

    /** Carries on from what was stored. The reports of ticks that were lost never happened. */
    RoomJournal(Lease lease, ResumePoint from, RecordingTail tail, Owner writer) {
        this.lease = lease;
        this.writer = writer;
        guests = from.guests();
        length = tail.soundBytes();
        page = from.page();
        openingAt = tail.openingAt();
        openingBytes = tail.recording() == null ? 0 : tail.recording().openingBytes();
        keyframeAt = from.keyframeAt() > openingAt && from.keyframeAt() < length ? from.keyframeAt() : 0;
        newestTick = tail.lastTick();
        storedTick = newestTick;
        reportedTick = from.reportedTick();
        from.reports().stream()
                .filter(report -> report.tick() <= Math.max(newestTick, reportedTick))
                .forEach(reports::add);
        if (tail.recording() != null && tail.recording().state() == Recording.State.DAMAGED) {
            keepAs = lease.id() + "-damaged" + lease.epoch();
        }
    }

    public Lease lease() {
        return lease;
    }

    /** Returns whether another process has taken the room, so that this one must send its players on. */
    public boolean isFenced() {
        return fenced;
    }

    /** Returns whether so many reports wait for a failing store that the room must not go on. */
    public boolean isOverfull() {
        return overfull;
    }

    /** Returns the newest tick that it has been given, or -1. */
    public synchronized int newestTick() {
        return newestTick;
    }

    public synchronized ResumePoint resumePoint() {
        return new ResumePoint(openingBytes, keyframeAt, guests, reports, reportedTick, openingAt, page, asleepUntilMs);
    }

    /** Takes what the room is now, and what a segment of it starts with, which names a page. Call it before any chunk. */
    public synchronized void setOpening(RoomSpec room, byte[] bytes, String newPage) {
        lease = new Lease(room, lease.epoch());
        opening = bytes;
        page = newPage;
        recheck();
    }

    /** Has the chunks to come start a new segment, from a tick. All earlier ones must be stored. */
    public synchronized void beginSegment(int tick, boolean inNewPart) {
        if (inNewPart) {
            keepAs = lease.id() + "-" + newestTick;
            length = 0;
        }
        storedTick = Math.min(storedTick, tick);
        sinceKeyframe.clear();
        openingAt = length;
        keyframeAt = 0;
    }

    /** Has a close as {@code MOVING} leave the room asleep in the store, so that no node takes it up unasked. */
    public synchronized void sleepUntil(long timeMs) {
        asleepUntilMs = timeMs;
    }

    /** Over the bound, it drops all before a keyframe. That leaves a gap, and the rest can still be played. */
    @Override
    public synchronized void append(Chunk chunk) {
        if (closure != null) {
            return;
        }
        if (chunk.isKeyframe() && !recount() && isFailing()) {
            waiting.clear();
            gapEndTick = chunk.lastTick();
            recount();
        }
        waiting.add(chunk);
        newestTick = chunk.lastTick();
        due = true;
        if (!reports.isEmpty()) {
            writer.writeSoon();
        }
    }

    @Override
    public synchronized void keepGuests(byte[] newGuests) {
        guests = newGuests;
        due = true;
    }

    /** Takes a report, before the chunk that has its tick. */
    public synchronized void report(SavedReport report) {
        reports.add(report);
        overfull = reports.size() >= MAX_WAITING_REPORTS;
        due = true;
    }

    /** This only tells players which actions they may forget. While nothing can be stored, play does not wait for it. */
    @Override
    public int storedTick() {
        return isFailing() && !fenced ? Integer.MAX_VALUE : storedTick;
    }

    /** Notes that nothing more will come. For {@code MOVING}, the room is left for another process to take up. */
    public synchronized void close(Closure why) {
        if (closure == null) {
            closure = why;
            reports.removeIf(report -> writer.keepsRecordings() && report.tick() > Math.max(newestTick, reportedTick));
            due = true;
            writer.writeSoon();
        }
    }

    /** Does the same for a room that has no host to mark the end of its recording. */
    public synchronized void closeRecording(Closure why) {
        if (why.reason() != CloseReason.MOVING && newestTick >= 0) {
            append(Chunk.end(newestTick, why));
        }
        close(why);
    }

    /** Returns what completes once all that it has now is stored. It fails with a {@link Refusal} if the next try does. */
    public CompletableFuture<Void> whenStored() {
        CompletableFuture<Void> waiter = new CompletableFuture<>();
        synchronized (this) {
            if (done) {
                return fenced
                        ? CompletableFuture.failedFuture(Refusal.moving())
                        : CompletableFuture.completedFuture(null);
            }
            waiters.add(waiter);
            due = true;
        }
        writer.writeSoon();
        return waiter.orTimeout(StoreWriter.STALL_MS, TimeUnit.MILLISECONDS).exceptionally(failure -> {
            throw failure instanceof Refusal refusal ? refusal : Refusal.storeDown();
        });
    }

    /** Returns whether the store lacks any chunk. */
    public synchronized boolean hasUnstoredChunks() {
        return !waiting.isEmpty();
    }

    /** Has its state written again, which shows whether the store still has the room, and for this node. */
    synchronized void recheck() {
        stored = null;
        due = true;
    }

    /** Returns whether the room has closed and owes nobody a result, so that only its recording would suffer by its loss. */
    synchronized boolean isExpendable() {
        return closure != null && reports.isEmpty();
    }

    synchronized boolean isClosed() {
        return closure != null;
    }

    /** Returns whether its last write failed. */
    boolean hasFailed() {
        return failing;
    }

    synchronized int waitingReports() {
        return reports.size();
    }

    /** Returns its next write, or null if none is due. */
    @Nullable
    Attempt attempt() {
        if (!due) {
            return null;
        }
        Attempt plan = plan();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(plan.write.bytes());
        plan.chunks.forEach(chunk -> bytes.writeBytes(chunk.bytes()));
        return new Attempt(this, plan.chunks, plan.reportsLetOut, plan.waiters, plan.write.with(bytes.toByteArray()));
    }

    /** Takes what became of a write, and returns whether this journal is done with. */
    boolean settle(Attempt attempt, RecordingStore.Outcome outcome) {
        boolean finished = apply(attempt, outcome);
        if (outcome instanceof RecordingStore.Outcome.Written) {
            attempt.waiters.forEach(waiter -> waiter.complete(null));
        } else if (!(outcome instanceof RecordingStore.Outcome.Forgotten)) {
            attempt.waiters.forEach(
                    waiter -> waiter.completeExceptionally(fenced ? Refusal.moving() : Refusal.storeDown()));
        }
        return finished;
    }

    /** Lets go of all that it holds. Those who began to wait during its last write get that write's outcome. */
    void discard() {
        List<CompletableFuture<Void>> late;
        synchronized (this) {
            done = true;
            waiting.clear();
            sinceKeyframe.clear();
            recount();
            late = List.copyOf(waiters);
        }
        for (CompletableFuture<Void> waiter : late) {
            if (fenced || failing) {
                waiter.completeExceptionally(Refusal.moving());
            } else {
                waiter.complete(null);
            }
        }
    }

    /** Returns the next write with only the recording's opening for bytes, and that only if it is due. */
    private synchronized Attempt plan() {
        due = false;
        if (length > writer.maxRecordingBytes() && keyframeAt > openingAt + openingBytes && !sinceKeyframe.isEmpty()) {
            // A reader takes only so much, so the recording goes on in a new part.
            keepAs = lease.id() + "-" + storedTick;
            goBackTo(0);
        }
        while (length == openingAt && !waiting.isEmpty() && !waiting.element().isKeyframe()) {
            waiting.remove();
        }

        boolean ended = closure != null && closure.reason() != CloseReason.MOVING;
        int safeTick = !writer.keepsRecordings() || (ended && waiting.isEmpty()) ? Integer.MAX_VALUE : storedTick;
        List<SavedReport> safe =
                reports.stream().takeWhile(report -> report.tick() <= safeTick).toList();
        List<SavedReport> rest = reports.subList(safe.size(), reports.size());
        ResumePoint state = new ResumePoint(
                openingBytes,
                keyframeAt,
                guests,
                rest,
                safe.isEmpty() ? reportedTick : safe.get(safe.size() - 1).tick(),
                openingAt,
                page,
                asleepUntilMs);

        List<CompletableFuture<Void>> served = List.copyOf(waiters);
        waiters.clear();
        return new Attempt(
                this,
                List.copyOf(waiting),
                safe.size(),
                served,
                new RecordingStore.Write(
                        lease,
                        ++sequence,
                        ResultBatch.of(lease.room(), safe),
                        state.isServedBy(stored) ? null : state,
                        keepAs,
                        length,
                        length == openingAt && !waiting.isEmpty() ? opening : new byte[0],
                        rest.isEmpty() ? closure : null,
                        closure != null));
    }

    private synchronized boolean apply(Attempt attempt, RecordingStore.Outcome outcome) {
        failing = outcome instanceof RecordingStore.Outcome.Failed;
        fenced = outcome instanceof RecordingStore.Outcome.Fenced;
        if (outcome instanceof RecordingStore.Outcome.Written) {
            noteStored(attempt);
            due |= closure != null || (!reports.isEmpty() && reports.get(0).tick() <= storedTick);
            return attempt.write.closure() != null;
        }
        recheck();
        if (outcome instanceof RecordingStore.Outcome.Forgotten forgotten) {
            waiters.addAll(attempt.waiters);
            if (forgotten.length() < length) {
                storedTick = -1;
                goBackTo(sinceKeyframe.isEmpty() ? forgotten.length() : Math.min(forgotten.length(), keyframeAt));
            }
        }
        return fenced;
    }

    private void noteStored(Attempt attempt) {
        ResumePoint state = attempt.write.state();
        if (state != null) {
            stored = state;
            reportedTick = state.reportedTick();
        }
        reports.subList(0, attempt.reportsLetOut).clear();
        keepAs = Objects.equals(keepAs, attempt.write.keepAs()) ? null : keepAs;
        if (length == openingAt && !attempt.chunks.isEmpty()) {
            openingBytes = opening.length;
            length += opening.length;
        }
        for (Chunk chunk : attempt.chunks) {
            if (chunk.isKeyframe()) {
                if (chunk.lastTick() == gapEndTick && gapEndTick > storedTick) {
                    LOG.warn(
                            "room {}: its recording lacks {} ticks, for which the store was failing",
                            lease.room().label(),
                            gapEndTick - Math.max(0, storedTick));
                }
                sinceKeyframe.clear();
                keyframeAt = length;
            }
            sinceKeyframe.add(chunk);
            length += chunk.bytes().length;
            storedTick = chunk.lastTick();
            // It may have been dropped meanwhile.
            if (waiting.peek() == chunk) {
                waiting.remove();
            }
        }
        if (countedBytes > 0) {
            recount();
        }
    }

    /** Has the recording go on at a length, from the last keyframe that was stored. */
    private void goBackTo(long newLength) {
        for (int i = sinceKeyframe.size() - 1; i >= 0; i--) {
            waiting.addFirst(sinceKeyframe.get(i));
        }
        sinceKeyframe.clear();
        length = newLength;
        openingAt = Math.min(openingAt, newLength);
        keyframeAt = 0;
    }

    private boolean isFailing() {
        return failing || writer.isStalled();
    }

    /** Returns whether all that waits in this node's journals is within its bound. */
    private boolean recount() {
        long bytes = waiting.stream().mapToLong(Chunk::heldBytes).sum();
        boolean fits = writer.countWaiting(bytes - countedBytes);
        countedBytes = bytes;
        return fits;
    }
}
