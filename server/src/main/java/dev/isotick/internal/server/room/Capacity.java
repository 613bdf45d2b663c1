package dev.isotick.internal.server.room;

import dev.isotick.internal.server.config.LimitFlags;
import dev.isotick.internal.server.limits.AddressBlock;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.internal.server.tick.RoomThreads;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Whether a node has the space, the time and the memory for a room; and which room gives way, if not. That is one which
 * nobody is in, of the address that has the most such rooms, so that no one address can shut the others out.
 */
public final class Capacity {
    /** How long a room that was just asked for is spared, so that its players can get in; and one that holds no seat. */
    private static final int ARRIVAL_MS = 5000;

    private static final int EMPTY_ARRIVAL_MS = 1000;
    private static final int SLEEP_SECONDS = 1;
    private static final int MAX_STARTED_EARLY = 32;

    private record Candidate(HostedRoom room, AddressBlock caller, long calledMs) {}

    private final int maxRooms;
    private final Collection<HostedRoom> rooms;
    private final RoomThreads threads;
    private final LongSupplier clockMs;
    private final HeapBudget heap;
    private volatile long lastRefusedBytes;

    Capacity(LimitFlags limits, Collection<HostedRoom> rooms, RoomThreads threads, LongSupplier clockMs) {
        this.rooms = rooms;
        this.threads = threads;
        this.clockMs = clockMs;
        maxRooms = limits.rooms;
        heap = HeapBudget.ofThisProcess(limits.heapPercent / 100.0);
    }

    /** Returns whether it would rather that another node took the next room. */
    public boolean isFull() {
        return rooms.size() >= maxRooms || threads.isOverloaded() || !heap.fits(lastRefusedBytes);
    }

    /** Refuses a room that could not run even if every room that nobody is in gave way. It may collect garbage. */
    public void checkForRoom(RoomType type, RoomSpec wanted) {
        checkTime();
        long bytes = type.estimatedBytes(type.settings(wanted));
        heap.measureIfTight(bytes, System.nanoTime());
        if (!heap.fits(bytes)
                && !heap.fits(bytes
                        - rooms.stream()
                                .filter(Capacity::isVacant)
                                .mapToLong(HostedRoom::estimatedBytes)
                                .sum())) {
            lastRefusedBytes = bytes;
            throw lowMemory();
        }
    }

    /** Returns whether a room that nobody has asked to enter may as well start now: few others are like it, and memory is ample. */
    public boolean canStartEarly(HostedRoom room) {
        return rooms.stream().filter(Capacity::isVacant).count() < MAX_STARTED_EARLY
                && heap.isAmple(room.estimatedBytes());
    }

    static Refusal lowMemory() {
        return new Refusal(503, "low-memory", "The server has no memory for another room. Try again later.");
    }

    /** At the limit, closes an empty room: any for a player, and for another empty one that of an address with more. */
    void makeWayForRoom(AddressBlock opener, boolean forPlayer) {
        if (rooms.size() < maxRooms) {
            return;
        }
        List<Candidate> empty = candidates(room -> room.isEmpty() && !room.caller.equals(AddressBlock.SERVER));
        Map<AddressBlock, Long> counts = countByCaller(empty);
        long toBeat = forPlayer ? 0 : counts.getOrDefault(opener, 0L) + 1;
        HostedRoom victim = empty.stream()
                .filter(each -> counts.getOrDefault(each.caller, 0L) > toBeat)
                .min(firstToGiveWay(counts))
                .orElseThrow(() -> new Refusal(
                        503, "too-many-rooms", "The server has no space for another room. Try again later."))
                .room;
        var unused = victim.retireIf(victim::isEmpty, "it was empty, and its space was needed");
    }

    /** Sets memory aside for a room to start in, and for a visitor puts others to sleep until there is some. It blocks. */
    boolean takeMemory(HostedRoom room, @Nullable AddressBlock visitor) {
        if (room.recordedTick() == 0) {
            checkTime();
        }
        long bytes = room.estimatedBytes();
        heap.measureIfTight(bytes, System.nanoTime());
        Set<HostedRoom> asked = new HashSet<>();
        while (!heap.take(bytes)) {
            HostedRoom victim = visitor == null ? null : nextToSleep(visitor, asked);
            if (victim == null) {
                lastRefusedBytes = bytes;
                return false;
            }
            asked.add(victim);
            victim.runner()
                    .ifPresent(runner -> victim.sleep(runner)
                            .completeOnTimeout(false, SLEEP_SECONDS, TimeUnit.SECONDS)
                            .exceptionally(ended -> false)
                            .join());
        }
        return true;
    }

    /** Hears what became of a room that was given memory. */
    void started(HostedRoom room, boolean runs) {
        heap.started(room.estimatedBytes());
        if (!runs) {
            stopped(room);
        }
    }

    void stopped(HostedRoom room) {
        heap.giveBack(room.estimatedBytes());
    }

    private void checkTime() {
        if (threads.isOverloaded()) {
            throw new Refusal(503, "overloaded", "The server is too busy for another room. Try again later.");
        }
    }

    private @Nullable HostedRoom nextToSleep(AddressBlock visitor, Set<HostedRoom> asked) {
        List<Candidate> vacant = candidates(room -> isVacant(room) && !asked.contains(room));
        Map<AddressBlock, Long> counts = countByCaller(vacant);
        long nowMs = clockMs.getAsLong();
        return vacant.stream()
                .filter(each -> nowMs - each.calledMs > (each.room.isEmpty() ? EMPTY_ARRIVAL_MS : ARRIVAL_MS)
                        || counts.getOrDefault(each.caller, 0L) > counts.getOrDefault(visitor, 0L) + 1)
                .min(firstToGiveWay(counts))
                .map(Candidate::room)
                .orElse(null);
    }

    /** Each is read once, since a comparison must not see it change. */
    private List<Candidate> candidates(Predicate<HostedRoom> test) {
        return rooms.stream()
                .filter(test)
                .map(room -> new Candidate(room, room.caller, room.calledMs))
                .toList();
    }

    private static boolean isVacant(HostedRoom room) {
        return room.runner().filter(RoomRunner::isVacant).isPresent();
    }

    private static Map<AddressBlock, Long> countByCaller(List<Candidate> candidates) {
        return candidates.stream().collect(Collectors.groupingBy(Candidate::caller, Collectors.counting()));
    }

    private static Comparator<Candidate> firstToGiveWay(Map<AddressBlock, Long> counts) {
        return Comparator.comparingLong((Candidate each) -> -counts.getOrDefault(each.caller, 0L))
                .thenComparingLong(Candidate::calledMs);
    }
}
