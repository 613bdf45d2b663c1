package dev.isotick.internal.server.room;

import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.net.Destination;
import dev.isotick.internal.server.net.PlayerLink;
import dev.isotick.internal.server.tick.RoomThreads;
import dev.isotick.internal.server.tick.TickTimes;
import dev.isotick.internal.server.tick.Tickable;
import dev.isotick.internal.server.tick.WriteBatch;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A room's program on its tick thread, as other threads may use it. Whatever goes wrong in it ends this room, and no other. */
public final class RoomRunner implements Tickable, Destination {
    /** What its room wants to know, and to say. Each method is called on the tick thread. */
    interface Owner {
        /** Returns why it must stop now, or null. */
        @Nullable
        Closure mustStop();

        /** Hears that its program has become idle. */
        void emptied();

        /** Hears that its program has closed, for good or only to sleep. */
        void stopped(RoomRunner runner, Closure why, boolean toSleep);
    }

    private static final Logger LOG = LoggerFactory.getLogger(RoomRunner.class);
    private static final int ANSWER_MS = 5000;

    /** A room that is stuck in a tick may never answer. */
    private static final int HUNG_ANSWER_MS = 2000;

    private final String label;
    private final Owner owner;
    private final RoomThreads.Slot thread;
    private final Executor answers;
    private final RoomProgram program;
    private final TickTimes times = new TickTimes();
    private volatile int seatsTaken;
    private volatile boolean locked;
    private volatile boolean idle;

    /** Whether it has been given a connection since it started, or was last idle. */
    private volatile boolean entered;

    private boolean sleeping;
    private boolean stopped;

    /** Makes its program, on the caller's thread. */
    RoomRunner(
            String label,
            Owner owner,
            RoomThreads.Slot thread,
            Executor answers,
            Function<Executor, RoomProgram> start) {
        this.label = label;
        this.owner = owner;
        this.thread = thread;
        this.answers = answers;
        program = start.apply(task -> thread.execute(() -> guarded(task)));
        seatsTaken = program.seatsTaken();
        locked = program.locked();
        idle = program.isIdle();
    }

    /** Runs something between the room's ticks. What depends on the answer runs on the tick thread, unless told. */
    public <T> CompletableFuture<T> submit(Function<RoomProgram, T> question) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        try {
            thread.execute(() -> answer(question, answer));
        } catch (RejectedExecutionException hung) {
            answer.completeExceptionally(Refusal.busy());
        }
        return answer;
    }

    /** Does the same with a time limit, and has the answer come on another thread. */
    public <T> CompletableFuture<T> ask(Function<RoomProgram, T> question) {
        return ask(question, times.hung() ? HUNG_ANSWER_MS : ANSWER_MS);
    }

    /** A question whose time has run out is never put. */
    public <T> CompletableFuture<T> ask(Function<RoomProgram, T> question, int patienceMs) {
        return submit(question)
                .orTimeout(patienceMs, TimeUnit.MILLISECONDS)
                .exceptionallyCompose(failure ->
                        CompletableFuture.failedFuture(failure instanceof TimeoutException ? Refusal.busy() : failure))
                .whenCompleteAsync((answer, failure) -> {}, answers);
    }

    @Override
    public <T extends PlayerLink> T accept(Function<WriteBatch, T> newLink) {
        T link = newLink.apply(thread.writes());
        try {
            thread.execute(() -> guarded(() -> {
                entered = true;
                program.accept(link);
            }));
        } catch (RejectedExecutionException hung) {
            link.close(PlayerLink.closureFor(Refusal.busy()));
            thread.writes().flush();
        }
        return link;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public TickTimes times() {
        return times;
    }

    @Override
    public void poll(double nowMs) {
        if (!stopped) {
            guarded(() -> program.poll(nowMs));
        }
    }

    @Override
    public boolean isBusy() {
        return !idle && !stopped;
    }

    int seatsTaken() {
        return seatsTaken;
    }

    boolean locked() {
        return locked;
    }

    boolean isIdle() {
        return idle;
    }

    /** Returns whether it holds nothing but places that have yet to be taken, which sleep would keep. */
    boolean isVacant() {
        return idle || !entered;
    }

    void run() {
        thread.run(this);
    }

    /** Closes it if something still holds when its thread gets to it, and returns whether it did. */
    CompletableFuture<Boolean> closeIf(BooleanSupplier condition, Closure why, boolean toSleep) {
        return submit(unused -> {
            if (!condition.getAsBoolean()) {
                return false;
            }
            sleeping = toSleep;
            close(why);
            return true;
        });
    }

    private <T> void answer(Function<RoomProgram, T> question, CompletableFuture<T> answer) {
        guarded(() -> {});
        Closure closure = program.closure();
        if (closure != null) {
            answer.completeExceptionally(HostedRoom.refusalAfter(closure));
        } else if (!answer.isDone()) {
            try {
                T value = question.apply(program);
                publish();
                answer.complete(value);
            } catch (RuntimeException | Error e) {
                publish();
                answer.completeExceptionally(e);
            }
        }
    }

    private void guarded(Runnable work) {
        try {
            Closure why = owner.mustStop();
            if (why != null) {
                close(why);
            }
            work.run();
        } catch (RuntimeException | Error e) {
            LOG.error("room {} failed", label, e);
            close(CloseReason.GAME_FAILED.because(e.getClass().getSimpleName()));
        }
        publish();
    }

    private void close(Closure why) {
        try {
            program.close(why);
        } catch (RuntimeException | Error e) {
            LOG.error("room {}: a listener threw as it closed", label, e);
        }
    }

    /** Lets other threads know what has become of the program. */
    private void publish() {
        if (stopped) {
            return;
        }
        Closure closure = program.closure();
        if (closure != null) {
            stopped = true;
            owner.stopped(this, closure, sleeping && closure.reason() == CloseReason.MOVING);
            return;
        }
        seatsTaken = program.seatsTaken();
        locked = program.locked();
        if (idle != program.isIdle()) {
            if (!idle) {
                entered = false;
                owner.emptied();
            }
            idle = !idle;
        }
    }
}
