package dev.isotick.internal.server.node;

import dev.isotick.game.Game;
import dev.isotick.host.ResultHandler;
import dev.isotick.internal.server.accounts.AccountStore;
import dev.isotick.internal.server.accounts.Bans;
import dev.isotick.internal.server.accounts.GuestTokens;
import dev.isotick.internal.server.admin.AdminServices;
import dev.isotick.internal.server.cluster.Failover;
import dev.isotick.internal.server.cluster.RequestForwarder;
import dev.isotick.internal.server.cluster.RequestRouter;
import dev.isotick.internal.server.config.Addresses;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.database.Database;
import dev.isotick.internal.server.http.HttpFrontend;
import dev.isotick.internal.server.http.OwnCalls;
import dev.isotick.internal.server.http.RouteTable;
import dev.isotick.internal.server.join.AccountCheck;
import dev.isotick.internal.server.join.JoinService;
import dev.isotick.internal.server.limits.ClientLimits;
import dev.isotick.internal.server.matchmaking.MatchRooms;
import dev.isotick.internal.server.matchmaking.PlayerSteps;
import dev.isotick.internal.server.matchmaking.Queues;
import dev.isotick.internal.server.matchmaking.StoredAccounts;
import dev.isotick.internal.server.net.listen.NetworkListeners;
import dev.isotick.internal.server.pages.Branding;
import dev.isotick.internal.server.pages.GameFiles;
import dev.isotick.internal.server.pages.StaticSite;
import dev.isotick.internal.server.room.GameType;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.internal.server.room.RoomTypes;
import dev.isotick.internal.server.room.Rooms;
import dev.isotick.internal.server.room.relay.RelayType;
import dev.isotick.internal.server.routes.PlayerServices;
import dev.isotick.internal.server.routes.Routes;
import dev.isotick.internal.server.store.GamePage;
import dev.isotick.internal.server.store.NodeLease;
import dev.isotick.internal.server.store.Recordings;
import dev.isotick.internal.server.store.ResultOutbox;
import dev.isotick.internal.server.store.Storage;
import dev.isotick.internal.server.store.StoreWriter;
import dev.isotick.internal.server.threads.Scheduler;
import dev.isotick.internal.server.threads.ThreadScheduler;
import dev.isotick.internal.server.tick.TickThreads;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.URI;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One running server. */
public final class Node implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Node.class);
    private static final int DRAIN_CHECK_MS = 250;
    private static final int SWEEP_MS = 600_000;

    public final Config config;
    public final Rooms rooms;
    public final TickThreads threads;
    public final StoreWriter writer;
    public final Failover failover;
    public final NetworkListeners listeners;
    public final OwnCalls calls;
    public final PlayerServices players;

    private final AdminServices admin;

    /** What has been started, in the order in which it is stopped. */
    private final Deque<AutoCloseable> parts = new ConcurrentLinkedDeque<>();

    private final AtomicBoolean closing = new AtomicBoolean();
    private final CompletableFuture<Void> closed = new CompletableFuture<>();

    private Node(List<Game> games, Config config, AuthorCode hooks, LongSupplier roomClockMs) throws IOException {
        this.config = config;
        try {
            ThreadScheduler scheduler = stopFirst(new ThreadScheduler());
            threads = stopFirst(new TickThreads(
                    config, games.stream().mapToInt(Game::ticksPerSecond).reduce(60, Math::max)));
            Map<String, Branding> brands = new LinkedHashMap<>();
            for (Game game : games) {
                brands.put(game.id(), Branding.of(game));
            }
            RoomTypes types = types(games, brands, hooks, roomClockMs);
            Storage store = Storage.open(config);
            parts.push(store);
            ClientLimits limits = new ClientLimits(config, scheduler::nowMs);
            RouteTable routes = new RouteTable(limits.refusals);
            calls = new OwnCalls(routes, this::localUrl);
            PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
            players = players(games, hooks, store, meters, scheduler);
            NodeLease lease = new NodeLease(scheduler::nowMs, store.isShared());
            ResultOutbox outbox = new ResultOutbox(
                    store, games, results(hooks), players.accounts().store()::updateOnce, config, scheduler);
            writer = new StoreWriter(store, config.storage, scheduler, outbox::stored);
            rooms = new Rooms(types, config, writer, lease, threads, scheduler, roomClockMs);
            RequestForwarder forwarder = new RequestForwarder();
            // The heartbeat goes on until the last write is done, or the others could take a room before that.
            failover = stopFirst(new Failover(rooms, writer, outbox, lease, forwarder, config, scheduler));
            Stream.<AutoCloseable>of(outbox, writer, rooms, failover::leave).forEach(parts::push);

            admin = new AdminServices(config, rooms, writer, threads, limits, meters, scheduler);
            listeners = new NetworkListeners(
                    config, id -> rooms.get(id).wake(), limits, threads.grid, InstantSource.system());
            // They stop last, to carry the goodbyes.
            parts.addLast(listeners);
            Routes all = new Routes(
                    new Routes.Services(
                            config,
                            rooms,
                            brands,
                            new JoinService(rooms, limits, players.authoriser(), scheduler),
                            new Recordings(writer, config.storage, scheduler),
                            writer,
                            failover,
                            new RequestRouter(failover, forwarder, rooms, store, config, scheduler),
                            limits,
                            listeners,
                            players,
                            calls,
                            scheduler),
                    admin,
                    hooks.routes());

            listeners.bind(
                    new HttpFrontend(routes, limits, config, failover.own().secret()));
            VersionKeeper versions = new VersionKeeper(store, types.games());
            versions.enter(config.storage.rollBack);
            failover.start(nodeUrl(store.isShared()), all.files.hash());
            Runnable keepVersions = () -> versions.keep(failover.placement().pages());
            Scheduler.Loop keeping = scheduler.every("versions", VersionKeeper.EVERY_MS, keepVersions);
            keeping.runSoon();
            parts.push(() -> {
                // The next process may need the pages at once, and this one may have lived for only a moment.
                keeping.close();
                if (failover.reachesStore()) {
                    keepVersions.run();
                }
            });
            hooks.onStart().accept(this);
            listeners.accept();
            outbox.start();
            stopFirst(players.queues()).start();
            scheduler.every("drain", DRAIN_CHECK_MS, () -> {
                if (admin.drain.isOver()) {
                    close();
                }
            });
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    public static Node start(List<Game> games, Config config, AuthorCode hooks) throws IOException {
        return start(games, config, hooks, () -> System.nanoTime() / 1_000_000);
    }

    /** Takes the clock by which rooms stand empty, and relays keep time. */
    public static Node start(List<Game> games, Config config, AuthorCode hooks, LongSupplier roomClockMs)
            throws IOException {
        if (games.isEmpty()) {
            throw new IllegalStateException(
                    "there is no game to serve: pass one to Server.of, or list it for ServiceLoader");
        }
        if (games.stream().anyMatch(game -> game.id().equals(RelayType.ID))) {
            throw new IllegalArgumentException(
                    "the id '" + RelayType.ID + "' is for relay rooms: give the game another");
        }
        games.forEach(GameFiles::loadAssets);
        return new Node(games, config, hooks, roomClockMs);
    }

    public int port() {
        return listeners.port();
    }

    /** Returns the address that it listens on, as this machine can reach it. */
    public URI localUrl() {
        return URI.create(Addresses.url(
                listeners.secure(), config.host().isAnyLocalAddress() ? "localhost" : config.hostName(), port()));
    }

    /** Returns what completes once it has stopped, as it does by itself after a drain. */
    public CompletableFuture<Void> whenClosed() {
        return closed.copy();
    }

    /** Saves the rooms, tells their players, and stops. */
    @Override
    public void close() {
        if (closing.getAndSet(true)) {
            closed.join();
            return;
        }
        for (AutoCloseable part : parts) {
            try {
                part.close();
            } catch (Exception e) {
                LOG.error("a part of the server did not stop cleanly", e);
            }
        }
        closed.complete(null);
    }

    private <T extends AutoCloseable> T stopFirst(T part) {
        parts.push(part);
        return part;
    }

    private PlayerServices players(
            List<Game> games, AuthorCode hooks, Storage store, MeterRegistry meters, Scheduler scheduler)
            throws IOException {
        Database database = stopFirst(Database.open(config, store));
        AccountStore records = new AccountStore(database, System::currentTimeMillis);
        StoredAccounts accounts =
                new StoredAccounts(database, records, new PlayerSteps(database, records, System::currentTimeMillis));
        Bans bans = new Bans(database, System::currentTimeMillis);
        scheduler.every("sweep", SWEEP_MS, () -> {
            try {
                records.sweep();
                bans.sweep();
            } catch (IOException e) {
                LOG.warn("what has expired was not swept from the database: {}", e.getMessage());
            }
        });
        return new PlayerServices(
                new GuestTokens(store::secret, System::currentTimeMillis),
                accounts,
                bans,
                new AccountCheck(hooks.admission(), accounts, bans, config, scheduler),
                new Queues(games, database, records, new MatchRooms(calls), meters, scheduler));
    }

    /** Outcomes go to the queues, and all other results to the author. What nobody takes stays in the store. */
    private @Nullable ResultHandler results(AuthorCode hooks) {
        ResultHandler authors = hooks.results();
        if (authors == null && players.queues().loads().isEmpty()) {
            return null;
        }
        return result -> {
            if (!players.queues().settle(result)) {
                Objects.requireNonNull(authors, "this server has no report handler")
                        .handle(result);
            }
        };
    }
    /** Relay rooms that were saved go on even if no new one may be opened. */
    private RoomTypes types(List<Game> games, Map<String, Branding> brands, AuthorCode hooks, LongSupplier roomClockMs)
            throws IOException {
        List<RoomType> offered = new ArrayList<>();
        for (Game game : games) {
            GamePage page = StaticSite.forReplays(Objects.requireNonNull(brands.get(game.id())));
            offered.add(new GameType(game, page, config, hooks.results() != null, (room, host) -> {
                hooks.onRoom().accept(host);
                admin.watch(room, host);
                players.queues().watch(room, host);
            }));
        }
        RoomType relay = new RelayType(config.limits, roomClockMs);
        boolean offersRelay = Objects.requireNonNullElse(config.listen.relay, hooks.relay());
        return offersRelay
                ? new RoomTypes(
                        Stream.concat(offered.stream(), Stream.of(relay)).toList(), List.of())
                : new RoomTypes(offered, List.of(relay));
    }

    /** Returns where other nodes reach this one. */
    private URI nodeUrl(boolean oneOfSeveral) {
        if (config.listen.nodeUrl != null || !oneOfSeveral) {
            return Objects.requireNonNullElse(config.listen.nodeUrl, localUrl());
        }
        LOG.warn("browsers can play in this cluster only if each node has --public-url and --node-url");
        String host = config.host().isAnyLocalAddress()
                ? Addresses.ofThisMachine().stream().findFirst().orElse("127.0.0.1")
                : config.hostName();
        return URI.create(Addresses.url(listeners.secure(), host, port()));
    }
}
