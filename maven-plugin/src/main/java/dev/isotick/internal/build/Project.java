package dev.isotick.internal.build;

import dev.isotick.internal.determinism.Classes;
import dev.isotick.internal.determinism.DeterminismCheck;
import dev.isotick.internal.determinism.Finding;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a build needs to know of an author's project.
 *
 * @param libraries all that it compiles against
 * @param runtime all that its server runs with
 * @param release the version of Java that it is written in
 */
public record Project(
        Path folder,
        List<Path> sourceRoots,
        List<Path> resourceRoots,
        List<Path> libraries,
        List<Path> runtime,
        String release) {
    /** Runs the determinism check on its classes. */
    public void check(Classes classes) throws IOException, BuildFailure {
        List<Finding> findings = DeterminismCheck.run(classes, sourceRoots);
        if (!findings.isEmpty()) {
            throw new BuildFailure(findings.stream()
                    .map(finding -> finding.describe(sourceRoots))
                    .collect(Collectors.joining("\n", "The determinism check failed.\n", "")));
        }
    }

    /** Loads each game's assets, and leaves every map among the classes in the form that pages load. */
    public void readMaps(Classes classes, Path output, Consumer<String> warnings) throws IOException, BuildFailure {
        try (URLClassLoader loader = Classes.loader(
                Stream.concat(Stream.of(output), libraries.stream()).toList(), ClassLoader.getPlatformClassLoader())) {
            for (String game : Entrances.find(classes).games()) {
                LoadedGame.make(game, loader).readMaps(this, output, warnings);
            }
        }
    }
}
