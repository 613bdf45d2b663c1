package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Game;
import dev.isotick.internal.build.BuildFailure;
import dev.isotick.internal.build.Bundler;
import dev.isotick.internal.build.Entrances;
import dev.isotick.internal.build.Project;
import dev.isotick.internal.determinism.Classes;
import dev.isotick.server.Server;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** One game's source, built again and again as it is changed. */
final class GameVersions implements AutoCloseable {
    private final Path folder;
    private final Path source;
    private final Project project;
    private final Bundler bundler;

    GameVersions(Path folder, String text) throws IOException {
        this.folder = folder;
        source =
                Files.writeString(Files.createDirectories(folder.resolve("src")).resolve("Patched.java"), text);
        List<Path> libraries = Stream.concat(
                        Stream.of(Game.class, dev.isotick.page.Page.class, Server.class)
                                .map(type -> type.getProtectionDomain()
                                        .getCodeSource()
                                        .getLocation()
                                        .getPath()),
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                                .filter(entry -> entry.matches(".*(teavm|jzlib).*")))
                .map(Path::of)
                .toList();
        project = new Project(folder, List.of(source.getParent()), List.of(), libraries, libraries, "17");
        bundler = new Bundler(project, Bundler.Purpose.DEVELOPMENT);
    }

    GameVersions edit(String before, String after) throws IOException {
        String text = Files.readString(source);
        assertThat(text).containsOnlyOnce(before);
        Files.writeString(source, text.replace(before, after));
        return this;
    }

    /** Returns a folder of classes, with the game's page and a map. */
    Path build(String map) throws IOException, BuildFailure {
        return build(map, bundler);
    }

    /** Does the same with a compiler that remembers no earlier build. */
    Path buildCold(String map) throws IOException, BuildFailure {
        try (Bundler cold = new Bundler(project, Bundler.Purpose.DEVELOPMENT)) {
            return build(map, cold);
        }
    }

    /** Runs a build's main class on the server's jar. */
    static Program run(Path build, String... arguments) throws IOException {

        String classPath = System.getProperty("isotick.jar") + File.pathSeparator + build;
        return new Program(
                Files.createTempDirectory(build.getParent(), "run"),
                Map.of("ISOTICK_MAX_BUSY_PERCENT", "100"),
                Stream.of(
                                List.of(Program.JAVA),
                                QuickStart.flags(),
                                List.of("-cp", classPath, "Patched$Host"),
                                List.of(arguments))
                        .flatMap(List::stream)
                        .toArray(String[]::new));
    }

    @Override
    public void close() throws IOException {
        bundler.close();
    }

    private Path build(String map, Bundler with) throws IOException, BuildFailure {
        Path classes = Files.createTempDirectory(folder, "build");
        Files.writeString(
                Files.createDirectories(classes.resolve("isotick/games/patched"))
                        .resolve("map.txt"),
                map);
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int result = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        said,
                        said,
                        "-g",
                        "--release",
                        "17",
                        "-proc:none",
                        "-d",
                        classes.toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString());
        assertThat(result).as(said.toString(StandardCharsets.UTF_8)).isZero();
        try (Classes code = new Classes(classes, project.libraries())) {
            project.check(code);
            with.bundle(classes, Entrances.find(code), code);
        }
        return classes;
    }
}
