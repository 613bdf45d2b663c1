package dev.isotick.internal.build;

import dev.isotick.internal.determinism.Classes;
import java.util.stream.Collectors;
import java.nio.file.Files;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.nio.file.Path;
import java.util.stream.Stream;

import java.lang.reflect.InvocationTargetException;
import java.net.URLClassLoader;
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
        try (URLClassLoader loader = Classes.loader(List.of(classes), libraries)) {
            for (Map.Entry<String, String> page : entrances.pages().entrySet()) {
                Path folder = classes.resolve("isotick/games").resolve(idOf(page.getKey(), loader));
                compile(page.getValue(), classes, loader, folder);
                if (purpose == Purpose.DEVELOPMENT) {
                    SourceMaps.embedSources(folder.resolve("game.js.map"), project);
                }
            }
        }
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.write(services.resolve("dev.isotick.game.Game"), entrances.pages().keySet());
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
        tool.setClassPath(Stream.concat(Stream.of(classes), project.libraries().stream()).map(Path::toFile).toList());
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
            throw new BuildFailure("TeaVM could not compile " + page + ": " + Objects.requireNonNullElse(e.getCause(), e));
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

    private static String idOf(String game, ClassLoader loader) throws BuildFailure {
        try {
            Class<?> type = Class.forName(game, true, loader);
            return (String) type.getMethod("id").invoke(type.getConstructor().newInstance());
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new BuildFailure(Stream.of(cause.getStackTrace())
                    .takeWhile(frame -> !frame.getClassName().matches("jdk\\.internal\\.reflect\\..*|java\\.lang\\.Class"))
                    .map(frame -> "\n    at " + frame)
                    .collect(Collectors.joining("", game + " could not be made: " + cause, "")));
        } catch (ReflectiveOperationException e) {
            throw new BuildFailure(game + " must be public, with a public constructor that takes nothing.");
        }
    }
}
