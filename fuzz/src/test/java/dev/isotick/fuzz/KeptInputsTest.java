package dev.isotick.fuzz;

import dev.isotick.internal.server.net.websocket.SocketTarget;
import dev.isotick.internal.server.room.relay.RelayTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the fuzzer's starting points, and each input that once found a fault. A target throws if it finds one. */
class KeptInputsTest {
    static List<Path> host() throws IOException {
        return inputs("host");
    }

    static List<Path> client() throws IOException {
        return inputs("client");
    }

    static List<Path> relay() throws IOException {
        return inputs("relay");
    }

    @ParameterizedTest
    @MethodSource
    void host(Path input) throws IOException {
        HostTarget.fuzzerTestOneInput(Files.readAllBytes(input));
    }

    @ParameterizedTest
    @MethodSource
    void client(Path input) throws IOException {
        ClientTarget.fuzzerTestOneInput(Files.readAllBytes(input));
    }

    @ParameterizedTest
    @MethodSource
    void relay(Path input) throws Exception {
        RelayTarget.fuzzerTestOneInput(Files.readAllBytes(input));
    }

    @ParameterizedTest
    @MethodSource
    void recording(Path input) throws IOException {
        RecordingTarget.fuzzerTestOneInput(Files.readAllBytes(input));
    }

    @ParameterizedTest
    @MethodSource
    void socket(Path input) throws IOException {
        SocketTarget.fuzzerTestOneInput(Files.readAllBytes(input));
    }

    static List<Path> socket() throws IOException {
        return inputs("socket");
    }

    static List<Path> recording() throws IOException {
        return inputs("recording");
    }

    private static List<Path> inputs(String target) throws IOException {
        try (Stream<Path> files = Files.list(Path.of("inputs", target))) {
            return files.sorted().toList();
        }
    }
}
