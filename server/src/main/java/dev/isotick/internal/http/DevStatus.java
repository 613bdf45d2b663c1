package dev.isotick.internal.http;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/**
 * {@code /dev/status}, for a server that {@code mvn isotick:dev} started and for no other. The plugin writes the file,
 * and brings the script that reads it.
 */
final class DevStatus {
    private DevStatus() {}

    static void mount(Routes routes) {
        String file = System.getProperty("isotick.dev.status");
        if (file == null) {
            return;
        }
        routes.get("/dev/status", JsonRoute.of((exchange, body) -> read(Path.of(file))));
        // However Maven ends, the port must be free for the next run.
        ProcessHandle.current().parent().ifPresent(maven -> {
            var unused = maven.onExit().thenRun(() -> System.exit(0));
        });
    }

    private static JsonNode read(Path file) {
        try {
            return JsonRoute.JSON.readTree(file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
