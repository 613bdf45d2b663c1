package dev.isotick.internal.server.store;

import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.recording.Recording;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * The end of a room's recording, as much as it takes to carry the room on.
 *
 * @param recording from a recent keyframe to the last sound chunk, or null if no keyframe is sound
 * @param soundBytes how much of the stored recording can be used
 * @param lostBytes how much follows that, behind a cut or damage; or is known to be missing
 */
public record RecordingTail(@Nullable Recording recording, long soundBytes, long lostBytes) {
    public static final RecordingTail NONE = new RecordingTail(null, 0, 0);

    public static RecordingTail read(RecordingStore store, String id, ResumePoint from) throws IOException {
        long length = store.find(id).map(RecordingStore.Entry::bytes).orElse(0L);
        if (from.keyframeAt() > 0 && from.keyframeAt() < length) {
            byte[] opening = store.read(id, 0, from.openingBytes());
            byte[] rest = store.read(id, from.keyframeAt(), Math.toIntExact(length - from.keyframeAt()));
            Recording tail = parse(ByteBuffer.allocate(opening.length + rest.length)
                    .put(opening)
                    .put(rest)
                    .array());
            if (tail != null) {
                long soundBytes = from.keyframeAt() + tail.soundBytes() - opening.length;
                return new RecordingTail(tail, soundBytes, length - soundBytes);
            }
        }
        Recording all = length == 0 ? null : parse(store.read(id, 0, (int) Math.min(length, Recording.MAX_BYTES)));
        long soundBytes = all == null ? 0 : all.soundBytes();
        return new RecordingTail(all, soundBytes, Math.max(length, from.keyframeAt()) - soundBytes);
    }

    /** Returns the tick that the room would go on from, or -1 if it would start afresh. */
    public int lastTick() {
        return recording == null ? -1 : recording.lastTick();
    }

    private static @Nullable Recording parse(byte[] bytes) {
        try {
            Recording recording = Recording.read(bytes);
            return recording.keyframes().isEmpty() ? null : recording;
        } catch (Malformed e) {
            return null;
        }
    }
}
