package dev.isotick.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** One of the servers that are compared, and how to run a workload on it. */
enum Contender {
    COLYSEUS("Colyseus", List.of()),
    ROLLBACK("rollback, WebSocket", List.of("--sync", "rollback", "--transport", "websocket")),
    STATE("state, WebSocket", List.of("--sync", "state", "--transport", "websocket")),
    ROLLBACK_QUIC("rollback, WebTransport", List.of("--sync", "rollback", "--transport", "webtransport")),
    STATE_QUIC("state, WebTransport", List.of("--sync", "state", "--transport", "webtransport"));

    final String title;

    @SuppressWarnings("ImmutableEnumChecker") // It is from List.of.
    private final List<String> options;

    Contender(String title, List<String> options) {
        this.title = title;
        this.options = options;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Returns the line that a run printed, or a missing node if it failed before that. */
    JsonNode run(Path peer, Workload workload, int rooms, Timing timing) throws IOException, InterruptedException {
        List<String> args = new ArrayList<>(List.of(workload.name(), "--rooms", String.valueOf(rooms)));
        args.addAll(timing.asArguments());
        List<String> command = this == COLYSEUS
                ? concat(List.of("node", peer.resolve("bench.js").toString()), args)
                : Benchmarks.java(Bots.JVM_FLAGS, Benchmarks.class, concat(args, options));
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String last = process.inputReader(UTF_8).lines().reduce("", (earlier, later) -> later);
        process.waitFor();
        System.err.println(id() + ": " + last);
        return new ObjectMapper().readTree(last.startsWith("{") ? last : "");
    }

    private static List<String> concat(List<String> first, List<String> rest) {
        return Stream.concat(first.stream(), rest.stream()).toList();
    }
}
