package dev.isotick.server;

import dev.isotick.game.Game;
import dev.isotick.host.Admission;
import dev.isotick.host.ResultHandler;
import dev.isotick.host.Route;
import dev.isotick.internal.cli.Commands;
import dev.isotick.internal.hooks.Hooks;
import dev.isotick.internal.hooks.OwnRoute;
import dev.isotick.session.Host;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A server for some games. Each game's bundle must be on the class path, as {@code isotick/games/ID/game.js}. */
public final class Server {
    private final List<Game> games;
    private final List<OwnRoute> routes = new ArrayList<>();
    private Consumer<Host> onRoom = host -> {};
    private @Nullable Admission admission;
    private @Nullable ResultHandler results;

    private Server(List<Game> games) {
        this.games = games;
    }

    /** Serves every game that {@link ServiceLoader} finds. */
    public static void main(String[] args) {
        new Server(ServiceLoader.load(Game.class).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList())
                .run(args);
    }

    /** Returns a server for these games. */
    public static Server of(Game... games) {
        return new Server(List.of(games));
    }

    /**
     * Adds code that is given each new room's host, to attach listeners and message handlers. Those then run on the
     * room's own thread, which is the only one that may use the host; they must not block it.
     */
    public Server onRoom(Consumer<Host> setUp) {
        onRoom = onRoom.andThen(setUp);
        return this;
    }

    /** Sets who may join, and who they are. Unless told, everyone may, as a guest. */
    public Server admit(Admission newAdmission) {
        admission = newAdmission;
        return this;
    }

    /** Sets what takes the games' reports. */
    public Server onReport(ResultHandler handler) {
        results = handler;
        return this;
    }

    /**
     * Adds an HTTP route, such as {@code GET} and <code>/scores/{level}</code>. It may not start with a path of the server's
     * own, such as {@code /api}.
     */
    public Server route(String method, String path, Route route) {
        OwnRoute added = new OwnRoute(method, path, route);
        if (routes.stream().anyMatch(other -> other.toString().equals(added.toString()))) {
            throw new IllegalArgumentException("there are two routes for " + added);
        }
        routes.add(added);
        return this;
    }

    /** Does what a command line says, which by default is to serve until stopped, and then exits the process. */
    public void run(String... args) {
        System.exit(Commands.execute(games, new Hooks(onRoom, admission, results, List.copyOf(routes)), args));
    }
}
