package dev.isotick.internal.tick;

import dev.isotick.internal.threads.Daemons;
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
final class Lane {
    private static final Logger LOG = LoggerFactory.getLogger(Lane.class);

    final Outbox outbox = new Outbox();
    final List<TickThread> rooms = new CopyOnWriteArrayList<>();
    final AtomicLong workedNanos = new AtomicLong();

    /** The share of its time that it has lately spent working. The watchdog keeps it up to date. */
    volatile double busyShare;

    private final String name;
    private final long originNanos;
    private final double periodNanos;

    /** Where rooms that overrun go, to slow only each other. That lane's is itself. */
    private final Lane slow;

    /** The rooms that have tasks, once for each. */
    private final Queue<TickThread> called = new ConcurrentLinkedQueue<>();

    private volatile Thread thread;
    private volatile boolean stopping;

    // Guarded by this.
    private @Nullable TickThread current;
    private long turns;

    Lane(String name, long originNanos, int ticksPerSecond, @Nullable Lane slow) {
        this.name = name;
        this.originNanos = originNanos;
        this.slow = slow == null ? this : slow;
        periodNanos = 1e9 / ticksPerSecond;
        thread = newThread();
    }

    void start() {
        thread.start();
    }

    void call(TickThread room) {
        called.add(room);
        LockSupport.unpark(thread);
    }

    void stop() {
        stopping = true;
        LockSupport.unpark(thread);
    }

    private synchronized boolean isRunning() {
        return thread.isAlive();
    }

    /** Waits for its thread, and returns whether that has ended. */
    boolean awaitEnd(int timeoutMs) throws InterruptedException {
        // It may be replaced meanwhile, so each look is at the one that it has then.
        for (int waitedMs = 0; waitedMs < timeoutMs && isRunning(); waitedMs += Watchdog.LOOK_MS) {
            thread.join(Watchdog.LOOK_MS);
        }
        return !isRunning();
    }

    /** Returns a number for the turn that a room is having, or 0 between turns. */
    synchronized long turn() {
        return current == null ? 0 : turns;
    }

    /** Goes on without the room whose turn that is, if it still is. */
    void abandon(long turn) {
        Thread stuck = thread;
        TickThread held = replaceThread(turn);
        if (held != null) {
            LOG.warn(
                    "room {} is holding up a tick, so the others go on without it. It is in {}",
                    held.id(),
                    Stream.of(stuck.getStackTrace()).limit(4).toList());
        }
    }

    private synchronized @Nullable TickThread replaceThread(long turn) {
        TickThread held = current;
        if (held == null || turn != turns) {
            return null;
        }
        Tickable room = held.room;
        if (room != null) {
            room.times().holdUp();
        }
        held.lane = null;
        rooms.remove(held);
        current = null;
        thread = newThread();
        thread.start();
        return held;
    }

    private Thread newThread() {
        return Daemons.named("tick-" + name).newThread(this::run);
    }

    private void run() {
        long polledTick = -1;
        while (!stopping) {
            long startNanos = System.nanoTime();
            long tick = (long) ((startNanos - originNanos) / periodNanos);
            // Rooms are told the grid's time, not the moment of waking, so each poll is exactly one tick.
            if ((tick > polledTick && !poll(tick * periodNanos / 1e6)) || !runTasks()) {
                return;
            }
            polledTick = tick;
            outbox.flush();
            workedNanos.addAndGet(System.nanoTime() - startNanos);
            // A room's own waiting may have used up the wake-up that came with a task.
            if (called.isEmpty() && !stopping) {
                long nextNanos = originNanos + (long) Math.ceil((polledTick + 1) * periodNanos);
                LockSupport.parkNanos(rooms.isEmpty() ? Long.MAX_VALUE : nextNanos - System.nanoTime());
            }
        }
        stopRooms();
    }

    /** Call it on the lane's thread, or once that has ended. */
    void stopRooms() {
        for (TickThread place : List.copyOf(rooms)) {
            rooms.remove(place);
            place.runTasks();
            try {
                Objects.requireNonNull(place.room).stop();
                place.outbox.flush();
            } catch (RuntimeException | Error e) {
                LOG.error("room {} did not stop cleanly", place.id(), e);
            }
        }
    }

    /** Returns false if this thread has been replaced, as do the methods below. */
    private boolean runTasks() {
        // Those that are called meanwhile wait, so that a flood of tasks cannot put the tick off.
        for (int waiting = called.size(); waiting > 0; waiting--) {
            TickThread place = called.remove();
            if (place.lane == this && !giveTurn(place, place::runTasks)) {
                return false;
            }
        }
        return true;
    }

    @SuppressWarnings("ModifyCollectionInEnhancedForLoop") // The loop is over a snapshot.
    private boolean poll(double nowMs) {
        for (TickThread place : rooms) {
            Tickable room = Objects.requireNonNull(place.room);
            if (!giveTurn(place, () -> poll(place, room, nowMs))) {
                return false;
            }
            Lane due = room.times().overrunning() ? slow : place.home;
            if (due != this && rooms.remove(place)) {
                report(room, due);
                due.adopt(place);
            }
        }
        return true;
    }

    private void poll(TickThread place, Tickable room, double nowMs) {
        place.runTasks();
        long startNanos = System.nanoTime();
        boolean running = room.poll(nowMs);
        room.times().add(nowMs, (System.nanoTime() - startNanos) / 1e6);
        if (!running) {
            place.ended = true;
            rooms.remove(place);
        }
    }

    private boolean giveTurn(TickThread place, Runnable work) {
        synchronized (this) {
            current = place;
            turns++;
        }
        work.run();
        if (place.outbox != outbox) {
            place.outbox.flush();
        }
        synchronized (this) {
            if (thread == Thread.currentThread()) {
                current = null;
                return true;
            }
        }
        place.outbox.flush();
        slow.adopt(place);
        return false;
    }

    void adopt(TickThread place) {
        place.lane = this;
        if (place.room != null && !place.ended) {
            rooms.add(place);
        }
        call(place);
    }

    private void report(Tickable room, Lane due) {
        if (due == slow) {
            LOG.warn(
                    "room {} overruns, with ticks of {} ms, and now runs apart from the others",
                    room.id(),
                    Math.round(room.times().meanMs()));
        } else {
            LOG.info("room {} keeps time again", room.id());
        }
    }
}
