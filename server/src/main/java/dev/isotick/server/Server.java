package dev.isotick.server;

import dev.isotick.game.Game;
import dev.isotick.internal.cli.Commands;
import java.util.List;
import java.util.ServiceLoader;

/** A server for some games. Each game's bundle must be on the class path, as {@code isotick/games/ID/game.js}. */
public final class Server {
    private final List<Game> games;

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

    /** Does what a command line says, which by default is to serve until stopped, and then exits the process. */
    public void run(String... args) {
        System.exit(Commands.execute(games, args));
    }
}
