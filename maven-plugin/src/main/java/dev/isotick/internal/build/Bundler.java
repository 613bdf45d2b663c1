package dev.isotick.internal.build;

import dev.isotick.internal.determinism.Classes;
import dev.isotick.internal.determinism.RulesHash;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compiles pages with TeaVM, and lists their games for the server. Kept between builds, it keeps TeaVM warm. */
public final class Bundler implements AutoCloseable {
    /** What a bundle is for. */
    public enum Purpose {
        /** Small and fast. */
        RELEASE,
        /** Quick to make, with Java's names in its stack traces and the sources in its map. */
        DEVELOPMENT
    }

    private static final String MODULE = "dev.isotick.internal.module.ClientModule";

    private final Project project;
    private final Purpose purpose;
    private final URLClassLoader libraries;
    private final Map<String, CompilerCache> caches = new HashMap<>();

    public Bundler(Project project, Purpose purpose) throws IOException {
        this.project = project;
        this.purpose = purpose;
        libraries = Classes.loader(project.libraries(), Bundler.class.getClassLoader());
    }

    /** Adds to a folder of classes all that a server needs to find there. */
    public void bundle(Path classes, Entrances entrances, Classes code) throws IOException, BuildFailure {
        Path services =
                Files.createDirectories(classes.resolve("META-INF/services")).resolve("dev.isotick.game.Game");
        try (URLClassLoader loader = Classes.loader(List.of(classes), libraries)) {
            List<Path> classPath = Stream.concat(Stream.of(classes), project.libraries().stream())
                    .toList();
            for (String name : entrances.games()) {
                CompilerCache cache = purpose == Purpose.RELEASE
                        ? null
                        : caches.computeIfAbsent(name, unused -> new CompilerCache())
                                .withOwnClasses(code);
                ScriptCompiler compiler = new ScriptCompiler(classPath, loader, purpose, cache);
                LoadedGame game = LoadedGame.make(name, loader);
                Path folder = classes.resolve("isotick/games").resolve(game.id());
                int codeHash = RulesHash.of(code, name);
                Files.write(
                        Files.createDirectories(classes.resolve("META-INF/isotick"))
                                .resolve(game.id() + ".rules"),
                        ByteBuffer.allocate(Integer.BYTES).putInt(codeHash).array());
                String page = entrances.pages().get(name);
                if (page == null || Files.exists(folder.resolve("view.js"))) {
                    // A module is the client of whichever game is listed while it is compiled.
                    Files.write(services, List.of(name));
                    // It stays one file, which an author may copy into a site of their own.
                    compiler.compile(MODULE, codeHash, false, folder);
                    Files.writeString(folder.resolve("game.d.ts"), game.declarations());
                } else {
                    compiler.compile(page, codeHash, true, folder);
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
}
