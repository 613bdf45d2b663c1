package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineIT {
    @Test
    void aServerSaysWhereItListensAndHowToLetOthersInAndStopsCleanly() throws IOException {
        try (Jar server = Jar.start(Map.of(), "--port", "0")) {
            assertThat(server.url()).matches("http://127\\.0\\.0\\.1:[1-9][0-9]*/");
            assertThat(server.get("api/games").findValuesAsText("id")).contains("arena");
            Patience.until(server::out, () -> server.out().contains(server.url() + "admin/#token="));
            server.stop();

            assertThat(server.out()).startsWith("listening on ").contains("--host 0.0.0.0");
            assertNoStackTrace(server);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "--port 0 --colour, --colour",
        "--port many, --port",
        "serve --port 70000, --port",
        "--port 0 --public-url nowhere, --public-url",
        "dance, dance",
        "bots --count 0, --count",
        "bots --net rtt:soon, --net"
    })
    void aWrongFlagExits2AndIsNamed(String arguments, String cause) throws IOException {
        assertFails(Jar.start(Map.of(), arguments.split(" ", -1)), 2, cause);
    }

    @Test
    void aWrongVariableExits2AndIsNamed() throws IOException {
        assertFails(Jar.start(Map.of("ISOTICK_PORT", "many"), "serve"), 2, "ISOTICK_PORT");
        assertFails(Jar.start(Map.of("ISOTICK_PUBLIC_URL", "nowhere"), "--port", "0"), 2, "ISOTICK_PUBLIC_URL");
    }

    @Test
    void aFileSetsWhatNoFlagDoesAndItsFaultsExit2(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("isotick.yaml");
        Files.writeString(file, "port: 0\npublic-url: https://file.example\nlog-level: warn\n");
        try (Jar server = Jar.start(Map.of("ISOTICK_MAX_ROOM", "1"), "--config", file.toString())) {
            assertThat(server.post("api/rooms", Map.of("game", "arena"))
                            .get("invite")
                            .asText())
                    .startsWith("https://file.example/");
            assertThat(server.err()).contains("Did you mean ISOTICK_MAX_ROOMS?").doesNotContain("INFO");
        }

        Files.writeString(file, "port: 0\nmax-room: 5\n");
        assertFails(Jar.start(Map.of("ISOTICK_CONFIG", file.toString())), 2, "line 2: there is no setting 'max-room'");
    }

    @Test
    void aPortThatIsInUseExits1() throws IOException {
        try (Jar first = Jar.serve()) {
            String port = String.valueOf(URI.create(first.url()).getPort());

            assertFails(Jar.start(Map.of(), "--port", port), 1, "cannot listen on 127.0.0.1:" + port);
        }
    }

    @Test
    void aVariableStandsInForAFlagAndAFlagBeatsIt() throws IOException {
        Map<String, String> variables = Map.of(
                "ISOTICK_PORT",
                "0",
                "ISOTICK_ADMIN_TOKEN",
                Jar.TOKEN,
                "ISOTICK_PUBLIC_URL",
                "https://variable.example");
        try (Jar server = Jar.start(variables, "--public-url", "https://flag.example")) {
            JsonNode room = server.post("api/rooms", Map.of("game", "arena"));

            assertThat(URI.create(server.url()).getPort()).isNotEqualTo(3000);
            assertThat(room.get("invite").asText()).startsWith("https://flag.example/");
            assertThat(server.inspect(room.get("id").asText()).get("game").asText())
                    .isEqualTo("arena");
            assertThat(server.out()).doesNotContain(Jar.TOKEN);
        }
    }

    @Test
    void botsPlayAndEndWithALineOfJson() throws IOException {
        try (Jar server = Jar.serve();
                Jar bots = Jar.start(
                        Map.of(),
                        "bots",
                        "--url",
                        server.url(),
                        "--game",
                        "arena",
                        "--count",
                        "3",
                        "--seconds",
                        "3",
                        "--net",
                        "rtt:60")) {
            assertThat(bots.exitCode()).as(bots.out() + bots.err()).isZero();

            List<String> lines = bots.out().lines().toList();
            JsonNode result = Jar.parse(lines.get(lines.size() - 1));
            assertThat(result.get("joined").asInt()).isEqualTo(3);
            assertThat(result.get("dropped").asInt()).isZero();
            assertThat(result.get("desyncs").asInt()).isZero();
            assertThat(server.err()).contains("\"Bot 3\" took seat");
            Patience.until(
                    () -> "three goodbyes in " + server.err(),
                    () -> server.err().split("is free: left", -1).length == 4);
            assertFails(
                    Jar.start(Map.of(), "bots", "--url", server.url(), "--room", "nowhere"), 1, "It may have closed");
        }
    }

    @Test
    void aMapIsDescribedInALineOfJson() throws IOException {
        try (Jar jar = Jar.start(Map.of(), "map", Checkout.ROOT + "/tiled/src/test/resources/saved/hill.tmx")) {
            assertThat(jar.exitCode()).as(jar.err()).isZero();
            List<String> lines = jar.out().lines().toList();
            JsonNode map = Jar.parse(lines.get(lines.size() - 1));
            assertThat(map.get("width").asInt()).isEqualTo(16);
            assertThat(map.get("height").asInt()).isEqualTo(6);
            assertThat(map.get("orientation").asText()).isEqualTo("orthogonal");
            assertThat(map.get("layers").findValuesAsText("name")).containsExactly("ground");
            assertThat(map.at("/layers/0/tiles").asInt()).isEqualTo(32);
            assertThat(map.get("objects").asInt()).isEqualTo(1);
        }
    }

    @Test
    void aMapThatCannotBeUsedExits1WithEveryProblem(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("broken.tmx"), """
                <map orientation="orthogonal" width="2" height="1" tilewidth="16" tileheight="16">
                 <tileset firstgid="1" source="gone.tsx"/>
                 <layer name="short" width="2" height="1"><data encoding="csv">0</data></layer>
                </map>
                """);
        try (Jar jar = Jar.start(Map.of(), "map", file.toString())) {
            assertThat(jar.exitCode()).as(jar.err()).isEqualTo(1);
            assertThat(jar.err()).contains("broken.tmx", "gone.tsx", "short");
            assertNoStackTrace(jar);
        }
    }

    private static void assertFails(Jar jar, int code, String cause) throws IOException {
        try (jar) {
            assertThat(jar.exitCode()).as(jar.err()).isEqualTo(code);
            assertThat(jar.err()).contains(cause);
            assertThat(jar.out()).isEmpty();
            assertNoStackTrace(jar);
        }
    }

    private static void assertNoStackTrace(Jar jar) {
        assertThat(jar.out() + jar.err()).doesNotContain("\tat ", "Exception");
    }
}
