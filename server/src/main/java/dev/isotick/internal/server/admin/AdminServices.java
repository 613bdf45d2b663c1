package dev.isotick.internal.server.admin;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.limits.ClientLimits;
import dev.isotick.internal.server.room.Rooms;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.internal.server.store.StoreWriter;
import dev.isotick.internal.server.threads.Scheduler;
import dev.isotick.internal.server.tick.TickThreads;
import dev.isotick.session.Host;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;

/** All that an operator can see and do. */
public final class AdminServices {
    public final RoomsApi rooms;
    public final Desyncs desyncs;
    public final Metrics metrics;
    public final Drain drain;

    public AdminServices(
            Config config,
            Rooms hosted,
            StoreWriter writer,
            TickThreads threads,
            ClientLimits limits,
            PrometheusMeterRegistry meters,
            Scheduler scheduler) {
        rooms = new RoomsApi(hosted);
        desyncs = new Desyncs();
        metrics = new Metrics(meters, hosted, writer, threads, limits);
        drain = new Drain(config.storage.drainSeconds, hosted);
        if (config.process.netDebug) {
            scheduler.every("net-debug", 1000, new NetDebug(hosted)::log);
        }
    }

    /** Watches a game's room, from before it runs. */
    public void watch(RoomSpec room, Host host) {
        host.listen(desyncs.listener(room));
        host.listen(metrics.listener);
    }
}
