package dev.isotick.internal.server.cli;

import dev.isotick.game.Game;
import dev.isotick.internal.server.config.Addresses;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.config.Environment;
import dev.isotick.internal.server.node.AuthorCode;
import dev.isotick.internal.server.node.Node;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;

/** {@code isotick serve}. Its flags are the fields of {@link Config}. */
@CommandLine.Command(
        name = "serve",
        description = "Serves the lobby and the games. This is the default command.",
        footer =
                "%nEach flag can also be a variable, or a key in the --config file: --public-url is ISOTICK_PUBLIC_URL, or public-url. The flag wins, then the variable.",
        sortOptions = false)
final class ServeCommand implements Callable<Integer> {
    private final List<Game> games;
    private final AuthorCode hooks;

    @CommandLine.Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    CommandLine.Model.CommandSpec spec;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Shows this.")
    boolean help;

    ServeCommand(List<Game> games, AuthorCode hooks) {
        this.hooks = hooks;
        this.games = games;
    }

    @Override
    public Integer call() throws IOException {
        List<String> words = spec.commandLine().getParseResult().originalArgs();
        Config config;
        try {
            config = Config.parse(words.stream().skip(1).toArray(String[]::new));
        } catch (IllegalArgumentException e) {
            throw new CommandLine.ParameterException(spec.commandLine(), e.getMessage());
        }
        Logging.setLevel(config.process.logLevel);
        Environment.misspelt(System.getenv()).forEach(LoggerFactory.getLogger(ServeCommand.class)::warn);
        Node node = Node.start(games, config, hooks);
        Runtime.getRuntime().addShutdownHook(new Thread(node::close, "isotick-stop"));
        PrintWriter out = spec.commandLine().getOut();
        StartupMessage.lines(config, node.listeners.secure(), node.port(), Addresses.ofThisMachine())
                .forEach(out::println);
        out.flush();
        node.whenClosed().join();
        return CommandLine.ExitCode.OK;
    }
}
