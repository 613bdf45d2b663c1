package dev.isotick.internal.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What every {@link Storage} must do. */
public abstract class StorageContract {
    protected static final Closure ENDED = CloseReason.ROOM_CLOSED.because("");
    protected static final Closure MOVED = CloseReason.MOVING.because("");
    private static final RecordingStore.Outcome WRITTEN = new RecordingStore.Outcome.Written();
    private static final RecordingStore.Outcome FENCED = new RecordingStore.Outcome.Fenced();

    protected Storage storage;
    protected long sequence;

    /** Returns the storage of a new process, on what the last one left. */
    protected abstract Storage open() throws Exception;

    /** Returns some who may all claim a room. */
    protected abstract List<Storage> rivals(int count) throws IOException;

    protected abstract void loseEverythingRecorded(String room) throws Exception;

    @BeforeEach
    protected void start() throws Exception {
        storage = open();
    }

    @AfterEach
    protected void stop() {
        storage.close();
    }

    @Test
    protected void writesAreReadBackInAnyPieces() throws IOException {
        Lease lease = open("a");
        assertThat(storage.find("a")).isEmpty();

        assertThat(List.of(write(lease, 0, "hello", null), write(lease, 5, " world", null)))
                .containsOnly(WRITTEN);

        assertThat(storage.find("a")).contains(new RecordingStore.Entry("a", 11, true));
        assertThat(storage.read("a", 3, 4)).asString(UTF_8).isEqualTo("lo w");
        assertThat(storage.read("a", 9, 100)).asString(UTF_8).isEqualTo("ld");
        assertThat(storage.read("a", 11, 100)).isEmpty();
    }

    @Test
    protected void aPageIsKeptForAsLongAsARecordingNamesItOrANodeServesIt() throws Exception {
        for (String page : List.of("named", "served", "unused")) {
            storage.putPage(page, page.getBytes(UTF_8));
        }
        for (String room : List.of("a", "b")) {
            leave(
                    open(room),
                    new ResumePoint(0, 0, new byte[0], List.of(), 0, 0, "named", 0),
                    room.equals("a") ? ENDED : MOVED);
        }

        assertThat(storage.prunePages(Set.of("served"))).containsOnly("named", "served");
        assertThat(storage.page("named").orElseThrow()).asString(UTF_8).isEqualTo("named");
        assertThat(storage.page("unused")).isEmpty();
        storage.prune(Duration.ofDays(1), 0);
        assertThat(storage.prunePages(Set.of())).containsOnly("named");

        Lease claimed = new Lease(spec("b"), storage.claim("b").orElseThrow().epoch());
        leave(claimed, ResumePoint.NONE, ENDED);
        storage.prune(Duration.ofDays(1), 0);
        assertThat(storage.prunePages(Set.of())).isEmpty();
    }

    @Test
    protected void aRoomThatSleepsIsFoundOnlyByNameUntilItsTimeIsUp() throws Exception {
        long nowMs = System.currentTimeMillis();
        leave(open("a"), new ResumePoint(0, 0, new byte[0], List.of(), 0, 0, "", nowMs + 86_400_000), MOVED);
        leave(open("b"), new ResumePoint(0, 0, new byte[0], List.of(), 0, 0, "", nowMs - 60_000), MOVED);
        storage.close();
        storage = open();

        assertThat(orphans(storage)).containsExactly("b");
        assertThat(storage.prune(Duration.ZERO, 0)).isZero();
        assertThat(storage.locate("a").status()).isEqualTo(RoomDirectory.Status.ORPHAN);
        assertThat(storage.claim("a")).isPresent();
        assertThat(text("a")).isEqualTo("ticks");
    }

    private void leave(Lease lease, ResumePoint state, Closure why) {
        assertThat(storage.write(List.of(new RecordingStore.Write(
                        lease, ++sequence, List.of(), state, null, 0, "ticks".getBytes(UTF_8), why, true))))
                .containsOnly(WRITTEN);
    }

    @Test
    protected void aWriteThatIsTriedAgainReplacesAllFromItsOffset() throws IOException {
        Lease lease = open("a");
        write(lease, 0, "head", null);
        write(lease, 4, "a long first try", null);

        write(lease, 4, "second", null);
        assertThat(text("a")).isEqualTo("headsecond");

        write(lease, 0, "new", null);
        assertThat(text("a")).isEqualTo("new");
    }

    @Test
    protected void aRoomWhoseProcessHasGoneIsClaimedWithItsStateAndTheNextEpoch() throws IOException {
        Lease first = open("a");
        ResumePoint state = new ResumePoint(1, 2, new byte[] {3}, List.of(report(4)), 3, 0, "", 0);
        write(storage, first, state, 0, "123456789");
        assertThat(orphans(storage)).isEmpty();

        restart();
        assertThat(orphans(storage)).containsExactly("a");
        RoomDirectory.Claim claim = storage.claim("a").orElseThrow();
        SavedRoom saved = SavedRoom.read("a", claim.saved());

        assertThat(claim.epoch()).isEqualTo(1);
        assertThat(saved.room()).isEqualTo(spec("a"));
        assertThat(saved.resumePoint()).usingRecursiveComparison().isEqualTo(state);
        assertThat(orphans(storage)).isEmpty();

        write(storage, new Lease(spec("a"), 1), state, 9, "");
        restart();
        assertThat(storage.claim("a").orElseThrow().epoch()).isEqualTo(2);
    }

    @Test
    protected void resultsOutliveTheirRoomAndTheProcessUntilAllOfThemAreTaken() throws IOException {
        Lease lease = open("a");
        ResultBatch batch =
                ResultBatch.of(spec("a"), List.of(report(4), report(5))).get(0);
        storage.write(List.of(
                new RecordingStore.Write(lease, ++sequence, List.of(batch), null, null, 0, new byte[0], ENDED, true)));
        restart();

        assertThat(storage.takeResults(Set.of(), 9))
                .usingRecursiveFieldByFieldElementComparator()
                .containsExactly(batch);
        assertThat(storage.takeResults(Set.of(batch.id()), 9)).isEmpty();

        ResultBatch left = new ResultBatch(batch.id(), "a", "dots", List.of(report(5)));
        storage.returnResults(left, 60_000);
        assertThat(storage.takeResults(Set.of(), 9)).as("before it is due").isEmpty();
        storage.returnResults(left, 0);
        assertThat(storage.takeResults(Set.of(), 9))
                .usingRecursiveFieldByFieldElementComparator()
                .containsExactly(left);

        storage.returnResults(new ResultBatch(batch.id(), "a", "dots", List.of()), 0);
        restart();
        assertThat(storage.takeResults(Set.of(), 9)).isEmpty();
    }

    @Test
    protected void aPartThatARecordingLeavesBehindIsKeptOnceHoweverOftenTheWriteIsTried() throws IOException {
        Lease lease = open("a");
        write(lease, 0, "the start", null);

        for (int tries = 0; tries < 2; tries++) {
            storage.write(List.of(new RecordingStore.Write(
                    lease, ++sequence, List.of(), null, "a-90", 0, "more".getBytes(UTF_8), null, false)));
        }

        assertThat(List.of(text("a-90"), text("a"))).containsExactly("the start", "more");
        assertThat(storage.find("a-90")).contains(new RecordingStore.Entry("a-90", 9, false));
        assertThat(storage.totalBytes()).isEqualTo(13);
    }

    @Test
    protected void itsSecretOutlivesTheProcess() throws IOException {
        String secret = storage.secret();
        restart();

        assertThat(storage.secret()).hasSizeGreaterThan(20).isEqualTo(secret);
    }

    @Test
    protected void anEarlierLeaseCannotWrite() throws IOException {
        Lease first = open("a");
        write(first, 0, "one", MOVED);
        Lease second = new Lease(spec("a"), storage.claim("a").orElseThrow().epoch());

        assertThat(List.of(write(first, 3, "stale", null), write(first, 0, "", ENDED)))
                .containsOnly(FENCED);
        assertThat(write(second, 3, "two", null)).isEqualTo(WRITTEN);
        assertThat(text("a")).isEqualTo("onetwo");
    }

    @Test
    protected void ofManyWhoClaimAtOnceOneWins() throws IOException {
        write(open("a"), 0, "", MOVED);

        List<CompletableFuture<Boolean>> claims = rivals(8).stream()
                .map(rival -> CompletableFuture.supplyAsync(() -> claimA(rival), task -> new Thread(task).start()))
                .toList();

        assertThat(claims).filteredOn(CompletableFuture::join).hasSize(1);
    }

    @Test
    protected void anEndedRoomLeavesOnlyItsRecording() throws IOException {
        Lease lease = open("a");
        write(lease, 0, "all", ENDED);
        write(open("unplayed"), 0, "", ENDED);

        assertThat(write(lease, 3, "more", null)).isEqualTo(FENCED);
        restart();
        assertThat(orphans(storage)).isEmpty();
        assertThat(storage.claim("a")).isEmpty();
        assertThat(storage.newest(10)).containsExactly(new RecordingStore.Entry("a", 3, false));
    }

    @Test
    protected void aStoreThatHasLostARecordingSaysSoAndTakesItAgain() throws Exception {
        Lease lease = open("a");
        write(lease, 0, "gone", null);
        loseEverythingRecorded("a");

        assertThat(write(lease, 4, "more", null)).isEqualTo(new RecordingStore.Outcome.Forgotten(0));
        assertThat(write(lease, 0, "again", null)).isEqualTo(WRITTEN);
        assertThat(text("a")).isEqualTo("again");
    }

    @Test
    protected void pruningTakesTheOldestThatHaveEndedAndNeverOneThatRuns() throws IOException {
        write(open("running"), 0, "0123456789", null);
        for (String id : List.of("old", "mid", "new")) {
            waitForTheClockToMove();
            write(open(id), 0, "0123456789", ENDED);
        }

        storage.prune(Duration.ofDays(1), 1000);
        assertThat(storage.newest(3)).extracting(RecordingStore.Entry::id).containsExactly("new", "mid", "old");

        storage.prune(Duration.ofDays(1), 35);
        assertThat(storage.newest(9)).extracting(RecordingStore.Entry::id).containsExactly("new", "mid", "running");

        waitForTheClockToMove();
        storage.prune(Duration.ZERO, 1000);
        assertThat(storage.newest(9)).extracting(RecordingStore.Entry::id).containsExactly("running");
    }

    protected static RoomSpec spec(String id) {
        return new RoomSpec(
                id,
                "dots",
                7,
                "rollback",
                Map.of("SEATS", 2),
                Map.of("map", "CAVE"),
                true,
                "2026-01-01T00:00:00Z",
                0,
                0,
                List.of());
    }

    protected static List<String> orphans(Storage of) throws IOException {
        return of.orphans().stream()
                .filter(found -> found.status() == RoomDirectory.Status.ORPHAN)
                .map(RoomDirectory.Location::room)
                .toList();
    }

    protected Lease open(String id) {
        Lease lease = new Lease(spec(id), 0);
        storage.write(List.of(
                new RecordingStore.Write(lease, 1, List.of(), ResumePoint.NONE, null, 0, new byte[0], null, false)));
        sequence++;
        return lease;
    }

    protected RecordingStore.Outcome write(Lease lease, long offset, String text, Closure closure) {
        return storage.write(List.of(new RecordingStore.Write(
                        lease,
                        ++sequence,
                        List.of(),
                        null,
                        null,
                        offset,
                        text.getBytes(UTF_8),
                        closure,
                        closure != null)))
                .get(0);
    }

    protected RecordingStore.Outcome write(Storage to, Lease lease, ResumePoint state, long offset, String text) {
        return to.write(List.of(new RecordingStore.Write(
                        lease, ++sequence, List.of(), state, null, offset, text.getBytes(UTF_8), null, false)))
                .get(0);
    }

    private static SavedReport report(int tick) {
        return new SavedReport(tick, 0, "won", Map.of("by", new int[] {5}), Map.of(5, "ada"));
    }

    protected String text(String room) throws IOException {
        return new String(storage.read(room, 0, 1000), UTF_8);
    }

    protected void restart() throws IOException {
        storage.close();
        try {
            storage = open();
        } catch (Exception e) {
            throw new IOException(e);
        }
    }

    private static boolean claimA(Storage rival) {
        try {
            return rival.claim("a").isPresent();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A file's time is coarser than the clock's. */
    private static void waitForTheClockToMove() {
        for (Instant until = Instant.now().plusMillis(20); Instant.now().isBefore(until); ) {
            LockSupport.parkNanos(1_000_000);
        }
    }
}
