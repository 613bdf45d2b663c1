package dev.isotick.internal.server.cluster;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.ids.RandomIds;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.RoomLog;
import dev.isotick.internal.server.room.RoomState;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.internal.server.room.Rooms;
import dev.isotick.internal.server.store.Lease;
import dev.isotick.internal.server.store.NodeLease;
import dev.isotick.internal.server.store.RecentMap;
import dev.isotick.internal.server.store.RecordingTail;
import dev.isotick.internal.server.store.ResultOutbox;
import dev.isotick.internal.server.store.ResumePoint;
import dev.isotick.internal.server.store.RoomDirectory;
import dev.isotick.internal.server.store.RoomJournal;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.internal.server.store.SavedRoom;
import dev.isotick.internal.server.store.Storage;
import dev.isotick.internal.server.store.StoreWriter;
import dev.isotick.internal.server.threads.Scheduler;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * How a room outlives its process, from top to bottom. A restart on one machine is the same, in a cluster of one.
 *
 * <ol>
 *   <li>Each node's {@link #heartbeat} renews its lease. Its rooms stop by themselves the moment that it has run out.
 *   <li>If the store is down for every node, nobody could take their rooms, so they {@link #bridgeOutage} together.
 *   <li>The rooms of a node that has no lease are orphans. The others {@link #sweep} for them, each for its share.
 *   <li>To {@link #takeUp} one is to check it, claim it, which fences its last owner off, and read its recording's end.
 *   <li>It starts if there is memory for it. If not, it waits in the store for its players, or for a node with more.
 * </ol>
 */
public final class Failover implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Failover.class);
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int HEARTBEAT_MS = 500;

    /** A node counts as cut off once it has had no heartbeat answered for this long. No lease is under twice as long. */
    private static final int CUT_OFF_MS = 1000;

    /** How long a room is left to a better node, or to one with its rules that may only be restarting. */
    private static final int UNWANTED_MS = 15_000;

    /** The other nodes. */
    public interface Peers {
        /** Returns what another node's {@link Failover#holdOff} does, or false if it does not answer. */
        CompletableFuture<Boolean> askToHoldOff(NodeInfo node, int forMs);
    }

    private final Rooms rooms;
    private final StoreWriter writer;
    private final Storage store;
    private final ResultOutbox outbox;
    private final NodeLease lease;
    private final int leaseMs;
    private final Peers peers;
    private final Scheduler scheduler;
    private final List<Scheduler.Loop> loops = new CopyOnWriteArrayList<>();
    private final Queue<CompletableFuture<Placement>> awaitingNews = new ConcurrentLinkedQueue<>();
    private final Map<String, CompletableFuture<Void>> takingUp = new ConcurrentHashMap<>();
    private final AtomicLong noClaimsUntilMs = new AtomicLong(Long.MIN_VALUE);
    private volatile NodeInfo own;
    private volatile Placement placement;
    private volatile long answeredMs;
    private volatile boolean reachable = true;
    private volatile boolean leaving;

    /** The sweeping thread's. */
    private final Map<String, Long> unwantedSinceMs = new RecentMap<>(4096);

    private final Set<String> toldBehind = new HashSet<>();

    public Failover(
            Rooms rooms,
            StoreWriter writer,
            ResultOutbox outbox,
            NodeLease lease,
            Peers peers,
            Config config,
            Scheduler scheduler) {
        this.rooms = rooms;
        this.writer = writer;
        this.outbox = outbox;
        this.lease = lease;
        this.peers = peers;
        this.scheduler = scheduler;
        store = writer.store();
        leaseMs = 1000 * config.storage.leaseSeconds;
        own = new NodeInfo(store.node(), URI.create(""), RandomIds.token(), "", NodeInfo.Stage.SHUT, 0, Map.of());
        placement = new Placement(own.id(), List.of());
    }

    /** Tells the others that this node answers at an address. A node on its own has all its rooms when this returns. */
    public void start(URI url, String build) {
        own = new NodeInfo(own.id(), url, own.secret(), build, own.stage(), 0, Map.of());
        heartbeat();
        loops.add(scheduler.every("heartbeat", HEARTBEAT_MS, this::heartbeat));
        if (store.isShared()) {
            LOG.info("this node is {}, one of {}", url, 1 + placement.others().size());
            loops.add(scheduler.every("outage", HEARTBEAT_MS / 2, this::bridgeOutage));
        } else {
            sweep();
        }
        loops.add(scheduler.every("failover", HEARTBEAT_MS, this::sweep));
    }

    /** Returns this node as of its last heartbeat. */
    public NodeInfo own() {
        return own;
    }

    /** Returns the nodes as of the last heartbeat that was answered. */
    public Placement placement() {
        return placement;
    }

    public boolean reachesStore() {
        return reachable;
    }

    /** Tells this node's news at once, and returns the others'. Those who ask together share one heartbeat. */
    public CompletableFuture<Placement> exchangeNews() {
        if (loops.isEmpty()) {
            return CompletableFuture.completedFuture(placement);
        }
        CompletableFuture<Placement> news = new CompletableFuture<>();
        awaitingNews.add(news);
        loops.get(0).runSoon();
        return news.completeOnTimeout(placement, CUT_OFF_MS, TimeUnit.MILLISECONDS);
    }

    /** Asks for no more rooms. The heartbeat goes on, since the rooms that it has are still to be handed over. */
    public void leave() {
        leaving = true;
        exchangeNews().join();
    }

    @Override
    public void close() {
        loops.forEach(Scheduler.Loop::close);
    }

    private void heartbeat() {
        List<CompletableFuture<Placement>> served =
                Stream.generate(awaitingNews::poll).takeWhile(Objects::nonNull).toList();
        own = own.with(rooms, leaving);
        long sentMs = scheduler.nowMs();
        try {
            RoomDirectory.Heartbeat answer = store.heartbeat(JSON.writeValueAsBytes(own));
            lease.renewUntil(sentMs + leaseMs);
            answeredMs = sentMs;
            List<NodeInfo> alive = new ArrayList<>();
            for (byte[] info : answer.nodes()) {
                alive.add(JSON.readValue(info, NodeInfo.class));
            }
            // One with this node's address and another id is the process before it.
            alive.removeIf(node -> !node.id().equals(own.id()) && node.url().equals(own.url()));
            placement = new Placement(own.id(), alive);
            if (!answer.unbroken()) {
                writer.recheckAll();
                outbox.storeAgain();
            }
            if (!reachable) {
                LOG.info("the store answers again");
            }
            reachable = true;
        } catch (IOException e) {
            if (reachable) {
                LOG.warn("the store does not answer, so no seat can be given: {}", e.getMessage());
            }
            reachable = false;
        }
        served.forEach(news -> news.complete(placement));
    }

    /** Keeps the lease for as long as every other node is cut off too, and promises to take no room meanwhile. */
    @SuppressWarnings("FutureReturnValueIgnored") // Without an answer, the lease runs out.
    private void bridgeOutage() {
        long askedMs = scheduler.nowMs();
        List<NodeInfo> others = placement.others();
        if (isCutOff() && lease.isHeld() && !others.isEmpty()) {
            others.stream()
                    .map(node -> peers.askToHoldOff(node, leaseMs))
                    .reduce((some, more) -> some.thenCombine(more, Boolean::logicalAnd))
                    .orElseThrow()
                    .thenAccept(allPromised -> {
                        if (allPromised && lease.isHeld()) {
                            lease.renewUntil(askedMs + leaseMs);
                        }
                    });
        }
    }

    /** Promises another node to take no room for a while, if this one cannot reach the store either. */
    public boolean holdOff(int forMs) {
        boolean cutOff = isCutOff();
        if (cutOff) {
            noClaimsUntilMs.accumulateAndGet(scheduler.nowMs() + forMs, Math::max);
        }
        return cutOff;
    }

    private boolean isCutOff() {
        return scheduler.nowMs() - answeredMs > CUT_OFF_MS;
    }

    private void sweep() {
        try {
            for (RoomDirectory.Location found : store.orphans()) {
                if (!isHere(found.room())
                        && check(found).filter(room -> isToTake(found, room)).isPresent()) {
                    takeUp(found)
                            .thenRun(() -> rooms.find(found.room()).ifPresent(this::startIfItFits))
                            .join();
                }
            }
        } catch (IOException | CompletionException e) {
            LOG.debug("orphans could not be taken up", e);
        }
        rooms.all().stream().filter(HostedRoom::lacksMemory).forEach(this::handOverIfAnotherHasSpace);
    }

    /** Returns what a saved room is, unless it cannot be read or run. Such a room is set aside, just as it is. */
    Optional<RoomSpec> check(RoomDirectory.Location found) {
        if (rooms.isSetAside(found.room())) {
            return Optional.empty();
        }
        try {
            RoomSpec room = SavedRoom.read(found.room(), found.saved()).room();
            typeOf(room).ifPresent(type -> type.kindOf(type.adapt(room)));
            return Optional.of(room);
        } catch (IOException | IllegalArgumentException e) {
            // A node of a later release may be about to take it.
            if (!(e instanceof SavedRoom.TooNew && store.isShared())) {
                rooms.setAside(found.room(), String.valueOf(e.getMessage()));
            }
            return Optional.empty();
        }
    }

    /** One that no node can run is taken only to be ended; unless it is this node that is out of date. */
    private boolean isToTake(RoomDirectory.Location found, RoomSpec room) {
        Optional<NodeInfo> best = placement.forOrphan(room);
        if (!store.isShared()
                || found.status() == RoomDirectory.Status.HELD
                || best.filter(placement::isSelf).isPresent()) {
            return true;
        }
        long waitedMs = scheduler.nowMs() - unwantedSinceMs.computeIfAbsent(room.id(), id -> scheduler.nowMs());
        if (own.isBehind(room)) {
            if (waitedMs > UNWANTED_MS && best.isEmpty() && toldBehind.add(room.game())) {
                LOG.warn(
                        "rooms of {} wait for a node with their rules, which are later than this one's. To move them back, start with --roll-back.",
                        room.game());
            }
            return false;
        }
        return waitedMs > UNWANTED_MS && (best.isEmpty() || own.canRun(room));
    }

    /** Makes a room that has passed its check this node's, unless another node gets it first. It blocks. */
    CompletableFuture<Void> takeUp(RoomDirectory.Location found) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        CompletableFuture<Void> underWay = takingUp.putIfAbsent(found.room(), done);
        if (underWay != null) {
            return underWay;
        }
        try {
            BooleanSupplier leaseHeld = lease.heldFromNow();
            if (!leaving
                    && !isHere(found.room())
                    && leaseHeld.getAsBoolean()
                    && scheduler.nowMs() >= noClaimsUntilMs.get()) {
                Optional<RoomDirectory.Claim> claim = store.claim(found.room());
                if (claim.isPresent()) {
                    recover(
                            SavedRoom.read(found.room(), claim.get().saved()),
                            claim.get().epoch(),
                            leaseHeld);
                }
            }
        } catch (IOException e) {
            LOG.debug("a room could not be taken up, and will be found again", e);
        } finally {
            takingUp.remove(found.room());
            done.complete(null);
        }
        return done;
    }

    private void recover(SavedRoom saved, int epoch, BooleanSupplier leaseHeld) {
        RoomSpec room = saved.room();
        Lease claimed = new Lease(room, epoch);
        RecordingTail tail = readTail(claimed, saved.resumePoint());
        if (tail == null) {
            store.release(claimed);
            return;
        }
        RoomJournal journal = writer.open(claimed, saved.resumePoint(), tail);
        RoomType type = typeOf(room).orElse(null);
        if (tail.recording() != null && tail.recording().ending() != null) {
            // It had ended, and a crash came before the store knew.
            journal.close(CloseReason.ROOM_CLOSED.because(""));
        } else if (saved.resumePoint().asleepUntilMs() != 0
                && saved.resumePoint().asleepUntilMs() < System.currentTimeMillis()) {
            end(journal, CloseReason.ROOM_CLOSED.because("nobody came while it slept"));
        } else if (type == null) {
            end(
                    journal,
                    CloseReason.OTHER_VERSION.because(
                            rooms.types.find(room.game()).isEmpty()
                                    ? "the server no longer has the game"
                                    : "the rules have changed since it was saved"));
        } else if (tail.lastTick() < saved.resumePoint().reportedTick()
                && saved.resumePoint().reportedTick() > 0) {
            // To play those ticks again could give another result under the same key.
            end(journal, CloseReason.ROOM_CLOSED.because("its recording has lost ticks whose results have gone out"));
        } else {
            rooms.takeUp(type, journal, leaseHeld);
            LOG.info("room {} goes on from tick {}: {}", room.label(), Math.max(0, tail.lastTick()), room.game());
        }
    }

    /** Returns null if the room cannot go on from its recording: for now, or until somebody has seen to it. */
    private @Nullable RecordingTail readTail(Lease claimed, ResumePoint from) {
        try {
            RecordingTail tail = RecordingTail.read(store, claimed.id(), from);
            if (tail.recording() == null && (tail.lostBytes() > 0 || from.openingBytes() > 0)) {
                rooms.setAside(
                        claimed.id(),
                        "its recording is missing, or damaged from the start: " + tail.lostBytes() + " bytes are lost");
                return null;
            }
            if (tail.recording() != null && tail.lostBytes() > 0) {
                LOG.warn(
                        "room {} has lost the last {} bytes of its recording, all that followed tick {}, which were {}",
                        claimed.room().label(),
                        tail.lostBytes(),
                        tail.lastTick(),
                        tail.recording().state() == Recording.State.DAMAGED ? "damaged" : "cut off");
            }
            return tail;
        } catch (IOException e) {
            if (!store.isShared()) {
                rooms.setAside(claimed.id(), "its recording cannot be read: " + e);
            }
            return null;
        }
    }

    private void end(RoomJournal journal, Closure why) {
        LOG.warn(
                "room {} cannot go on, and has ended: {}",
                journal.lease().room().label(),
                RoomLog.describe(why));
        rooms.noteEnded(journal.lease().id(), why);
        journal.closeRecording(why);
    }

    /** One that nobody has a place in stays asleep until somebody comes. */
    private void startIfItFits(HostedRoom room) {
        if (room.state() instanceof RoomState.Asleep asleep && asleep.holdsSeats()) {
            room.wakeHere();
            if (room.lacksMemory()) {
                LOG.warn("room {} waits in the store, since this node has no memory for it", room.spec.label());
            }
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The next sweep tries again.
    private void handOverIfAnotherHasSpace(HostedRoom room) {
        if (placement
                .forOrphan(room.spec)
                .filter(node -> !placement.isSelf(node) && node.stage() == NodeInfo.Stage.OPEN)
                .isPresent()) {
            room.close(CloseReason.MOVING.because("another node has the memory for it"));
        }
    }

    /** A copy that has stopped here must finish its writes before the room can come back. */
    private boolean isHere(String room) {
        return rooms.find(room).isPresent() || writer.journalOf(room).isPresent();
    }

    private Optional<RoomType> typeOf(RoomSpec room) {
        return rooms.types.find(room.game()).filter(type -> own.canRun(room));
    }
}
