package dev.isotick.internal.server.admin;

import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.http.JsonBody;
import dev.isotick.internal.server.room.Rooms;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** {@code POST /admin/api/drain}: takes no new rooms, and is done when nobody is playing or a deadline has passed. */
public final class Drain {
    private static final Logger LOG = LoggerFactory.getLogger(Drain.class);
    private static final int MAX_SECONDS = 604_800;

    private final int usualSeconds;
    private final Rooms rooms;
    private volatile boolean begun;
    private volatile long deadlineNanos;

    Drain(int usualSeconds, Rooms rooms) {
        this.usualSeconds = usualSeconds;
        this.rooms = rooms;
    }

    /** Asking again moves the deadline. The server does not stop before this has been answered. */
    public HttpAnswer begin(HttpCall call) {
        int seconds = call.body().length == 0
                ? usualSeconds
                : JsonBody.parse(call.body())
                        .allowOnly(List.of("seconds"))
                        .number("seconds", 0, MAX_SECONDS)
                        .orElse(usualSeconds);
        deadlineNanos = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
        rooms.drain();
        long occupied = occupied();
        LOG.info("draining: {} room(s) have players, and {} s to finish", occupied, seconds);
        return HttpAnswer.streaming(exchange -> HttpAnswer.json(Map.of("rooms", occupied, "seconds", seconds))
                .send(exchange.addExchangeCompleteListener((done, next) -> {
                    begun = true;
                    next.proceed();
                })));
    }

    /** Returns whether a drain has been asked for, and is over. */
    public boolean isOver() {
        boolean over = begun && (occupied() == 0 || System.nanoTime() - deadlineNanos >= 0);
        if (over) {
            LOG.info("drained, with {} room(s) still playing", occupied());
        }
        return over;
    }

    private long occupied() {
        return rooms.all().stream().filter(room -> room.seatsTaken() > 0).count();
    }
}
