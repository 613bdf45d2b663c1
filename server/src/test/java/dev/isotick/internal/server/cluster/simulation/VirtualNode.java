package dev.isotick.internal.server.cluster.simulation;

import dev.isotick.game.Game;
import dev.isotick.host.ResultHandler;
import dev.isotick.internal.server.cluster.Failover;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.join.Authoriser;
import dev.isotick.internal.server.join.JoinService;
import dev.isotick.internal.server.join.Visitor;
import dev.isotick.internal.server.limits.ClientLimits;
import dev.isotick.internal.server.room.GameType;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.RoomTypes;
import dev.isotick.internal.server.room.Rooms;
import dev.isotick.internal.server.store.GamePage;
import dev.isotick.internal.server.store.NodeLease;
import dev.isotick.internal.server.store.RedisScripts;
import dev.isotick.internal.server.store.RedisStore;
import dev.isotick.internal.server.store.ResultOutbox;
import dev.isotick.internal.server.store.Storage;
import dev.isotick.internal.server.store.StoreWriter;
import dev.isotick.internal.server.threads.Scheduler;
import dev.isotick.internal.server.tick.RoomThreads;
import dev.isotick.internal.server.tick.Tickable;
import dev.isotick.internal.server.tick.WriteBatch;
import dev.isotick.session.Arrival;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** A node's rooms, storage and fail-over, with no thread and no socket. It does something only when it is stepped. */
final class VirtualNode implements Scheduler, RoomThreads {
    /** A room's clock is slower than the cluster's, so that no reservation lapses within a schedule. */
    private static final int ROOM_MS_PER_STEP = 17;

    final Rooms rooms;
    final JoinService joins;
    final Failover failover;
    final StoreWriter writer;

    private final LongSupplier clockMs;
    private final List<VirtualLoop> loops = new ArrayList<>();
    private final List<VirtualSlot> slots = new ArrayList<>();
    private double roomMs;

    VirtualNode(
            int place,
            Game game,
            Config config,
            RedisScripts link,
            Failover.Peers peers,
            ResultHandler results,
            LongSupplier clockMs)
            throws IOException {
        this.clockMs = clockMs;
        Storage store = new RedisStore(config, link);
        NodeLease lease = new NodeLease(clockMs, true);
        ResultOutbox outbox =
                new ResultOutbox(store, List.of(game), results, (name, account, change) -> {}, config, this);
        writer = new StoreWriter(store, config.storage, this, outbox::stored);
        RoomTypes types = new RoomTypes(
                List.of(new GameType(game, new GamePage("page", new TreeMap<>()), config, true, (room, host) -> {})),
                List.of());
        rooms = new Rooms(types, config, writer, lease, this, this, clockMs);
        joins = new JoinService(rooms, new ClientLimits(config, clockMs), new Everybody(), this);
        failover = new Failover(rooms, writer, outbox, lease, peers, config, this);
        failover.start(URI.create("http://node" + place + ".invalid/"), "");
        outbox.start();
    }

    /** Gives each of its threads a turn, in any order, for as long as it lives. */
    void step(Random random, BooleanSupplier alive) {
        roomMs += ROOM_MS_PER_STEP;
        List<Runnable> turns = new ArrayList<>(loops);
        turns.addAll(slots);
        Collections.shuffle(turns, random);
        turns.stream().takeWhile(turn -> alive.getAsBoolean()).forEachOrdered(Runnable::run);
    }

    /** Returns whether it would act for a room now, as it does when a player's packet comes. */
    boolean answersFor(String id) {
        CompletableFuture<Boolean> answer = rooms.find(id)
                .flatMap(HostedRoom::runner)
                .map(runner -> runner.submit(program -> true))
                .orElse(CompletableFuture.completedFuture(false));
        List.copyOf(slots).forEach(VirtualSlot::runTasks);
        return answer.exceptionally(stopped -> false).join();
    }

    @Override
    public long nowMs() {
        return clockMs.getAsLong();
    }

    @Override
    public Loop every(String name, int delayMs, Runnable step) {
        VirtualLoop loop = new VirtualLoop(delayMs, step);
        loops.add(loop);
        return loop;
    }

    @Override
    public Executor pool(String name) {
        return Runnable::run;
    }

    @Override
    public Slot newSlot() {
        VirtualSlot slot = new VirtualSlot();
        slots.add(slot);
        return slot;
    }

    @Override
    public boolean isOverloaded() {
        return false;
    }

    private final class VirtualLoop implements Loop, Runnable {
        private final int delayMs;
        private final Runnable step;
        private long dueMs;

        VirtualLoop(int delayMs, Runnable step) {
            this.delayMs = delayMs;
            this.step = step;
            dueMs = nowMs() + delayMs;
        }

        @Override
        public void run() {
            if (nowMs() >= dueMs) {
                dueMs = nowMs() + delayMs;
                step.run();
            }
        }

        @Override
        public void runSoon() {
            dueMs = 0;
        }

        @Override
        public void close() {
            loops.remove(this);
        }
    }

    private final class VirtualSlot implements Slot, Runnable {
        private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
        private Tickable room;

        @Override
        public void execute(Runnable task) {
            tasks.add(task);
        }

        @Override
        public WriteBatch writes() {
            return new WriteBatch();
        }

        @Override
        public void run(Tickable added) {
            room = added;
        }

        @Override
        public void run() {
            runTasks();
            if (room != null && room.isBusy()) {
                room.poll(roomMs);
            }
        }

        void runTasks() {
            for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
                task.run();
            }
        }
    }

    private static final class Everybody implements Authoriser {
        @Override
        public CompletableFuture<Arrival> authorise(Visitor visitor, Game game, String room, boolean opensRoom) {
            return CompletableFuture.completedFuture(Arrival.of(visitor.name()));
        }

        @Override
        public CompletableFuture<?> checkRoom(Visitor visitor, Arrival arrival, String room) {
            return CompletableFuture.completedFuture(arrival);
        }
    }
}
