package dev.isotick.internal.relay;

import dev.isotick.game.Setting;
import dev.isotick.internal.archive.Archive;
import dev.isotick.internal.archive.Manifest;
import dev.isotick.internal.archive.Reel;
import dev.isotick.internal.archive.RoomDirectory;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.config.RandomIds;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.rooms.RoomLog;
import dev.isotick.internal.rooms.Rooms;
import dev.isotick.internal.threads.Daemons;
import dev.isotick.transport.CloseReason;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The relay rooms that this server is running. They count towards the limit of {@link Rooms}. */
public final class RelayRooms {
    public static final String GAME = "relay";
    public static final int USUAL_SEATS = 8;
    public static final int MAX_SEATS = 32;

    private static final Logger LOG = LoggerFactory.getLogger(RelayRooms.class);

    /** A seat that is being kept. */
    public record Booking(RelayRoom room, RelayRoom.Pass pass) {}

    private final Rooms simulated;
    private final RelayLimits limits;
    private final LongSupplier clockMs;
    private final Map<String, RelayRoom> rooms = new ConcurrentHashMap<>();
    private final ScheduledExecutorService sweeper = Daemons.timer("relay");

    @SuppressWarnings("FutureReturnValueIgnored") // A sweep logs its own failures.
    public RelayRooms(Config config, Rooms simulated, LongSupplier clockMs) {
        this.simulated = simulated;
        limits = RelayLimits.of(config);
        this.clockMs = clockMs;
        sweeper.scheduleWithFixedDelay(this::sweep, 1, 1, TimeUnit.SECONDS);
    }

    public Optional<RelayRoom> find(String id) {
        return Optional.ofNullable(rooms.get(id));
    }

    public List<RelayRoom> all() {
        return List.copyOf(rooms.values());
    }

    /** Returns the rooms that strangers may be sent to, fullest first. */
    public List<RelayRoom> listed() {
        // The counts are read once, since a sort must not see them change.
        return rooms.values().stream()
                .filter(RelayRoom::listed)
                .map(room -> Map.entry(room, room.seatsTaken()))
                .sorted(Map.Entry.<RelayRoom, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    public RelayRoom create(int seats, boolean listed) throws Refusal {
        simulated.claimSpace();
        Manifest manifest = new Manifest(
                RandomIds.room(),
                GAME,
                0,
                GAME,
                Map.of(Setting.SEATS.name(), seats),
                Map.of(),
                listed,
                Instant.now().toString());
        Archive archive = simulated.archive().orElse(null);
        try {
            RelayRoom room = room(manifest, archive == null ? null : archive.open(manifest, new byte[0]));
            rooms.put(room.id(), room);
            LOG.info("room {} opened: {}", room.id(), GAME);
            return room;
        } catch (Refusal e) {
            simulated.freeSpace();
            throw e;
        }
    }

    /** Runs an orphan here, unless another node gets it first. */
    public void takeUp(String id) throws IOException {
        Archive archive = simulated.archive().orElseThrow();
        RoomDirectory.Claim claim = archive.storage().claim(id).orElse(null);
        if (claim != null) {
            RelayRoom room = room(claim.lease().room(), archive.reopen(new Archive.Saved(claim, null, 0), new byte[0]));
            room.restore(
                    SavedPlaces.read(claim.bookmark().guests()), claim.lease().epoch());
            simulated.takeSpace();
            rooms.put(id, room);
            LOG.info("room {} goes on: {}", id, GAME);
        }
    }

    /** Books the fullest listed room that has a seat, or a new one. One at a time, so that two visitors meet. */
    public synchronized Booking bookAny(String name, Rooms.Toll toll) throws Refusal {
        simulated.checkOpen();
        for (RelayRoom room : listed()) {
            Optional<RelayRoom.Pass> pass = room.reserve(name);
            if (pass.isPresent()) {
                return new Booking(room, pass.get());
            }
        }
        toll.pay();
        RelayRoom room = create(USUAL_SEATS, true);
        return new Booking(room, room.book(name));
    }

    /** Expires tickets, pings, and disposes of empty rooms. It runs by itself once a second. */
    public synchronized void sweep() {
        for (RelayRoom room : List.copyOf(rooms.values())) {
            try {
                if (!room.sweep()) {
                    rooms.remove(room.id(), room);
                    simulated.freeSpace();
                    LOG.info("room {} closed: {}", room.id(), RoomLog.describe(Objects.requireNonNull(room.closure())));
                }
            } catch (RuntimeException e) {
                LOG.error("room {} could not be swept", room.id(), e);
            }
        }
    }

    public void stop() {
        sweeper.shutdown();
        CloseReason reason = simulated.archive().isPresent() ? CloseReason.MOVING : CloseReason.ROOM_CLOSED;
        rooms.values().forEach(room -> room.close(reason.because("the server is stopping")));
    }

    private RelayRoom room(Manifest manifest, @Nullable Reel reel) {
        int seats = manifest.settings().getOrDefault(Setting.SEATS.name(), USUAL_SEATS);
        return new RelayRoom(manifest.id(), seats, manifest.listed(), limits, clockMs, reel);
    }
}
