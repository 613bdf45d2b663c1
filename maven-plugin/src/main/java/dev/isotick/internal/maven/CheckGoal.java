package dev.isotick.internal.maven;

import dev.isotick.internal.build.BuildFailure;
import dev.isotick.internal.build.Project;
import dev.isotick.internal.determinism.Classes;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Fails the build if a game's rules could give another result on another machine. */
@Mojo(
        name = "check",
        defaultPhase = LifecyclePhase.PROCESS_CLASSES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
public final class CheckGoal extends Goal {
    @Override
    void run(Project project, Path folder) throws IOException, BuildFailure {
        try (Classes classes = new Classes(folder, project.libraries())) {
            if (classes.games().isEmpty()) {
                throw new BuildFailure("There is nothing to check: no class in " + folder + " extends Game.");
            }
            project.check(classes);
            project.readMaps(classes, folder, getLog()::warn);
        }
    }
}
