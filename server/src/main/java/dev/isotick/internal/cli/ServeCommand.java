package dev.isotick.internal.cli;

import dev.isotick.game.Game;
import dev.isotick.internal.config.Addresses;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.config.RandomIds;
import dev.isotick.internal.http.Node;
import dev.isotick.session.Host;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code isotick serve}. */
@Command(
        name = "serve",
        description = "Serves the lobby and the games. This is the default command.",
        footer = "%nEach flag can also be a variable: --public-url is ISOTICK_PUBLIC_URL.",
        sortOptions = false)
final class ServeCommand implements Callable<Integer> {
    private final List<Game> games;
    private final Consumer<Host> onRoom;

    @CommandLine.Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    CommandLine.Model.CommandSpec spec;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen; 0.0.0.0 lets other machines in. Default: 127.0.0.1.")
    String host = "127.0.0.1";

    @Option(names = "--port", paramLabel = "N", description = "The port; 0 picks a free one. Default: 3000.")
    int port = 3000;

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description = "The address that people open, if it is not the one listened on.")
    @Nullable
    String publicUrl;

    @Option(
            names = "--allow-origin",
            paramLabel = "ORIGIN",
            split = ",",
            description = "Another site whose pages may join. Repeatable.")
    List<String> origins = new ArrayList<>();

    @Option(
            names = "--admin-token",
            paramLabel = "TOKEN",
            description = "The bearer token for /admin/api. Default: a new one, printed once.")
    @Nullable
    String adminToken;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this.")
    boolean help;

    ServeCommand(List<Game> games, Consumer<Host> onRoom) {
        this.onRoom = onRoom;
        this.games = games;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Config config;
        try {
            config = Config.of(host, port, publicUrl, origins, adminToken == null ? RandomIds.token() : adminToken);
        } catch (IllegalArgumentException e) {
            throw new CommandLine.ParameterException(spec.commandLine(), e.getMessage());
        }
        Node node = Node.start(games, config, onRoom);
        Runtime.getRuntime().addShutdownHook(new Thread(node::close, "isotick-stop"));
        greet(spec.commandLine().getOut(), config, node.port());
        new CountDownLatch(1).await();
        return CommandLine.ExitCode.OK;
    }

    private void greet(PrintWriter out, Config config, int boundPort) {
        Greeting.lines(config, host, boundPort, Addresses.ofThisMachine()).forEach(out::println);
        if (adminToken == null) {
            out.println("Admin token for this run: " + config.adminToken());
        }
        out.flush();
    }
}
