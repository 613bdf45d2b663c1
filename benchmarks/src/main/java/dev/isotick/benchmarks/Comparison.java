package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Runs Colyseus and Isotick by turns, so that whatever else the machine does falls on both, and takes medians. */
@CommandLine.Command(name = "compare", sortOptions = false, description = "Isotick beside Colyseus. Needs Node 22.")
final class Comparison implements Callable<Integer> {
    private static final int LEAST_NODE = 22;
    private static final List<Integer> LADDER_OF_ROOMS = List.of(25, 50, 100, 150, 200, 300, 400);
    private static final List<String> FIGURES = List.of(
            "cpuMsPerSecPer100Clients",
            "kernelShare",
            "rssMiB",
            "downBytesPerClientSec",
            "upBytesPerClientSec",
            "bytesPerEntityUpdate",
            "tickLateP99Ms");

    @Option(names = "--runs", paramLabel = "N", description = "How many runs to take the median of; 3.")
    int runs = 3;

    @Option(names = "--chart", paramLabel = "FILE", description = "Where to draw the result, as SVG.")
    @Nullable
    Path chart;

    @CommandLine.Mixin
    Timing timing = new Timing(20);

    private final Path peer = Path.of(System.getProperty("benchmarks.home", "benchmarks"), "peer");
    private final List<String> faults = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Benchmarks.requireRange("--runs", runs, 1, 9);
        timing.limit();
        installPeer();
        ObjectNode line = Results.line("compare").put("runs", runs);
        for (Workload workload : List.of(Workload.ROOMS, Workload.CROWD)) {
            compare(workload, line.putObject(workload.name()));
        }
        ObjectNode held = line.putObject("clientsHeld");
        for (Contender contender : Contender.values()) {
            held.put(contender.id(), clientsHeld(contender));
        }
        int exitCode = Results.print(line, faults);
        if (chart != null) {
            Files.writeString(chart, BarChart.of(line));
        }
        return exitCode;
    }

    private void compare(Workload workload, ObjectNode out) throws IOException, InterruptedException {
        Map<Contender, List<JsonNode>> results = new EnumMap<>(Contender.class);
        for (int run = 0; run < runs; run++) {
            for (Contender contender : Contender.values()) {
                JsonNode result = contender.run(peer, workload, workload.rooms(), timing);
                results.computeIfAbsent(contender, first -> new ArrayList<>()).add(result);
                if (!result.path("valid").asBoolean()) {
                    faults.add("a run of " + workload.name() + " on " + contender.title);
                }
            }
        }
        results.forEach((contender, lines) -> medians(lines, out.putObject(contender.id())));
    }

    private static void medians(List<JsonNode> lines, ObjectNode out) {
        for (String figure : FIGURES) {
            DoubleStream values =
                    lines.stream().mapToDouble(line -> line.path(figure).asDouble(Double.NaN));
            Results.put(out, figure, Percentiles.of(values).p50());
        }
    }

    /** Halves the ladder until it has the highest rung that holds. */
    private int clientsHeld(Contender contender) throws IOException, InterruptedException {
        int held = -1;
        for (int dropped = LADDER_OF_ROOMS.size(); dropped - held > 1; ) {
            int rung = (held + dropped) / 2;
            if (holds(contender, LADDER_OF_ROOMS.get(rung))) {
                held = rung;
            } else {
                dropped = rung;
            }
        }
        return held < 0 ? 0 : LADDER_OF_ROOMS.get(held) * Workload.ROOMS.players();
    }

    /** Returns whether the median run is valid. It stops once the rest could not change that. */
    private boolean holds(Contender contender, int rooms) throws IOException, InterruptedException {
        int valid = 0;
        for (int run = 0; 2 * valid <= runs && 2 * (run - valid) < runs; run++) {
            valid += contender
                            .run(peer, Workload.ROOMS, rooms, timing)
                            .path("valid")
                            .asBoolean()
                    ? 1
                    : 0;
        }
        return 2 * valid > runs;
    }

    private void installPeer() throws IOException, InterruptedException {
        if (!succeeds("node", "-e", "process.exit(parseInt(process.versions.node) >= " + LEAST_NODE + " ? 0 : 1)")) {
            throw new IOException("Node " + LEAST_NODE + " or newer is needed, as 'node' on the PATH");
        }
        if (!Files.isDirectory(peer.resolve("node_modules")) && !succeeds("npm", "ci", "--silent")) {
            throw new IOException("'npm ci' failed in " + peer);
        }
    }

    private boolean succeeds(String... command) throws IOException, InterruptedException {
        return new ProcessBuilder(command)
                        .directory(peer.toFile())
                        .inheritIO()
                        .start()
                        .waitFor()
                == 0;
    }
}
