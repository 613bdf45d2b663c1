package dev.isotick.e2e;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Maven as an author runs it, with a local repository of its own. It never sees the Isotick that this user has installed. */
final class Maven {
    final Path repository;

    private final Path folder;
    private final List<String> options = new ArrayList<>();

    private Maven(Path folder) {
        this.folder = folder;
        repository = folder.resolve("repository");
    }

    /** Its repository starts with links to all else that this user's has. */
    static Maven withOthersLibraries(Path folder) throws IOException {
        Maven maven = new Maven(folder);
        linkOthers(maven.repository);
        return maven;
    }

    /** It fetches everything, and asks those links before the network. */
    static Maven withEmptyRepository(Path folder) throws IOException {
        Maven maven = new Maven(folder);
        Path cache = folder.resolve("cache");
        linkOthers(cache);
        String source = "<id>cache</id><url>" + cache.toUri()
                + "</url><releases><checksumPolicy>ignore</checksumPolicy></releases>";
        Path settings = Files.writeString(folder.resolve("settings.xml"), """
                <settings><profiles><profile>
                  <id>cache</id>
                  <activation><activeByDefault>true</activeByDefault></activation>
                  <repositories><repository>%s</repository></repositories>
                  <pluginRepositories><pluginRepository>%s</pluginRepository></pluginRepositories>
                </profile></profiles></settings>""".formatted(source, source));
        maven.options.addAll(List.of("--global-settings", settings.toString()));
        return maven;
    }

    Program start(Path project, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(property("maven.home"), "bin", "mvn").toString(),
                "-B",
                "--no-transfer-progress",
                "-Dmaven.repo.local=" + repository,
                "-f",
                project.toString()));
        command.addAll(options);
        command.addAll(List.of(arguments));
        // This collector leaves the other core to the test that runs beside it.
        Map<String, String> variables =
                Map.of("JAVA_HOME", System.getProperty("java.home"), "MAVEN_OPTS", "-XX:+UseSerialGC");
        return new Program(Files.createTempDirectory(folder, "maven"), variables, command.toArray(String[]::new));
    }

    private static void linkOthers(Path to) throws IOException {
        Path users = Path.of(property("maven.repository"));
        linkAllBut("dev", users, to);
        linkAllBut("isotick", users.resolve("dev"), to.resolve("dev"));
    }

    private static void linkAllBut(String name, Path from, Path to) throws IOException {
        Files.createDirectories(to);
        if (Files.isDirectory(from)) {
            try (Stream<Path> entries = Files.list(from)) {
                for (Path entry : entries.filter(each -> !each.endsWith(name)).toList()) {
                    Files.createSymbolicLink(to.resolve(entry.getFileName()), entry);
                }
            }
        }
    }

    private static String property(String name) {
        return Objects.requireNonNull(System.getProperty(name), "set -D" + name + ", or run 'mvn verify'");
    }
}
