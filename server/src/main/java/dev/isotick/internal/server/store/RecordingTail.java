package dev.isotick.internal.server.store;

import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.Segments;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The end of a room's recording, as much as it takes to carry the room on.
 *
 * @param recording from a recent keyframe to the last sound chunk, or null if no keyframe is sound
 * @param soundBytes how much of the stored recording can be used
 * @param lostBytes how much follows that, behind a cut or damage; or is known to be missing
 * @param openingAt where the recording's last segment starts
 */
public record RecordingTail(@Nullable Recording recording, long soundBytes, long lostBytes, long openingAt) {
    public static final RecordingTail NONE = new RecordingTail(null, 0, 0, 0);

    public static RecordingTail read(RecordingStore store, String id, ResumePoint from) throws IOException {
        long length = store.find(id).map(RecordingStore.Entry::bytes).orElse(0L);
        if (from.keyframeAt() > 0 && from.keyframeAt() < length) {
            byte[] opening = store.read(id, from.openingAt(), from.openingBytes());
            byte[] rest = store.read(id, from.keyframeAt(), Math.toIntExact(length - from.keyframeAt()));
            Segments tail = parse(ByteBuffer.allocate(opening.length + rest.length)
                    .put(opening)
                    .put(rest)
                    .array());
            if (tail != null) {
                return of(tail, from.openingAt(), from.keyframeAt() - opening.length, length);
            }
        }
        Segments all = length == 0 ? null : parse(store.read(id, 0, (int) Math.min(length, Recording.MAX_BYTES)));
        long known = Math.max(length, from.keyframeAt());
        return all == null ? new RecordingTail(null, 0, known, 0) : of(all, 0, 0, known);
    }

    /** Takes where the first of some segments starts in the store, and how much further on than in them all else is. */
    private static RecordingTail of(Segments segments, long firstAt, long shift, long length) {
        int offset = segments.offsets().get(segments.all().size() - 1);
        long soundBytes = shift + offset + segments.last().soundBytes();
        return new RecordingTail(
                segments.last(), soundBytes, length - soundBytes, offset == 0 ? firstAt : shift + offset);
    }

    /** Returns the tick that the room would go on from, or -1 if it would start afresh. */
    public int lastTick() {
        return recording == null ? -1 : recording.lastTick();
    }

    private static @Nullable Segments parse(byte[] bytes) {
        try {
            Segments segments = Segments.read(bytes);
            return segments.last().keyframes().isEmpty() ? null : segments;
        } catch (Malformed e) {
            return null;
        }
    }
}
