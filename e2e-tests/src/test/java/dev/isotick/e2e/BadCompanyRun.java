package dev.isotick.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.connect.PlayRequest;
import dev.isotick.internal.server.bots.Swarm;
import dev.isotick.internal.server.client.LobbyClient;
import dev.isotick.jvm.JvmPlatform;
import dev.isotick.transport.Conditions;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** A server with a small heap, and 200 bots playing beside clients that flood, stall and send garbage. */
class BadCompanyRun {
    private static final int BOTS = 200;
    private static final int SECONDS = 25;

    @TempDir(cleanup = CleanupMode.ON_SUCCESS)
    Path folder;

    @Test
    void noHonestBotIsDroppedOrDesynced() throws Exception {
        try (Program server = serve()) {
            URI url = URI.create(server.awaitLine("listening on (\\S+)"));
            Swarm swarm = new Swarm(new Pucks(), JvmPlatform.of(url.toString()), new Conditions());
            FutureTask<Swarm.Result> bots = new FutureTask<>(() -> swarm.play(PlayRequest.of(""), BOTS, SECONDS));
            new Thread(bots, "bots").start();
            for (int joined = 50; joined <= BOTS; joined += 50) {
                server.awaitLine(".*(\"Bot " + joined + "\") took seat.*");
            }
            List<String> rooms = Jar.parse(get(url, "api/rooms")).findValuesAsText("id");

            Swarm.Result result;
            try (BadClients bad = new BadClients(url, rooms)) {
                result = bots.get(SECONDS + Patience.LIMIT.toSeconds(), TimeUnit.SECONDS);
                System.out.println(result + "\nTurned away: " + bad.awaitRebuffs());
            }
            get(url, "metrics")
                    .lines()
                    .filter(line -> line.matches("isotick_.*|jvm_memory_used_bytes.area=\"heap.*"))
                    .forEach(System.out::println);

            assertThat(List.of(result.joined(), result.dropped(), result.reconnects(), result.desyncs()))
                    .as("joined, dropped, reconnects and desyncs; the server's log is in %s", folder)
                    .containsExactly(BOTS, 0, 0, 0);
            assertThat(Files.readAllLines(folder.resolve("java.log")))
                    .noneMatch(line -> line.matches(".*(OutOfMemoryError|\tat | ERROR ).*"));
            new LobbyClient(url).post("api/join", Map.of("room", rooms.get(0)));
        }
    }

    /** The test stands in for a proxy, to give each kind of bad client an address of its own. */
    private Program serve() throws IOException {
        return new Program(
                folder,
                Map.of(
                        "ISOTICK_PORT", "0",
                        "ISOTICK_ADMIN_TOKEN", Jar.TOKEN,
                        "ISOTICK_DATA_DIR", folder.resolve("data").toString(),
                        "ISOTICK_TRUSTED_PROXY", "127.0.0.1",
                        "ISOTICK_MAX_BUSY_PERCENT", "100"),
                "java",
                "-Xmx256m",
                "-Xlog:gc:file=" + folder.resolve("gc.log") + ":time",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("isotick.jar") + File.pathSeparator + "target/test-classes",
                Pucks.class.getName());
    }

    private static String get(URI server, String route) throws IOException {
        URLConnection request = server.resolve(route).toURL().openConnection();
        request.setRequestProperty("Authorization", "Bearer " + Jar.TOKEN);
        try (InputStream reply = request.getInputStream()) {
            return new String(reply.readAllBytes(), UTF_8);
        }
    }
}
