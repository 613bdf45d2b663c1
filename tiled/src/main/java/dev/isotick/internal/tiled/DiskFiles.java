package dev.isotick.internal.tiled;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project on disk. A link that leads out of it is not followed. */
final class DiskFiles implements ProjectFiles {
    private static final int MAX_BYTES = 256 << 20;

    /** The images that lie outside the game's folder, by the paths that they are to have in it. */
    final Map<String, Path> strayImages = new TreeMap<>();

    private final Path root;
    private final String gameFolder;

    DiskFiles(Path root, Path gameFolder) throws IOException {
        this.root = root.toRealPath();
        String inside = pathOf(gameFolder);
        this.gameFolder = inside.isEmpty() ? "" : inside + "/";
    }

    String pathOf(Path file) throws IOException {
        return root.relativize(file.toRealPath()).toString().replace('\\', '/');
    }

    @Override
    public byte @Nullable [] read(String path) throws IOException {
        Path file = find(path);
        if (file != null && Files.size(file) > MAX_BYTES) {
            throw new IOException("it is over " + (MAX_BYTES >> 20) + " MiB");
        }
        return file == null ? null : Files.readAllBytes(file);
    }

    @Override
    public List<String> projectsIn(String folder) throws IOException {
        try (Stream<Path> files = Files.list(root.resolve(folder))) {
            return files.map(file -> folder + file.getFileName())
                    .filter(path -> path.endsWith(".tiled-project"))
                    .sorted()
                    .toList();
        }
    }

    @Override
    public @Nullable String placeOfImage(String path) throws IOException {
        Path file = find(path);
        if (file == null || path.startsWith(gameFolder)) {
            return file == null ? null : path;
        }
        strayImages.put("tiled/" + path, file);
        return gameFolder + "tiled/" + path;
    }

    private @Nullable Path find(String path) throws IOException {
        try {
            Path file = root.resolve(path);
            if (Files.exists(file) && !file.toRealPath().startsWith(root)) {
                throw new IOException("it is a link that leaves the project");
            }
            return Files.isRegularFile(file) ? file : null;
        } catch (InvalidPathException e) {
            throw new IOException(
                    "this system cannot spell its name: run Java in a UTF-8 locale, as with LANG=C.UTF-8", e);
        }
    }
}
