package dev.isotick.benchmarks;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.session.Host;
import dev.isotick.transport.InProcessTransport;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleConsumer;

/** Rooms of light clients on the virtual clock, to time hosts alone: there are no sockets, and nothing is recorded. */
final class Rig {
    private static final double TICK_MS = 1000.0 / Drift.TICKS_PER_SECOND;

    /** The serial collector leaves up to 5% of the heap dead in place, in all but every fourth full collection. */
    private static final int COLLECTIONS_TO_COMPACT = 4;

    private final List<Host> hosts = new ArrayList<>();
    private final List<DoubleConsumer> players = new ArrayList<>();
    private int ticks;

    Rig(Workload workload, Sync sync, int rooms) {
        Drift game = new Drift(workload);
        // A budget that held bodies back would flatter a large world.
        Settings settings = game.settings().toBuilder()
                .sync(sync)
                .set(Setting.BUDGET_BYTES_PER_SECOND, 1_000_000)
                .build();
        for (int room = 0; room < rooms; room++) {
            Host host = Host.builder(game).settings(settings).build();
            hosts.add(host);
            for (int seat = 0; seat < workload.players(); seat++) {
                InProcessTransport link = new InProcessTransport();
                host.accept(link.otherEnd());
                LightClient client = new LightClient(
                        game, link, Objects.requireNonNull(host.reserve("Bot")).ticket());
                Steering steering = new Steering(game, players.size());
                players.add(nowMs -> {
                    steering.frame(client.pad);
                    client.poll(nowMs);
                    if (client.closure() != null) {
                        throw new IllegalStateException("a bot was dropped: " + client.closure());
                    }
                });
            }
        }
    }

    /** Plays on, and returns how many milliseconds of real time the hosts took. */
    double play(int seconds) {
        long nanos = 0;
        for (int end = ticks + seconds * Drift.TICKS_PER_SECOND; ticks < end; ticks++) {
            double nowMs = ticks * TICK_MS;
            players.forEach(player -> player.accept(nowMs));
            long start = System.nanoTime();
            hosts.forEach(host -> host.poll(nowMs));
            nanos += System.nanoTime() - start;
        }
        return nanos / 1e6;
    }

    /** Ends it, and returns how many KiB of heap the hosts held. */
    double weigh() {
        players.clear();
        long with = liveBytes();
        hosts.clear();
        double kiB = (with - liveBytes()) / 1024.0;
        if (kiB < 1) {
            throw new IllegalStateException("the hosts were not collected, so they cannot be weighed");
        }
        return kiB;
    }

    private static long liveBytes() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < COLLECTIONS_TO_COMPACT; i++) {
            memory.gc();
            least = Math.min(least, memory.getHeapMemoryUsage().getUsed());
        }
        return least;
    }
}
