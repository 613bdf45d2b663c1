package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.connect.PlayRequest;
import dev.isotick.internal.recording.Recording;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

class DatabaseIT {
    private final League game = new League();

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    private int port;

    @Test
    void aProfileComesInAndOnlyTheResultThatStandsGoesOutWhereverTheServerIsKilled() throws Exception {
        sql("CREATE TABLE players (account VARCHAR, level INT); INSERT INTO players VALUES ('ada', 7);"
                + "CREATE TABLE results (id VARCHAR PRIMARY KEY, winner VARCHAR, level INT, prize INT)");
        port = Program.freePort();
        String key;
        try (Program first = serve("unstored");
                Puppet ada = new Puppet(
                        first.awaitLine("listening on (\\S+)"),
                        game,
                        PlayRequest.of("").credential(() -> "ada"))) {
            String room = first.awaitLine(".*room (\\w+) opened.*");
            first.await(
                    "the join to be stored",
                    () -> recording(first, room)
                            .filter(stored -> stored.lastTick() > 30)
                            .isPresent());
            ada.act(game.win.create());
            first.awaitLine("unstored (\\d+)");
            first.kill();
            assertThat(first.printed()).as("a result that the crash took back").doesNotContain("unsaved");

            // The client still holds its action, so the match ends again.
            try (Program second = serve("unsaved")) {
                key = second.awaitLine("unsaved (\\S+)");
                assertThat(key).isEqualTo(room + "/" + second.awaitLine("unstored (\\d+)") + "/0");
                second.kill();
            }
            try (Program third = serve("saved")) {
                assertThat(third.awaitLine("saved (\\S+)")).isEqualTo(key);
                third.kill();
            }
            try (Program last = serve("nowhere")) {
                assertThat(last.awaitLine("saved (\\S+)")).isEqualTo(key);
                last.await(
                        "the room to end",
                        () -> recording(last, room).map(Recording::ending).isPresent());
                assertThat(last.printed().lines().filter(line -> line.matches("(un)?saved .*")))
                        .allMatch(line -> line.endsWith(key));
                Files.write(folder.resolve("match"), bytes(last, room).orElseThrow());
            }
        }
        assertThat(sql("SELECT CONCAT_WS(' ', id, winner, level, prize) FROM results"))
                .containsExactly(key + " ada 7 " + key.split("/", -1)[1]);

        Path unused = Files.createDirectory(folder.resolve("no-database"));
        try (Program replay = start(
                Map.of("DATABASE", unused.toString()),
                "replay",
                "verify",
                folder.resolve("match").toString())) {
            assertThat(replay.exitCode()).as(replay.printed()).isZero();
            assertThat(replay.printed()).doesNotContain("saved");
            assertThat(unused).isEmptyDirectory();
        }
    }

    private Program serve(String freeze) throws Exception {
        return start(
                Map.of("DATABASE", folder.toString(), "FREEZE", freeze),
                "--port=" + port,
                "--data-dir=" + folder.resolve("data"),
                "--admin-token=" + Jar.TOKEN,
                "--admit-seconds=60",
                "--max-busy-percent=100",
                "--webtransport=false");
    }

    private Program start(Map<String, String> variables, String... arguments) throws Exception {
        String classPath = String.join(
                File.pathSeparator,
                System.getProperty("isotick.jar"),
                placeOf(League.class),
                placeOf(org.h2.Driver.class),
                Path.of("src/test/resources").toAbsolutePath().toString());
        return new Program(
                Files.createTempDirectory(folder, "run"),
                variables,
                Stream.concat(
                                Stream.of("java", "-XX:TieredStopAtLevel=1", "-cp", classPath, League.class.getName()),
                                Stream.of(arguments))
                        .toArray(String[]::new));
    }

    private static String placeOf(Class<?> type) throws URISyntaxException {
        return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI())
                .toString();
    }

    private static Optional<Recording> recording(Program server, String room) {
        return bytes(server, room).map(Recording::read);
    }

    /** A room has none until its first ticks are stored. */
    private static Optional<byte[]> bytes(Program server, String room) {
        try {
            URLConnection request = URI.create(
                            server.awaitLine("listening on (\\S+)") + "admin/api/rooms/" + room + "/recording")
                    .toURL()
                    .openConnection();
            request.setRequestProperty("Authorization", "Bearer " + Jar.TOKEN);
            try (InputStream reply = request.getInputStream()) {
                return Optional.of(reply.readAllBytes());
            }
        } catch (FileNotFoundException notYet) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the first column of what a statement gives. */
    private List<String> sql(String text) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Connection database = League.open(folder);
                Statement statement = database.createStatement();
                ResultSet rows = statement.execute(text) ? statement.getResultSet() : null) {
            while (rows != null && rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }
}
