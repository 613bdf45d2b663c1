package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * What one window measured.
 *
 * @param filledTicks how often the host closed a seat's tick with no input
 * @param bodiesSeen how many a full client held at the end, on average
 * @param worldFaults what was wrong with the bots and their worlds
 */
record Report(
        Workload workload,
        int rooms,
        ServerMain.Window server,
        Usage bots,
        Traffic traffic,
        long filledTicks,
        double bodiesSeen,
        List<String> worldFaults) {
    private static final double RATE_TOLERANCE = 0.05;

    /** Returns why the figures cannot be trusted; nothing, if they can. */
    List<String> faults() {
        List<String> faults = new ArrayList<>(worldFaults);
        checkRate(faults, "ticks", tickHz(), Drift.TICKS_PER_SECOND);
        checkRate(faults, "sends", patchHz(), Drift.SENDS_PER_SECOND);
        checkRate(faults, "inputs", inputHz(), Drift.INPUTS_PER_SECOND);
        return faults;
    }

    ObjectNode toJson() {
        Usage used = server.usage();
        int clients = rooms * workload.players();
        double cpuMsPerSecond = used.cpuMs() / used.seconds();
        double down = traffic.downBytes() / bots.seconds() / clients;
        ObjectNode out = JsonNodeFactory.instance.objectNode();
        out.put("clients", clients).put("valid", faults().isEmpty());
        Results.put(out, "cpuMsPerSecPer100Clients", 100 * cpuMsPerSecond / clients);
        Results.put(out, "cpuMsPerSec", cpuMsPerSecond);
        Results.put(out, "kernelShare", used.kernelMs() / used.cpuMs());
        Results.put(out, "rssMiB", used.rssMiB());
        Results.put(out, "heapUsedMiB", used.heapUsedMiB());
        Results.put(out, "downBytesPerClientSec", down);
        Results.put(out, "upBytesPerClientSec", traffic.upBytes() / bots.seconds() / clients);
        Results.put(out, "patchHz", patchHz());
        Results.put(out, "inputHz", inputHz());
        Results.put(out, "bytesPerEntityUpdate", down / patchHz() / bodiesSeen);
        Results.put(out, "entitiesPerClient", bodiesSeen);
        Results.put(out, "tickHz", tickHz());
        Results.put(out, "tickLateP50Ms", server.ticks().lateP50Ms());
        Results.put(out, "tickLateP99Ms", server.ticks().lateP99Ms());
        Results.put(out, "tickP50Ms", server.ticks().took().p50());
        Results.put(out, "tickP99Ms", server.ticks().took().p99());
        Results.put(out, "tickMaxMs", server.ticks().took().max());
        Results.put(out, "botsCpuMsPerSec", bots.cpuMs() / bots.seconds());
        Results.put(
                out, "loadAverage", ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        out.putObject("versions").put("java", Runtime.version().toString());
        return out;
    }

    private double tickHz() {
        return server.ticks().count() / server.usage().seconds() / rooms;
    }

    private double patchHz() {
        return perLightClientSecond(traffic.updates());
    }

    /** Input that came too late to be applied does not count. */
    private double inputHz() {
        double filledShare = (double) filledTicks / server.ticks().count() / workload.players();
        return perLightClientSecond(traffic.inputPackets()) * (1 - filledShare);
    }

    private double perLightClientSecond(int count) {
        return count / bots.seconds() / rooms / (workload.players() - 1);
    }

    private static void checkRate(List<String> faults, String what, double rate, int wanted) {
        boolean held = Math.abs(rate / wanted - 1) < RATE_TOLERANCE;
        if (!held) {
            faults.add(String.format(Locale.ROOT, "%s ran at %.1f a second, not %d", what, rate, wanted));
        }
    }
}
