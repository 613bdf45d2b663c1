package dev.isotick.internal.server.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.game.Asset;
import dev.isotick.game.Game;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameFilesTest {
    @Test
    void loadsAnAssetFromTheGamesFolder() {
        Greeter game = new Greeter("text/hello.txt");
        GameFiles.loadAssets(game);
        assertThat(game.greeting.get()).isEqualTo("hello\n");
    }

    @Test
    void saysWhereAMissingOneBelongs() {
        assertThatThrownBy(() -> GameFiles.loadAssets(new Greeter("bye.txt")))
                .hasMessageContainingAll("missing", "isotick/games/greeter/bye.txt");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void listsAFolderThatIsSpreadOverADirectoryAndAJar(boolean withDirectories, @TempDir Path temp) throws IOException {
        Path loose = Files.createDirectories(temp.resolve("my classes/isotick/games/a/maps"));
        Files.writeString(loose.resolve("cave.tmj"), "loose");
        Files.writeString(loose.resolve(".DS_Store"), "hidden");
        Path jar = temp.resolve("my game.jar");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String name : List.of("a/", "a/game.js", "a/art/", "a/art/x.png", "a/maps/cave.tmj", "ab/game.js")) {
                if (withDirectories || !name.endsWith("/")) {
                    zip.putNextEntry(new ZipEntry("isotick/games/" + name));
                    zip.write(name.endsWith("/") ? new byte[0] : name.getBytes(UTF_8));
                }
            }
        }
        URL[] path = {temp.resolve("my classes").toUri().toURL(), jar.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(path, null)) {
            Map<String, byte[]> files = GameFiles.folder(loader, "isotick/games/a/");
            assertThat(files.keySet()).containsExactly("art/x.png", "game.js", "maps/cave.tmj");
            assertThat(files.get("art/x.png")).asString(UTF_8).isEqualTo("a/art/x.png");
            assertThat(files.get("maps/cave.tmj")).asString(UTF_8).isEqualTo("loose");
        }
    }

    private static final class Greeter extends Game {
        final Asset<String> greeting;

        Greeter(String name) {
            super("greeter");
            greeting = textAsset(name, text -> text);
        }
    }
}
