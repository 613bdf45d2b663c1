package dev.isotick.internal.server.admin;

import dev.isotick.internal.server.limits.ClientLimits;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.RoomRunner;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.internal.server.room.Rooms;
import dev.isotick.internal.server.store.StoreWriter;
import dev.isotick.internal.server.tick.TickThreads;
import dev.isotick.internal.server.tick.TickTimes;
import dev.isotick.session.HostListener;
import dev.isotick.transport.Closure;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.FileDescriptorMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A node's meters. No label comes from a player or names a room, so their number is fixed. */
public final class Metrics {
    public static final String CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8";

    private final PrometheusMeterRegistry registry;
    private boolean scraped;

    /** It is for the host of every room. */
    final HostListener listener;

    Metrics(
            PrometheusMeterRegistry registry,
            Rooms rooms,
            StoreWriter writer,
            TickThreads threads,
            ClientLimits limits) {
        this.registry = registry;
        listener = new RoomEvents();
        for (RoomType type : rooms.types.offered()) {
            Supplier<Stream<HostedRoom>> its = () -> rooms.all().stream().filter(room -> room.type == type);
            gauge("rooms", "Open rooms", () -> its.get().count(), "game", type.id());
            gauge(
                    "players",
                    "Seats that people hold",
                    () -> its.get().mapToInt(HostedRoom::seatsTaken).sum(),
                    "game",
                    type.id());
        }
        gauge(
                "rooms.asleep",
                "Open rooms that are only in the store",
                () -> rooms.all().stream()
                        .filter(room -> room.runner().isEmpty())
                        .count());
        Supplier<Stream<TickTimes>> times = () ->
                rooms.all().stream().flatMap(room -> room.runner().stream()).map(RoomRunner::times);
        gauge("connections", "Players' open connections", limits::connections);
        gauge("tick.busy.ratio", "The share of the tick threads' time that is used", threads::busyShare);
        gauge(
                "tick.longest.seconds",
                "The longest tick of any room in the last second",
                () -> times.get().mapToDouble(TickTimes::maxMs).max().orElse(0) / 1000);
        gauge(
                "rooms.overrunning",
                "Rooms that run apart because they take too long",
                () -> times.get().filter(TickTimes::overrunning).count());
        gauge("store.failing", "1 while recordings cannot be stored", () -> writer.isFailing() ? 1 : 0);
        gauge("store.waiting.bytes", "What has yet to be stored", writer::waitingBytes);
        limits.refusals.listen(code -> counter("refusals", "Requests and connections turned away", "code", code)
                .increment());
    }

    /** Returns them all as Prometheus text. The JVM's own are slow to set up, so that waits until they are wanted. */
    public synchronized String scrape() {
        if (!scraped) {
            scraped = true;
            Stream.of(
                            new JvmMemoryMetrics(),
                            new JvmThreadMetrics(),
                            new ProcessorMetrics(),
                            new FileDescriptorMetrics(),
                            new UptimeMetrics())
                    .forEach(meters -> meters.bindTo(registry));
        }
        return registry.scrape();
    }

    private void gauge(String name, String help, Supplier<Number> value, String... tags) {
        Gauge.builder("isotick." + name, value).description(help).tags(tags).register(registry);
    }

    private Counter counter(String name, String help, String... tags) {
        return Counter.builder("isotick." + name).description(help).tags(tags).register(registry);
    }

    private final class RoomEvents implements HostListener {
        private final Counter joins = counter("joins", "Players who took a seat in a game");
        private final Counter resumes = counter("resumes", "Players who came back to their seat");
        private final Counter desyncs = counter("desyncs", "Times that a client's world differed from the host's");
        private final Counter failures = counter("game.failures", "Rooms that ended because their rules threw");

        @Override
        public void joined(int seat, String name) {
            joins.increment();
        }

        @Override
        public void left(int seat, Closure why) {
            counter("leaves", "Seats that were given up", "reason", why.reason().id())
                    .increment();
        }

        @Override
        public void lost(int seat, Closure why) {
            counter(
                            "drops",
                            "Connections that were lost",
                            "reason",
                            why.reason().id())
                    .increment();
        }

        @Override
        public void resumed(int seat, boolean fromSnapshot) {
            resumes.increment();
        }

        @Override
        public void desynced(int seat, int tick) {
            desyncs.increment();
        }

        @Override
        public void failed(RuntimeException failure) {
            failures.increment();
        }
    }
}
