package dev.isotick.internal.node;

import dev.isotick.game.Game;
import dev.isotick.internal.admin.Inspector;
import dev.isotick.internal.archive.Archive;
import dev.isotick.internal.archive.DiskStorage;
import dev.isotick.internal.archive.Manifest;
import dev.isotick.internal.cluster.Dispatcher;
import dev.isotick.internal.cluster.Membership;
import dev.isotick.internal.cluster.RedisStorage;
import dev.isotick.internal.config.Addresses;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.guard.Gate;
import dev.isotick.internal.hooks.Doorman;
import dev.isotick.internal.hooks.Hooks;
import dev.isotick.internal.hooks.Reporter;
import dev.isotick.internal.http.Detour;
import dev.isotick.internal.http.JsonRoute;
import dev.isotick.internal.http.OwnRoutes;
import dev.isotick.internal.http.Routes;
import dev.isotick.internal.listen.Listeners;
import dev.isotick.internal.recordings.RecordingRoutes;
import dev.isotick.internal.relay.RelayRooms;
import dev.isotick.internal.replays.Viewer;
import dev.isotick.internal.resources.GameFiles;
import dev.isotick.internal.rooms.Rooms;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One running server: its rooms, and the listeners in front of them. */
public final class Node implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Node.class);

    private final Rooms rooms;
    private final RelayRooms relays;
    private final Listeners listeners;
    private final Drain drain;
    private final @Nullable Membership membership;

    /** What has been started, in the order in which it is stopped. The listeners are last, to carry the goodbyes. */
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();

    private Node(List<Game> games, Config config, Hooks hooks, LongSupplier relayClockMs) throws IOException {
        try {
            RedisStorage shared = config.storage.cluster != null ? new RedisStorage(config) : null;
            Archive archive = null;
            if (config.storage.record) {
                archive = new Archive(shared != null ? shared : new DiskStorage(config.storage.dataDir), config);
                parts.push(archive);
            }
            Reporter reporter = new Reporter(config, hooks.results());
            parts.push(reporter);
            Doorman doorman = new Doorman(config, hooks.admission());
            parts.push(doorman);
            rooms = new Rooms(games, config, hooks.onRoom(), archive, reporter);
            relays = new RelayRooms(config, rooms, relayClockMs);
            membership = shared == null ? null : new Membership(shared, rooms, relays, this::takeUp);
            // It beats until the last write is done, or the others could take a room before that.
            membership().ifPresent(parts::addLast);
            parts.push(rooms::stop);
            parts.push(relays::stop);
            drain = new Drain(config, rooms, relays);
            Gate gate = new Gate(config);
            listeners = new Listeners(config, rooms, gate);
            parts.addLast(listeners);
            Routes routes = new Routes(
                    config,
                    rooms,
                    relays,
                    gate,
                    listeners,
                    doorman,
                    membership == null ? Detour.NONE : new Dispatcher(config, membership));
            parts.push(new Inspector(config, routes, rooms, relays));
            RecordingRoutes.mount(config, routes, rooms);
            routes.post("/admin/api/drain", routes.adminToken.guard(JsonRoute.of(drain)));
            Viewer.mount(routes);
            parts.push(new OwnRoutes(config, routes, hooks.routes()));
            if (archive != null && membership == null) {
                parts.push(new Salvage(archive, this::takeUp));
            }
            listeners.start(routes);
            if (membership != null) {
                membership.announce(
                        Optional.ofNullable(config.listen.nodeUrl).orElseGet(() -> listeningUrl(config)),
                        routes.build());
                parts.push(membership::leave);
            }
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    public static Node start(List<Game> games, Config config) throws IOException {
        return start(games, config, Hooks.NONE);
    }

    public static Node start(List<Game> games, Config config, Hooks hooks) throws IOException {
        return start(games, config, hooks, () -> System.nanoTime() / 1_000_000);
    }

    public static Node start(List<Game> games, Config config, Hooks hooks, LongSupplier relayClockMs)
            throws IOException {
        if (games.isEmpty()) {
            throw new IllegalStateException(
                    "there is no game to serve: pass one to Server.of, or list it for ServiceLoader");
        }
        if (games.stream().anyMatch(game -> game.id().equals(RelayRooms.GAME))) {
            throw new IllegalArgumentException(
                    "the id '" + RelayRooms.GAME + "' is for relay rooms: give the game another");
        }
        games.forEach(GameFiles::loadAssets);
        return new Node(games, config, hooks, relayClockMs);
    }

    public int port() {
        return listeners.port();
    }

    public Rooms rooms() {
        return rooms;
    }

    public RelayRooms relays() {
        return relays;
    }

    public Listeners listeners() {
        return listeners;
    }

    public Optional<Membership> membership() {
        return Optional.ofNullable(membership);
    }

    /** Waits until a drain has been asked for, and is over. */
    public void awaitDrained() throws InterruptedException {
        drain.await();
    }

    /** Saves the rooms, tells their players, and stops. */
    @Override
    public synchronized void close() {
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } catch (Exception e) {
                LOG.error("a part of the server did not stop cleanly", e);
            }
        }
    }

    /** Returns the address of a node that was given none. */
    private URI listeningUrl(Config config) {
        LOG.warn("browsers can play in this cluster only if each node has --public-url and --node-url");
        String host = config.host().isAnyLocalAddress()
                ? Addresses.ofThisMachine().stream().findFirst().orElse("127.0.0.1")
                : config.hostName();
        return URI.create(Addresses.url(listeners.secure(), host, port()));
    }

    private void takeUp(Manifest room) throws IOException {
        if (room.game().equals(RelayRooms.GAME)) {
            relays.takeUp(room.id());
        } else {
            rooms.takeUp(room.id());
        }
    }
}
