package dev.isotick.internal.server.pages;

import dev.isotick.game.Game;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a game's folder on the class path, {@code isotick/games/ID/}. */
public final class GameFiles {
    /** The game's page, compiled. A page fetches every other file of the folder from beside it. */
    public static final String BUNDLE = "game.js";

    /** A view in JavaScript, which the page runs in the bundle's place if there is one. */
    public static final String VIEW = "view.js";

    private GameFiles() {}

    /** Gives a game the assets that it declares, unless it has them, or throws with the name of the one at fault. */
    public static void loadAssets(Game game) {
        game.rulebook().assets.load(name -> read(game, name));
    }

    /** Returns every file of the folder, by its path there, but for hidden ones such as {@code .DS_Store}. */
    public static SortedMap<String, byte[]> folder(Game game) throws IOException {
        return folder(game.getClass().getClassLoader(), "isotick/games/" + game.id() + "/");
    }

    /** The folder may be spread over several places. Where two have a file, the first counts, as it does for rules. */
    static SortedMap<String, byte[]> folder(ClassLoader loader, String folder) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        for (URL place : Collections.list(loader.getResources(folder))) {
            if (place.getProtocol().equals("file")) {
                addDirectory(place, files);
            } else {
                addJar(place, folder, files);
            }
        }
        // A jar need not have entries for its directories.
        for (String name : List.of(BUNDLE, PageConfig.FILE)) {
            URL file = loader.getResource(folder + name);
            if (file != null && !files.containsKey(name)) {
                addJar(file, folder, files);
            }
        }
        return files;
    }

    private static void addDirectory(URL place, SortedMap<String, byte[]> files) throws IOException {
        Path root;
        try {
            root = Path.of(place.toURI());
        } catch (URISyntaxException e) {
            throw new IOException(place + " is not a directory's address", e);
        }
        try (Stream<Path> walk = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                String name = root.relativize(file)
                        .toString()
                        .replace(root.getFileSystem().getSeparator(), "/");
                if (isWanted(name, files)) {
                    files.put(name, Files.readAllBytes(file));
                }
            }
        }
    }

    private static void addJar(URL place, String folder, SortedMap<String, byte[]> files) throws IOException {
        if (!(place.openConnection() instanceof JarURLConnection connection)) {
            throw new IOException(place + " cannot be listed: keep a game's files in a jar or a directory");
        }
        // The cached jar is shared with every other reader, and could not be closed.
        connection.setUseCaches(false);
        try (JarFile jar = connection.getJarFile()) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                String name =
                        entry.getName().startsWith(folder) ? entry.getName().substring(folder.length()) : "";
                if (!name.isEmpty() && !entry.isDirectory() && isWanted(name, files)) {
                    try (InputStream in = jar.getInputStream(entry)) {
                        files.put(name, in.readAllBytes());
                    }
                }
            }
        }
    }

    private static boolean isWanted(String name, SortedMap<String, byte[]> found) {
        return !("/" + name).contains("/.") && !found.containsKey(name);
    }

    private static byte @Nullable [] read(Game game, String name) {
        try (InputStream in = game.getClass().getResourceAsStream("/isotick/games/" + game.id() + "/" + name)) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
