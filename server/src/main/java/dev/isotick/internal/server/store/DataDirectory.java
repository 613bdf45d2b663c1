package dev.isotick.internal.server.store;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files under {@code --data-dir}, which one process at a time may use, and only its user may read.
 *
 * <pre>
 * lock                    held for as long as the process lives
 * secret                  what the keys to recordings are signed with
 * rooms/ID.json           a room that has not ended
 * recordings/ID.isotick
 * results/ID.json         results that wait for their handler
 * pages/ID.zip            the files that show one version of a game
 * shown/ROOM-PAGE.by      empty: it says that a room's recording names a page
 * </pre>
 */
final class DataDirectory implements AutoCloseable {
    /** Another process has the directory. */
    static final class Taken extends IOException {
        Taken(Path root) {
            super("another server is using the data directory " + root
                    + ". Stop it, or give this one another --data-dir.");
        }
    }

    /** A folder, and the ending of its files. */
    enum Folder {
        ROOMS(".json"),
        RECORDINGS(".isotick"),
        RESULTS(".json"),
        PAGES(".zip"),
        SHOWN(".by");

        private final String ending;

        Folder(String ending) {
            this.ending = ending;
        }
    }

    /** Closing any channel to a file drops the whole process's lock on it, so a second one must never be opened. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    final Path root;

    private final boolean posix;

    /** The files and folders that have changed since they were last synced. */
    private final Set<Path> unsynced = ConcurrentHashMap.newKeySet();

    private @Nullable FileChannel lock;
    private boolean closed;

    DataDirectory(Path root) {
        this.root = root.toAbsolutePath().normalize();
        posix = root.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** Makes sure that the directory is there, and is this process's. One that could not be had is tried again. */
    synchronized void hold() throws IOException {
        if (closed) {
            throw new IOException("the server has stopped");
        }
        if (lock != null) {
            return;
        }
        for (Folder folder : Folder.values()) {
            Files.createDirectories(path(folder));
        }
        if (!HELD_HERE.add(root)) {
            throw new Taken(root);
        }
        try {
            FileChannel channel =
                    FileChannel.open(root.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (channel.tryLock() == null) {
                channel.close();
                throw new Taken(root);
            }
            lock = channel;
            unsynced.add(root);
        } finally {
            if (lock == null) {
                HELD_HERE.remove(root);
            }
        }
    }

    Path path(Folder folder, String id) {
        return path(folder).resolve(id + folder.ending);
    }

    List<String> ids(Folder folder) throws IOException {
        if (!Files.isDirectory(path(folder))) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(path(folder))) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(folder.ending))
                    .map(name -> name.substring(0, name.length() - folder.ending.length()))
                    .filter(Recordings::isId)
                    .sorted()
                    .toList();
        }
    }

    /** Writes a whole file. One that it replaces is never lost for the new one, even by a power cut. */
    void replace(Path file, InputStream content) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".new");
        Files.deleteIfExists(draft);
        if (posix) {
            Files.createFile(draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
        try {
            try (OutputStream out = Files.newOutputStream(draft)) {
                content.transferTo(out);
            }
            if (Files.exists(file)) {
                force(draft);
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            Files.deleteIfExists(draft);
            throw e;
        }
        Collections.addAll(unsynced, file, file.getParent());
    }

    void replace(Path file, byte[] content) throws IOException {
        replace(file, new ByteArrayInputStream(content));
    }

    /** Replaces all of a file from an offset on. */
    void writeFrom(Path file, long offset, byte[] bytes) throws IOException {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            Channels.newOutputStream(channel.truncate(offset).position(offset)).write(bytes);
        }
        unsynced.add(file);
    }

    void delete(Path file) throws IOException {
        Files.deleteIfExists(file);
        unsynced.add(file.getParent());
    }

    /** Has a file, and its name, outlive a power cut from now on. */
    void syncNow(Path file) throws IOException {
        force(file);
        force(Objects.requireNonNull(file.getParent()));
    }

    void syncAll() throws IOException {
        for (Path path : List.copyOf(unsynced)) {
            unsynced.remove(path);
            force(path);
        }
    }

    /** Returns whether the disk lacks the space for a write of some size. */
    boolean isFull(long bytes) {
        return Files.isDirectory(root) && root.toFile().getUsableSpace() < bytes + (1 << 16);
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        if (lock != null) {
            lock.close();
            lock = null;
            HELD_HERE.remove(root);
        }
    }

    private Path path(Folder folder) {
        return root.resolve(folder.name().toLowerCase(Locale.ROOT));
    }

    /** Windows cannot open a folder, and needs no sync of one. */
    private void force(Path path) throws IOException {
        boolean folder = Files.isDirectory(path);
        if (folder && !posix) {
            return;
        }
        try (FileChannel channel =
                FileChannel.open(path, folder ? StandardOpenOption.READ : StandardOpenOption.WRITE)) {
            channel.force(false);
        } catch (NoSuchFileException deleted) {
            // Its folder is synced for that.
        }
    }
}
