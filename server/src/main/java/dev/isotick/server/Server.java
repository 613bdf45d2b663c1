package dev.isotick.server;

import dev.isotick.game.Game;
import dev.isotick.host.Admission;
import dev.isotick.host.ResultHandler;
import dev.isotick.host.Route;
import dev.isotick.internal.server.cli.Commands;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.node.AuthorCode;
import dev.isotick.internal.server.node.Node;
import dev.isotick.internal.server.routes.AuthorRoute;
import dev.isotick.session.Host;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A server for some games. Each game's bundle must be on the class path, as {@code isotick/games/ID/game.js}. */
public final class Server {
    private final List<Game> games;
    private final List<AuthorRoute> routes = new ArrayList<>();
    private Consumer<Host> onRoom = host -> {};
    private @Nullable Admission admission;
    private @Nullable ResultHandler results;
    private boolean relay;
    private Consumer<RunningServer> onStart = server -> {};

    private Server(List<Game> games) {
        this.games = games;
    }

    /** Serves every game that {@link ServiceLoader} finds. */
    public static void main(String[] args) {
        ofListedGames().run(args);
    }

    static Server ofListedGames() {
        return new Server(ServiceLoader.load(Game.class).stream()
                .map(ServiceLoader.Provider::get)
                .toList());
    }

    /** Returns a server for these games. */
    public static Server of(Game... games) {
        return new Server(List.of(games));
    }

    /**
     * Adds code that is given a room's host each time that the room starts, to attach listeners and message handlers. Those
     * then run on the room's own thread, which is the only one that may use the host; they must not block it.
     */
    public Server onRoom(Consumer<Host> setUp) {
        onRoom = onRoom.andThen(setUp);
        return this;
    }

    /**
     * Sets who may join or open a room, and who they are. Unless told, everyone may, as a guest.
     *
     * @throws IllegalStateException if it was set before, since one of the two would be ignored
     */
    public Server admit(Admission newAdmission) {
        if (admission != null) {
            throw new IllegalStateException("a server has one admit handler: call the first from inside the second");
        }
        admission = newAdmission;
        return this;
    }

    /** Adds code that takes the games' reports. If any of it throws, all of it gets the report again. */
    public Server onReport(ResultHandler handler) {
        ResultHandler earlier = results;
        results = earlier == null
                ? handler
                : result -> {
                    earlier.handle(result);
                    handler.handle(result);
                };
        return this;
    }

    /**
     * Adds an HTTP route, such as {@code GET} and <code>/scores/{level}</code>. It may not start with a path of the server's
     * own, such as {@code /api}.
     */
    public Server route(String method, String path, Route route) {
        AuthorRoute added = new AuthorRoute(method, path, route);
        if (routes.stream().anyMatch(other -> other.toString().equals(added.toString()))) {
            throw new IllegalArgumentException("there are two routes for " + added);
        }
        routes.add(added);
        return this;
    }

    /** Has it serve relay rooms too, unless its operator says {@code --relay=false}. */
    public Server relay() {
        relay = true;
        return this;
    }

    /** Adds code that is given the server once it is ready, before any route or report handler is called. */
    public Server onStart(Consumer<RunningServer> started) {
        onStart = onStart.andThen(started);
        return this;
    }

    /**
     * Starts to serve, and returns. It takes the flags of {@code serve}, and reads the same variables and file. The log,
     * and when the process ends, are left to the caller.
     *
     * @throws IllegalArgumentException if a setting is wrong
     * @throws IOException if the port, the data directory or the store cannot be had
     */
    public RunningServer start(String... flags) throws IOException {
        Node node = Node.start(games, Config.parse(flags), hooks());

        return new RunningServer(node);
    }

    /** Does what a command line says, which by default is to serve until stopped, and then exits the process. */
    public void run(String... args) {
        System.exit(Commands.execute(games, hooks(), args));
    }

    private AuthorCode hooks() {
        Consumer<RunningServer> started = onStart;
        return new AuthorCode(
                onRoom,
                admission,
                results,
                List.copyOf(routes),
                relay,
                node -> started.accept(new RunningServer(node)));
    }
}
