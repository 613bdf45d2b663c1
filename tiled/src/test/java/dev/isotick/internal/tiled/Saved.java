package dev.isotick.internal.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.assets.CompactMap;
import dev.isotick.internal.assets.TextFile;
import dev.isotick.level.TileMap;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The maps under {@code saved}, which Tiled 1.8.2 wrote, in memory so that a test can change them. */
final class Saved implements ProjectFiles {
    static final Path FOLDER = Path.of("src/test/resources/saved");

    final Map<String, byte[]> files = new TreeMap<>();

    Saved() {
        try (Stream<Path> all = Files.walk(FOLDER)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(FOLDER.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public byte[] read(String path) {
        return files.get(path);
    }

    @Override
    public List<String> projectsIn(String folder) {
        return files.keySet().stream()
                .filter(path -> path.matches(Pattern.quote(folder) + "[^/]*[.]tiled-project"))
                .toList();
    }

    @Override
    public String placeOfImage(String path) {
        return files.containsKey(path) ? path : null;
    }

    Saved put(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
        return this;
    }

    Saved edit(String path, String before, String after) {
        assertThat(new String(files.get(path), UTF_8)).contains(before);
        return put(path, new String(files.get(path), UTF_8).replace(before, after));
    }

    MapReader.Result compile(String path) throws IOException {
        return MapReader.read(this, path, TextFile.decode(files.get(path)));
    }

    String body(String path) throws IOException {
        return CompactMap.body(compile(path).compact());
    }

    TileMap map(String path) throws IOException {
        return TileMap.parse(compile(path).compact());
    }
}
