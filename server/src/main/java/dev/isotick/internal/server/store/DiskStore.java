package dev.isotick.internal.server.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.isotick.internal.server.ids.RandomIds;
import dev.isotick.internal.server.store.DataDirectory.Folder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One node's store, in its data directory. A write outlives the process at once, and the machine's power after the next
 * {@link #sync}. One with results syncs all that they rest on first.
 */
public final class DiskStore extends LocalStore {
    private static final Logger LOG = LoggerFactory.getLogger(DiskStore.class);

    private record Found(Entry entry, Instant writtenAt) {}

    private final DataDirectory files;

    /** The epoch of each room that this process has opened or claimed, and not let go. */
    private final Map<String, Integer> epochs = new ConcurrentHashMap<>();

    /** The saved rooms that it has not. */
    private final Set<String> orphans = ConcurrentHashMap.newKeySet();

    /** When each of those that sleep in the store has slept its time out. */
    private final Map<String, Long> asleepUntilMs = new ConcurrentHashMap<>();

    private volatile String secret = RandomIds.token();
    private volatile boolean scanned;

    /** @throws IOException only if another server has the directory. One that cannot be written fails each write. */
    public DiskStore(Path root) throws IOException {
        files = new DataDirectory(root);
        try {
            hold();
        } catch (DataDirectory.Taken e) {
            throw e;
        } catch (IOException e) {
            LOG.debug("the data directory cannot be used yet", e);
        }
    }

    @Override
    public String secret() {
        return secret;
    }

    @Override
    public Location locate(String room) {
        if (!orphans.contains(room)) {
            return new Location(room, Status.UNKNOWN, "", new byte[0]);
        }
        try {
            return new Location(room, Status.ORPHAN, "", Files.readAllBytes(files.path(Folder.ROOMS, room)));
        } catch (IOException e) {
            LOG.warn("{} cannot be read, and is left as it is: {}", nameOf(room), cause(e));
            orphans.remove(room);
            return locate(room);
        }
    }

    @Override
    public List<Location> orphans() throws IOException {
        hold();
        return orphans.stream()
                .filter(room -> asleepUntilMs.getOrDefault(room, 0L) <= System.currentTimeMillis())
                .map(this::locate)
                .filter(found -> found.status() == Status.ORPHAN && !sleeps(found))
                .toList();
    }

    /** The room's first write stores the epoch, so a disk that is full now does not keep it from running. */
    @Override
    public Optional<Claim> claim(String room) throws IOException {
        Location found = locate(room);
        if (found.status() != Status.ORPHAN) {
            return Optional.empty();
        }
        int epoch = SavedRoom.read(room, found.saved()).epoch() + 1;
        if (!orphans.remove(room)) {
            return Optional.empty();
        }
        epochs.put(room, epoch);
        asleepUntilMs.remove(room);
        return Optional.of(new Claim(epoch, found.saved()));
    }

    @Override
    public String nameOf(String room) {
        return files.path(Folder.ROOMS, room).toString();
    }

    @Override
    public List<Outcome> write(List<Write> writes) {
        return writes.stream().map(this::write).toList();
    }

    @Override
    public Optional<Entry> find(String id) throws IOException {
        return look(id).map(Found::entry);
    }

    @Override
    public byte[] read(String id, long offset, int length) throws IOException {
        try (FileChannel file = FileChannel.open(files.path(Folder.RECORDINGS, id))) {
            return Channels.newInputStream(file.position(offset)).readNBytes(length);
        } catch (NoSuchFileException pruned) {
            return new byte[0];
        }
    }

    @Override
    public List<Entry> newest(int count) throws IOException {
        return newestFirst().stream().limit(count).map(Found::entry).toList();
    }

    @Override
    public long totalBytes() throws IOException {
        return newestFirst().stream().mapToLong(found -> found.entry.bytes()).sum();
    }

    @Override
    public int prune(Duration maxAge, long maxBytes) throws IOException {
        hold();
        List<Found> all = newestFirst();
        long bytes = all.stream()
                .map(Found::entry)
                .filter(Entry::running)
                .mapToLong(Entry::bytes)
                .sum();
        int deleted = 0;
        for (Found found : all) {
            if (!found.entry.running()) {
                bytes += found.entry.bytes();
                if (bytes > maxBytes || found.writtenAt.isBefore(Instant.now().minus(maxAge))) {
                    files.delete(files.path(Folder.RECORDINGS, found.entry.id()));
                    deleted++;
                }
            }
        }
        return deleted;
    }

    @Override
    public void putPage(String id, byte[] zip) throws IOException {
        files.replace(files.path(Folder.PAGES, id), zip);
    }

    @Override
    public Optional<byte[]> page(String id) throws IOException {
        Path file = files.path(Folder.PAGES, id);
        return Files.exists(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
    }

    @Override
    public Set<String> prunePages(Set<String> inUse) throws IOException {
        hold();
        Set<String> needed = new HashSet<>(inUse);
        for (String use : files.ids(Folder.SHOWN)) {
            String room = use.replaceFirst("-.*", "");
            if (Files.exists(files.path(Folder.ROOMS, room)) || Files.exists(files.path(Folder.RECORDINGS, room))) {
                needed.add(use.replaceFirst(".*-", ""));
            } else {
                files.delete(files.path(Folder.SHOWN, use));
            }
        }
        for (String page : files.ids(Folder.PAGES)) {
            if (!needed.contains(page)) {
                files.delete(files.path(Folder.PAGES, page));
            }
        }
        return Set.copyOf(files.ids(Folder.PAGES));
    }

    @Override
    public void sync() throws IOException {
        try {
            files.syncAll();
        } catch (IOException e) {
            throw new IOException(cause(e), e);
        }
    }

    @Override
    public void close() {
        try {
            files.close();
        } catch (IOException e) {
            LOG.warn("the data directory could not be unlocked: {}", cause(e));
        }
    }

    @Override
    Optional<ResultBatch> loadResults(String id) {
        Path file = files.path(Folder.RESULTS, id);
        try {
            return Optional.of(ResultBatch.read(Files.readAllBytes(file)));
        } catch (IOException e) {
            LOG.error("results cannot be read, and are left as they are until the next start: {}", cause(e));
            return Optional.empty();
        }
    }

    @Override
    void saveResults(ResultBatch batch) throws IOException {
        Path file = files.path(Folder.RESULTS, batch.id());
        if (batch.reports().isEmpty()) {
            files.delete(file);
        } else {
            files.replace(file, batch.write());
        }
    }

    private boolean sleeps(Location found) {
        try {
            long untilMs =
                    SavedRoom.read(found.room(), found.saved()).resumePoint().asleepUntilMs();
            asleepUntilMs.put(found.room(), untilMs);
            return untilMs > System.currentTimeMillis();
        } catch (IOException forTheSweepToReport) {
            return false;
        }
    }

    /** Takes the directory, and finds what earlier processes left in it. */
    private void hold() throws IOException {
        files.hold();
        if (!scanned) {
            files.ids(Folder.ROOMS).stream()
                    .filter(id -> RoomSpec.isId(id) && !epochs.containsKey(id))
                    .forEach(orphans::add);
            files.ids(Folder.RESULTS).forEach(id -> schedule(id, 0));
            scanned = true;
            Path file = files.root.resolve("secret");
            if (Files.exists(file) && Files.size(file) > 0) {
                secret = Files.readString(file, ISO_8859_1);
            } else {
                files.replace(file, secret.getBytes(ISO_8859_1));
            }
        }
    }

    private Outcome write(Write write) {
        Lease lease = write.lease();
        if (lease.epoch() == 0 && write.sequence() == 1) {
            epochs.put(lease.id(), 0);
        }
        if (!Objects.equals(epochs.get(lease.id()), lease.epoch())) {
            return new Outcome.Fenced();
        }
        try {
            hold();
            Path recording = files.path(Folder.RECORDINGS, lease.id());
            if (write.offset() > (Files.exists(recording) ? Files.size(recording) : 0)) {
                return new Outcome.Forgotten(0);
            }
            store(write, recording, files.path(Folder.ROOMS, lease.id()));
        } catch (IOException e) {
            return new Outcome.Failed(cause(e), files.isFull(write.bytes().length));
        }
        write.results().forEach(batch -> schedule(batch.id(), 0));
        if (write.closure() != null) {
            epochs.remove(lease.id());
            if (!write.ends()) {
                orphans.add(lease.id());
            }
        }
        return new Outcome.Written();
    }

    /** The order is such that a crash or a power cut between any two steps loses no result, and takes none back. */
    private void store(Write write, Path recording, Path room) throws IOException {
        if (!write.results().isEmpty()) {
            files.syncNow(recording);
        }
        for (ResultBatch batch : write.results()) {
            saveResults(batch);
            files.syncNow(files.path(Folder.RESULTS, batch.id()));
        }
        ResumePoint state = write.state();
        if (state != null) {
            files.replace(room, SavedRoom.write(write.lease(), state));
            if (!state.reports().isEmpty() || !write.results().isEmpty()) {
                files.syncNow(room);
            }
            Path use = files.path(Folder.SHOWN, write.lease().id() + "-" + state.page());
            if (!state.page().isEmpty() && !Files.exists(use)) {
                files.replace(use, new byte[0]);
            }
        }
        Path kept = write.keepAs() == null ? null : files.path(Folder.RECORDINGS, write.keepAs());
        if (kept != null && Files.exists(recording) && !Files.exists(kept)) {
            try (InputStream old = Files.newInputStream(recording)) {
                files.replace(kept, old);
            }
            files.syncNow(kept);
        }
        if (write.bytes().length > 0 && write.offset() == 0) {
            files.replace(recording, write.bytes());
        } else if (write.bytes().length > 0) {
            files.writeFrom(recording, write.offset(), write.bytes());
        }
        if (write.ends()) {
            files.delete(room);
        }
    }

    private List<Found> newestFirst() throws IOException {
        List<Found> all = new ArrayList<>();
        for (String id : files.ids(Folder.RECORDINGS)) {
            look(id).ifPresent(all::add);
        }
        all.sort(Comparator.comparing(Found::writtenAt).reversed());
        return all;
    }

    private Optional<Found> look(String id) throws IOException {
        if (!Recordings.isId(id) || !Files.isRegularFile(files.path(Folder.RECORDINGS, id))) {
            return Optional.empty();
        }
        try {
            // In this order, a room that is seen to have ended has all its bytes.
            boolean running = epochs.containsKey(id) || Files.exists(files.path(Folder.ROOMS, id));
            BasicFileAttributes file =
                    Files.readAttributes(files.path(Folder.RECORDINGS, id), BasicFileAttributes.class);
            return Optional.of(new Found(
                    new Entry(id, file.size(), running), file.lastModifiedTime().toInstant()));
        } catch (NoSuchFileException pruned) {
            return Optional.empty();
        }
    }

    /** Returns what went wrong with a file, in words. The JDK often gives only its name, which may be a private room's. */
    private static String cause(IOException e) {
        String words = Objects.requireNonNullElse(e.getMessage(), e.toString());
        if (e instanceof FileSystemException failure && failure.getReason() == null) {
            words = failure.getFile()
                    + (e instanceof AccessDeniedException
                            ? ": permission denied"
                            : e instanceof NoSuchFileException
                                    ? ": no such file or directory"
                                    : ": it is not a directory");
        }
        return words.lines()
                .findFirst()
                .orElse("")
                .replaceAll("(?<=[/\\\\][0-9a-z]{3})[0-9a-z]+(?=(-\\w+)?\\.(json|isotick))", "*");
    }
}
