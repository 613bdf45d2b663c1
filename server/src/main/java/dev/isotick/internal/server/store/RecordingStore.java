package dev.isotick.internal.server.store;

import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Each room's saved state and the bytes of its recording. Any thread may read, and one writes. */
public interface RecordingStore {
    /**
     * One room's news. The first write under a new room's id enters that room.
     *
     * @param sequence its number under this lease, so that one which was held up on its way cannot undo a later one
     * @param results those whose ticks an earlier write stored. They are stored no later than the state that lacks them.
     * @param state if it has changed. It is stored no later than the bytes.
     * @param keepAs a name under which the recording is kept as it was before this write, unless that name is taken
     * @param offset where the bytes go. Anything stored from there on is dropped, so a write can be tried again.
     * @param closure if the room has closed here: for {@code MOVING} it becomes an orphan, and otherwise only its
     *     recording stays
     * @param last whether the room will add no more, so that a full store had better take it and then prune it
     */
    record Write(
            Lease lease,
            long sequence,
            List<ResultBatch> results,
            @Nullable ResumePoint state,
            @Nullable String keepAs,
            long offset,
            byte[] bytes,
            @Nullable Closure closure,
            boolean last) {
        Write with(byte[] allBytes) {
            return new Write(lease, sequence, results, state, keepAs, offset, allBytes, closure, last);
        }

        /** Returns until when it leaves the room asleep, or 0. */
        long asleepUntilMs() {
            return closure == null || ends() || state == null ? 0 : state.asleepUntilMs();
        }

        boolean ends() {
            return closure != null && closure.reason() != CloseReason.MOVING;
        }
    }

    /** What became of a write. */
    sealed interface Outcome {
        /** It is stored. */
        record Written() implements Outcome {}

        /** The lease is void: the room has ended, or another process has it. Nothing was written. */
        record Fenced() implements Outcome {}

        /** The store has lost some of what it had, and is sound up to this length. Nothing was written. */
        record Forgotten(long length) implements Outcome {}

        /** It may or may not be stored. */
        record Failed(String cause, boolean full) implements Outcome {}
    }

    /** A recording. One whose room is an orphan counts as running. */
    record Entry(String id, long bytes, boolean running) {}

    /** Returns an outcome for each, in order. */
    List<Outcome> write(List<Write> writes);

    /** Makes an orphan again of a room that was claimed, and changes nothing else of it. */
    default void release(Lease lease) {
        write(List.of(
                new Write(lease, 1, List.of(), null, null, 0, new byte[0], CloseReason.MOVING.because(""), true)));
    }

    Optional<Entry> find(String id) throws IOException;

    /** Returns so many bytes from an offset, or as many as there are. */
    byte[] read(String id, long offset, int length) throws IOException;

    /** Returns some of the recordings that were written to last. */
    List<Entry> newest(int count) throws IOException;

    /** Returns the size of all recordings. */
    long totalBytes() throws IOException;

    /** Deletes ended recordings that are over an age, and then the oldest until all fit. Returns how many it deleted. */
    int prune(Duration maxAge, long maxBytes) throws IOException;
}
