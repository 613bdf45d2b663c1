package dev.isotick.internal.build;

import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An author's game, made in the build. The plugin has no Isotick of its own, so it calls the project's by name. */
final class LoadedGame {
    private final Object game;

    private LoadedGame(Object game) {
        this.game = game;
    }

    static LoadedGame make(String name, ClassLoader loader) throws BuildFailure {
        try {
            return new LoadedGame(
                    Class.forName(name, true, loader).getConstructor().newInstance());
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw failure(name + " could not be made", e);
        } catch (ReflectiveOperationException e) {
            throw new BuildFailure(name + " must be public, with a public constructor that takes nothing.");
        }
    }

    String id() throws BuildFailure {
        try {
            return (String) game.getClass().getMethod("id").invoke(game);
        } catch (ReflectiveOperationException e) {
            throw failure("The game's id could not be read", e);
        }
    }

    /** Returns the TypeScript declarations of its module. */
    String declarations() throws BuildFailure {
        ClassLoader loader = game.getClass().getClassLoader();
        try {
            return (String) loader.loadClass("dev.isotick.internal.script.Declarations")
                    .getMethod("of", loader.loadClass("dev.isotick.game.Game"))
                    .invoke(null, game);
        } catch (ReflectiveOperationException e) {
            throw failure("game.d.ts could not be written", e);
        }
    }

    void readMaps(Project project, Path classes, Consumer<String> warnings) throws BuildFailure {
        ClassLoader loader = game.getClass().getClassLoader();
        try {
            loader.loadClass("dev.isotick.internal.tiled.MapFiles")
                    .getMethod(
                            "build",
                            loader.loadClass("dev.isotick.game.Game"),
                            Path.class,
                            List.class,
                            Path.class,
                            Consumer.class)
                    .invoke(null, game, project.folder(), project.resourceRoots(), classes, warnings);
        } catch (InvocationTargetException e) {
            throw new BuildFailure(String.valueOf(e.getTargetException().getMessage()));
        } catch (ReflectiveOperationException e) {
            throw failure("Maps cannot be read without dev.isotick:isotick-tiled, which isotick-server brings", e);
        }
    }

    private static BuildFailure failure(String what, Throwable wrapper) {
        Throwable cause = Objects.requireNonNullElse(wrapper.getCause(), wrapper);
        return new BuildFailure(Stream.of(cause.getStackTrace())
                .takeWhile(frame -> !frame.getClassName().matches("jdk\\.internal\\.reflect\\..*|java\\.lang\\.Class"))
                .map(frame -> "\n    at " + frame)
                .collect(Collectors.joining("", what + ": " + cause, "")));
    }
}
