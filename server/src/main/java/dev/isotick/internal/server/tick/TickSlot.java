package dev.isotick.internal.server.tick;

import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One room's way to the thread that runs it. That thread changes if the room overruns, but only between the room's turns,
 * so the room is never used by two at once.
 */
final class TickSlot implements RoomThreads.Slot {
    private static final Logger LOG = LoggerFactory.getLogger(TickSlot.class);
    private static final int MAX_TASKS = 4096;

    final TickLoop home;

    /** Null while it holds a thread that its loop has given up on. */
    volatile @Nullable TickLoop loop;

    volatile @Nullable Tickable room;

    /** Whether it is among its loop's busy rooms. */
    volatile boolean polled;

    private final Queue<Runnable> tasks = new LinkedBlockingQueue<>(MAX_TASKS);

    TickSlot(TickLoop home) {
        this.home = home;
        loop = home;
    }

    /** @throws RejectedExecutionException if thousands are waiting already, which means that the room has hung */
    @Override
    public void execute(Runnable task) {
        if (!tasks.offer(task)) {
            throw new RejectedExecutionException("the room has stopped taking tasks");
        }
        TickLoop now = loop;
        if (now != null) {
            now.call(this);
        }
    }

    /** They are its first loop's, wherever it runs now, so that a move cannot reorder its packets. */
    @Override
    public WriteBatch writes() {
        return home.writes;
    }

    @Override
    public void run(Tickable added) {
        room = added;
        home.call(this);
    }

    void runTasks() {
        // Those that come meanwhile wait, so that a flood of tasks cannot put the tick off.
        for (int waiting = tasks.size(); waiting > 0; waiting--) {
            try {
                tasks.remove().run();
            } catch (RuntimeException | Error e) {
                LOG.error("a task for a room failed", e);
            }
        }
    }
}
