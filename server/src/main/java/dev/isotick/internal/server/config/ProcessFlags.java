package dev.isotick.internal.server.config;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** Where a server finds its settings, and how much it says. */
public final class ProcessFlags {
    @Option(names = "--config", paramLabel = "FILE", description = "A YAML or JSON file of settings.")
    public @Nullable Path config;

    @Option(
            names = "--log-level",
            paramLabel = "LEVEL",
            converter = LogLevel.class,
            description = "error, warn, info or debug.")
    public String logLevel = "info";

    @Option(names = "--net-debug", description = "Logs a line a second for each seat, with its input and traffic.")
    public boolean netDebug;

    static final class LogLevel implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            return Converters.oneOf(text, "error", "warn", "info", "debug");
        }
    }
}
