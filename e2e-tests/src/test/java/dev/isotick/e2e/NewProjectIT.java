package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a stranger does: takes the jar to an empty folder, on a machine whose Maven has never seen Isotick. */
class NewProjectIT {
    @RegisterExtension
    final Site site = new Site();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"plain, ArrowRight", "physics, ArrowUp", "javascript, KeyD"})
    void eachKindIsPackagedAndTwoTabsPlayItInSyncOnBothTransports(String template, String forwards) throws IOException {
        String game = "cafe-racer";
        Path project = folder.resolve("Cafe Racer!");
        assertThat(isotick("new", project.toString(), "--template", template)).startsWith("0 wrote");
        Files.delete(folder.resolve("isotick.jar"));
        assertThat(project.resolve("README.md"))
                .content()
                .contains("?game=" + game)
                .doesNotContain("@");
        try (Program maven = Maven.withEmptyRepository(folder).start(project, "package")) {
            assertThat(maven.finishBuild()).as(maven.printed()).isZero();
            assertThat(maven.printed()).contains("Tests run: 1, Failures: 0").doesNotContain("[WARNING]");
        }
        assertThat(project.resolve("Dockerfile")).content().contains("/target/cafe-racer.jar ");
        Path alone = Files.createDirectory(folder.resolve("empty")).resolve("game.jar");
        Files.move(project.resolve("target/cafe-racer.jar"), alone);
        try (JarFile jar = new JarFile(alone.toFile())) {
            assertThat(jar.getManifest().getMainAttributes().getValue("Enable-Native-Access"))
                    .isEqualTo("ALL-UNNAMED");
        }

        try (Jar server = Jar.serveAlone(alone)) {
            Tab ada = site.tab(server.url(), options -> options).open("./");
            ada.waitUntil("document.body.innerText.includes('" + game + "')");
            ada.play("?game=" + game + "&transport=webtransport");
            Tab bob = site.tab(server.url(), options -> options)
                    .play("?game=" + game + "&transport=websocket&net=rtt:100");
            String room = ada.status().get("room").asText();
            assertThat(bob.status().get("room").asText()).isEqualTo(room);

            move(ada, forwards);
            move(bob, forwards);
            assertInSync(server, room, List.of(ada, bob));

            assertThat(server.recording(room)).isNotNull();
            assertThat(server.err()).as("its log").contains(room).doesNotContain("SLF4J");
            assertThat(bob.eval("document.querySelectorAll('script[data-build]').length")
                            .asInt())
                    .isZero();
            assertThat(
                            bob.eval(
                                    "Promise.all(['admin/', 'replay', 'dev/status'].map(async to => (await fetch(to)).status))"))
                    .hasToString("[200,200,404]");
        }
    }

    @Test
    void nothingIsWrittenOverAndAWrongTemplateIsNamed() throws IOException {
        Path notes =
                Files.writeString(Files.createDirectory(folder.resolve("mine")).resolve("README.md"), "Mine");

        assertThat(isotick("new", notes.getParent().toString()))
                .startsWith("1 ")
                .contains("mine is not empty");
        assertThat(isotick("new", notes.toString())).startsWith("1 ").contains("is a file");
        assertThat(isotick("new", folder + "/other", "--template", "3d"))
                .startsWith("2 ")
                .contains("not '3d'");

        assertThat(notes.getParent().toFile().list()).containsExactly("README.md");
        assertThat(notes).hasContent("Mine");
        assertThat(folder.resolve("other")).doesNotExist();
        assertThat(isotick("--version")).matches("0 isotick \\d+\\.\\d+\\.\\d+\\S*\\R");
    }

    /** Returns its exit code, a space, and what it printed. */
    private String isotick(String... arguments) throws IOException {
        Path jar = folder.resolve("isotick.jar");
        Files.copy(Path.of(System.getProperty("isotick.jar")), jar, StandardCopyOption.REPLACE_EXISTING);
        String[] command = Stream.concat(Stream.of(Program.JAVA, "-jar", jar.toString()), Stream.of(arguments))
                .toArray(String[]::new);
        try (Program program = new Program(folder, Map.of(), command)) {
            return program.exitCode() + " " + program.printed();
        }
    }

    private static void move(Tab tab, String key) {
        double start = tab.status().get("me").get("x").asDouble();
        tab.page.keyboard().down(key);
        tab.waitUntil("a move", status -> status.get("me").get("x").asDouble() > start + 2);
        tab.page.keyboard().up(key);
    }

    private static void assertInSync(Jar server, String room, List<Tab> tabs) {
        int moved = server.inspect(room).get("tick").asInt();
        for (Tab tab : tabs) {
            JsonNode status =
                    tab.waitUntil("later ticks", now -> now.get("confirmedTick").asInt() > moved + 120);
            assertThat(status.get("desyncs").asInt()).isZero();
            assertThat(new Checksums().add(server.inspect(room)).byTick.subMap(moved, moved + 90))
                    .hasSizeGreaterThanOrEqualTo(2)
                    .isEqualTo(new Checksums().add(status).byTick.subMap(moved, moved + 90));
        }
    }
}
