package dev.isotick.internal.tiled;

import dev.isotick.game.Game;
import dev.isotick.internal.assets.CompactMap;
import dev.isotick.internal.assets.GameAssets;
import dev.isotick.internal.assets.TextFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads maps on disk: one for a command, or all that a game loads for its build. */
public final class MapFiles {
    private MapFiles() {}

    /**
     * Reads one. Its project is the nearest folder above it with a {@code pom.xml}, or else with a Tiled project, or else the
     * working directory if it is in that, or else its own.
     */
    public static String read(Path file, Consumer<String> warnings) throws IOException {
        Path folder = Objects.requireNonNull(file.toRealPath().getParent());
        Path working = Path.of("").toRealPath();
        Path root = above(folder, "pom.xml")
                .or(() -> above(folder, "*.tiled-project"))
                .orElse(folder.startsWith(working) && working.getParent() != null ? working : folder);
        return read(new DiskFiles(root, root), file, warnings);
    }

    /**
     * Loads a game's assets, and writes each that turns out to be a map over its copy among the classes. The Maven plugin calls
     * this by name.
     */
    public static void build(Game game, Path project, List<Path> resourceRoots, Path classes, Consumer<String> warnings)
            throws IOException {
        String folder = "isotick/games/" + game.id() + "/";
        GameAssets assets = game.rulebook().assets;
        assets.compiler = (gameId, name, text, others) -> {
            try {
                Optional<Path> source = find(resourceRoots, folder + name);
                if (source.isEmpty() || !source.get().toRealPath().startsWith(project.toRealPath())) {
                    return MapReader.read(others::apply, name, text).compact();
                }
                DiskFiles files = new DiskFiles(
                        project, source.get().resolveSibling("../".repeat(name.split("/", -1).length - 1)));
                String compact = read(files, source.get(), warnings);
                for (Map.Entry<String, Path> image : files.strayImages.entrySet()) {
                    write(classes.resolve(folder + image.getKey()), Files.readAllBytes(image.getValue()));
                }
                return compact;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
        assets.load(name -> saved(game, resourceRoots, folder + name));
        for (Map.Entry<String, String> map : assets.freshMaps.entrySet()) {
            write(classes.resolve(folder + map.getKey()), map.getValue().getBytes(StandardCharsets.UTF_8));
        }
    }

    private static String read(DiskFiles files, Path file, Consumer<String> warnings) throws IOException {
        String path = files.pathOf(file);
        byte[] content = files.read(path);
        if (content == null) {
            throw new IOException(file + " is not a file");
        }
        MapReader.Result result = MapReader.read(files, path, TextFile.decode(content));
        result.warnings().forEach(warnings);
        return result.compact();
    }

    /** An earlier build may have left its own form of a map, which knows nothing of a tileset that has changed since. */
    private static byte @Nullable [] saved(Game game, List<Path> resourceRoots, String path) {
        try (InputStream in = game.getClass().getResourceAsStream("/" + path)) {
            byte[] copy = in == null ? null : in.readAllBytes();
            Optional<Path> source = find(resourceRoots, path);
            return source.isPresent() && (copy == null || CompactMap.is(new String(copy, StandardCharsets.ISO_8859_1)))
                    ? Files.readAllBytes(source.get())
                    : copy;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Optional<Path> find(List<Path> roots, String path) {
        return roots.stream()
                .map(root -> root.resolve(path))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    private static Optional<Path> above(Path folder, String pattern) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .filter(each -> {
                    try (DirectoryStream<Path> found = Files.newDirectoryStream(each, pattern)) {
                        return found.iterator().hasNext();
                    } catch (IOException unreadable) {
                        return false;
                    }
                })
                .findFirst();
    }

    private static void write(Path file, byte[] content) throws IOException {
        Files.write(
                Files.createDirectories(Objects.requireNonNull(file.getParent()))
                        .resolve(file.getFileName()),
                content);
    }
}
