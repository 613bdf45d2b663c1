package dev.isotick.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Game;
import dev.isotick.internal.server.bots.LobbyClient;
import dev.isotick.internal.server.bots.Resumer;
import dev.isotick.session.Client;
import dev.isotick.session.SessionListener;
import dev.isotick.transport.Closure;
import dev.isotick.world.Data;
import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** A player on a real socket, with no page. It keeps time on a loaded machine, where a tab may not. */
final class Puppet implements SessionListener, AutoCloseable {
    /** Whether it has stopped running, as a tab that hangs does. */
    volatile boolean frozen;

    private final CompletableFuture<Closure> closure = new CompletableFuture<>();
    private final ScheduledExecutorService frames = Executors.newSingleThreadScheduledExecutor();
    private final Client client;
    private final Resumer resumer;

    Puppet(String server, Game game, String room, String name) throws IOException, InterruptedException {
        this(server, game, Map.of("room", room, "name", name));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until it is closed.
    Puppet(String server, Game game, Map<String, ?> join) throws IOException, InterruptedException {
        LobbyClient lobby = new LobbyClient(URI.create(server));
        JsonNode seat = lobby.post("api/join", join);
        resumer = new Resumer(lobby, seat, link -> link);
        client = new Client(game, lobby.connect(seat), seat.get("ticket").asText(), this).reconnectWith(resumer);
        frames.scheduleWithFixedDelay(this::frame, 0, 8, TimeUnit.MILLISECONDS);
    }

    void act(Data action) {
        frames.execute(() -> client.pad().act(action));
    }

    /** Waits for its session to end, and returns why it did. */
    Closure end() {
        Patience.until(() -> "a player's session to end", closure::isDone);
        return closure.join();
    }

    @Override
    public void closed(Closure why) {
        closure.complete(why);
    }

    @Override
    public void close() {
        frames.execute(client::leave);
        frames.shutdown();
    }

    private void frame() {
        if (!frozen) {
            resumer.poll();
            client.poll(System.nanoTime() / 1e6);
        }
    }
}
