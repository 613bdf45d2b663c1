package dev.isotick.internal.server.threads;

import dev.isotick.host.DeniedException;
import dev.isotick.internal.server.limits.Refusal;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs one kind of the author's handlers, each call with a time limit, where nothing that they do can hold a room up. */
public final class HandlerPool {
    private static final Logger LOG = LoggerFactory.getLogger(HandlerPool.class);

    private final Executor threads;
    private final int limitSeconds;

    public HandlerPool(Executor threads, int limitSeconds) {
        this.threads = threads;
        this.limitSeconds = limitSeconds;
    }

    /** Starts a call. It fails with what that throws, a {@link TimeoutException} or a {@link RejectedExecutionException}. */
    public <T> CompletableFuture<T> run(Callable<T> call) {
        CompletableFuture<T> result = new CompletableFuture<>();
        FutureTask<Boolean> task = new FutureTask<>(() -> {
            try {
                return result.complete(Objects.requireNonNull(call.call(), "the handler returned null"));
            } catch (Throwable e) {
                return result.completeExceptionally(e);
            }
        });
        try {
            threads.execute(task);
        } catch (RejectedExecutionException e) {
            return CompletableFuture.failedFuture(e);
        }
        return result.orTimeout(limitSeconds, TimeUnit.SECONDS).whenComplete((value, failure) -> {
            if (failure instanceof TimeoutException) {
                task.cancel(true);
            }
        });
    }

    /** Starts a call that somebody is waiting for. They are told a denial's words, and nothing of any other failure. */
    public <T> CompletableFuture<T> answer(String handler, Callable<T> call, Refusal ifSlow, Refusal ifFailed) {
        return run(call).exceptionally(failure -> {
            Throwable cause = Refusal.causeOf(failure);
            if (cause instanceof DeniedException) {
                throw new Refusal(403, "denied", String.valueOf(cause.getMessage()));
            }
            if (cause instanceof TimeoutException || cause instanceof RejectedExecutionException) {
                throw ifSlow;
            }
            LOG.error("{} failed", handler, cause);
            throw ifFailed;
        });
    }
}
