package dev.isotick.internal.server.routes;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.server.http.Endpoint;
import dev.isotick.internal.server.http.HttpAnswer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * {@code /dev/status}, for a server that {@code mvn isotick:dev} started and for no other. The plugin writes the file,
 * and brings the script that reads it.
 */
final class DevStatus {
    private DevStatus() {}

    static Optional<Endpoint> ifAskedFor() {
        String file = System.getProperty("isotick.dev.status");
        if (file == null) {
            return Optional.empty();
        }
        // However Maven ends, the port must be free for the next run.
        ProcessHandle.current().parent().ifPresent(maven -> {
            var unused = maven.onExit().thenRun(() -> System.exit(0));
        });
        return Optional.of(Endpoint.json(call -> read(Path.of(file))));
    }

    private static JsonNode read(Path file) {
        try {
            return HttpAnswer.JSON.readTree(file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
