package dev.isotick.internal.archive;

import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.threads.Daemons;
import dev.isotick.transport.CloseReason;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A node's way to its storage: a reel for each room that it runs, and what was saved of each that it takes up. */
public final class Archive implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Archive.class);
    private static final long MIB = 1 << 20;
    private static final Duration FLUSH = Duration.ofSeconds(2);
    private static final Duration LAST_FLUSH = Duration.ofSeconds(15);

    /**
     * What is needed to carry a room on.
     *
     * @param tail its recording from a recent keyframe, or null if it ran no tick
     * @param length how much of the stored recording is sound
     */
    public record Saved(RoomDirectory.Claim claim, @Nullable Recording tail, long length) {}

    private final Storage storage;
    private final Config config;
    private final Spooler spooler;
    private final ScheduledExecutorService janitor = Daemons.timer("prune");

    @SuppressWarnings("FutureReturnValueIgnored") // Pruning logs its own failures.
    public Archive(Storage storage, Config config) {
        this.storage = storage;
        this.config = config;
        spooler = new Spooler(storage, MIB * config.storage.maxUnstoredMb);
        janitor.scheduleWithFixedDelay(this::prune, 0, 1, TimeUnit.MINUTES);
    }

    public Storage storage() {
        return storage;
    }

    public boolean isFailing() {
        return spooler.isFailing();
    }

    /** Returns about how much has piled up for a failing store. */
    public long waitingBytes() {
        return spooler.waitingBytes();
    }

    /**
     * Enters a new room. A disk that fails does not keep it from running.
     *
     * @param opening what its recording starts with, once it has a tick
     */
    public Reel open(Manifest room, byte[] opening) throws Refusal {
        Lease lease = new Lease(room, 0);
        try {
            lease = storage.register(room);
        } catch (IOException e) {
            spooler.failed(DiskStorage.cause(e));
            if (storage.isShared()) {
                throw storeIsDown();
            }
        }
        return reel(lease, opening, 0, Bookmark.NONE);
    }

    public static Refusal storeIsDown() {
        return new Refusal(503, "store-down", "The server cannot reach its store just now. Try again in a moment.");
    }

    /** Returns the rooms that wait to be taken up; none while the store is down. */
    public List<Manifest> orphans() {
        try {
            return storage.orphans();
        } catch (IOException e) {
            spooler.failed(DiskStorage.cause(e));
            return List.of();
        }
    }

    /** Reads a room that was claimed. What follows a cut or damage in its recording is left out. */
    public Saved read(RoomDirectory.Claim claim) throws IOException {
        String id = claim.lease().id();
        long length = storage.find(id).map(RecordingStore.Entry::bytes).orElse(0L);
        Bookmark bookmark = claim.bookmark();
        if (bookmark.keyframeAt() > 0 && bookmark.keyframeAt() < length) {
            byte[] opening = storage.read(id, 0, bookmark.openingBytes());
            byte[] rest = storage.read(id, bookmark.keyframeAt(), Math.toIntExact(length - bookmark.keyframeAt()));
            Recording tail = parse(ByteBuffer.allocate(opening.length + rest.length)
                    .put(opening)
                    .put(rest)
                    .array());
            if (tail != null) {
                return new Saved(claim, tail, bookmark.keyframeAt() + tail.soundBytes() - opening.length);
            }
        }
        Recording all = length == 0 ? null : parse(storage.read(id, 0, Math.toIntExact(length)));
        return new Saved(claim, all, all == null ? length : all.soundBytes());
    }

    /** Returns the reel that carries a saved room on. Closing it at once ends the room, or gives it back. */
    public Reel reopen(Saved saved, byte[] opening) {
        Bookmark bookmark = saved.claim.bookmark();
        boolean stands = bookmark.keyframeAt() < saved.length;
        return reel(
                saved.claim.lease(),
                opening,
                saved.length,
                bookmark.at(
                        bookmark.openingBytes() > 0 ? bookmark.openingBytes() : opening.length,
                        stands ? bookmark.keyframeAt() : 0));
    }

    /** Makes an orphan again of a room that was claimed, and could not be read. */
    public void giveBack(RoomDirectory.Claim claim) {
        reel(claim.lease(), new byte[0], 0, claim.bookmark()).close(CloseReason.MOVING.because(""));
    }

    /** Returns a recording, with all that its room had handed over by now. */
    public Optional<RecordingStore.Entry> find(String room) throws IOException {
        if (spooler.holds(room) && !spooler.isFailing()) {
            spooler.flush(FLUSH);
        }
        return Manifest.isId(room) ? storage.find(room) : Optional.empty();
    }

    /** Writes what is left, once the rooms have closed. */
    @Override
    public void close() {
        janitor.shutdown();
        try (storage) {
            int unsaved = spooler.stop(LAST_FLUSH);
            if (unsaved > 0) {
                LOG.warn("the last of {} room(s) could not be stored", unsaved);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Reel reel(Lease lease, byte[] opening, long length, Bookmark bookmark) {
        Reel reel = new Reel(lease, opening, length, bookmark, MIB * config.storage.maxRecordingMb, spooler);
        spooler.add(reel);
        return reel;
    }

    /** Returns null for one that has no keyframe to go on from. */
    private static @Nullable Recording parse(byte[] bytes) {
        try {
            Recording recording = Recording.read(bytes);
            return recording.keyframes().isEmpty() ? null : recording;
        } catch (Malformed e) {
            return null;
        }
    }

    private void prune() {
        try {
            storage.prune(Duration.ofHours(config.storage.keepHours), MIB * config.storage.keepMb);
        } catch (IOException | RuntimeException e) {
            LOG.debug("old recordings could not be deleted", e);
        }
    }
}
