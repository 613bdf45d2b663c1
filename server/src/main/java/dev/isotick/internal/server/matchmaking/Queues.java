package dev.isotick.internal.server.matchmaking;

import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.Teams;
import dev.isotick.host.Result;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.server.accounts.AccountStore;
import dev.isotick.internal.server.database.Database;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.internal.server.threads.Scheduler;
import dev.isotick.session.Host;
import dev.isotick.session.HostListener;
import dev.isotick.transport.Closure;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import io.micrometer.core.instrument.Timer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a node's matchmakers and its keeper on threads of their own, and ties them to its rooms and its meters. */
public final class Queues implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Queues.class);
    private static final int PASS_MS = 1000;

    private interface Pass {
        void run() throws IOException;
    }

    private final List<Matchmaker> matchmakers = new ArrayList<>();
    private final List<Scheduler.Loop> loops = new CopyOnWriteArrayList<>();
    private final MatchKeeper keeper;
    private final Scheduler scheduler;

    public Queues(
            List<Game> games,
            Database database,
            AccountStore accounts,
            Matchmaker.RoomOpener rooms,
            MeterRegistry meters,
            Scheduler scheduler) {
        this.scheduler = scheduler;
        keeper = new MatchKeeper(database, accounts, rooms, System::currentTimeMillis);
        for (GameQueue queue : GameQueue.of(games)) {
            Tags tags = Tags.of("game", queue.game().id(), "queue", queue.name());
            Timer waits = Timer.builder("isotick.queue.wait")
                    .description("How long the tickets that this node matched had waited")
                    .tags(tags)
                    .register(meters);
            Matchmaker matchmaker = new Matchmaker(
                    queue,
                    database,
                    accounts,
                    rooms,
                    System::currentTimeMillis,
                    ms -> waits.record(ms, TimeUnit.MILLISECONDS));
            Gauge.builder("isotick.queue.tickets", () -> matchmaker.load().tickets())
                    .description("Parties and lone players who wait, in the whole cluster")
                    .tags(tags)
                    .register(meters);
            Gauge.builder(
                            "isotick.queue.longest.wait.seconds",
                            () -> matchmaker.load().longestWaitSeconds())
                    .description("How long the oldest of them has waited")
                    .tags(tags)
                    .register(meters);
            matchmakers.add(matchmaker);
        }
    }

    /** Starts to match, once the node can open rooms. */
    public void start() {
        if (!matchmakers.isEmpty()) {
            repeat("matches", keeper::pass);
            repeat("matchmaker", () -> {
                for (boolean more = true; more; ) {
                    more = false;
                    for (Matchmaker matchmaker : matchmakers) {
                        more |= matchmaker.pass();
                    }
                }
            });
        }
    }

    public GameQueue get(String game, String name) {
        return matchmakers.stream()
                .map(matchmaker -> matchmaker.queue)
                .filter(queue -> queue.game().id().equals(game) && queue.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Refusal(404, "unknown-queue", "This server has no such queue."));
    }

    public List<Matchmaker.Load> loads() {
        return matchmakers.stream().map(Matchmaker::load).toList();
    }

    /** Watches a room for arrivals and leavers, if it is one of teams. */
    public void watch(RoomSpec room, Host host) {
        if (matchmakers.isEmpty() || room.plan().stream().allMatch(seat -> seat.team() < 0)) {
            return;
        }
        host.listen(new HostListener() {
            @Override
            public void joined(int seat, String name) {
                keeper.arrived(room.id(), room.plan().get(seat).account());
                loops.stream().findFirst().ifPresent(Scheduler.Loop::runSoon);
            }

            /** The node that saw them join may have died before it could say so. */
            @Override
            public void resumed(int seat, boolean fromSnapshot) {
                joined(seat, "");
            }

            @Override
            public void left(int seat, Closure why) {
                keeper.left(room.id(), room.plan().get(seat).account());
                loops.stream().findFirst().ifPresent(Scheduler.Loop::runSoon);
            }
        });
    }

    /** Counts a result if it is the outcome of a match, and returns whether it is. */
    public boolean settle(Result result) throws IOException {
        Data data = result.data();
        if (!WorldAccess.shape(data).name.equals(Rulebook.OUTCOME)) {
            return false;
        }
        for (Matchmaker matchmaker : matchmakers) {
            Game game = matchmaker.queue.game();
            if (game.rulebook().reports.contains(WorldAccess.shape(data))) {
                Teams teams = GameAccess.declared(game, Teams.class).get(0);
                keeper.settle(result.room(), GameAccess.placesIn(teams, data), GameAccess.stayedIn(teams, data));
                break;
            }
        }
        return true;
    }

    @Override
    public void close() {
        loops.forEach(Scheduler.Loop::close);
    }

    private void repeat(String name, Pass pass) {
        loops.add(scheduler.every(name, PASS_MS, () -> {
            try {
                pass.run();
            } catch (IOException e) {
                LOG.debug("the {} thread could not use the database, and will try again", name, e);
            }
        }));
    }
}
