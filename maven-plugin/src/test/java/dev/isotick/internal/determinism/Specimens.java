package dev.isotick.internal.determinism;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Game;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;

/** Small games, compiled together and then checked. A line that ends in {@code //!} is one that should be found. */
final class Specimens {
    private static final String HEAD = "package specimens; import dev.isotick.game.*; import dev.isotick.math.*;"
            + " import dev.isotick.space.*; import dev.isotick.world.*; import java.util.*;"
            + " import java.util.function.*; import java.util.stream.*;\n";

    private final Path folder;
    private final List<Path> libraries = new ArrayList<>();
    private final Map<String, String> sources = new HashMap<>();
    private List<Finding> findings = List.of();

    Specimens(Path folder) throws Exception {
        this.folder = folder;
        libraries.add(Path.of(
                Game.class.getProtectionDomain().getCodeSource().getLocation().toURI()));
    }

    Specimens dependOn(Specimens library) {
        libraries.add(library.folder.resolve("classes"));
        return this;
    }

    Specimens add(String name, String source) throws IOException {
        sources.put(name, HEAD + source);
        Files.writeString(
                Files.createDirectories(folder.resolve("src/specimens")).resolve(name + ".java"), HEAD + source);
        return this;
    }

    /** Adds a game with some members, and a constructor with some statements. */
    Specimens addGame(String name, String members, String constructor) throws IOException {
        return add(
                name,
                "public class %s extends Game {\n%s\npublic %s() { super(\"specimen\");\n%s\n}}"
                        .formatted(name, members, name, constructor));
    }

    Specimens check() throws IOException {
        Path classes = folder.resolve("classes");
        List<Path> roots = List.of(folder.resolve("src"));
        String classPath = libraries.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        List<String> arguments =
                new ArrayList<>(List.of("-g", "-proc:none", "-d", classes.toString(), "-cp", classPath));
        Sources.javaFiles(roots).forEach(file -> arguments.add(file.toString()));
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int result = ToolProvider.getSystemJavaCompiler().run(null, said, said, arguments.toArray(String[]::new));
        assertThat(result).as(said.toString(UTF_8)).isZero();
        try (Classes compiled = classes()) {
            findings = DeterminismCheck.run(compiled, roots);
        }
        return this;
    }

    Classes classes() throws IOException {
        return new Classes(folder.resolve("classes"), libraries);
    }

    List<Finding> findingsIn(String name) {
        return findings.stream()
                .filter(finding -> finding.file().equals("specimens/" + name + ".java"))
                .toList();
    }

    /** Asserts that just the marked lines of a file were found, each with some advice. */
    void assertFound(String name, String advice) {
        List<String> lines = sources.get(name).lines().toList();
        List<Integer> marked = IntStream.rangeClosed(1, lines.size())
                .filter(line -> lines.get(line - 1).endsWith("//!"))
                .boxed()
                .toList();
        assertThat(findingsIn(name).stream().map(Finding::line).distinct())
                .as("%s in%n%s", findingsIn(name), sources.get(name))
                .containsExactlyElementsOf(marked);
        for (int line : marked) {
            assertThat(findingsIn(name))
                    .anyMatch(finding ->
                            finding.line() == line && finding.advice().contains(advice));
        }
    }
}
