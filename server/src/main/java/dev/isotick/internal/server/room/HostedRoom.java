package dev.isotick.internal.server.room;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.host.room.Origin;
import dev.isotick.internal.host.room.Passes;
import dev.isotick.internal.server.limits.AddressBlock;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.store.RecordingTail;
import dev.isotick.internal.server.store.RoomJournal;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.internal.server.store.StoreWriter;
import dev.isotick.internal.server.threads.Scheduler;
import dev.isotick.internal.server.tick.RoomThreads;
import dev.isotick.internal.timeline.RuleFailure;
import dev.isotick.internal.upgrade.CannotUpgrade;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.io.IOException;
import java.net.InetAddress;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One room on this node, and its steps from one {@link RoomState} to the next. Any thread may use it. */
public final class HostedRoom {
    private static final Logger LOG = LoggerFactory.getLogger(HostedRoom.class);
    private static final Closure TAKEN = CloseReason.MOVING.because("another node has taken it up");
    private static final Closure CUT_OFF = CloseReason.MOVING.because("its node has lost touch with the store");
    private static final Closure OVERFULL = CloseReason.ROOM_CLOSED.because("its results cannot be stored");

    /** What all of a node's rooms use. */
    record Context(
            RoomThreads threads,
            Capacity capacity,
            StoreWriter writer,
            Scheduler scheduler,
            LongSupplier clockMs,
            BiConsumer<HostedRoom, Refusal> onEnd,
            BiConsumer<String, String> onDamaged,
            BiConsumer<String, String> onCannotUpgrade) {}

    public final RoomSpec spec;
    public final RoomType type;
    public final Settings settings;

    /** What it has in common with the rooms that are the same to a stranger. */
    public final String kind;

    /** The seats that joins have set out to reserve, and have not yet. */
    public final AtomicInteger promisedSeats = new AtomicInteger();

    /** Where the last to be given each seat came from, for bans. A restart forgets it. */
    public final Map<Integer, InetAddress> addresses = new ConcurrentHashMap<>();
    /** The id of the room whose players opened it to play again, if they did. A restart forgets it. */
    public volatile @Nullable String after;

    private final RoomJournal journal;
    private final BooleanSupplier leaseHeld;
    private final Context context;
    private volatile RoomState state;
    private volatile long emptySinceMs;
    private volatile boolean lacksMemory;

    // Who last wanted it, and when.
    volatile AddressBlock caller;
    volatile long calledMs;

    HostedRoom(RoomType type, RoomJournal journal, BooleanSupplier leaseHeld, AddressBlock caller, Context context) {
        this.type = type;
        this.journal = journal;
        this.leaseHeld = leaseHeld;
        this.caller = caller;
        this.context = context;
        spec = type.adapt(journal.lease().room());
        settings = type.settings(spec);
        kind = type.kindOf(spec);
        state = new RoomState.Asleep(journal.resumePoint().guests().length > 0);
        calledMs = context.clockMs.getAsLong();
        emptySinceMs = calledMs;
    }

    public String id() {
        return spec.id();
    }

    public RoomState state() {
        return state;
    }

    public Optional<RoomRunner> runner() {
        return state instanceof RoomState.Running running ? Optional.of(running.runner()) : Optional.empty();
    }

    public int seatsTaken() {
        return runner().map(RoomRunner::seatsTaken).orElse(0);
    }

    public int freeSeats() {
        return locked() ? 0 : settings.get(Setting.SEATS) - seatsTaken() - promisedSeats.get();
    }

    public boolean locked() {
        return runner().filter(RoomRunner::locked).isPresent();
    }

    /** Returns the newest tick that it has recorded, or 0. */
    public int recordedTick() {
        return Math.max(0, journal.newestTick());
    }

    /** Returns whether it is asleep because this node has no memory for it. */
    public boolean lacksMemory() {
        return lacksMemory && state instanceof RoomState.Asleep;
    }

    /** Starts it for somebody who wants a place in it. Rooms that nobody is in give way, if they must. */
    public CompletableFuture<RoomRunner> wakeFor(AddressBlock visitor) {
        caller = visitor;
        calledMs = context.clockMs.getAsLong();
        return wake(context.scheduler.pool("start"), visitor);
    }

    /** Starts it, if that takes nothing from another room. */
    public CompletableFuture<RoomRunner> wake() {
        return wake(context.scheduler.pool("start"), null);
    }

    /** Does the same on the caller's thread. */
    @SuppressWarnings("FutureReturnValueIgnored") // One that cannot start stays asleep, or has ended.
    public void wakeHere() {
        wake(Runnable::run, null);
    }

    /** Returns what completes once no other node could fail to learn of what it holds now. */
    public CompletableFuture<Void> whenKnownToAll() {
        return context.writer.store().isShared()
                ? journal.whenStored().whenCompleteAsync((done, failure) -> {}, context.scheduler.pool("answer"))
                : CompletableFuture.completedFuture(null);
    }

    /** Ends it, or for {@code MOVING} hands it back to the store. The future says whether this call did so. */
    public CompletableFuture<Boolean> close(Closure why) {
        return closeIf(() -> true, why);
    }

    /** Returns what is said to somebody who comes to a room after it has closed. */
    static Refusal refusalAfter(Closure why) {
        return why.reason() == CloseReason.MOVING ? Refusal.moving() : Refusal.unknownRoom();
    }

    /** Returns whether nobody has a place in it, or is about to. */
    boolean isEmpty() {
        RoomState now = state;
        return promisedSeats.get() == 0
                && ((now instanceof RoomState.Asleep asleep && !asleep.holdsSeats())
                        || (now instanceof RoomState.Running running
                                && running.runner().isIdle()));
    }

    long estimatedBytes() {
        return type.estimatedBytes(settings);
    }

    /** Gives its memory up, if nobody has come meanwhile. With nowhere to keep it, that is its end. */
    CompletableFuture<Boolean> sleep(RoomRunner runner) {
        long called = calledMs;
        boolean kept = context.writer.keepsRecordings();
        Closure why = (kept ? CloseReason.MOVING : CloseReason.ROOM_CLOSED).because("another room needed its memory");
        return runner.closeIf(() -> runner.isVacant() && calledMs == called, why, kept);
    }

    CompletableFuture<Boolean> closeIf(BooleanSupplier condition, Closure why) {
        RoomState now = state;
        if (now instanceof RoomState.Running running) {
            // It may go to sleep, or end, before its thread gets to this.
            return running.runner()
                    .closeIf(condition, why, false)
                    .exceptionallyCompose(failure ->
                            state.equals(now) ? CompletableFuture.completedFuture(false) : closeIf(condition, why));
        }
        if (now instanceof RoomState.Ended || !condition.getAsBoolean()) {
            return CompletableFuture.completedFuture(false);
        }
        return endUnstarted(now, why, refusalAfter(why))
                ? CompletableFuture.completedFuture(true)
                : closeIf(condition, why);
    }

    /** Does what time and the store demand of a room that is not being polled. */
    @SuppressWarnings("FutureReturnValueIgnored") // The next check tries again.
    void check() {
        RoomState now = state;
        if (now instanceof RoomState.Running running && !running.runner().isIdle()) {
            return;
        }
        Closure mustStop = mustStop();
        boolean waitsForPlayers = now instanceof RoomState.Asleep asleep && asleep.holdsSeats();
        long keptMs = 1000L * settings.get(Setting.EMPTY_ROOM_SECONDS)
                + (waitsForPlayers ? Passes.TICKET_MS + 1000L * settings.get(Setting.GRACE_SECONDS) : 0);
        if (mustStop != null) {
            close(mustStop);
        } else if (context.clockMs.getAsLong() - emptySinceMs > keptMs) {
            retireIf(() -> isEmpty() || (waitsForPlayers && state == now), "it stood empty");
        }
    }

    /** Ends it, unless it is meant to last and has been played in. Then it leaves this node, to sleep in the store. */
    CompletableFuture<Boolean> retireIf(BooleanSupplier condition, String why) {
        long sleepMs = TimeUnit.DAYS.toMillis(settings.get(Setting.SLEEP_DAYS));
        if (sleepMs == 0 || recordedTick() == 0 || !context.writer.keepsRecordings()) {
            return closeIf(condition, CloseReason.ROOM_CLOSED.because(why));
        }
        return closeIf(
                () -> {
                    boolean holds = condition.getAsBoolean();
                    journal.sleepUntil(holds ? System.currentTimeMillis() + sleepMs : 0);
                    return holds;
                },
                CloseReason.MOVING.because(why + ", so it sleeps in the store"));
    }

    private CompletableFuture<RoomRunner> wake(Executor on, @Nullable AddressBlock visitor) {
        RoomState now = state;
        if (now instanceof RoomState.Running running) {
            return CompletableFuture.completedFuture(running.runner());
        }
        if (now instanceof RoomState.Starting starting) {
            return starting.started().copy();
        }
        if (now instanceof RoomState.Ended ended) {
            return CompletableFuture.failedFuture(refusalAfter(ended.why()));
        }
        RoomState.Starting starting =
                new RoomState.Starting((RoomState.Asleep) now, context.scheduler.nowMs(), new CompletableFuture<>());
        if (!move(now, starting)) {
            return wake(on, visitor);
        }
        try {
            on.execute(() -> start(starting, visitor));
        } catch (RejectedExecutionException e) {
            backToSleep(starting, Refusal.busy());
        }
        return starting.started().copy();
    }

    private void start(RoomState.Starting starting, @Nullable AddressBlock visitor) {
        boolean isNew = journal.lease().epoch() == 0 && journal.newestTick() < 0;
        try {
            lacksMemory = !context.capacity.takeMemory(this, visitor);
            if (lacksMemory) {
                throw Capacity.lowMemory();
            }
            run(starting);
        } catch (Refusal refusal) {
            backToSleep(starting, refusal);
        } catch (IOException e) {
            backToSleep(starting, Refusal.storeDown());
        } catch (Malformed e) {
            context.onDamaged.accept(id(), String.valueOf(e.getMessage()));
            endUnstarted(starting, CloseReason.MOVING.because("it is set aside"), Rooms.damaged());
        } catch (CannotUpgrade e) {
            context.onCannotUpgrade.accept(id(), String.valueOf(e.getMessage()));
            endUnstarted(
                    starting,
                    CloseReason.MOVING.because("it waits for rules that it can move to"),
                    Rooms.waitingForUpdate());
        } catch (Origin.Diverged e) {
            Closure why = CloseReason.OTHER_VERSION.because(String.valueOf(e.getMessage()));
            endUnstarted(starting, why, Rooms.refusalOfSaved(why));
        } catch (RuntimeException | Error e) {
            LOG.error("room {} of {} could not start", spec.label(), spec.game(), e);
            if (isNew) {
                String reason = e instanceof RuleFailure ? ": " + e.getMessage() : ".";
                endUnstarted(
                        starting,
                        CloseReason.GAME_FAILED.because(e.getClass().getSimpleName()),
                        new Refusal(500, "game-failed", "The game hit an error while it set up the match" + reason));
            } else {
                // Memory may be short for a moment, or a service that the author's code needs may be down.
                backToSleep(starting, Refusal.moving());
            }
        }
    }

    /** Makes its program, with the memory that it has been given. */
    private void run(RoomState.Starting starting) throws IOException {
        RoomRunner runner = null;
        try {
            Origin origin = readOrigin();
            runner = new RoomRunner(
                    spec.label(),
                    new RunnerEvents(),
                    context.threads.newSlot(),
                    context.scheduler.pool("answer"),
                    thread -> type.start(journal, origin, thread));
        } finally {
            context.capacity.started(this, runner != null);
        }
        calledMs = context.clockMs.getAsLong();
        if (move(starting, new RoomState.Running(runner))) {
            runner.run();
            starting.started().complete(runner);
        } else {
            var unused = runner.closeIf(() -> true, ((RoomState.Ended) state).why(), false);
        }
    }

    private Origin readOrigin() throws IOException {
        int epoch = journal.lease().epoch();
        if (journal.newestTick() < 0) {
            return new Origin(epoch, null, journal.resumePoint().guests());
        }
        if (journal.hasUnstoredChunks()
                && journal.whenStored()
                        .handle((done, failure) -> failure != null)
                        .join()) {
            throw Refusal.storeDown();
        }
        RecordingTail tail = RecordingTail.read(context.writer.store(), id(), journal.resumePoint());
        if (tail.lastTick() != journal.newestTick()) {
            throw new IllegalStateException(
                    "its recording should reach tick " + journal.newestTick() + ", and reaches " + tail.lastTick());
        }
        return new Origin(epoch, tail.recording(), journal.resumePoint().guests());
    }

    private void backToSleep(RoomState.Starting starting, Refusal refusal) {
        move(starting, starting.from());
        starting.started().completeExceptionally(refusal);
    }

    /** Ends a room that has no program to do so. Returns false if it is no longer in that state. */
    private boolean endUnstarted(RoomState from, Closure why, Refusal refusal) {
        if (!move(from, new RoomState.Ended(why))) {
            return false;
        }
        journal.closeRecording(why);
        ended(why, refusal);
        if (from instanceof RoomState.Starting starting) {
            starting.started().completeExceptionally(refusal);
        }
        return true;
    }

    private void ended(Closure why, Refusal refusal) {
        boolean moving = why.reason() == CloseReason.MOVING;
        LOG.info("room {} {}: {}", spec.label(), moving ? "left this process" : "ended", RoomLog.describe(why));
        context.onEnd.accept(this, refusal);
    }

    private @Nullable Closure mustStop() {
        if (journal.isFenced()) {
            return TAKEN;
        }
        return !leaseHeld.getAsBoolean() ? CUT_OFF : journal.isOverfull() ? OVERFULL : null;
    }

    private synchronized boolean move(RoomState from, RoomState to) {
        if (state != from) {
            return false;
        }
        state = to;
        return true;
    }

    private final class RunnerEvents implements RoomRunner.Owner {
        @Override
        public @Nullable Closure mustStop() {
            return HostedRoom.this.mustStop();
        }

        @Override
        public void emptied() {
            emptySinceMs = context.clockMs.getAsLong();
        }

        @Override
        public void stopped(RoomRunner runner, Closure why, boolean toSleep) {
            context.capacity.stopped(HostedRoom.this);
            if (!(state instanceof RoomState.Running running)) {
                return;
            }
            if (toSleep) {
                emptySinceMs = runner.isIdle() ? emptySinceMs : context.clockMs.getAsLong();
                move(running, new RoomState.Asleep(!runner.isIdle()));
                LOG.info("room {} waits in the store, since another needed its memory", spec.label());
            } else {
                move(running, new RoomState.Ended(why));
                journal.close(why);
                ended(why, refusalAfter(why));
            }
        }
    }
}
