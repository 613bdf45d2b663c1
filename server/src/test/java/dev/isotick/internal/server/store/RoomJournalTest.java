package dev.isotick.internal.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.server.http.Dots;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.session.Host;
import dev.isotick.session.SessionAccess;
import dev.isotick.testing.TestMatch;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A real match on the virtual clock, recorded through a journal into a store that misbehaves when told. */
class RoomJournalTest implements RoomJournal.Owner {
    private static final Lease LEASE = new Lease(StorageContract.spec("a"), 0);

    private final Dots game = new Dots();
    private byte[] stored = new byte[0];
    private ResumePoint state = ResumePoint.NONE;
    private final List<byte[]> earlierParts = new ArrayList<>();
    private final List<SavedReport> results = new ArrayList<>();
    private long maxRecordingBytes;
    private boolean down;
    private long waitingBytes;
    private long maxWaitingBytes = Long.MAX_VALUE;
    private RoomJournal journal;
    private TestMatch match;

    @Override
    public boolean countWaiting(long bytes) {
        waitingBytes += bytes;
        return waitingBytes <= maxWaitingBytes;
    }

    @Override
    public void writeSoon() {}

    @Override
    public boolean keepsRecordings() {
        return true;
    }

    @Override
    public long maxRecordingBytes() {
        return maxRecordingBytes;
    }

    @Override
    public boolean isStalled() {
        return false;
    }

    @Test
    void afterAnOutageItCatchesUpWithNoGap() {
        start(Long.MAX_VALUE);
        play(5);
        int before = journal.storedTick();
        down = true;
        play(45);
        assertThat(before).isBetween(200, 400);
        assertThat(journal.storedTick()).as("play does not wait for the store").isEqualTo(Integer.MAX_VALUE);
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
    void theStoredStateTrailsTheNewestKeyframeByABoundedLength() {
        start(Long.MAX_VALUE);
        Set<Long> places = new HashSet<>();
        while (stored.length < 200_000) {
            play(10);
            places.add(state.keyframeAt());
            assertThat(stored.length - state.keyframeAt()).isLessThan(70_000);
        }

        assertThat(places).hasSizeBetween(3, 5);
    }

    @Test
    void aRoomThatRunsForEverGoesOnInNewPartsAndLosesNoTick() {
        start(4000);
        for (int i = 0; i < 200; i++) {
            play(1);
            assertThat(stored.length).isLessThan(6000);
            assertThat(state.keyframeAt() == 0 || stored[(int) state.keyframeAt()] == 'K')
                    .isTrue();
        }

        end();
        earlierParts.add(stored);
        List<Recording> parts = earlierParts.stream().map(Recording::read).toList();
        assertThat(parts).hasSizeGreaterThan(2);
        assertThat(IntStream.rangeClosed(1, match.host().tick()))
                .allMatch(tick -> parts.stream().anyMatch(part -> part.has(tick)));
    }

    @Test
    void aReportIsLetOutOnlyOnceItsTickIsStoredHoweverLongThatTakes() {
        start(Long.MAX_VALUE);
        play(1);
        down = true;
        int tick = match.host().tick() + 1;
        journal.report(report(tick));

        play(30);
        assertThat(results).isEmpty();

        down = false;
        write();
        assertThat(results).isEmpty();
        assertThat(state.reports()).hasSize(1);
        write();
        assertThat(results).extracting(SavedReport::tick).containsExactly(tick);
        assertThat(state.reports()).isEmpty();
        assertThat(state.reportedTick()).isEqualTo(tick);
    }

    @Test
    void aReportOfATickThatACrashLostIsNeverLetOut() {
        start(Long.MAX_VALUE);
        play(2);
        Recording kept = Recording.read(stored);
        ResumePoint left = new ResumePoint(
                0, 0, new byte[0], List.of(report(kept.lastTick()), report(kept.lastTick() + 1)), 0, 0, "", 0);

        journal = new RoomJournal(LEASE, left, new RecordingTail(kept, stored.length, 0, 0), this);
        write();

        assertThat(results).extracting(SavedReport::tick).containsExactly(kept.lastTick());
        assertThat(state.reports()).isEmpty();
    }

    private static SavedReport report(int tick) {
        return new SavedReport(tick, 0, "won", Map.of(), Map.of());
    }

    private void start(long maxBytes) {
        maxRecordingBytes = maxBytes;
        journal = new RoomJournal(LEASE, ResumePoint.NONE, RecordingTail.NONE, this);
        journal.setOpening(
                LEASE.room(),
                Chunk.opening(Header.of(game.rulebook(), game.settings(), "a", ""), game.rulebook(), ""),
                "");
        match = new TestMatch(SessionAccess.recordTo(Host.builder(game), journal), 1);
        match.join("p", new Conditions());
    }

    private void play(int seconds) {
        for (int i = 0; i < 2 * seconds; i++) {
            match.run(0.5);
            write();
        }
    }

    /** A failed write leaves half of itself behind, as on a full disk. */
    private void write() {
        RoomJournal.Attempt attempt = journal.attempt();
        if (attempt == null) {
            return;
        }
        RecordingStore.Write write = attempt.write();
        if (write.offset() > stored.length) {
            journal.settle(attempt, new RecordingStore.Outcome.Forgotten(stored.length));
            return;
        }
        if (write.keepAs() != null) {
            earlierParts.add(stored);
        }
        write.results().forEach(batch -> results.addAll(batch.reports()));
        int length = down ? write.bytes().length / 2 : write.bytes().length;
        stored = Arrays.copyOf(stored, (int) write.offset() + length);
        System.arraycopy(write.bytes(), 0, stored, (int) write.offset(), length);
        state = write.state() == null ? state : write.state();
        journal.settle(
                attempt, down ? new RecordingStore.Outcome.Failed("full", true) : new RecordingStore.Outcome.Written());
    }

    private Recording end() {
        write();
        match.host().close(CloseReason.ROOM_CLOSED.because(""));
        write();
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
