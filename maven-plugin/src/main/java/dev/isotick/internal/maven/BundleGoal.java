package dev.isotick.internal.maven;

import dev.isotick.internal.build.BuildFailure;
import dev.isotick.internal.build.Bundler;
import dev.isotick.internal.build.Entrances;
import dev.isotick.internal.build.Project;
import dev.isotick.internal.determinism.Classes;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Compiles each game's page to JavaScript, and sets the property {@code isotick.main} to the class that serves them. */
@Mojo(
        name = "bundle",
        defaultPhase = LifecyclePhase.PREPARE_PACKAGE,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
public final class BundleGoal extends Goal {
    @Override
    void run(Project project, Path folder) throws IOException, BuildFailure {
        try (Classes classes = new Classes(folder, project.libraries());
                Bundler bundler = new Bundler(project, Bundler.Purpose.RELEASE)) {
            Entrances entrances = Entrances.find(classes);
            bundler.bundle(folder, entrances, classes);
            maven.getProperties().putIfAbsent("isotick.main", entrances.server());
        }
    }
}
