package dev.isotick.internal.recording;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.Malformed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A match that went on under new rules is recorded as a run of segments, each a recording in itself. A segment takes
 * over at its first tick. After a crash that may be before the last tick of the one that it follows.
 *
 * @param all those that have a tick, oldest first; or else just the first
 * @param offsets where each starts in the file
 */
public record Segments(List<Recording> all, List<Integer> offsets) {
    /** Each takes a deploy, so no room comes near this. */
    private static final int MAX_SEGMENTS = 10_000;

    /** Throws {@link Malformed} if not even the first can be read. A later one that cannot be read ends them. */
    public static Segments read(byte[] bytes) {
        if (bytes.length > Recording.MAX_BYTES) {
            throw new Malformed(Recording.TOO_LARGE);
        }
        Segments segments = new Segments(new ArrayList<>(), new ArrayList<>());
        for (int from = 0, count = 0; count == 0 || (from < bytes.length && count < MAX_SEGMENTS); count++) {
            int to = endOfSegment(bytes, from);
            try {
                Recording segment =
                        Recording.read(to - from == bytes.length ? bytes : Arrays.copyOfRange(bytes, from, to));
                if (count == 0 || !segment.keyframes().isEmpty()) {
                    segments.all.add(segment);
                    segments.offsets.add(from);
                }
            } catch (Malformed e) {
                if (count == 0) {
                    throw e;
                }
                break;
            }
            from = to;
        }
        return segments;
    }

    public Recording first() {
        return all.get(0);
    }

    public Recording last() {
        return all.get(all.size() - 1);
    }

    /** Returns the one that shows a tick. */
    public Recording at(int tick) {
        int index = all.size() - 1;
        while (index > 0 && all.get(index).firstTick() > tick) {
            index--;
        }
        return all.get(index);
    }

    /** Returns the first that is damaged, or else the last. Its state and its flaw are those of the whole. */
    public Recording worst() {
        for (Recording segment : all) {
            if (segment.state() == Recording.State.DAMAGED) {
                return segment;
            }
        }
        return last();
    }

    public List<Gap> gaps() {
        List<Gap> gaps = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            gaps.addAll(Gap.allIn(all.get(i)));
            if (i + 1 < all.size() && all.get(i).lastTick() < all.get(i + 1).firstTick()) {
                gaps.add(new Gap(all.get(i).lastTick(), all.get(i + 1).firstTick()));
            }
        }
        return gaps;
    }

    /** Hops from chunk to chunk by their lengths alone. Whether those are sound is for {@link Recording} to say. */
    private static int endOfSegment(byte[] bytes, int from) {
        BitReader in = new BitReader();
        for (int at = from + Chunk.OPENING_BYTES; bytes.length - at >= Chunk.HEAD_BYTES; ) {
            int kind = in.reset(bytes, at, Chunk.HEAD_BYTES).bits(8);
            int length = in.bits(32);
            if (Chunk.opensSegment(kind, length)) {
                return at;
            }
            if (length < 0 || length > bytes.length) {
                break;
            }
            at += Chunk.HEAD_BYTES + length + Chunk.TAIL_BYTES;
        }
        return bytes.length;
    }
}
