package dev.isotick.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.node.AuthorCode;
import dev.isotick.internal.server.node.Node;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The server under test. It answers each line of its input with a line of JSON, and ends when its input does. */
public final class ServerMain {
    record Hello(int port, String adminToken) {}

    record Window(Usage usage, Probe.Ticks ticks) {}

    private static final ObjectMapper JSON = new ObjectMapper();

    private static final String PLENTY = "1000000";

    private ServerMain() {}

    /** Takes the name of a workload, then settings as {@code name=value}. */
    public static void main(String[] args) throws IOException {
        Probe probe = new Probe(Workload.named(args[0]));
        Config config = config(List.of(args).subList(1, args.length));
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        try (Node node = Node.start(List.of(probe.game), config, AuthorCode.NONE)) {
            answer(new Hello(node.port(), config.adminToken()));
            Usage start = Usage.now();
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                switch (line) {
                    case "start" -> {
                        node.rooms
                                .all()
                                .forEach(room -> room.runner()
                                        .ifPresent(runner -> runner.times().listen(probe::took)));
                        start = Usage.now();
                        probe.startTiming();
                    }
                    case "stop" -> answer(new Window(Usage.now().since(start), probe.stopTiming()));
                    case "trace" -> probe.startTracing();
                    case "ticks" -> answer(probe.tickLog(Objects.requireNonNull(in.readLine())));
                    default -> answer(probe.countUntrue(List.of(JSON.readValue(line, Pose[].class))));
                }
            }
        }
    }

    /** All the bots come from one address, and an overloaded server should be measured, not spared. */
    private static Config config(List<String> given) {
        Map<String, String> settings = new HashMap<>(Map.of(
                "port", "0",
                "max-connections-per-address", PLENTY,
                "max-requests-per-second", PLENTY,
                "max-joins-per-minute", PLENTY,
                "max-resumes-per-minute", PLENTY,
                "max-new-rooms-per-minute", PLENTY,
                "max-busy-percent", "100"));
        for (String setting : given) {
            String[] parts = setting.split("=", 2);
            settings.put(parts[0], parts[1]);
        }
        return Config.of(settings.entrySet().stream()
                .flatMap(each -> Stream.of(each.getKey(), each.getValue()))
                .toArray(String[]::new));
    }

    private static void answer(Object value) throws IOException {
        System.out.println(JSON.writeValueAsString(value));
    }
}
