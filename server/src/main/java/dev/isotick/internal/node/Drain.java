package dev.isotick.internal.node;

import dev.isotick.internal.config.Config;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.http.Body;
import dev.isotick.internal.http.JsonRoute;
import dev.isotick.internal.relay.RelayRooms;
import dev.isotick.internal.rooms.Rooms;
import io.undertow.server.HttpServerExchange;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** {@code POST /admin/api/drain}: takes no new rooms, and is done when nobody is playing or a deadline has passed. */
final class Drain implements JsonRoute {
    private static final Logger LOG = LoggerFactory.getLogger(Drain.class);
    private static final int MAX_SECONDS = 604_800;
    private static final int LOOK_EVERY_MS = 250;

    private final int usualSeconds;
    private final Rooms rooms;
    private final RelayRooms relays;
    private final CountDownLatch begun = new CountDownLatch(1);
    private volatile long deadlineNanos;

    Drain(Config config, Rooms rooms, RelayRooms relays) {
        usualSeconds = config.storage.drainSeconds;
        this.rooms = rooms;
        this.relays = relays;
    }

    /** Asking again moves the deadline. */
    @Override
    public Object answer(HttpServerExchange exchange, byte[] body) throws Refusal {
        int seconds = body.length == 0
                ? usualSeconds
                : Body.parse(body, "seconds").number("seconds", 0, MAX_SECONDS).orElse(usualSeconds);
        deadlineNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        rooms.refuseNew();
        long occupied = occupied();
        LOG.info("draining: {} room(s) have players, and {} s to finish", occupied, seconds);
        exchange.addExchangeCompleteListener((done, next) -> {
            begun.countDown();
            next.proceed();
        });
        return Map.of("rooms", occupied, "seconds", seconds);
    }

    /** Waits until a drain has been asked for, and is over. */
    void await() throws InterruptedException {
        begun.await();
        while (occupied() > 0 && System.nanoTime() - deadlineNanos < 0) {
            Thread.sleep(LOOK_EVERY_MS);
        }
        LOG.info("drained, with {} room(s) still playing", occupied());
    }

    private long occupied() {
        return rooms.all().stream().filter(room -> room.seatsTaken() > 0).count()
                + relays.all().stream().filter(room -> room.seatsTaken() > 0).count();
    }
}
