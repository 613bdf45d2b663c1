package dev.isotick.internal.server.threads;

import dev.isotick.internal.server.limits.Refusal;
import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;

/** Time and threads. Rooms, storage and fail-over get both from here alone, so a test can run nodes on a virtual clock. */
public interface Scheduler {
    /** A step that is repeated on a thread of its own. */
    interface Loop extends AutoCloseable {
        /** Has the step run once more, without waiting for its time. */
        void runSoon();

        @Override
        void close();
    }

    /** Returns a time that never goes back, from any origin. */
    long nowMs();

    /** Repeats a step, with a delay before each run. What it throws is logged. */
    Loop every(String name, int delayMs, Runnable step);

    /** Returns the threads of a name, for work that may block. They reject a task when too many are waiting. */
    Executor pool(String name);

    /** Runs something that uses the store, on the threads for that. It fails with a {@link Refusal} if the store does. */
    default <T> CompletableFuture<T> callStore(Callable<T> call) {
        CompletableFuture<T> result = new CompletableFuture<>();
        try {
            pool("store").execute(() -> {
                try {
                    result.complete(call.call());
                } catch (Throwable e) {
                    result.completeExceptionally(e instanceof IOException ? Refusal.storeDown() : e);
                }
            });
        } catch (RejectedExecutionException e) {
            result.completeExceptionally(Refusal.busy());
        }
        return result;
    }
}
