package dev.isotick.e2e;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Waiting for a condition. The limit only stops a broken test from hanging: nothing is expected to come near it. */
final class Patience {
    static final Duration LIMIT = Duration.ofSeconds(60);

    private Patience() {}

    static void until(Supplier<String> what, BooleanSupplier done) {
        long startNanos = System.nanoTime();
        while (!done.getAsBoolean()) {
            if (System.nanoTime() - startNanos > LIMIT.toNanos()) {
                throw new AssertionError("gave up waiting for " + what.get());
            }
            LockSupport.parkNanos(50_000_000);
        }
    }
}
