package dev.isotick.internal.server.cli;

import dev.isotick.game.Game;
import dev.isotick.internal.server.config.Addresses;
import dev.isotick.internal.server.pages.GameFiles;
import dev.isotick.internal.server.pages.StaticSite;
import dev.isotick.internal.server.store.GamePage;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code isotick export}. */
@CommandLine.Command(
        name = "export",
        mixinStandardHelpOptions = true,
        description = "Writes a game's page as a zip of static files, for itch.io or any web host.")
final class ExportCommand implements Callable<Integer> {
    private final List<Game> games;

    @CommandLine.Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private CommandLine.Model.CommandSpec spec;

    @CommandLine.Parameters(arity = "0..1", paramLabel = "GAME", description = "Which game, if the jar has several.")
    private @Nullable String id;

    @CommandLine.Option(
            names = "--server",
            paramLabel = "URL",
            description =
                    "The server that the page joins, or the path at which its own site passes calls on to it. Without it, the page plays offline.")
    private @Nullable String server;

    @CommandLine.Option(names = "--output", paramLabel = "FILE", description = "Where to write it. Default: GAME.zip.")
    private @Nullable Path output;

    ExportCommand(List<Game> games) {
        this.games = games;
    }

    @Override
    public Integer call() throws IOException {
        Game game = game();
        String address = address();
        GameFiles.loadAssets(game);
        Path file = output != null ? output : Path.of(game.id() + ".zip");
        write(StaticSite.forExport(game, address), file);
        PrintWriter out = spec.commandLine().getOut();
        out.println("wrote " + file);
        if (address.isEmpty()) {
            out.println("It plays offline. To have it join a server, export it with --server URL.");
        } else {
            out.println("Start the server with --allow-origin and the site that will serve these files.");
        }
        if (address.startsWith("http:")) {
            out.println(
                    "A page from https:// cannot reach a server at http://, unless that is on the player's own machine.");
        }
        out.flush();
        return CommandLine.ExitCode.OK;
    }

    private Game game() {
        return games.stream()
                .filter(game -> id == null ? games.size() == 1 : game.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new CommandLine.ParameterException(
                        spec.commandLine(),
                        (id == null ? "say which game" : "there is no game '" + id + "'") + ": this jar has "
                                + games.stream().map(Game::id).collect(Collectors.joining(", "))));
    }

    private String address() {
        try {
            return server == null
                    ? ""
                    : server.matches("\\.?/([\\w.~-][\\w.~/-]*)?")
                            ? server
                            : Addresses.web(server).toASCIIString();
        } catch (IllegalArgumentException e) {
            throw new CommandLine.ParameterException(spec.commandLine(), "--server " + e.getMessage());
        }
    }

    private static void write(GamePage page, Path file) throws IOException {
        try (OutputStream out = new FileOutputStream(file.toFile())) {
            out.write(page.zip());
        } catch (IOException e) {
            throw new IOException("the zip cannot be written: " + e.getMessage(), e);
        }
    }
}
