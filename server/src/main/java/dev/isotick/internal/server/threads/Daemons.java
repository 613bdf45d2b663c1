package dev.isotick.internal.server.threads;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;

/** Makes the server's own threads. None keeps the process alive, and each has a name that starts with {@code isotick-}. */
public final class Daemons {
    private Daemons() {}

    public static ThreadFactory named(String name) {
        return task -> {
            Thread thread = new Thread(task, "isotick-" + name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Returns a scheduler with one thread. */
    public static ScheduledExecutorService timer(String name) {
        return Executors.newSingleThreadScheduledExecutor(named(name));
    }
}
