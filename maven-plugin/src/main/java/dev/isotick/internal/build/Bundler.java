package dev.isotick.internal.build;

import dev.isotick.internal.determinism.Classes;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.EmptyTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles pages with TeaVM, and lists their games for the server. Kept between builds, it keeps TeaVM warm. */
public final class Bundler implements AutoCloseable {
    /** What a bundle is for. */
    public enum Purpose {
        /** Small and fast. */
        RELEASE,
        /** Quick to make, with Java's names in its stack traces and the sources in its map. */
        DEVELOPMENT
    }

    private static final String MODULE = "dev.isotick.script.ClientModule";

    private final Project project;
    private final Purpose purpose;
    private final URLClassLoader libraries;

    public Bundler(Project project, Purpose purpose) throws IOException {
        this.project = project;
        this.purpose = purpose;
        libraries = Classes.loader(project.libraries(), Bundler.class.getClassLoader());
    }

    /** Adds to a folder of classes all that a server needs to find there. */
    public void bundle(Path classes, Entrances entrances) throws IOException, BuildFailure {
        Path services =
                Files.createDirectories(classes.resolve("META-INF/services")).resolve("dev.isotick.game.Game");
        try (URLClassLoader loader = Classes.loader(List.of(classes), libraries)) {
            for (String name : entrances.games()) {
                LoadedGame game = LoadedGame.make(name, loader);
                Path folder = classes.resolve("isotick/games").resolve(game.id());
                String page = entrances.pages().get(name);
                if (page == null || Files.exists(folder.resolve("view.js"))) {
                    // A module is the client of whichever game is listed while it is compiled.
                    Files.write(services, List.of(name));
                    compile(MODULE, classes, loader, folder);
                    Files.writeString(folder.resolve("game.d.ts"), game.declarations());
                } else {
                    compile(page, classes, loader, folder);
                }
                if (purpose == Purpose.DEVELOPMENT) {
                    SourceMaps.embedSources(folder.resolve("game.js.map"), project);
                }
            }
        }
        Files.write(services, entrances.games());
    }

    @Override
    public void close() throws IOException {
        libraries.close();
    }

    private void compile(String page, Path classes, ClassLoader loader, Path folder) throws BuildFailure {
        boolean release = purpose == Purpose.RELEASE;
        TeaVMTool tool = new TeaVMTool();
        tool.setMainClass(page);
        tool.setClassLoader(loader);
        tool.setClassPath(Stream.concat(Stream.of(classes), project.libraries().stream())
                .map(Path::toFile)
                .toList());
        tool.setTargetDirectory(folder.toFile());
        tool.setTargetFileName("game.js");
        tool.setJsModuleType(JSModuleType.ES2015);
        // Without strict, JavaScript skips the bounds, null and cast checks that the JVM makes.
        tool.setStrict(true);
        tool.setSourceMapsFileGenerated(true);
        tool.setObfuscated(release);
        tool.setOptimizationLevel(release ? TeaVMOptimizationLevel.ADVANCED : TeaVMOptimizationLevel.SIMPLE);
        try {
            tool.generate();
        } catch (TeaVMToolException e) {
            throw new BuildFailure(
                    "TeaVM could not compile " + page + ": " + Objects.requireNonNullElse(e.getCause(), e));
        }
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            StringBuilder problems = new StringBuilder(page + " uses what a browser does not have. TeaVM says:");
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new EmptyTeaVMToolLog() {
                        @Override
                        public void error(String text) {
                            problems.append('\n').append(text);
                        }
                    });
            throw new BuildFailure(problems.toString());
        }
    }
}
