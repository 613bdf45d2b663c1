package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
