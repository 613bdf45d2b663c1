package dev.isotick.internal.server.cli;

import dev.isotick.game.Game;
import dev.isotick.internal.server.config.FlagOptions;
import dev.isotick.internal.server.config.UsageErrors;
import dev.isotick.internal.server.node.AuthorCode;
import java.io.PrintWriter;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Picks the command, and turns what goes wrong into a message and an exit code. */
public final class Commands {
    private Commands() {}

    public static int execute(List<Game> games, AuthorCode hooks, String... args) {
        Logging.configure();
        CommandLine commands = new CommandLine(
                        CommandLine.Model.CommandSpec.create().name("isotick").mixinStandardHelpOptions(true))
                .addSubcommand(new CommandLine(new ServeCommand(games, hooks))
                        .addMixin("settings", FlagOptions.mixin())
                        .setOverwrittenOptionsAllowed(true))
                .addSubcommand(new BotsCommand(games))
                .addSubcommand(new ReplayCommand(games))
                .addSubcommand(new ExportCommand(games))
                .addSubcommand(new MapCommand());
        if (ProjectTemplate.areInThisJar()) {
            commands.addSubcommand(new NewCommand());
        }
        commands.setExpandAtFiles(false)
                .setParameterExceptionHandler((e, unused) -> {
                    PrintWriter err = e.getCommandLine().getErr();
                    err.println("isotick: " + UsageErrors.describe(e, args));
                    err.println("See --help for what it takes.");
                    return CommandLine.ExitCode.USAGE;
                })
                .setExecutionExceptionHandler((e, command, unused) -> {
                    command.getErr().println("isotick: " + Objects.requireNonNullElse(e.getMessage(), e.toString()));
                    return CommandLine.ExitCode.SOFTWARE;
                });
        if (args.length == 1 && (args[0].equals("--version") || args[0].equals("-V"))) {
            commands.getOut().println("isotick " + version());
            return CommandLine.ExitCode.OK;
        }
        if (args.length == 1 && (args[0].equals("--help") || args[0].equals("-h"))) {
            commands.usage(commands.getOut());
            commands.getOut().println();
            return commands.execute("serve", "--help");
        }
        boolean named = args.length > 0 && !args[0].startsWith("-");
        return commands.execute(
                named
                        ? args
                        : Stream.concat(Stream.of("serve"), Stream.of(args)).toArray(String[]::new));
    }

    /** Returns Isotick's version, from the manifest of the jar that it is in. */
    static String version() {
        return Objects.requireNonNullElse(Commands.class.getPackage().getImplementationVersion(), "of no release");
    }
}
