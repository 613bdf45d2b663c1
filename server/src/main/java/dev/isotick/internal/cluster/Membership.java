package dev.isotick.internal.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Game;
import dev.isotick.internal.archive.Manifest;
import dev.isotick.internal.config.RandomIds;
import dev.isotick.internal.http.JsonRoute;
import dev.isotick.internal.http.LobbyApi;
import dev.isotick.internal.relay.RelayRoom;
import dev.isotick.internal.relay.RelayRooms;
import dev.isotick.internal.rooms.LiveRoom;
import dev.isotick.internal.rooms.Rooms;
import dev.isotick.internal.threads.Daemons;
import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** This node's place among the others: it beats, hears of them, and takes up its share of the orphans. */
public final class Membership implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Membership.class);
    private static final int BEAT_MS = 500;

    /** How long a room that no node can run is kept, in case one with its rules is only restarting. */
    private static final long UNWANTED_NANOS = TimeUnit.SECONDS.toNanos(15);

    private static final long FORGET_NANOS = TimeUnit.MINUTES.toNanos(10);

    /** Runs an orphan on this node, or ends it if that cannot. */
    public interface Heir {
        void takeUp(Manifest room) throws IOException;
    }

    final RedisStorage storage;
    final String secret = RandomIds.token();

    private final Rooms rooms;
    private final RelayRooms relays;
    private final Heir heir;
    private final Map<String, Long> unwantedSinceNanos = new HashMap<>();

    /** Two, so that a long taking up never holds a beat back. */
    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(2, Daemons.named("cluster"));

    private volatile Placement placement = new Placement(List.of());
    private volatile Supplier<Card> card;
    private volatile Card own;
    private volatile boolean leaving;
    private boolean reachable = true;

    @SuppressWarnings("FutureReturnValueIgnored") // A beat logs its own failures.
    public Membership(RedisStorage storage, Rooms rooms, RelayRooms relays, Heir heir) {
        this.storage = storage;
        this.rooms = rooms;
        this.relays = relays;
        this.heir = heir;
        own = Card.shut(storage.node);
        card = () -> Card.shut(storage.node);
        threads.scheduleWithFixedDelay(this::beat, BEAT_MS, BEAT_MS, TimeUnit.MILLISECONDS);
    }

    /** Tells the others that this node now answers at an address. */
    @SuppressWarnings("FutureReturnValueIgnored") // A sweep logs its own failures.
    public void announce(URI url, String build) {
        card = () -> new Card(storage.node, url, secret, build, stage(), load(), offers());
        beat();
        LOG.info("this node is {}, one of {}", url, placement.all().size());
        threads.scheduleWithFixedDelay(this::sweep, 0, BEAT_MS, TimeUnit.MILLISECONDS);
    }

    /** Asks for no more rooms. It goes on beating, since the rooms that it has are still to be handed over. */
    public void leave() {
        leaving = true;
        beat();
    }

    @Override
    public void close() {
        threads.shutdown();
    }

    /** Returns this node's card, as of its last beat. */
    Card own() {
        return own;
    }

    Placement placement() {
        return placement;
    }

    boolean isSelf(Card other) {
        return other.id().equals(storage.node);
    }

    /** Returns this node's public rooms, as its lobby gives them. */
    JsonNode listed() {
        return JsonRoute.JSON
                .createArrayNode()
                .addAll(rooms.listed().stream().map(LobbyApi::describe).toList());
    }

    boolean runs(String room) {
        return rooms.findRoom(room).isPresent() || relays.find(room).isPresent();
    }

    /** Returns the fingerprint that this node's own pages have for a game. */
    @Nullable
    String fingerprint(String game) {
        return rooms.findGame(game).map(Membership::fingerprint).orElse(null);
    }

    void takeUp(Manifest room) throws IOException {
        // A copy that was fenced while this node was away must close first.
        if (!leaving && !runs(room.id())) {
            heir.takeUp(room);
        }
    }

    /** While the store is down, the last cards stand. */
    synchronized void beat() {
        if (storage.isClosed()) {
            return;
        }
        try {
            own = card.get();
            // A card with this node's address and another id is that of the process before it.
            placement = new Placement(storage.beat(own).stream()
                    .filter(each -> isSelf(each) || !each.url().equals(own.url()))
                    .toList());
            if (!reachable) {
                LOG.info("the store answers again");
            }
            reachable = true;
        } catch (IOException | RuntimeException e) {
            if (reachable) {
                LOG.warn("the store does not answer, so no room can be opened: {}", e.getMessage());
            }
            reachable = false;
        }
    }

    private void sweep() {
        try {
            List<Manifest> orphans = storage.orphans();
            unwantedSinceNanos.values().removeIf(since -> System.nanoTime() - since > FORGET_NANOS);
            for (Manifest room : orphans) {
                if (placement
                        .forOrphan(room)
                        .map(card -> isSelf(card) || (own.canRun(room) && hasWaitedEnough(room)))
                        .orElseGet(() -> hasWaitedEnough(room))) {
                    unwantedSinceNanos.remove(room.id());
                    takeUp(room);
                }
            }
        } catch (IOException e) {
            LOG.debug("orphans could not be looked for", e);
        } catch (RuntimeException e) {
            LOG.error("an orphan could not be taken up", e);
        }
    }

    private boolean hasWaitedEnough(Manifest room) {
        return System.nanoTime() - unwantedSinceNanos.computeIfAbsent(room.id(), id -> System.nanoTime())
                > UNWANTED_NANOS;
    }

    private Card.Stage stage() {
        if (leaving) {
            return Card.Stage.SHUT;
        }
        return !rooms.isOpen() ? Card.Stage.DRAINING : rooms.hasSpace() ? Card.Stage.OPEN : Card.Stage.FULL;
    }

    private int load() {
        return rooms.all().stream().mapToInt(room -> 1 + room.seatsTaken()).sum()
                + relays.all().stream().mapToInt(room -> 1 + room.seatsTaken()).sum();
    }

    private Map<String, Card.Offer> offers() {
        Map<String, Integer> fullest = new HashMap<>();
        for (LiveRoom room : rooms.all()) {
            if (room.takesStrangers()) {
                fullest.merge(room.game().id(), room.seatsTaken(), Math::max);
            }
        }
        for (RelayRoom room : relays.all()) {
            if (room.listed() && room.seatsTaken() < room.seats()) {
                fullest.merge(RelayRooms.GAME, room.seatsTaken(), Math::max);
            }
        }
        Map<String, Card.Offer> offers = new HashMap<>();
        offers.put(RelayRooms.GAME, new Card.Offer("", 0, fullest.getOrDefault(RelayRooms.GAME, -1)));
        for (Game game : rooms.games()) {
            offers.put(
                    game.id(),
                    new Card.Offer(fingerprint(game), game.rulebook().hash(), fullest.getOrDefault(game.id(), -1)));
        }
        return offers;
    }

    private static String fingerprint(Game game) {
        return game.rulebook().fingerprintText();
    }
}
