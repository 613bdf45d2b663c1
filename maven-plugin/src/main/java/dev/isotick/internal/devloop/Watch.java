package dev.isotick.internal.devloop;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Notices changes under some folders. It polls, since the JDK's own watching takes seconds on macOS. */
final class Watch {
    private static final int POLL_MS = 60;

    private final List<Path> roots;
    private Map<Path, String> seen;

    Watch(List<Path> roots) throws IOException {
        this.roots = roots;
        seen = look();
    }

    /** Waits until something has changed since the last time, and has stopped changing. Returns false if nothing did in time. */
    boolean awaitChange(long limitMs) throws IOException, InterruptedException {
        long waitedMs = 0;
        Map<Path, String> before = seen;
        Map<Path, String> last;
        do {
            Thread.sleep(POLL_MS);
            last = seen;
            seen = look();
            waitedMs += POLL_MS;
        } while (seen.equals(before) ? waitedMs < limitMs : !seen.equals(last));
        return !seen.equals(before);
    }

    /** Returns whether a file is an editor's own, such as a swap file or a backup. */
    static boolean isLitter(Path file) {
        return file.getFileName().toString().matches("[.#].*|.*~");
    }

    private Map<Path, String> look() throws IOException {
        Map<Path, String> stamps = new HashMap<>();
        for (Path root : roots) {
            Files.walkFileTree(root, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    if (!isLitter(file)) {
                        stamps.put(file, attributes.lastModifiedTime() + " " + attributes.size());
                    }
                    return FileVisitResult.CONTINUE;
                }

                /** A root need not exist, and a file may go while it is looked at. */
                @Override
                public FileVisitResult visitFileFailed(Path file, IOException e) {
                    return FileVisitResult.CONTINUE;
                }
            });
        }
        return stamps;
    }
}
