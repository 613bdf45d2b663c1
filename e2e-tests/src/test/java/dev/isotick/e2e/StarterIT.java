package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The starter, copied elsewhere and built as its README says. */
class StarterIT {
    @RegisterExtension
    final Site site = new Site();

    @TempDir
    Path folder;

    @Test
    void itsJarRunsAloneAndTwoTabsPlayInSyncOnBothTransports() throws IOException {
        Starter starter = new Starter(folder);
        try (Program maven = starter.maven("package")) {
            assertThat(maven.finishBuild()).as(maven.printed()).isZero();
            assertThat(maven.printed()).contains("Tests run: 1, Failures: 0").doesNotContain("[WARNING]");
        }
        Path alone = Files.createDirectory(folder.resolve("empty")).resolve("squares.jar");
        Files.move(starter.project.resolve("target/squares.jar"), alone);
        try (JarFile jar = new JarFile(alone.toFile())) {
            assertThat(jar.getManifest().getMainAttributes().getValue("Enable-Native-Access"))
                    .isEqualTo("ALL-UNNAMED");
        }

        try (Jar server = Jar.serveAlone(alone)) {
            Tab ada = site.tab(server.url(), options -> options).open("./");
            ada.waitUntil("document.body.innerText.includes('squares')");
            ada.play("?game=squares&transport=webtransport");
            Tab bob = site.tab(server.url(), options -> options).play("?game=squares&transport=websocket&net=rtt:100");
            String room = ada.status().get("room").asText();
            assertThat(bob.status().get("room").asText()).isEqualTo(room);

            walk(ada, "ArrowRight", "x");
            walk(bob, "KeyS", "y");
            int walked = server.inspect(room).get("tick").asInt();
            List<Checksums> sides = new ArrayList<>();
            for (Tab tab : List.of(ada, bob)) {
                JsonNode status = tab.waitUntil(
                        "later ticks", now -> now.get("confirmedTick").asInt() > walked + 120);
                assertThat(status.get("desyncs").asInt()).isZero();
                sides.add(new Checksums().add(status));
            }
            sides.add(new Checksums().add(server.inspect(room)));
            assertThat(sides.get(2).byTick.subMap(walked, walked + 90))
                    .hasSizeGreaterThanOrEqualTo(2)
                    .isEqualTo(sides.get(0).byTick.subMap(walked, walked + 90))
                    .isEqualTo(sides.get(1).byTick.subMap(walked, walked + 90));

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
    void isoticksOwnJarRunsAloneInAnEmptyFolderToo() throws IOException {
        Path alone = Files.copy(Path.of(System.getProperty("isotick.jar")), folder.resolve("isotick.jar"));
        try (Jar server = Jar.serveAlone(alone)) {
            JsonNode status = site.tab(server.url(), options -> options)
                    .play("?game=arena")
                    .waitForTicks(30);
            assertThat(status.get("desyncs").asInt()).isZero();
        }
    }

    @Test
    void anInexactFunctionInItsRulesFailsTheBuild() throws IOException {
        Starter starter = new Starter(folder);
        starter.edit("Squares.java", "times(SPEED)", "times((float) Math.sin(world.tick()))");

        try (Program maven = starter.maven("package")) {
            assertThat(maven.finishBuild()).isNotZero();
            assertThat(maven.printed())
                    .contains(
                            starter.source("Squares.java") + ":" + starter.lineOf("Squares.java", "Math.sin")
                                    + ": Math.sin differs",
                            "Use Maths.sin");
        }
    }

    @Test
    void theLibrariesArePlainJarsWithSourcesAndJavadocOfThePromisedTypes() throws IOException {
        new Starter(folder);
        Map<String, String> types =
                Map.of("shared-sim", "game/Game", "web-client", "page/Page", "server", "server/Server");
        for (Map.Entry<String, String> library : types.entrySet()) {
            Path installed = folder.resolve("repository/dev/isotick/isotick-" + library.getKey());
            String type = "dev/isotick/" + library.getValue();
            assertThat(entries(installed, ".*(?<!sources|javadoc)\\.jar"))
                    .contains(type + ".class")
                    .noneMatch(name -> name.endsWith(".class") && !name.startsWith("dev/isotick/"));
            assertThat(entries(installed, ".*-sources\\.jar")).contains(type + ".java");
            assertThat(entries(installed, ".*-javadoc\\.jar"))
                    .contains(type + ".html")
                    .noneMatch(name -> name.contains("/internal/"));
        }
    }

    private static void walk(Tab tab, String key, String axis) {
        double start = tab.status().get("me").get(axis).asDouble();
        tab.page.keyboard().down(key);
        tab.waitUntil("a walk", status -> status.get("me").get(axis).asDouble() > start + 2);
        tab.page.keyboard().up(key);
    }

    private static List<String> entries(Path folder, String jarName) throws IOException {
        try (Stream<Path> files = Files.walk(folder);
                ZipFile jar = new ZipFile(files.filter(file -> file.toString().matches(jarName))
                        .findFirst()
                        .orElseThrow()
                        .toFile())) {
            return jar.stream().map(ZipEntry::getName).toList();
        }
    }
}
