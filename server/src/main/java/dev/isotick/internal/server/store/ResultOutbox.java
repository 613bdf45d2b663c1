package dev.isotick.internal.server.store;

import dev.isotick.game.Game;
import dev.isotick.host.HostAccess;
import dev.isotick.host.Result;
import dev.isotick.host.ResultHandler;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.threads.HandlerPool;
import dev.isotick.internal.server.threads.Scheduler;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Delivers the results that are in the store to the author's handler, each at least once. */
public final class ResultOutbox implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ResultOutbox.class);
    private static final int POLL_MS = 500;
    private static final int MAX_UNDER_WAY = 32;
    private static final int MAX_REMEMBERED = 1024;
    private static final long FIRST_WAIT_MS = 250;
    private static final long LONGEST_WAIT_MS = 60_000;

    private record Undelivered(ResultBatch batch, int failures) {}

    private final ResultStore store;
    private final Map<String, Game> games;
    private final @Nullable ResultHandler handler;
    private final Result.Updater updater;
    private final HandlerPool handlers;
    private final Scheduler.Loop loop;
    private volatile boolean started;

    /** The ids of the batches that this node has taken, and not yet returned. */
    private final Set<String> underWay = ConcurrentHashMap.newKeySet();

    /** What is left of each that has been through the handler, or that the store must be given again. */
    private final Queue<Undelivered> toReturn = new ConcurrentLinkedQueue<>();

    /** The last few that this node has seen, and not seen delivered. A store with no persistence can forget them. */
    private final Map<String, Undelivered> remembered = new RecentMap<>(MAX_REMEMBERED);

    /** With no handler, whatever the store has stays there. */
    public ResultOutbox(
            ResultStore store,
            List<Game> games,
            @Nullable ResultHandler handler,
            Result.Updater updater,
            Config config,
            Scheduler scheduler) {
        this.store = store;
        this.games = games.stream().collect(Collectors.toMap(Game::id, game -> game));
        this.handler = handler;
        this.updater = updater;
        handlers = new HandlerPool(scheduler.pool("report"), config.limits.reportSeconds);
        loop = scheduler.every("results", POLL_MS, this::poll);
    }

    /** Lets deliveries begin. The handler may need the rest of the server. */
    public void start() {
        started = true;
        loop.runSoon();
    }

    /** Hears of results that this node has just stored. */
    public void stored(List<ResultBatch> batches) {
        synchronized (remembered) {
            batches.forEach(batch -> remembered.putIfAbsent(batch.id(), new Undelivered(batch, 0)));
        }
        loop.runSoon();
    }

    /** Gives the store those that it may have forgotten. One that another node has delivered meanwhile comes twice. */
    public void storeAgain() {
        synchronized (remembered) {
            toReturn.addAll(remembered.values());
        }
    }

    /** Waits a moment for the deliveries that are due. Those that it does not see through are left to the next process. */
    @Override
    public void close() {
        loop.runSoon();
        for (int waits = 0; waits < POLL_MS && isDelivering(); waits++) {
            LockSupport.parkNanos(2_000_000);
        }
        loop.close();
    }

    private boolean isDelivering() {
        synchronized (remembered) {
            return started
                    && handler != null
                    && (!underWay.isEmpty() || remembered.values().stream().anyMatch(each -> each.failures == 0));
        }
    }

    private void poll() {
        if (handler == null || !started) {
            return;
        }
        try {
            for (Undelivered left = toReturn.peek(); left != null; left = toReturn.peek()) {
                store.returnResults(
                        left.batch, Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS << Math.min(10, left.failures) >> 1));
                underWay.remove(left.batch.id());
                toReturn.remove();
            }
            for (ResultBatch batch : store.takeResults(Set.copyOf(underWay), MAX_UNDER_WAY - underWay.size())) {
                if (underWay.add(batch.id())) {
                    deliver(batch, handler);
                }
            }
        } catch (IOException e) {
            LOG.debug("results could not be fetched from the store", e);
        }
    }

    /** Hands a batch's reports over one by one. One that fails holds up none of the others for longer than its try. */
    @SuppressWarnings("FutureReturnValueIgnored") // Each failure is caught.
    private void deliver(ResultBatch batch, ResultHandler to) {
        int failures;
        synchronized (remembered) {
            failures = remembered.getOrDefault(batch.id(), new Undelivered(batch, 0)).failures + 1;
        }
        List<SavedReport> failed = new CopyOnWriteArrayList<>();
        CompletableFuture<Boolean> last = CompletableFuture.completedFuture(true);
        for (SavedReport report : batch.reports()) {
            last = last.thenCompose(unused -> handlers.run(() -> {
                        to.handle(read(batch, report));
                        return true;
                    }))
                    .exceptionally(failure -> {
                        if (failed.isEmpty() && Integer.bitCount(failures) == 1) {
                            LOG.warn(
                                    "the report {}/{}/{} was not taken, and will be tried again",
                                    RoomSpec.shortened(batch.room()),
                                    report.tick(),
                                    report.index(),
                                    Refusal.causeOf(failure));
                        }
                        return failed.add(report);
                    });
        }
        last.thenRun(() ->
                finish(new Undelivered(new ResultBatch(batch.id(), batch.room(), batch.game(), failed), failures)));
    }

    private void finish(Undelivered left) {
        synchronized (remembered) {
            remembered.compute(
                    left.batch.id(), (id, old) -> left.batch.reports().isEmpty() ? null : left);
        }
        toReturn.add(left);
        loop.runSoon();
    }

    /** Rules that cannot read a report leave it in the store, for a node or a release that can. */
    private Result read(ResultBatch batch, SavedReport report) throws IOException {
        return Optional.ofNullable(games.get(batch.game()))
                .flatMap(report::readBy)
                .map(reported -> HostAccess.newResult(batch.room(), reported, updater))
                .orElseThrow(() ->
                        new IOException("this server has no game '" + batch.game() + "' with a report '" + report.name()
                                + "' that holds all of " + report.fields().keySet()));
    }
}
