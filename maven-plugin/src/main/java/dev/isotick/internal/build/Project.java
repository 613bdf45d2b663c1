package dev.isotick.internal.build;

import dev.isotick.internal.determinism.Classes;
import dev.isotick.internal.determinism.DeterminismCheck;
import dev.isotick.internal.determinism.Finding;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a build needs to know of an author's project.
 *
 * @param libraries all that it compiles against
 * @param runtime all that its server runs with
 * @param release the version of Java that it is written in
 */
public record Project(
        List<Path> sourceRoots, List<Path> resourceRoots, List<Path> libraries, List<Path> runtime, String release) {
    /** Runs the determinism check on its classes. */
    public void check(Classes classes) throws IOException, BuildFailure {
        List<Finding> findings = DeterminismCheck.run(classes, sourceRoots);
        if (!findings.isEmpty()) {
            throw new BuildFailure(findings.stream()
                    .map(finding -> finding.describe(sourceRoots))
                    .collect(Collectors.joining("\n", "The determinism check failed.\n", "")));
        }
    }
}
