package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.host.Reply;
import dev.isotick.server.RunningServer;
import dev.isotick.server.Server;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two real jars on a real store, behind nginx with the configuration that the manual gives. */
@Tag("timed")
class ClusterIT {
    @RegisterExtension
    final Site site = new Site();

    @TempDir
    Path folder;

    private final Deque<AutoCloseable> started = new ArrayDeque<>();
    private final List<Jar> nodes = new ArrayList<>();
    private Duel duel;
    private Jar holder;
    private Jar other;

    @AfterEach
    void stop() throws Exception {
        for (AutoCloseable each : started) {
            each.close();
        }
    }

    @Test
    void whenANodeIsKilledItsPlayersGoOnAtTheOther() throws Exception {
        startAMatch();

        holder.kill();
        long killedNanos = System.nanoTime();
        duel.awaitBack();

        System.out.println("both tabs played " + (System.nanoTime() - killedNanos) / 1_000_000 + " ms after the kill");
        duel.assertGoesOn(other);
    }

    @Test
    void aNodeThatWakesPastItsLeaseLeavesTheRoomToTheOther() throws Exception {
        startAMatch();

        signal("STOP");
        duel.awaitBack();
        signal("CONT");

        Patience.until(holder::err, () -> holder.err().contains("left this process"));
        // Asked of the node that lost it, which passes that on.
        duel.assertGoesOn(holder);
        assertThat(other.recording(duel.room).restarts()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"POST", "GET"})
    void anAuthorsSlowRouteRunsOnceBehindTheFront(String method) throws Exception {
        int frontPort = Program.freePort();
        String block = documentedFront(frontPort);
        AtomicInteger runs = new AtomicInteger();
        for (String documented : List.of("10.0.0.1:3000", "10.0.0.2:3000")) {
            RunningServer node = keep(Server.of(Recordings.game("arena"))
                    .route(method, "/pay", request -> {
                        runs.incrementAndGet();
                        Thread.sleep(6000);
                        return Reply.text("paid");
                    })
                    .start("--port", "0", "--record=false", "--webtransport=false"));
            block = Manual.swap(block, documented, node.address().getAuthority());
        }
        keep(Nginx.start(folder, block));

        HttpResponse<String> answer = HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + frontPort + "/pay"))
                                .method(method, HttpRequest.BodyPublishers.noBody())
                                .build(),
                        HttpResponse.BodyHandlers.ofString());

        assertThat(runs).hasValue(1);
        assertThat(answer.body()).isEqualTo("paid");
    }

    @Test
    void aStoreWithTlsMustShowACertificateThatIsTrustedAndForItsName() throws Exception {
        int port = Program.freePort();
        Path keys = Certificates.write(folder);
        redis(
                "--port",
                "0",
                "--tls-port",
                String.valueOf(port),
                "--tls-auth-clients",
                "no",
                "--requirepass",
                "hunter2",
                "--tls-cert-file",
                folder.resolve("fullchain.pem").toString(),
                "--tls-key-file",
                folder.resolve("privkey.pem").toString());
        List<String> trusting = List.of(
                "-Djavax.net.ssl.trustStore=" + keys, "-Djavax.net.ssl.trustStorePassword=" + Certificates.PASSWORD);

        Jar good = keep(Jar.serveWith(trusting, "--cluster", "rediss://:hunter2@localhost:" + port));
        assertThat(good.inspect(good.openRoom(Map.of("game", "arena")))
                        .get("tick")
                        .asInt())
                .isZero();
        for (Jar bad : List.of(
                keep(Jar.serveWith(trusting, "--cluster", "rediss://:hunter2@127.0.0.2:" + port)),
                keep(Jar.serve("--cluster", "rediss://:hunter2@localhost:" + port)))) {
            assertThat(bad.exitCode()).isEqualTo(1);
            assertThat(bad.err()).contains("cannot use the store").doesNotContain("hunter2", "\tat ");
        }
    }

    private void startAMatch() throws Exception {
        int storePort = Program.freePort();
        int frontPort = Program.freePort();
        String front = "http://127.0.0.1:" + frontPort + "/";
        redis("--port", String.valueOf(storePort));
        String block = documentedFront(frontPort);
        for (String documented : List.of("10.0.0.1:3000", "10.0.0.2:3000")) {
            int port = Program.freePort();
            block = Manual.swap(block, documented, "127.0.0.1:" + port);
            nodes.add(keep(Jar.serve(
                    "--port",
                    String.valueOf(port),
                    "--cluster",
                    "redis://127.0.0.1:" + storePort,
                    "--public-url",
                    front,
                    "--node-url",
                    "http://127.0.0.1:" + port,
                    "--trusted-proxy",
                    "127.0.0.1")));
        }
        nodes.forEach(Jar::url);
        keep(Nginx.start(folder, block));
        duel = new Duel(site, front, nodes.get(0).openRoom(Duel.request("rollback")));
        duel.mark(nodes.get(0));
        boolean first = nodes.get(0).err().contains(" opened: ");
        holder = nodes.get(first ? 0 : 1);
        other = nodes.get(first ? 1 : 0);
    }

    private static String documentedFront(int port) throws IOException {
        return Manual.swap(Manual.block("hosting/cluster.md", "nginx"), "listen 80;", "listen 127.0.0.1:" + port + ";");
    }

    private void redis(String... flags) throws IOException {
        String[] command = Stream.concat(
                        Stream.of(
                                "redis-server",
                                "--bind",
                                "127.0.0.1",
                                "127.0.0.2",
                                "--save",
                                "",
                                "--dir",
                                folder.toString()),
                        Stream.of(flags))
                .toArray(String[]::new);
        keep(new Program(folder, Map.of(), command)).awaitLine("(.*Ready to accept connections.*)");
    }

    private void signal(String name) throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", "kill -" + name + " " + holder.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    private <T extends AutoCloseable> T keep(T program) {
        started.push(program);
        return program;
    }
}
