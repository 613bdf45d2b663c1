package dev.isotick.internal.hooks;

import dev.isotick.host.Result;
import dev.isotick.host.ResultHandler;
import dev.isotick.internal.archive.Reel;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.threads.Daemons;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Takes every room's reports to the author's handler. */
public final class Reporter implements AutoCloseable {
    private static final int EVERY_MS = 100;

    private final @Nullable ResultHandler handler;
    private final Errands errands;
    private final Set<Outtray> waiting = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService clock = Daemons.timer("reports");

    @SuppressWarnings("FutureReturnValueIgnored") // A poll throws nothing.
    public Reporter(Config config, @Nullable ResultHandler handler) {
        this.handler = handler;
        errands = new Errands("report", config.limits.reportSeconds);
        if (handler != null) {
            clock.scheduleWithFixedDelay(
                    () -> waiting.forEach(Outtray::poll), EVERY_MS, EVERY_MS, TimeUnit.MILLISECONDS);
        }
    }

    /** Returns the listener for one room. It closes the room's reel, once nothing is pending. */
    public Outtray outtray(String room, @Nullable Reel reel) {
        return new Outtray(room, reel, this);
    }

    @Override
    public void close() {
        clock.shutdown();
        waiting.forEach(Outtray::leave);
        errands.close();
    }

    boolean hasHandler() {
        return handler != null;
    }

    void watch(Outtray tray, boolean hasPending) {
        if (hasPending) {
            waiting.add(tray);
        } else {
            waiting.remove(tray);
        }
    }

    CompletableFuture<Result> deliver(Result result) {
        return errands.run(() -> {
            Objects.requireNonNull(handler).handle(result);
            return result;
        });
    }
}
