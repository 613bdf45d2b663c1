package dev.isotick.internal.server.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;

/** {@code isotick new}. */
@CommandLine.Command(
        name = "new",
        mixinStandardHelpOptions = true,
        description = "Writes a game's project, which builds with only a JDK and Maven.")
final class NewCommand implements Callable<Integer> {
    @CommandLine.Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private CommandLine.Model.CommandSpec spec;

    @CommandLine.Parameters(paramLabel = "FOLDER", description = "A new or empty folder. Its name is the game's id.")
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    private Path folder;

    @CommandLine.Option(
            names = "--template",
            paramLabel = "NAME",
            description = "What to start from: plain, physics or javascript. Default: plain.")
    private String template = ProjectTemplate.PLAIN.id();

    @Override
    public Integer call() throws IOException {
        ProjectTemplate chosen = Stream.of(ProjectTemplate.values())
                .filter(each -> each.id().equalsIgnoreCase(template))
                .findFirst()
                .orElseThrow(() -> new CommandLine.ParameterException(
                        spec.commandLine(), "--template must be plain, physics or javascript, not '" + template + "'"));
        requireEmpty();
        Map<String, byte[]> files = chosen.files(name());
        try {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path path = folder.resolve(file.getKey());
                Files.createDirectories(path.getParent());
                Files.write(path, file.getValue(), StandardOpenOption.CREATE_NEW);
            }
        } catch (IOException e) {
            throw new IOException("the project cannot be written in " + folder + ": " + e, e);
        }

        PrintWriter out = spec.commandLine().getOut();
        out.println("wrote " + folder);
        out.println("In that folder, 'mvn isotick:dev' serves the game. README.md has the rest.");
        out.flush();
        return CommandLine.ExitCode.OK;
    }

    private void requireEmpty() throws IOException {
        if (Files.isDirectory(folder)) {
            try (Stream<Path> entries = Files.list(folder)) {
                // People make the repository first, and a Mac leaves its own file in any folder that it has shown.
                if (entries.anyMatch(entry -> !entry.endsWith(".git") && !entry.endsWith(".DS_Store"))) {
                    throw new IOException(folder + " is not empty: name a new folder");
                }
            }
        } else if (Files.exists(folder)) {
            throw new IOException(folder + " is a file: name a new folder");
        }
    }

    /** Returns what Maven, Docker and a game all take as a name. */
    private String name() {
        String name = Normalizer.normalize(
                        String.valueOf(folder.toAbsolutePath().normalize().getFileName()), Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^a-z0-9]+", "-")
                .replaceAll("^-?(.{0,40}).*", "$1")
                .replaceAll("-$", "");
        return name.isEmpty() ? "game" : name;
    }
}
