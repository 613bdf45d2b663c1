package dev.isotick.internal.rooms;

import dev.isotick.game.Game;
import dev.isotick.game.Settings;
import dev.isotick.internal.archive.Archive;
import dev.isotick.internal.archive.Manifest;
import dev.isotick.internal.archive.RoomDirectory;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.config.RandomIds;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.hooks.Reporter;
import dev.isotick.internal.tick.TickThread;
import dev.isotick.internal.tick.TickThreads;
import dev.isotick.session.Arrival;
import dev.isotick.session.Host;
import dev.isotick.session.HostListener;
import dev.isotick.session.Pass;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.io.IOException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The games that this server has, and the rooms that it is running. Its methods may block. */
public final class Rooms {

    private static final Logger LOG = LoggerFactory.getLogger(Rooms.class);

    /** A place that is being kept. */
    public record Booking(LiveRoom room, Pass pass) {}

    /** What must be paid before a join may open a room. */
    public interface Toll {
        void pay() throws Refusal;
    }

    private final Map<String, Game> games = new LinkedHashMap<>();
    private final Map<String, Object> matchmakers = new HashMap<>();
    private final Map<String, LiveRoom> rooms = new ConcurrentHashMap<>();
    /** What to tell those who come back to a room that did not simply end, for the last few such rooms. */
    private final Map<String, Refusal> gone = Collections.synchronizedMap(new LinkedHashMap<>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<String, Refusal> eldest) {
            return size() > maxRooms;
        }
    });

    private final @Nullable Archive archive;
    private final RoomMaker maker;
    private final TickThreads threads;
    private final int maxRooms;
    private final AtomicInteger count = new AtomicInteger();
    private final Semaphore making = new Semaphore(2, true);

    private volatile boolean open = true;

    /** Makes rooms that are not recorded. */
    public Rooms(List<Game> served, Config config, Consumer<Host> onRoom) {
        this(served, config, onRoom, null, new Reporter(config, null));
    }

    /** Takes the games, and the author's code that is given each room's host before it runs. */
    public Rooms(
            List<Game> served, Config config, Consumer<Host> onRoom, @Nullable Archive archive, Reporter reporter) {
        this.archive = archive;
        maxRooms = config.limits.rooms;
        maker = new RoomMaker(config, onRoom, reporter);
        for (Game game : served) {
            // This also freezes it, before any other thread can see it.
            game.rulebook();
            if (games.put(game.id(), game) != null) {
                throw new IllegalArgumentException("two games have the id '" + game.id() + "'");
            }
            matchmakers.put(game.id(), new Object());
        }
        threads = new TickThreads(
                config, served.stream().mapToInt(Game::ticksPerSecond).reduce(60, Math::max));
    }

    /** Has each room that starts from now on given a listener, which is made from the room's id. */
    public void listen(Function<String, HostListener> listener) {
        maker.listeners.add(listener);
    }

    public TickThreads threads() {
        return threads;
    }

    /** Returns every room that runs on this node. */
    public List<LiveRoom> all() {
        return List.copyOf(rooms.values());
    }

    /** Refuses if this node takes no new rooms, because it is on its way out. */
    public void checkOpen() throws Refusal {
        if (!open) {
            throw new Refusal(
                    503, "draining", "The server is about to be updated, and starts no new match. Try again soon.");
        }
    }

    public boolean isOpen() {
        return open;
    }

    /** Returns whether it has the space and the time for another room. */
    public boolean hasSpace() {
        try {
            threads.checkSpareTime();
            return count.get() < maxRooms;
        } catch (Refusal busy) {
            return false;
        }
    }

    public void refuseNew() {
        open = false;
    }

    public Optional<Archive> archive() {
        return Optional.ofNullable(archive);
    }

    public static Refusal moving() {
        return new Refusal(503, CloseReason.MOVING.id(), CloseReason.MOVING.words());
    }

    public Collection<Game> games() {
        return games.values();
    }

    public Optional<Game> findGame(String id) {
        return Optional.ofNullable(games.get(id));
    }

    public Game game(String id) throws Refusal {
        return findGame(id)
                .orElseThrow(() -> new Refusal(
                        404,
                        "unknown-game",
                        "This server has no such game. It has " + String.join(", ", games.keySet()) + "."));
    }

    public Optional<LiveRoom> findRoom(String id) {
        return Optional.ofNullable(rooms.get(id));
    }

    public LiveRoom room(String id) throws Refusal {
        return findRoom(id).orElseThrow(() -> gone.getOrDefault(id, Refusal.unknownRoom()));
    }

    /** Returns the rooms that the lobby shows, fullest first. */
    public List<LiveRoom> listed() {
        // The counts are read once, since a sort must not see them change.
        return rooms.values().stream()
                .filter(room -> room.listed() && !room.times().hung())
                .map(room -> Map.entry(room, room.seatsTaken()))
                .sorted(Map.Entry.<LiveRoom, Integer>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Counts one more room, of any kind, towards the limit. */
    public void claimSpace() throws Refusal {
        checkOpen();
        threads.checkSpareTime();
        if (count.incrementAndGet() > maxRooms) {
            count.decrementAndGet();
            throw new Refusal(503, "too-many-rooms", "The server has no space for another room. Try again later.");
        }
    }

    /** Counts one that is taken up, which no limit refuses. */
    public void takeSpace() {
        count.incrementAndGet();
    }

    public void freeSpace() {
        count.decrementAndGet();
    }

    public LiveRoom create(Game game, Settings settings, boolean listed) throws Refusal {
        return create(game, settings, Map.of(), listed);
    }

    /** Takes the options that are not to be as they start. */
    public LiveRoom create(Game game, Settings settings, Map<String, String> options, boolean listed) throws Refusal {
        // The check of the heap sees only rooms that exist, so many big ones must not be made at once.
        making.acquireUninterruptibly();
        try {
            return open(game, settings, options, listed);
        } finally {
            making.release();
        }
    }

    private LiveRoom open(Game game, Settings settings, Map<String, String> options, boolean listed) throws Refusal {
        claimSpace();
        try {
            LiveRoom room =
                    run(maker.create(game, Manifest.of(RandomIds.room(), game, settings, options, listed), archive));
            LOG.info(
                    "room {} opened: {}, {}",
                    room.id(),
                    game.id(),
                    settings.sync().id());
            return room;
        } catch (Refusal e) {
            freeSpace();
            throw e;
        }
    }

    /**
     * Runs an orphan here, whatever the load. One that these rules cannot run is ended.
     *
     * @return empty if it has ended, or another node got it first
     */
    public Optional<LiveRoom> takeUp(String id) throws IOException {
        Archive saved = Objects.requireNonNull(archive);
        RoomDirectory.Claim claim = saved.storage().claim(id).orElse(null);
        if (claim == null) {
            return Optional.empty();
        }
        gone.put(id, moving());
        try {
            RoomMaker.Made made = maker.takeUp(games.get(claim.lease().room().game()), saved.read(claim), saved);
            LOG.info(
                    "room {} goes on from tick {}: {}",
                    id,
                    made.host().tick(),
                    made.room().game());
            takeSpace();
            LiveRoom room = run(made);
            gone.remove(id);
            return Optional.of(room);
        } catch (Refusal ended) {
            gone.put(id, ended);
            return Optional.empty();
        } catch (IOException e) {
            saved.giveBack(claim);
            throw e;
        }
    }

    /** Books the fullest listed room that has these options and a place, or a new one. One at a time, so that two visitors meet. */
    public Booking bookAny(Game game, Map<String, String> options, Arrival arrival, boolean spectating, Toll toll)
            throws Refusal {
        // Strangers would keep a draining node's rooms going.
        checkOpen();
        synchronized (Objects.requireNonNull(matchmakers.get(game.id()))) {
            for (LiveRoom room : listed()) {
                if (room.game() == game
                        && room.hasOptions(options)
                        && !room.times().overrunning()
                        && (spectating || room.takesStrangers())) {
                    try {
                        return new Booking(room, room.admit(arrival));
                    } catch (Refusal changedSince) {
                        LOG.debug("room {} turned a stranger away: {}", room.id(), changedSince.code());
                    }
                }
            }
            toll.pay();
            LiveRoom room = create(game, game.settings(), options, true);
            return new Booking(room, room.admit(arrival));
        }
    }

    /** Closes every room here. Those that are recorded are left for another process to take up. */
    public void stop() throws InterruptedException {
        open = false;
        threads.stop();
    }

    private LiveRoom run(RoomMaker.Made made) {
        TickThread thread = threads.leastBusy();
        LiveRoom room = new LiveRoom(made, thread, this::forget);
        rooms.put(room.id(), room);
        thread.add(room);
        return room;
    }

    private void forget(LiveRoom room, Closure why) {
        if (why.reason() == CloseReason.MOVING) {
            gone.put(room.id(), moving());
        }
        rooms.remove(room.id(), room);
        freeSpace();
    }
}
