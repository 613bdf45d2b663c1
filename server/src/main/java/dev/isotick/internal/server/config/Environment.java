package dev.isotick.internal.server.config;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IDefaultValueProvider;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;

/** What picocli falls back on for a flag that is not given: its variable, and then the file. */
public final class Environment implements IDefaultValueProvider {
    private static final String PREFIX = "ISOTICK_";
    private static final int MAX_TYPO_EDITS = 2;

    private final Map<String, String> variables;
    private final Map<String, String> file;

    /** Reads the file that the flag names, or else the variable. */
    Environment(Map<String, String> variables, @Nullable Path flagged) {
        this.variables = variables;
        String named = variables.getOrDefault(PREFIX + "CONFIG", "").strip();
        Path path = flagged != null || named.isEmpty() ? flagged : Path.of(named);
        file = path == null ? Map.of() : ConfigFile.read(path);
    }

    @Override
    public @Nullable String defaultValue(ArgSpec argument) {
        OptionSpec option = (OptionSpec) argument;
        // The flags have been read by now, and a value from here may look like one.
        option.command().parser().allowOptionsAsOptionParameters(true);
        String text = variables.getOrDefault(variable(option), "");
        if (text.isBlank()) {
            return file.get(option.longestName());
        }
        FlagOptions.check(option, variable(option), text);
        return text;
    }

    /** Returns a warning for each variable that looks like a slip. None is refused: other programs use the prefix too. */
    public static List<String> misspelt(Map<String, String> variables) {
        List<String> warnings = new ArrayList<>();
        for (String name : variables.keySet().stream()
                .filter(each -> each.startsWith(PREFIX))
                .sorted()
                .toList()) {
            String rest = name.substring(PREFIX.length());
            OptionSpec nearest = OptionNames.nearest(rest);
            if (!name.equals(variable(nearest)) && OptionNames.edits(rest, nearest) <= MAX_TYPO_EDITS) {
                warnings.add(name + " is ignored. Did you mean " + variable(nearest) + "?");
            }
        }
        return warnings;
    }

    private static String variable(OptionSpec option) {
        return PREFIX + OptionNames.key(option).replace('-', '_').toUpperCase(Locale.ROOT);
    }
}
