package dev.isotick.internal.server.room;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.limits.AddressBlock;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.store.Lease;
import dev.isotick.internal.server.store.NodeLease;
import dev.isotick.internal.server.store.RecentMap;
import dev.isotick.internal.server.store.RecordingTail;
import dev.isotick.internal.server.store.ResumePoint;
import dev.isotick.internal.server.store.RoomJournal;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.internal.server.store.StoreWriter;
import dev.isotick.internal.server.threads.Scheduler;
import dev.isotick.internal.server.tick.RoomThreads;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Every room that this node has, of any type and in any state. No method blocks but {@link #close}. */
public final class Rooms implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(Rooms.class);
    private static final int CHECK_MS = 1000;
    private static final int STOP_SECONDS = 10;
    private static final int MAX_REMEMBERED = 4096;

    public final RoomTypes types;
    public final Capacity capacity;

    private final StoreWriter writer;
    private final NodeLease lease;
    private final HostedRoom.Context context;
    private final Scheduler.Loop checks;
    private final Map<String, HostedRoom> rooms = new ConcurrentHashMap<>();

    /** What to tell those who come to the last few rooms that ended here. */
    private final Map<String, Refusal> ended = Collections.synchronizedMap(new RecentMap<>(MAX_REMEMBERED));

    /** The saved rooms that cannot go on until somebody has seen to them. */
    private final Set<String> setAside = ConcurrentHashMap.newKeySet();

    /** Those of them that only lack rules that they can move to. */
    private final Set<String> keptForUpdate = ConcurrentHashMap.newKeySet();

    private final AtomicLong opened = new AtomicLong();
    private volatile boolean draining;
    private volatile boolean stopping;

    /** Takes the clock by which rooms stand empty. */
    public Rooms(
            RoomTypes types,
            Config config,
            StoreWriter writer,
            NodeLease lease,
            RoomThreads threads,
            Scheduler scheduler,
            LongSupplier clockMs) {
        this.types = types;
        this.writer = writer;
        this.lease = lease;
        capacity = new Capacity(config.limits, rooms.values(), threads, clockMs);
        context = new HostedRoom.Context(
                threads, capacity, writer, scheduler, clockMs, this::forget, this::setAside, this::keepForUpdate);
        checks = scheduler.every("rooms", CHECK_MS, this::checkAll);
    }

    /** Returns what is said to somebody whose saved room could not go on. */
    public static Refusal refusalOfSaved(Closure why) {
        return new Refusal(410, why.reason().id(), "That match has ended: " + why.detail() + ".");
    }

    /** A tab keeps its token and goes on trying, since the next deploy may be moments away. */
    public static Refusal waitingForUpdate() {
        return new Refusal(
                503, "awaits-update", "That match is kept, and can go on once the game has been updated again.");
    }

    static Refusal damaged() {
        return new Refusal(
                410, CloseReason.ROOM_CLOSED.id(), "That match cannot go on: what was saved of it is damaged.");
    }

    public List<HostedRoom> all() {
        return List.copyOf(rooms.values());
    }

    /** Returns the public rooms that pass a test, fullest first; and among those that are as full, the ones that run. */
    public List<HostedRoom> listed(Predicate<HostedRoom> test) {
        // The counts are read once, since a sort must not see them change.
        return rooms.values().stream()
                .filter(room -> room.spec.listed() && test.test(room))
                .filter(room ->
                        room.runner().filter(runner -> runner.times().hung()).isEmpty())
                .map(room -> Map.entry(
                        room,
                        2 * (room.seatsTaken() + room.promisedSeats.get())
                                + (room.runner().isPresent() ? 1 : 0)))
                .sorted(Map.Entry.<HostedRoom, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    public Optional<HostedRoom> find(String id) {
        return Optional.ofNullable(rooms.get(id));
    }

    public HostedRoom get(String id) {
        return find(id).orElseThrow(() -> waitsForUpdate(id)
                ? waitingForUpdate()
                : isSetAside(id) ? damaged() : ended.getOrDefault(id, Refusal.unknownRoom()));
    }

    /** Returns whether this node can answer for a room: it has it, or saw it end. */
    public boolean knows(String id) {
        return rooms.containsKey(id) || ended.containsKey(id);
    }

    /** Refuses if this node should be sent no players: it is on its way out, or cannot store what they would do. */
    public void checkOpen() {
        if (isDraining()) {
            throw new Refusal(
                    503, "draining", "The server is about to be updated, and starts no new match. Try again soon.");
        }
        checkStore();
    }

    /** A node on its own plays on without its disk. One of several could give away what another gives too. */
    public void checkStore() {
        if (!lease.isHeld() || (writer.store().isShared() && writer.isFailing())) {
            throw Refusal.storeDown();
        }
    }

    public boolean isDraining() {
        return draining || stopping;
    }

    public void drain() {
        draining = true;
    }

    /** Enters a new room, asleep. If there are too many, an empty one may give way. */
    public synchronized HostedRoom open(RoomType type, RoomSpec wanted, AddressBlock opener, boolean forPlayer) {
        checkOpen();
        capacity.makeWayForRoom(opener, forPlayer);
        RoomJournal journal = writer.open(new Lease(wanted.newRoom(), 0), ResumePoint.NONE, RecordingTail.NONE);
        HostedRoom room = add(new HostedRoom(type, journal, lease.heldFromNow(), opener, context));
        opened.incrementAndGet();
        LOG.info("room {} opened: {}, {}", room.spec.label(), type.id(), room.spec.sync());
        return room;
    }

    /** Enters a room that was saved, asleep. No limit refuses that. */
    public HostedRoom takeUp(RoomType type, RoomJournal journal, BooleanSupplier leaseHeld) {
        return add(new HostedRoom(type, journal, leaseHeld, AddressBlock.UNKNOWN, context));
    }

    /** Notes what to tell those who come to a saved room that could not go on. */
    public void noteEnded(String id, Closure why) {
        ended.put(id, refusalOfSaved(why));
    }

    /** Has this process leave a saved room as it is. Nobody can join it, so the log may name it in full. */
    public void setAside(String id, String cause) {
        if (setAside.add(id)) {
            LOG.error(
                    "{} is set aside, and left as it is: {}",
                    writer.store().nameOf(id),
                    cause.lines().findFirst().orElse(""));
        }
    }

    public boolean isSetAside(String id) {
        return setAside.contains(id);
    }

    public boolean waitsForUpdate(String id) {
        return keptForUpdate.contains(id);
    }

    /** Returns how many rooms have been opened here. */
    public long openedCount() {
        return opened.get();
    }

    /** Closes the rooms that have stood empty for too long, or are no longer this node's. It runs by itself. */
    public void checkAll() {
        rooms.values().forEach(HostedRoom::check);
    }

    /** Closes every room that has not hung. Those that are recorded are left for another process to take up. */
    @Override
    public void close() {
        stopping = true;
        checks.close();
        CompletableFuture.allOf(all().stream().map(this::stop).toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, STOP_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    private void keepForUpdate(String id, String cause) {
        keptForUpdate.add(id);
        setAside(id, "it cannot move to the new rules, since " + cause);
    }

    private HostedRoom add(HostedRoom room) {
        rooms.put(room.id(), room);
        if (stopping) {
            var unused = stop(room);
        }
        return room;
    }

    private CompletableFuture<Boolean> stop(HostedRoom room) {
        CloseReason reason = writer.keepsRecordings() ? CloseReason.MOVING : CloseReason.ROOM_CLOSED;
        return room.close(reason.because("the server is stopping"));
    }

    private void forget(HostedRoom room, Refusal refusal) {
        if (!refusal.code().equals(CloseReason.MOVING.id()) && !waitsForUpdate(room.id())) {
            ended.put(room.id(), refusal.status() == 500 ? Refusal.unknownRoom() : refusal);
        }
        rooms.remove(room.id(), room);
    }
}
