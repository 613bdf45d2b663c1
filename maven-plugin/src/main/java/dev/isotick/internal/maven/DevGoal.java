package dev.isotick.internal.maven;

import dev.isotick.internal.build.Project;
import dev.isotick.internal.devloop.DevLoop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Builds and serves the project, and does so again whenever a file is saved, until it is stopped. */
@Mojo(name = "dev", requiresDependencyResolution = ResolutionScope.COMPILE_PLUS_RUNTIME)
public final class DevGoal extends Goal {
    /** The port to serve on; 0 picks a free one. */
    @Parameter(property = "isotick.port", defaultValue = "3000")
    int port;

    /** Further flags for the server, with spaces between. */
    @Parameter(property = "isotick.args")
    String arguments = "";

    @Override
    void run(Project project, Path classes) throws IOException {
        List<String> flags = Pattern.compile("\\s+")
                .splitAsStream(arguments)
                .filter(flag -> !flag.isEmpty())
                .toList();
        Path work = Path.of(maven.getBuild().getDirectory(), "isotick-dev");
        try {
            // Not Maven's log, which -q would silence.
            new DevLoop(project, work, port, flags, System.out::println).run();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
