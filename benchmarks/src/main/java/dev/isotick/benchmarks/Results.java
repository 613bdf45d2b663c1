package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import picocli.CommandLine;

/** How every workload tells what it found: one line of JSON, last. */
final class Results {
    private Results() {}

    static ObjectNode line(String workload) {
        return JsonNodeFactory.instance.objectNode().put("workload", workload);
    }

    /** Adds a figure, to two decimals. */
    static void put(ObjectNode out, String key, double value) {
        if (Double.isFinite(value)) {
            out.put(key, Math.round(100 * value) / 100.0);
        } else {
            out.putNull(key);
        }
    }

    /** Prints a run's result, and returns its exit code. */
    static int print(ObjectNode line, List<String> faults) {
        faults.stream().distinct().forEach(fault -> System.err.println("not valid: " + fault));
        System.out.println(line.put("valid", faults.isEmpty()));
        return faults.isEmpty() ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }
}
