package dev.isotick.internal.hooks;

import dev.isotick.internal.threads.Daemons;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Threads for calls that may block, each with a time limit. Both the threads and those who wait for one are bounded. */
public final class Errands implements AutoCloseable {
    private static final int THREADS = 32;
    private static final int MAX_WAITING = 1024;

    private final ThreadPoolExecutor threads;
    private final int limitSeconds;

    public Errands(String name, int limitSeconds) {
        this.limitSeconds = limitSeconds;
        threads = new ThreadPoolExecutor(
                THREADS, THREADS, 1, TimeUnit.MINUTES, new ArrayBlockingQueue<>(MAX_WAITING), Daemons.named(name));
        threads.allowCoreThreadTimeOut(true);
    }

    /** Starts a call. It fails with what that throws, a {@link TimeoutException}, or a {@link RejectedExecutionException}. */
    public <T> CompletableFuture<T> run(Callable<T> call) {
        CompletableFuture<T> result = new CompletableFuture<>();
        try {
            Future<?> running = threads.submit(() -> {
                try {
                    result.complete(call.call());
                } catch (Throwable e) {
                    result.completeExceptionally(e);
                }
            });
            return result.orTimeout(limitSeconds, TimeUnit.SECONDS).whenComplete((value, failure) -> {
                if (failure instanceof TimeoutException) {
                    running.cancel(true);
                }
            });
        } catch (RejectedExecutionException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    /** Returns whether a call failed for want of time or of a thread, and not by any fault of its own. */
    public static boolean ranOutOfTime(Throwable cause) {
        return cause instanceof TimeoutException || cause instanceof RejectedExecutionException;
    }

    /** Returns what made a future fail. */
    public static Throwable cause(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
