package dev.isotick.internal.server.store;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is kept beside a recording, and changes.
 *
 * @param openingBytes how long the header of the recording's last segment is, or 0 if nothing is recorded yet
 * @param keyframeAt where a recent keyframe starts, so that a restart need not read what is before it; or 0
 * @param guests who has a place, with their tokens hashed
 * @param reports those whose ticks may not be stored, in order
 * @param reportedTick the tick of the last report that was let out, or 0. The room must never go on from before it.
 * @param openingAt where that segment starts
 * @param page the id of the page that it names, or nothing
 * @param asleepUntilMs for a room that sleeps in the store, when it ends unless it is woken; else 0
 */
public record ResumePoint(
        int openingBytes,
        long keyframeAt,
        byte[] guests,
        List<SavedReport> reports,
        int reportedTick,
        long openingAt,
        @JsonSetter(nulls = Nulls.AS_EMPTY) String page,
        long asleepUntilMs) {
    public static final ResumePoint NONE = new ResumePoint(0, 0, new byte[0], List.of(), 0, 0, "", 0);

    private static final int MAX_LAG_BYTES = 64 * 1024;

    public ResumePoint {
        Objects.requireNonNull(guests, "a room's guests are missing");
        reports = List.copyOf(reports);
        if (openingBytes < 0 || openingAt < 0 || keyframeAt < 0) {
            throw new IllegalArgumentException("a place in its recording is negative");
        }
    }

    /**
     * Returns whether an earlier one can stay in the store in place of this. A restart can as well start from an older
     * keyframe, if that is not much more to read, and to rewrite this costs more than all of a small room's chunks. The
     * price is that damage between the two keyframes ends the recording there.
     */
    boolean isServedBy(@Nullable ResumePoint stored) {
        return stored != null
                && asleepUntilMs == 0
                && stored.openingAt == openingAt
                && stored.page.equals(page)
                && stored.openingBytes == openingBytes
                && Arrays.equals(stored.guests, guests)
                && stored.reports.equals(reports)
                && stored.reportedTick == reportedTick
                && stored.keyframeAt <= keyframeAt
                && keyframeAt - stored.keyframeAt <= MAX_LAG_BYTES;
    }
}
