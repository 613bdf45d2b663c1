package dev.isotick.internal.archive;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is kept beside a recording, and changes.
 *
 * @param openingBytes how long the recording's header is
 * @param keyframeAt where a recent keyframe starts, so that a restart need not read what is before it; or 0
 * @param guests who has a place, with their tokens hashed
 */
public record Bookmark(int openingBytes, long keyframeAt, byte[] guests, List<PendingReport> reports) {
    public static final Bookmark NONE = new Bookmark(0, 0, new byte[0], List.of());

    private static final int MAX_LAG_BYTES = 64 * 1024;

    public Bookmark {
        Objects.requireNonNull(guests, "a room's guests are missing");
        reports = List.copyOf(reports);
    }

    /**
     * Returns whether an earlier one can stay in the store in place of this. A restart can as well start from an older
     * keyframe, if that is not much more to read, and to rewrite a bookmark costs more than all of a small room's chunks.
     * The price is that damage between the two keyframes ends the recording there.
     */
    boolean isServedBy(@Nullable Bookmark stored) {
        return stored != null
                && stored.openingBytes == openingBytes
                && Arrays.equals(stored.guests, guests)
                && stored.reports.equals(reports)
                && stored.keyframeAt <= keyframeAt
                && keyframeAt - stored.keyframeAt <= MAX_LAG_BYTES;
    }

    Bookmark at(int newOpeningBytes, long newKeyframeAt) {
        return new Bookmark(newOpeningBytes, newKeyframeAt, guests, reports);
    }
}
