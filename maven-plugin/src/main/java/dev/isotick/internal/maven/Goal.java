package dev.isotick.internal.maven;

import dev.isotick.internal.build.BuildFailure;
import dev.isotick.internal.build.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** What the goals share. Each does nothing in a parent pom, which only hands it down. */
abstract class Goal extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    @SuppressWarnings("NullAway.Init") // Maven sets it.
    MavenProject maven;

    abstract void run(Project project, Path classes) throws IOException, BuildFailure;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (maven.getPackaging().equals("pom")) {
            return;
        }
        String classes = maven.getBuild().getOutputDirectory();
        try {
            Project project = new Project(
                    maven.getBasedir().toPath(),
                    maven.getCompileSourceRoots().stream().map(Path::of).toList(),
                    maven.getResources().stream()
                            .map(resource -> Path.of(resource.getDirectory()))
                            .toList(),
                    without(classes, maven.getCompileClasspathElements()),
                    without(classes, maven.getRuntimeClasspathElements()),
                    maven.getProperties().getProperty("maven.compiler.release", "17"));
            run(project, Path.of(classes));
        } catch (BuildFailure e) {
            throw new MojoFailureException(e.getMessage());
        } catch (IOException | DependencyResolutionRequiredException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        }
    }

    private static List<Path> without(String own, List<String> classPath) {
        return classPath.stream()
                .filter(entry -> !entry.equals(own))
                .map(Path::of)
                .toList();
    }
}
