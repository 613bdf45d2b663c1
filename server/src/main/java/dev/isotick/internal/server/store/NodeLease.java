package dev.isotick.internal.server.store;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/**
 * For how long no other node may take this node's rooms. It runs out here no later than it does in the store, since it is
 * counted from when a renewal was sent.
 */
public final class NodeLease {
    private record Term(int number, long endMs) {}

    private final LongSupplier clockMs;
    private final AtomicReference<Term> term;

    /** A node that shares its store with no other never loses its lease. */
    public NodeLease(LongSupplier clockMs, boolean shared) {
        this.clockMs = clockMs;
        term = new AtomicReference<>(new Term(0, shared ? Long.MIN_VALUE : Long.MAX_VALUE));
    }

    public boolean isHeld() {
        return clockMs.getAsLong() < current().endMs;
    }

    /** Returns what tells whether the lease has been held ever since now. One that ran out and was renewed has not. */
    public BooleanSupplier heldFromNow() {
        int number = current().number;
        return () -> {
            Term now = current();
            return now.number == number && clockMs.getAsLong() < now.endMs;
        };
    }

    public void renewUntil(long endMs) {
        term.updateAndGet(old ->
                new Term(clockMs.getAsLong() < old.endMs ? old.number : old.number + 1, Math.max(old.endMs, endMs)));
    }

    private Term current() {
        return Objects.requireNonNull(term.get());
    }
}
