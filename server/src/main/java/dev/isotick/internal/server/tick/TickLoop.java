package dev.isotick.internal.server.tick;

import dev.isotick.internal.server.threads.Daemons;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Polls some rooms on a fixed grid of time, and between ticks runs what other threads ask of them. One thread runs it.
 * If a room does not give that thread back, it is left with it, and a new one takes the other rooms on.
 */
final class TickLoop {
    private static final Logger LOG = LoggerFactory.getLogger(TickLoop.class);

    final WriteBatch writes = new WriteBatch();
    final List<TickSlot> busyRooms = new CopyOnWriteArrayList<>();
    final AtomicLong workedNanos = new AtomicLong();

    /** The share of its time that it has lately spent working. The watchdog keeps it up to date. */
    volatile double busyShare;

    private final String name;
    private final TickGrid grid;

    /** Where rooms that overrun go, to slow only each other. That loop's is itself. */
    private final TickLoop slow;

    /** The rooms that have tasks, once for each. */
    private final Queue<TickSlot> called = new ConcurrentLinkedQueue<>();

    private volatile Thread thread;
    private volatile boolean stopping;

    // Guarded by this.
    private @Nullable TickSlot current;
    private long turns;

    TickLoop(String name, TickGrid grid, @Nullable TickLoop slow) {
        this.name = name;
        this.grid = grid;
        this.slow = slow == null ? this : slow;

        thread = newThread();
    }

    void start() {
        thread.start();
    }

    void call(TickSlot slot) {
        called.add(slot);
        LockSupport.unpark(thread);
    }

    /** Ends its thread, once that has finished the pass that it is in. */
    void stop() {
        stopping = true;
        LockSupport.unpark(thread);
    }

    /** Returns a number for the turn that a room is having, or 0 between turns. */
    synchronized long turn() {
        return current == null ? 0 : turns;
    }

    /** Goes on without the room whose turn that is, if it still is. */
    void abandon(long turn) {
        Thread stuck = thread;
        Tickable held = replaceThread(turn);
        if (held != null) {
            LOG.warn(
                    "room {} is holding up a tick, so the others go on without it. It is in {}",
                    held.label(),
                    Stream.of(stuck.getStackTrace()).limit(4).toList());
        }
    }

    private synchronized @Nullable Tickable replaceThread(long turn) {
        TickSlot held = current;
        Tickable room = held == null ? null : held.room;
        if (held == null || room == null || turn != turns) {
            return null;
        }
        room.times().holdUp();
        held.loop = null;
        setPolled(held, false);
        current = null;
        thread = newThread();
        thread.start();
        return room;
    }

    private Thread newThread() {
        return Daemons.named("tick-" + name).newThread(this::run);
    }

    private void run() {
        long polledTick = -1;
        while (!stopping) {
            long startNanos = System.nanoTime();
            long tick = grid.tickAt(startNanos);
            // Rooms are told the grid's time, not the moment of waking, so each poll is exactly one tick.
            if ((tick > polledTick && !poll(tick * grid.periodNanos() / 1e6)) || !runTasks()) {
                return;
            }
            polledTick = tick;
            writes.flush();
            workedNanos.addAndGet(System.nanoTime() - startNanos);
            // A room's own waiting may have used up the wake-up that came with a task.
            if (called.isEmpty() && !stopping) {
                long nextNanos = grid.nanosOf(polledTick + 1);
                LockSupport.parkNanos(busyRooms.isEmpty() ? Long.MAX_VALUE : nextNanos - System.nanoTime());
            }
        }
    }

    /** Returns false if this thread has been replaced, as do the methods below. */
    private boolean runTasks() {
        for (int waiting = called.size(); waiting > 0; waiting--) {
            TickSlot slot = called.remove();
            if (slot.loop == this && !giveTurn(slot, slot::runTasks)) {
                return false;
            }
        }
        return true;
    }

    private boolean poll(double nowMs) {
        for (TickSlot slot : busyRooms) {
            Tickable room = Objects.requireNonNull(slot.room);
            if (!giveTurn(slot, () -> poll(slot, room, nowMs))) {
                return false;
            }
            TickLoop due = room.times().overrunning() ? slow : slot.home;
            if (due != this) {
                setPolled(slot, false);
                report(room, due);
                due.adopt(slot);
            }
        }
        return true;
    }

    private static void poll(TickSlot slot, Tickable room, double nowMs) {
        slot.runTasks();
        long startNanos = System.nanoTime();
        room.poll(nowMs);
        room.times().add(nowMs, (System.nanoTime() - startNanos) / 1e6);
    }

    private boolean giveTurn(TickSlot slot, Runnable work) {
        synchronized (this) {
            current = slot;
            turns++;
        }
        work.run();
        if (slot.writes() != writes) {
            slot.writes().flush();
        }
        Tickable room = slot.room;
        synchronized (this) {
            if (thread == Thread.currentThread()) {
                current = null;
                // One that has held a thread up is polled until it has shown that it keeps time.
                setPolled(slot, room != null && (room.isBusy() || room.times().overrunning()));
                return true;
            }
        }
        slot.writes().flush();
        slow.adopt(slot);
        return false;
    }

    private void setPolled(TickSlot slot, boolean polled) {
        if (polled && !slot.polled) {
            busyRooms.add(slot);
        } else if (!polled && slot.polled) {
            busyRooms.remove(slot);
        } else {
            return;
        }
        slot.polled = polled;
    }

    private void adopt(TickSlot slot) {
        slot.loop = this;
        call(slot);
    }

    private void report(Tickable room, TickLoop due) {
        if (due == slow) {
            LOG.warn(
                    "room {} overruns, with ticks of {} ms, and now runs apart from the others",
                    room.label(),
                    Math.round(room.times().meanMs()));
        } else {
            LOG.info("room {} keeps time again", room.label());
        }
    }
}
