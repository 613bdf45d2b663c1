package dev.isotick.internal.archive;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.http.Dots;
import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.session.Host;
import dev.isotick.testing.TestMatch;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A real match on the virtual clock, recorded through a reel into a store that misbehaves when told. */
class ReelTest implements Reel.Owner {
    private final Dots game = new Dots();
    private byte[] stored = new byte[0];
    private Bookmark bookmark = Bookmark.NONE;
    private boolean down;
    private long waitingBytes;
    private long maxWaitingBytes = Long.MAX_VALUE;
    private Reel reel;
    private TestMatch match;

    @Override
    public boolean countWaiting(long bytes) {
        waitingBytes += bytes;
        return waitingBytes <= maxWaitingBytes;
    }

    @Override
    public boolean isStalled() {
        return false;
    }

    @Test
    void afterAnOutageItCatchesUpWithNoGap() {
        start(Long.MAX_VALUE);
        play(5);
        int before = reel.storedTick();
        down = true;
        play(45);
        assertThat(before).isBetween(200, 400);
        assertThat(reel.storedTick()).as("play does not wait for the store").isEqualTo(Integer.MAX_VALUE);
        down = false;
        play(1);

        assertThat(missingTicks(end())).isZero();
        assertThat(waitingBytes).isZero();
    }

    @Test
    void pastItsBoundItLeavesAGapAndWhatIsAroundThatStillPlays() {
        start(Long.MAX_VALUE);
        maxWaitingBytes = 4000;
        play(5);
        down = true;
        for (int i = 0; i < 12; i++) {
            play(10);
            assertThat(waitingBytes).isLessThanOrEqualTo(maxWaitingBytes);
        }
        down = false;

        Recording recording = end();
        assertThat(recording.firstTick()).isZero();
        assertThat(missingTicks(recording)).isBetween(5000L, 7200L);
    }

    @ParameterizedTest
    @CsvSource({"0, 1350, false", "3, 0, true", "23, 0, false"})
    void aStoreThatComesBackWithLessIsCarriedOnFromAKeyframe(int secondsKept, int firstTick, boolean gap) {
        start(Long.MAX_VALUE);
        play(secondsKept);
        byte[] kept = stored;
        play(24 - secondsKept);
        stored = kept;
        play(1);

        Recording recording = end();
        assertThat(recording.firstTick()).isEqualTo(firstTick);
        assertThat(missingTicks(recording) > 0).isEqualTo(gap);
    }

    @Test
    void theStoredBookmarkTrailsTheNewestKeyframeByABoundedLength() {
        start(Long.MAX_VALUE);
        Set<Long> places = new HashSet<>();
        while (stored.length < 200_000) {
            play(10);
            places.add(bookmark.keyframeAt());
            assertThat(stored.length - bookmark.keyframeAt()).isLessThan(70_000);
        }

        assertThat(places).hasSizeBetween(3, 5);
    }

    @Test
    void aRoomThatRunsForEverKeepsItsRecordingBounded() {
        start(4000);
        for (int i = 0; i < 200; i++) {
            play(1);
            assertThat(stored.length).isLessThan(6000);
            assertThat(bookmark.keyframeAt() == 0 || stored[(int) bookmark.keyframeAt()] == 'K')
                    .isTrue();
        }

        assertThat(end().firstTick()).isGreaterThan(6000);
    }

    private void start(long maxBytes) {
        Manifest room = Manifest.of("a", game, game.settings(), Map.of(), true);
        byte[] opening = Chunk.opening(Header.of(game.rulebook(), game.settings(), "a", ""), game.rulebook());
        reel = new Reel(new Lease(room, 0), opening, 0, Bookmark.NONE, maxBytes, this);
        match = new TestMatch(Host.builder(game).recordTo(reel), 1);
        match.join("p", new Conditions());
    }

    private void play(int seconds) {
        for (int i = 0; i < 2 * seconds; i++) {
            match.run(0.5);
            spool();
        }
    }

    /** A failed write leaves half of itself behind, as on a full disk. */
    private void spool() {
        Reel.Attempt attempt = reel.attempt();
        if (attempt == null) {
            return;
        }
        RecordingStore.Write write = attempt.write();
        if (write.offset() > stored.length) {
            reel.settle(attempt, new RecordingStore.Outcome.Forgotten(stored.length));
            return;
        }
        int length = down ? write.bytes().length / 2 : write.bytes().length;
        stored = Arrays.copyOf(stored, (int) write.offset() + length);
        System.arraycopy(write.bytes(), 0, stored, (int) write.offset(), length);
        bookmark = write.bookmark() == null ? bookmark : write.bookmark();
        reel.settle(attempt, down ? new RecordingStore.Outcome.Failed("full") : new RecordingStore.Outcome.Written());
    }

    private Recording end() {
        spool();
        match.host().close(CloseReason.ROOM_CLOSED.because(""));
        spool();
        Recording recording = Recording.read(stored);
        Playback playback = new Playback(recording, new Simulation(game.rulebook(), 0));
        playback.verify();
        assertThat(recording.state()).as(recording.flaw()).isEqualTo(Recording.State.WHOLE);
        assertThat(playback.firstMismatch()).isEqualTo(-1);
        assertThat(playback.tick()).isEqualTo(match.host().tick());
        return recording;
    }

    private static long missingTicks(Recording recording) {
        return IntStream.rangeClosed(recording.firstTick() + 1, recording.lastTick())
                .filter(tick -> !recording.has(tick))
                .count();
    }
}
