package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.connect.TransportChoice;
import dev.isotick.internal.server.client.LobbyClient;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/**
 * Plays a room over each transport, at the same time and over the same {@link LossyLink}, and compares their ticks'
 * ages.
 *
 * <p>All 16 players are full clients in one process, polled every 2 ms, on the JDK's and Netty's sockets and not a
 * browser's. Both processes read the kernel's monotonic clock. An age includes the wait for the next of 20 sends a
 * second, up to 33 ms, the link's delay, and any wait for a core. A run is valid if the host kept its rate, and each
 * client stayed on its transport, confirmed every tick and matched every checksum.
 *
 * <p>It needs Linux with {@code /dev/net/tun}, {@code unshare}, {@code ip} and Python 3, and either root or
 * unprivileged user namespaces. It does not need netem.
 */
@CommandLine.Command(
        name = "loss",
        sortOptions = false,
        description = "WebSocket beside WebTransport, under packet loss.")
final class LossBenchmark implements Callable<Integer> {
    private static final Workload WORKLOAD = Workload.ROOMS;
    private static final int MAX_LOSS_PERCENT = 25;

    /** For the window's last ticks to arrive. A client that is silent for this long has been dropped. */
    private static final int TAIL_SECONDS = 5;

    @CommandLine.Mixin
    Timing timing = new Timing(60);

    @Option(names = "--rtt", paramLabel = "MS", description = "The link's round trip; 80.")
    int rttMs = 80;

    @Option(names = "--loss", paramLabel = "PERCENT", description = "How many IP packets it drops, each way; 5.")
    int lossPercent = 5;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Benchmarks.requireRange("--rtt", rttMs, 0, ServerBenchmark.MAX_RTT_MS);
        Benchmarks.requireRange("--loss", lossPercent, 0, MAX_LOSS_PERCENT);
        Duration limit = timing.limit();
        try (LossyLink link = new LossyLink(rttMs, lossPercent, timing.seed);
                ServerProcess server =
                        new ServerProcess(WORKLOAD, ServerProcess.JVM_FLAGS, List.of("host=" + LossyLink.NEAR), limit);
                TimedRoom tcp = new TimedRoom("websocket");
                TimedRoom udp = new TimedRoom("webtransport")) {
            URI address =
                    URI.create("http://" + LossyLink.FAR + ":" + server.hello().port() + "/");
            tcp.fill(WORKLOAD, new LobbyClient(address), TransportChoice.WEBSOCKET, timing.seed);
            udp.fill(WORKLOAD, new LobbyClient(address), TransportChoice.WEBTRANSPORT, timing.seed);
            TimeUnit.SECONDS.sleep(timing.warmupSeconds);

            server.start();
            TimeUnit.SECONDS.sleep(timing.seconds);
            server.stop();
            TimeUnit.SECONDS.sleep(TAIL_SECONDS);

            return report(tcp.finish(server.tickLog(tcp.name)), udp.finish(server.tickLog(udp.name)), link.stop());
        }
    }

    private int report(TickAges tcp, TickAges udp, LossyLink.Carried carried) throws IOException {
        List<String> faults = new ArrayList<>();
        ObjectNode line = Results.line("loss")
                .put("rtt", rttMs)
                .put("loss", lossPercent)
                .put("seed", timing.seed)
                .put("warmup", timing.warmupSeconds)
                .put("seconds", timing.seconds);
        for (Map.Entry<String, TickAges> room : List.of(Map.entry("websocket", tcp), Map.entry("webtransport", udp))) {
            ObjectNode figures = line.putObject(room.getKey());
            put(figures.putObject("ageMs"), room.getValue().sinceSealed());
            put(figures.putObject("sinceDueMs"), room.getValue().sinceDue());
            room.getValue().faults(timing.seconds, rttMs).forEach(fault -> faults.add(room.getKey() + ": " + fault));
        }
        Results.put(
                line, "p99Ratio", udp.sinceSealed().p99() / tcp.sinceSealed().p99());
        line.put("packets", carried.packets());
        Results.put(line, "lostPercent", 100.0 * carried.lost() / carried.packets());
        line.put(
                "tcpCongestionControl",
                Files.readAllLines(Path.of("/proc/sys/net/ipv4/tcp_congestion_control"))
                        .get(0));
        Results.put(
                line,
                "loadAverage",
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        return Results.print(line, faults);
    }

    private static void put(ObjectNode out, Percentiles times) {
        Results.put(out, "p50", times.p50());
        Results.put(out, "p90", times.p90());
        Results.put(out, "p99", times.p99());
        Results.put(out, "max", times.max());
    }
}
