package dev.isotick.internal.devloop;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;

/** What the tabs are told, as a file that whoever has the port serves at {@code /dev/status}. */
final class Status {
    private static final ObjectMapper JSON = new ObjectMapper();

    final Path file;

    private String buildId = "";
    private String problem = "";

    Status(Path file) {
        this.file = file;
    }

    void building() throws IOException {
        write(true);
    }

    void failed(String newProblem) throws IOException {
        problem = newProblem;
        write(false);
    }

    void serving(String newBuildId) throws IOException {
        buildId = newBuildId;
        problem = "";
        write(false);
    }

    private void write(boolean building) throws IOException {
        Path next = file.resolveSibling("next.json");
        JSON.writeValue(next.toFile(), Map.of("build", buildId, "building", building, "problem", problem));
        Files.move(next, file, StandardCopyOption.ATOMIC_MOVE);
    }
}
