package dev.isotick.internal.server.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.game.Game;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.bits.Malformed;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code isotick replay}. Each of its commands does what it can with a damaged file, and then exits 1. */
@Command(name = "replay", description = "Reads a recording.", synopsisSubcommandLabel = "COMMAND")
final class ReplayCommand {
    private final List<Game> games;

    @CommandLine.Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    CommandLine.Model.CommandSpec spec;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = CommandLine.ScopeType.INHERIT,
            description = "Shows this.")
    boolean help;

    ReplayCommand(List<Game> games) {
        this.games = games;
    }

    @Command(
            name = "info",
            description = "Says what it is of, how much of it there is, and whether these rules can play it.")
    int info(@CommandLine.Parameters(paramLabel = "FILE") Path path) {
        return read(
                path,
                file -> RecordingReport.info(
                        file, (label, text) -> print(label + " ".repeat(10 - label.length()) + text)));
    }

    @Command(
            name = "verify",
            description = "Runs it again. Exits 0 if it is undamaged, and all that these rules can check holds.")
    int verify(@CommandLine.Parameters(paramLabel = "FILE") Path path) {
        return read(path, file -> {
            RecordingReport.verify(file, this::print);
            if (!file.isDamaged()) {
                print(file.flaw().isEmpty() ? "it is whole" : file.flaw());
            }
        });
    }

    @Command(name = "dump", description = "Prints the world after a tick as JSON, with that tick's inputs and actions.")
    int dump(
            @CommandLine.Parameters(paramLabel = "FILE") Path path,
            @Option(names = "--tick", paramLabel = "N", description = "Default: the last.") @Nullable Integer tick) {
        return read(path, file -> {
            RecordingJson dump = new RecordingJson(file);
            ObjectNode json = dump.world(tick == null ? dump.lastTick() : tick);
            json.toPrettyString().lines().forEach(this::print);
            if (json.has("cannotSimulate")) {
                warn(
                        path,
                        "this is the keyframe of tick " + json.get("worldTick") + ", and was not simulated, since "
                                + json.get("cannotSimulate").asText());
            }
        });
    }

    @Command(name = "inputs", description = "Prints each tick's inputs and actions, as a line of JSON.")
    int inputs(
            @CommandLine.Parameters(paramLabel = "FILE") Path path,
            @Option(names = "--from", paramLabel = "N", description = "Default: the first tick.") @Nullable
                    Integer from,
            @Option(names = "--to", paramLabel = "N", description = "Default: the last.") @Nullable Integer to) {
        if (from != null && to != null && from > to) {
            throw new CommandLine.ParameterException(
                    spec.commandLine(), "--from is " + from + ", which is after --to, " + to);
        }
        return read(path, file -> {
            RecordingJson dump = new RecordingJson(file);
            dump.eachTick(
                    from == null ? dump.firstTick() : from,
                    to == null ? dump.lastTick() : to,
                    tick -> print(tick.toString()));
        });
    }

    private int read(Path path, Consumer<RecordingFile> reader) {
        String damage = "";
        String problem = "";
        try {
            RecordingFile file = RecordingFile.open(path, games);
            damage = file.isDamaged() ? file.flaw() : "";
            reader.accept(file);
        } catch (Malformed e) {
            problem = String.valueOf(e.getMessage());
        }
        Stream.of(problem, damage).filter(words -> !words.isEmpty()).distinct().forEach(words -> warn(path, words));
        return problem.isEmpty() && damage.isEmpty() ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }

    private void print(String line) {
        spec.commandLine().getOut().println(printable(line));
    }

    private void warn(Path path, String words) {
        spec.commandLine().getErr().println(printable("isotick: " + path + ": " + words));
    }

    /** Escapes all but printable ASCII, as JSON does, so that no text in a recording can work the terminal. */
    private static String printable(String line) {
        StringBuilder safe = new StringBuilder();
        line.chars()
                .forEach(c -> safe.append(
                        c >= ' ' && c <= '~'
                                ? Character.toString(c)
                                : "\\u" + Hash.hex(c).substring(4)));
        return safe.toString();
    }
}
