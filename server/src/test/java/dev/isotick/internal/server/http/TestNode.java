package dev.isotick.internal.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Game;
import dev.isotick.host.Admission;
import dev.isotick.host.ResultHandler;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.server.client.LobbyClient;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.ids.RandomIds;
import dev.isotick.internal.server.node.AuthorCode;
import dev.isotick.internal.server.node.Node;
import dev.isotick.internal.server.room.GameProgram;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.relay.Relay;
import dev.isotick.internal.server.routes.AuthorRoute;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.session.Client;
import dev.isotick.session.Host;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import dev.isotick.transport.Transport;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;

/** A server on loopback, and the clients that a test has joined to it. They play while the test waits. */
public final class TestNode implements AutoCloseable {
    public static final String TOKEN = "test-token-0123456789";

    @SuppressWarnings("MutablePublicArray") // It is a header, as varargs take one.
    public static final String[] ADMIN = {"Authorization", "Bearer " + TOKEN};

    public static final String FRIENDLY_ORIGIN = "https://friend.example";

    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** A response. */
    public record Reply(HttpResponse<byte[]> response) {
        public int status() {
            return response.statusCode();
        }

        public String header(String name) {
            return response.headers().firstValue(name).orElse(null);
        }

        public String text() {
            return new String(response.body(), UTF_8);
        }

        public JsonNode json() {
            assertThat(header("Content-Type")).isEqualTo("application/json");
            try {
                return HttpAnswer.JSON.readTree(response.body());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        public JsonNode ok() {
            assertThat(status()).as(text()).isEqualTo(200);
            return json();
        }

        public void isRefusal(int status, String code, String words) {
            assertThat(status()).as(text()).isEqualTo(status);
            assertThat(json().path("error").asText()).isEqualTo(code);
            assertThat(json().path("message").asText()).contains(words);
        }
    }

    public final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    public final List<Host> hosts = new CopyOnWriteArrayList<>();
    public final Node node;
    public final URI url;

    private final AtomicLong roomClockMs = new AtomicLong();
    private final List<Game> games;
    private final List<Client> clients = new ArrayList<>();

    public TestNode(Game... served) {
        this(Map.of(), served);
    }

    /** Takes further flags, by name. */
    public TestNode(Map<String, String> flags, Game... served) {
        this(flags, null, null, served);
    }

    public TestNode(Map<String, String> flags, Admission admission, ResultHandler results, Game... served) {
        this(flags, admission, results, List.of(), served);
    }

    public TestNode(
            Map<String, String> flags,
            Admission admission,
            ResultHandler results,
            List<AuthorRoute> routes,
            Game... served) {
        games = List.of(served);
        try {
            node = Node.start(
                    games,
                    config(flags),
                    new AuthorCode(hosts::add, admission, results, routes, true, started -> {}),
                    roomClockMs::get);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        url = URI.create("http://127.0.0.1:" + node.port() + "/");
    }

    public static Config config() {
        return config(Map.of());
    }

    /** Returns settings with a free port, the test token and a data directory of their own, unless flags say otherwise. */
    public static Config config(Map<String, String> flags) {
        Map<String, String> given = new HashMap<>(Map.of(
                "max-busy-percent",
                "100",
                "port",
                "0",
                "allow-origin",
                FRIENDLY_ORIGIN,
                "admin-token",
                TOKEN,
                "data-dir",
                "target/data/" + RandomIds.room()));
        given.putAll(flags);
        return Config.of(given.entrySet().stream()
                .flatMap(each -> Stream.of(each.getKey(), each.getValue()))
                .toArray(String[]::new));
    }

    /** Moves the clock by which rooms stand empty and relays keep time. It otherwise stands still. */
    public void pass(long ms) {
        roomClockMs.addAndGet(ms);
        for (HostedRoom room : node.rooms.all()) {
            room.runner()
                    .filter(runner -> !room.type.isGame())
                    .ifPresent(runner -> runner.submit(program -> {
                                ((Relay) program).checkTimers();
                                return true;
                            })
                            .exceptionally(closed -> false)
                            .join());
        }
        node.rooms.checkAll();
    }

    /** Runs something on a game's thread, and returns without waiting for it. */
    public <T> CompletableFuture<T> submit(String room, Function<Host, T> question) {
        return node.rooms.get(room).wake().join().submit(program -> question.apply(GameProgram.hostOf(program)));
    }

    public <T> T ask(String room, Function<Host, T> question) {
        return submit(room, question).join();
    }

    public Reply resume(JsonNode seat) {
        return post("/api/resume", "{'room':" + seat.get("room") + ",'token':" + seat.get("token") + "}");
    }

    /** Connects with a seat's ticket, and waits for the match. */
    public Client play(JsonNode seat) throws IOException, InterruptedException {
        Client client = client(seat, connect(seat), seat.get("ticket").asText());
        await("a match", () -> client.state() == Session.State.PLAYING);
        return client;
    }

    public Reply get(String path, String... headers) {
        return send("GET", path, HttpRequest.BodyPublishers.noBody(), headers);
    }

    /** Posts JSON that is written with single quotes. */
    public Reply post(String path, String body, String... headers) {
        return send("POST", path, HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')), headers);
    }

    public Reply send(String method, String path, HttpRequest.BodyPublisher body, String... headers) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(url.resolve(path)).timeout(PATIENCE).method(method, body);
        if (headers.length > 0) {
            request.headers(headers);
        }
        return new Reply(http.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .join());
    }

    public String openRoom(String game) {
        return post("/api/rooms", "{'game':'" + game + "'}").ok().get("id").asText();
    }

    public Reply inspect(String room) {
        return get("/admin/api/rooms/" + room, "Authorization", "Bearer " + TOKEN);
    }

    public List<String> namesIn(String room) {
        return inspect(room).ok().get("seats").findValuesAsText("name");
    }

    public JsonNode book(String room, String name) {
        return post("/api/join", "{'room':'" + room + "','name':'" + name + "'}")
                .ok();
    }

    public Transport connect(JsonNode seat) throws IOException, InterruptedException {
        return new LobbyClient(url).connect(seat);
    }

    public Client client(JsonNode seat, Transport transport, String ticket) {
        Game game = games.stream()
                .filter(each -> each.id().equals(seat.get("game").asText()))
                .findFirst()
                .orElseThrow();
        Client client = new Client(game, transport, ticket, new SessionListener() {});
        clients.add(client);
        return client;
    }

    public Client play(String room, String name) throws IOException, InterruptedException {
        return play(book(room, name));
    }

    /** Checks that a player goes on to agree with the host about a tick that has yet to run. */
    public void assertPlaysOn(String room, Client client) {
        int tick = (inspect(room).ok().get("tick").asInt() / ChecksumLog.EVERY_TICKS + 1) * ChecksumLog.EVERY_TICKS;
        await("tick " + tick, () -> client.checksums().containsKey(tick) || client.closure() != null);
        assertThat(client.closure()).isNull();
        assertThat(inspect(room).ok().at("/checksums/" + tick).asText())
                .isEqualTo(Hash.hex(client.checksums().get(tick)));
    }

    public void await(String what, BooleanSupplier done) {
        long startNanos = System.nanoTime();
        while (!done.getAsBoolean()) {
            if (System.nanoTime() - startNanos > PATIENCE.toNanos()) {
                throw new AssertionError("gave up waiting for " + what);
            }
            clients.forEach(client -> client.poll(System.nanoTime() / 1e6));
            LockSupport.parkNanos(5_000_000);
        }
    }

    @Override
    public void close() {
        clients.forEach(Client::leave);
        node.close();
    }
}
