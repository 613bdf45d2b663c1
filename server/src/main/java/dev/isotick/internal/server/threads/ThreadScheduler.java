package dev.isotick.internal.server.threads;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The system's clock, and real threads. */
public final class ThreadScheduler implements Scheduler, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ThreadScheduler.class);
    private static final int POOL_THREADS = 32;
    private static final int MAX_WAITING_TASKS = 1024;

    private final Map<String, ExecutorService> pools = new ConcurrentHashMap<>();
    private final List<Loop> loops = new CopyOnWriteArrayList<>();

    @Override
    public long nowMs() {
        return System.nanoTime() / 1_000_000;
    }

    @Override
    public Loop every(String name, int delayMs, Runnable step) {
        Loop loop = new ThreadLoop(name, delayMs, step);
        loops.add(loop);
        return loop;
    }

    @Override
    public Executor pool(String name) {
        return pools.computeIfAbsent(name, unused -> {
            ThreadPoolExecutor pool = new ThreadPoolExecutor(
                    POOL_THREADS,
                    POOL_THREADS,
                    1,
                    TimeUnit.MINUTES,
                    new LinkedBlockingQueue<>(MAX_WAITING_TASKS),
                    Daemons.named(name));
            pool.allowCoreThreadTimeOut(true);
            return pool;
        });
    }

    @Override
    public void close() {
        loops.forEach(Loop::close);
        pools.values().forEach(ExecutorService::shutdownNow);
    }

    private static final class ThreadLoop implements Loop {
        private final String name;
        private final Runnable step;
        private final ScheduledExecutorService thread;
        private final AtomicBoolean called = new AtomicBoolean();

        @SuppressWarnings("FutureReturnValueIgnored") // A run logs its own failure.
        ThreadLoop(String name, int delayMs, Runnable step) {
            this.name = name;
            this.step = step;
            thread = new ScheduledThreadPoolExecutor(1, Daemons.named(name), new ThreadPoolExecutor.DiscardPolicy());
            thread.scheduleWithFixedDelay(this::run, delayMs, delayMs, TimeUnit.MILLISECONDS);
        }

        @Override
        public void runSoon() {
            if (!called.getAndSet(true)) {
                thread.execute(() -> {
                    called.set(false);
                    run();
                });
            }
        }

        @Override
        public void close() {
            thread.shutdown();
        }

        private void run() {
            try {
                step.run();
            } catch (RuntimeException | Error e) {
                LOG.error("the {} thread hit an error, and goes on", name, e);
            }
        }
    }
}
