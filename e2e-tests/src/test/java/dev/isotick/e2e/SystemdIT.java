package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.connect.Connector;
import dev.isotick.connect.ConnectorListener;
import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.TransportChoice;
import dev.isotick.games.arena.Arena;
import dev.isotick.jvm.JvmPlatform;
import dev.isotick.session.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The manual's unit. It is verified and its command is run, but no systemd runs it. */
class SystemdIT {
    private static final String JAVA = "/usr/bin/java";

    @TempDir
    Path folder;

    @Test
    void systemdFindsNoFaultInIt() throws IOException {
        String unit = Manual.swap(unit(), JAVA, Program.JAVA);

        assertThat(verify(unit)).isEmpty();
        assertThat(verify(Manual.swap(unit, "Restart=always", "Restart=often"))).contains("often");
    }

    /** Those in {@code /usr/lib/jvm} too, which is where Debian and Temurin put theirs. */
    static Set<Path> jdks() throws IOException {
        Set<Path> homes = new TreeSet<>(Set.of(Path.of(System.getProperty("java.home"))));
        Path installed = Path.of("/usr/lib/jvm");
        try (Stream<Path> all = Files.isDirectory(installed) ? Files.list(installed) : Stream.empty()) {
            for (Path home : all.toList()) {
                Path release = home.resolve("release");
                if (Files.exists(release)
                        && Files.readString(release).matches("(?s).*JAVA_VERSION=\"(17|21|25)\\b.*")) {
                    homes.add(home.toRealPath());
                }
            }
        }
        return homes;
    }

    @ParameterizedTest
    @MethodSource("jdks")
    void itsCommandServesBothTransportsWithNoWarning(Path jdk) throws IOException {
        Path config = Files.writeString(
                folder.resolve("isotick.yaml"),
                Manual.swap(Manual.block("hosting/server.md", "yaml"), "/var/lib/isotick", folder + "/data")
                        .replaceFirst("public-url: .*", "port: 0"));
        String[] command = Stream.of(unit().replace("\\\n", " ")
                        .replaceAll("(?s).*ExecStart=([^\n]*).*", "$1")
                        .split("\\s+"))
                .map(word -> Map.of(
                                JAVA,
                                jdk + "/bin/java",
                                "/opt/isotick/isotick.jar",
                                System.getProperty("isotick.jar"),
                                "/etc/isotick/isotick.yaml",
                                config.toString())
                        .getOrDefault(word, word))
                .toArray(String[]::new);

        try (Program server = new Program(folder, Map.of("ISOTICK_ADMIN_TOKEN", Jar.TOKEN), command)) {
            String url = server.awaitLine("listening on (\\S+)");
            for (TransportChoice transport : List.of(TransportChoice.WEBSOCKET, TransportChoice.WEBTRANSPORT)) {
                try (JvmPlatform platform = JvmPlatform.of(url)) {
                    Connector player = platform.connector(new Arena(), new ConnectorListener() {})
                            .play(PlayRequest.of("Ada").transport(transport));
                    server.await("a match over " + transport, () -> {
                        player.poll(System.nanoTime() / 1e6);
                        return player.state() == Session.State.PLAYING;
                    });
                }
            }

            assertThat(server.printed()).contains("took seat").doesNotContainIgnoringCase("warn");
        }
    }

    private static String unit() throws IOException {
        return Manual.block("hosting/server.md", "ini");
    }

    /** Returns what it says of this unit. It may have words for the machine's own as well. */
    private String verify(String unit) throws IOException {
        Path file = Files.writeString(folder.resolve("isotick.service"), unit);
        try (Program check = new Program(folder, Map.of(), "systemd-analyze", "verify", file.toString())) {
            return check.exitCode() != 0
                    ? "it failed: " + check.printed()
                    : check.printed()
                            .lines()
                            .filter(line -> line.contains("isotick.service"))
                            .collect(Collectors.joining("\n"));
        }
    }
}
