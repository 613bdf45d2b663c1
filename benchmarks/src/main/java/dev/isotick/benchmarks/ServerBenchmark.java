package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.connect.TransportChoice;
import dev.isotick.game.Sync;
import dev.isotick.internal.server.client.LobbyClient;
import dev.isotick.internal.server.config.Config;
import dev.isotick.transport.Conditions;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/**
 * Runs the bots in this process, against a server in another.
 *
 * <p>One bot in each room is a full client, its {@link Watcher}. The rest are {@link LightClient}s. Over WebTransport,
 * they delay their acknowledgements as a browser does.
 *
 * <p>A run is valid only if ticks, sends and applied inputs are within 5% of their rates, and no bot was dropped. Each
 * full client must hold every body, each of which has moved, and those that do not rest on predicted input must be
 * exactly where the host has lately had them. In {@code rollback} no checksum may fail, and in {@code state} each full
 * client must see 95% of the updates to its props. A busy machine is the usual cause of a run that is not valid.
 */
@CommandLine.Command(sortOptions = false)
final class ServerBenchmark implements Callable<Integer> {
    static final int MAX_RTT_MS = 1000;

    private final Workload workload;

    @Option(names = "--sync", paramLabel = "MODE", description = "rollback or state; ${DEFAULT-VALUE}.")
    Sync sync;

    @Option(names = "--transport", paramLabel = "NAME", description = "websocket or webtransport; webtransport.")
    TransportChoice transport = TransportChoice.WEBTRANSPORT;

    @Option(names = "--rooms", paramLabel = "N", description = "How many rooms; ${DEFAULT-VALUE}.")
    int rooms;

    @Option(names = "--rtt", paramLabel = "MS", description = "A round trip to add to each bot's link.")
    int rttMs;

    @CommandLine.Mixin
    Timing timing = new Timing(20);

    @Option(
            names = "--jvm",
            paramLabel = "FLAG",
            description = "One more flag for the server's JVM, as for a profiler.")
    List<String> jvmFlags = new ArrayList<>();

    @Option(names = "--default-flags", description = "Starts the server's JVM without the flags that hosts are given.")
    boolean defaultFlags;

    @Option(names = "--cluster", paramLabel = "URL", description = "Records to this Valkey or Redis, and not to disk.")
    @Nullable
    String cluster;

    ServerBenchmark(Workload workload) {
        this.workload = workload;
        sync = workload.isScoped() ? Sync.STATE : Sync.ROLLBACK;
        rooms = workload.rooms();
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Benchmarks.requireRange("--rooms", rooms, 1, Config.of().limits.rooms);
        Benchmarks.requireRange("--rtt", rttMs, 0, MAX_RTT_MS);
        if (workload.isScoped() && sync != Sync.STATE) {
            throw new IllegalArgumentException("--sync must be state for " + workload.name() + ", not " + sync.id());
        }
        if (transport == TransportChoice.AUTO) {
            throw new IllegalArgumentException("--transport must be websocket or webtransport");
        }
        List<String> settings =
                cluster == null ? List.of("host=127.0.0.1") : List.of("host=127.0.0.1", "cluster=" + cluster);
        Report report;
        List<String> flags = new ArrayList<>(defaultFlags ? List.of() : ServerProcess.JVM_FLAGS);
        flags.addAll(jvmFlags);
        try (ServerProcess server = new ServerProcess(workload, flags, settings, timing.limit())) {
            report = measure(server);
        }

        ObjectNode line = Results.line(workload.name())
                .put("sync", sync.id())
                .put("transport", transport.name().toLowerCase(Locale.ROOT))
                .put("rooms", rooms)
                .put("players", workload.players())
                .put("props", workload.props())
                .put("substeps", 1)
                .put("seed", timing.seed)
                .put("rtt", rttMs)
                .put("warmup", timing.warmupSeconds)
                .put("seconds", timing.seconds);
        line.setAll(report.toJson());
        return Results.print(line, report.faults());
    }

    private Report measure(ServerProcess server) throws IOException, InterruptedException {
        ServerMain.Hello hello = server.hello();
        URI address = URI.create("http://127.0.0.1:" + hello.port() + "/");
        Admin admin = new Admin(address, hello.adminToken());
        try (Bots bots = new Bots(workload, new LobbyClient(address), new Conditions().rtt(rttMs), timing.seed)) {
            List<String> ids = new ArrayList<>();
            while (ids.size() < rooms) {
                ids.add(bots.addRoom(sync, transport));
            }
            TimeUnit.SECONDS.sleep(timing.warmupSeconds);

            long filledBefore = admin.filledTicks(ids);
            server.start();
            Traffic trafficBefore = bots.start();
            Usage usageBefore = Usage.now();
            TimeUnit.SECONDS.sleep(timing.seconds);
            Traffic traffic = bots.traffic().since(trafficBefore);
            Usage usage = Usage.now().since(usageBefore);
            ServerMain.Window window = server.stop();
            long filled = admin.filledTicks(ids) - filledBefore;

            return new Report(
                    workload, rooms, window, usage, traffic, filled, bots.bodiesSeen(), checkWorlds(server, bots));
        }
    }

    /** A client's world is a little behind the host's or ahead of it, so the host's is traced on both sides. */
    private List<String> checkWorlds(ServerProcess server, Bots bots) throws IOException, InterruptedException {
        server.trace();
        Thread.sleep(1000L + rttMs);
        List<Pose> poses = bots.certainPoses();
        List<String> faults = new ArrayList<>(bots.faults());
        Thread.sleep(1000L + rttMs);
        int untrue = server.countUntrue(poses);
        if (untrue > 0) {
            faults.add(untrue + " of " + poses.size() + " watched bodies are not where the host has lately had them");
        }
        return faults;
    }
}
