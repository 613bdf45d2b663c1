package dev.isotick.internal.archive;

import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.Tape;
import dev.isotick.transport.Closure;
import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One room's recording, between its tick thread and the store. Its lock is never held over I/O, or while a chunk is
 * encoded.
 *
 * <p>It holds the chunks that are not yet stored, and those since the last keyframe that is: a store that has lost its
 * tail, or all, can be carried on from there.
 */
public final class Reel implements Tape {
    /** A quiet room still writes this often, and so learns if it has been taken. */
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(4);

    /** What all of a node's reels have in common. */
    interface Owner {
        /** Counts a change in what waits to be stored, and returns whether all that waits is still within bounds. */
        boolean countWaiting(long bytes);

        /** Returns whether the store has kept a write waiting for so long that it counts as failing. */
        boolean isStalled();
    }

    /** A write that is under way. */
    record Attempt(Reel reel, List<Chunk> chunks, RecordingStore.Write write) {}

    private final Lease lease;
    private final byte[] opening;
    private final long maxBytes;
    private final Owner owner;
    private final ArrayDeque<Chunk> waiting = new ArrayDeque<>();
    private final List<Chunk> sinceKeyframe = new ArrayList<>();
    private volatile int storedTick = -1;
    private volatile boolean failing;
    private volatile boolean fenced;
    private Bookmark bookmark;
    private @Nullable Bookmark storedBookmark;
    private @Nullable Closure closure;
    private long length;
    private long countedBytes;
    private long wroteNanos = System.nanoTime();

    /** Carries on a recording of some length, which is 0 for a new one. */
    Reel(Lease lease, byte[] opening, long length, Bookmark bookmark, long maxBytes, Owner owner) {
        this.lease = lease;
        this.opening = opening;
        this.length = length;
        this.bookmark = bookmark;
        this.maxBytes = maxBytes;
        this.owner = owner;
    }

    public Lease lease() {
        return lease;
    }

    /** Returns whether another process has taken the room, so that this one must send its players on. */
    public boolean isFenced() {
        return fenced;
    }

    /** Over the bound, it drops all before a keyframe. That leaves a gap, and the rest can still be played. */
    @Override
    public synchronized void append(Chunk chunk) {
        if (chunk.isKeyframe() && !recount()) {
            waiting.clear();
            recount();
        }
        waiting.add(chunk);
    }

    @Override
    public synchronized void keepGuests(byte[] guests) {
        bookmark = new Bookmark(bookmark.openingBytes(), bookmark.keyframeAt(), guests, bookmark.reports());
    }

    /** Takes the reports that are pending. They are stored no later than the chunks that follow. */
    public synchronized void keepReports(List<PendingReport> reports) {
        bookmark = new Bookmark(bookmark.openingBytes(), bookmark.keyframeAt(), bookmark.guests(), reports);
    }

    @Override
    public int storedTick() {
        return fenced || !(failing || owner.isStalled()) ? storedTick : Integer.MAX_VALUE;
    }

    /** Notes that nothing more will come. For {@code MOVING}, the room is left for another process to take up. */
    public synchronized void close(Closure why) {
        closure = closure == null ? why : closure;
    }

    synchronized boolean isClosed() {
        return closure != null;
    }

    /** Returns its next write, or null if none is due. */
    @Nullable
    Attempt attempt() {
        List<Chunk> chunks;
        Bookmark changed;
        Closure closing;
        long offset;
        synchronized (this) {
            if (waiting.isEmpty()
                    && bookmark.isServedBy(storedBookmark)
                    && closure == null
                    && System.nanoTime() - wroteNanos < QUIET_NANOS) {
                return null;
            }
            if (length > maxBytes && closure == null && waiting.stream().anyMatch(Chunk::isKeyframe)) {
                // A room that runs for ever starts its recording again.
                while (!waiting.element().isKeyframe()) {
                    waiting.remove();
                }
                cutBackTo(0);
            }
            chunks = List.copyOf(waiting);
            changed = bookmark.isServedBy(storedBookmark) ? null : bookmark;
            closing = closure;
            offset = length;
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        if (offset == 0 && !chunks.isEmpty()) {
            bytes.writeBytes(opening);
        }
        chunks.forEach(chunk -> bytes.writeBytes(chunk.bytes()));
        return new Attempt(
                this, chunks, new RecordingStore.Write(lease, changed, offset, bytes.toByteArray(), closing));
    }

    /** Takes what became of a write, and returns whether this reel is done with. */
    synchronized boolean settle(Attempt attempt, RecordingStore.Outcome outcome) {
        wroteNanos = System.nanoTime();
        failing = outcome instanceof RecordingStore.Outcome.Failed;
        fenced = outcome instanceof RecordingStore.Outcome.Fenced;
        if (outcome instanceof RecordingStore.Outcome.Written) {
            stored(attempt);
            return attempt.write.closure() != null;
        }
        storedBookmark = null;
        if (outcome instanceof RecordingStore.Outcome.Forgotten forgotten) {
            for (int i = sinceKeyframe.size() - 1; i >= 0; i--) {
                waiting.addFirst(sinceKeyframe.get(i));
            }
            cutBackTo(
                    sinceKeyframe.isEmpty() ? forgotten.length() : Math.min(forgotten.length(), bookmark.keyframeAt()));
        }
        return fenced;
    }

    /** Lets go of all that it holds. */
    synchronized void discard() {
        waiting.clear();
        sinceKeyframe.clear();
        recount();
    }

    private void stored(Attempt attempt) {
        storedBookmark = attempt.write.bookmark() == null ? storedBookmark : attempt.write.bookmark();
        int openingBytes = length == 0 ? opening.length : bookmark.openingBytes();
        length += length == 0 && !attempt.chunks.isEmpty() ? opening.length : 0;
        for (Chunk chunk : attempt.chunks) {
            if (chunk.isKeyframe()) {
                sinceKeyframe.clear();
                bookmark = bookmark.at(openingBytes, length);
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

    private void cutBackTo(long newLength) {
        length = newLength;
        sinceKeyframe.clear();
        bookmark = bookmark.at(bookmark.openingBytes(), 0);
    }

    /** Returns whether what waits here may stay. */
    private boolean recount() {
        long bytes = waiting.stream().mapToLong(Chunk::heldBytes).sum();
        boolean fits = owner.countWaiting(bytes - countedBytes);
        countedBytes = bytes;
        return fits || !(failing || owner.isStalled());
    }
}
