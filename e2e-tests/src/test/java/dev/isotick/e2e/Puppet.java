package dev.isotick.e2e;

import dev.isotick.connect.Connector;
import dev.isotick.connect.ConnectorListener;
import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.StopReason;
import dev.isotick.connect.TransportChoice;
import dev.isotick.game.Game;
import dev.isotick.jvm.JvmPlatform;
import dev.isotick.session.Session;
import dev.isotick.transport.Closure;
import dev.isotick.world.Data;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** A player on a real socket, with no page. It keeps time on a loaded machine, where a tab may not. */
final class Puppet implements ConnectorListener, AutoCloseable {
    /** Whether it has stopped running, as a tab that hangs does. */
    volatile boolean frozen;

    private final CompletableFuture<Closure> closure = new CompletableFuture<>();
    private final CompletableFuture<Session> began = new CompletableFuture<>();
    private final ScheduledExecutorService frames = Executors.newSingleThreadScheduledExecutor();
    private final Connector connector;

    Puppet(String server, Game game, String room, String name) {
        this(server, game, PlayRequest.of(name).room(room));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until it is closed.
    Puppet(String server, Game game, PlayRequest request) {
        connector = JvmPlatform.of(server).connector(game, this).play(request.transport(TransportChoice.WEBSOCKET));
        frames.scheduleWithFixedDelay(this::frame, 0, 8, TimeUnit.MILLISECONDS);
        Patience.until(() -> "a player to get a place", began::isDone);
        began.join();
    }

    String room() {
        return connector.place().room();
    }

    void act(Data action) {
        frames.execute(() -> began.join().pad().act(action));
    }

    /** Waits for its session to end, and returns why it did. */
    Closure end() {
        Patience.until(() -> "a player's session to end", closure::isDone);
        return closure.join();
    }

    @Override
    public void began(Session session) {
        began.complete(session);
    }

    @Override
    public void stopped(StopReason why) {
        began.completeExceptionally(new AssertionError(why.message()));
    }

    @Override
    public void closed(Closure why) {
        closure.complete(why);
    }

    @Override
    public void close() {
        frames.execute(connector::leave);
        frames.shutdown();
    }

    private void frame() {
        if (!frozen) {
            connector.poll(System.nanoTime() / 1e6);
        }
    }
}
