package dev.isotick.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The command line of {@code benchmarks/run}. */
@CommandLine.Command(
        name = "benchmarks/run",
        synopsisSubcommandLabel = "WORKLOAD",
        description = "Runs one workload and prints one line of JSON. Exits with 1 if the run was not valid.")
public final class Benchmarks {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Shows this.")
    boolean help;

    private Benchmarks() {}

    /** Runs the command line. */
    public static void main(String[] args) {
        System.exit(commandLine().execute(args));
    }

    static CommandLine commandLine() {
        CommandLine commands = new CommandLine(new Benchmarks())
                .addSubcommand(new Comparison())
                .addSubcommand(new QueueBenchmark());
        for (Workload workload : List.of(Workload.ROOMS, Workload.CROWD, Workload.WORLD)) {
            CommandLine command = new CommandLine(new ServerBenchmark(workload));
            command.getCommandSpec().usageMessage().description(workload.describe());
            commands.addSubcommand(workload.name(), command);
        }
        return commands.addSubcommand(new RewindBenchmark())
                .addSubcommand(new NumbersBenchmark())
                .addSubcommand(new PileBenchmark())
                .addSubcommand(new MicroBenchmark())
                .addSubcommand(new ScaleBenchmark())
                .addSubcommand(new LossBenchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExecutionExceptionHandler((failure, line, parsed) -> {
                    if (!(failure instanceof IOException || failure instanceof IllegalArgumentException)) {
                        throw failure;
                    }
                    line.getErr().println(failure.getMessage());
                    return failure instanceof IOException ? CommandLine.ExitCode.SOFTWARE : CommandLine.ExitCode.USAGE;
                });
    }

    static void requireRange(String flag, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(flag + " must be " + min + " to " + max + ", not " + value);
        }
    }

    /** Returns the command that runs a class of this program in a new JVM. */
    static List<String> java(List<String> flags, Class<?> main, List<String> args) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(flags);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(args);
        return command;
    }
}
