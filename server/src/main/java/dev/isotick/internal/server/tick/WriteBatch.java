package dev.isotick.internal.server.tick;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.Executor;

/**
 * What one tick thread has to send, gathered so that each I/O thread is woken once a tick. Waking it for each room
 * costs about twice the CPU.
 */
public final class WriteBatch {
    private final IdentityHashMap<Executor, List<Runnable>> batches = new IdentityHashMap<>();

    /** Has an I/O thread run a write, in order, once this tick is done. Call it on the tick thread. */
    public synchronized void add(Executor ioThread, Runnable write) {
        batches.computeIfAbsent(ioThread, unused -> new ArrayList<>()).add(write);
    }

    /** A room that has moved to another thread still uses it, and that thread flushes it too. */
    public synchronized void flush() {
        batches.forEach((ioThread, writes) -> ioThread.execute(() -> writes.forEach(Runnable::run)));
        batches.clear();
    }
}
