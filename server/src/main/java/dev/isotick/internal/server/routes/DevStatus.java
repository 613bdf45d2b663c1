package dev.isotick.internal.server.routes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.server.config.DevMode;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.room.Rooms;
import dev.isotick.transport.CloseReason;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * {@code /dev/}, for a server that {@code mvn isotick:dev} started and for no other. The plugin writes the file,
 * and brings the script that reads it.
 */
final class DevStatus {
    private final Path file;
    private final Rooms rooms;
    private final AtomicInteger restarts = new AtomicInteger();

    private DevStatus(Path file, Rooms rooms) {
        this.file = file;
        this.rooms = rooms;
    }

    static Optional<DevStatus> ifAskedFor(Rooms rooms) {
        String file = DevMode.statusFile();
        if (file == null) {
            return Optional.empty();
        }
        // However Maven ends, the port must be free for the next run.
        ProcessHandle.current().parent().ifPresent(maven -> {
            var unused = maven.onExit().thenRun(() -> System.exit(0));
        });
        return Optional.of(new DevStatus(Path.of(file), rooms));
    }

    /** Ends every match. The tabs see the count go up, and meet again in a new one. */
    CompletableFuture<Integer> restart() {
        return CompletableFuture.allOf(rooms.all().stream()
                        .map(room -> room.close(CloseReason.ROOM_CLOSED.because("its author started afresh")))
                        .toArray(CompletableFuture<?>[]::new))
                .thenApply(closed -> restarts.incrementAndGet());
    }

    JsonNode read() {
        try {
            return ((ObjectNode) HttpAnswer.JSON.readTree(file.toFile())).put("restarts", restarts.get());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
