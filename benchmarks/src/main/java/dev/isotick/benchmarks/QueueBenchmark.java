package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.game.Game;
import dev.isotick.game.MatchQueue;
import dev.isotick.internal.match.PlannedSeat;
import dev.isotick.internal.server.accounts.AccountStore;
import dev.isotick.internal.server.database.Database;
import dev.isotick.internal.server.database.SqliteDatabase;
import dev.isotick.internal.server.ids.RandomIds;
import dev.isotick.internal.server.matchmaking.GameQueue;
import dev.isotick.internal.server.matchmaking.Grouping;
import dev.isotick.internal.server.matchmaking.Matchmaker;
import dev.isotick.internal.server.matchmaking.PartyMember;
import dev.isotick.internal.server.matchmaking.QueueTicket;
import dev.isotick.internal.server.matchmaking.Tickets;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine;

/**
 * Times a matchmaker's pass over a long queue in the embedded database. A pass picks up to 32 matches. Each figure is
 * the median of 21, after as many to warm up.
 */
@CommandLine.Command(
        name = "queue",
        description = "A matchmaker's pass over 10,000 waiting tickets, and over ten times as many.")
final class QueueBenchmark implements Callable<Integer> {
    private static final int TICKETS = 10_000;
    private static final int PASSES = 21;
    private static final MatchQueue RULES = MatchQueue.teams(2, 2).rated();

    private interface Pass {
        void run() throws IOException;
    }

    /** Opens no room, so that the same tickets wait for every pass. */
    private static final class NoRooms implements Matchmaker.RoomOpener {
        @Override
        public CompletableFuture<String> open(GameQueue queue, List<PlannedSeat> seats, Map<String, String> filters) {
            return CompletableFuture.failedFuture(new IOException("this is a benchmark"));
        }

        @Override
        public CompletableFuture<?> close(String room) {
            return CompletableFuture.completedFuture(room);
        }
    }

    private static final class Pairs extends Game {
        Pairs() {
            super("pairs");
        }
    }

    @Override
    public Integer call() throws IOException {
        ObjectNode line = Results.line("queue");
        List<String> faults = new ArrayList<>();
        for (int count : List.of(TICKETS, 10 * TICKETS)) {
            ObjectNode figures = line.putObject(String.valueOf(count));
            List<QueueTicket> tickets = tickets(count);
            int matched = Grouping.of(RULES, tickets, count, count).stream()
                    .mapToInt(each -> each.tickets().size())
                    .sum();
            if (matched < 0.99 * count) {
                faults.add("only " + matched + " of " + count + " tickets were matched");
            }
            Results.put(figures, "groupAllP50Ms", medianMs(() -> Grouping.of(RULES, tickets, count, count)));
            try (Scratch folder = new Scratch();
                    Database database = new SqliteDatabase(folder.path.resolve("accounts.db"), () -> count)) {
                database.update(transaction -> {
                    for (QueueTicket ticket : tickets) {
                        Tickets.add(transaction, ticket);
                    }
                });
                Matchmaker matchmaker = new Matchmaker(
                        new GameQueue(new Pairs(), "pairs", RULES),
                        database,
                        new AccountStore(database, () -> count),
                        new NoRooms(),
                        () -> count,
                        waitedMs -> {});
                Results.put(figures, "passP50Ms", medianMs(matchmaker::pass));
                if (matchmaker.load().tickets() != count) {
                    faults.add("the matchmaker saw " + matchmaker.load().tickets() + " of " + count + " tickets");
                }
            }
        }
        return Results.print(line, faults);
    }

    /** One comes each millisecond, and a quarter are parties of two. */
    private static List<QueueTicket> tickets(int count) {
        Random random = new Random(1);
        List<QueueTicket> tickets = new ArrayList<>();
        for (int at = 0; at < count; at++) {
            List<PartyMember> members = new ArrayList<>(List.of(new PartyMember("a" + at, "Ada")));
            if (random.nextInt(4) == 0) {
                members.add(new PartyMember("b" + at, "Bo"));
            }
            tickets.add(new QueueTicket(
                    RandomIds.token(), "pairs/pairs", members, random.nextGaussian(1500, 400), Map.of(), at, count));
        }
        return tickets;
    }

    private static double medianMs(Pass pass) throws IOException {
        double[] ms = new double[2 * PASSES];
        for (int at = 0; at < ms.length; at++) {
            long start = System.nanoTime();
            pass.run();
            ms[at] = (System.nanoTime() - start) / 1e6;
        }
        return Percentiles.of(Arrays.stream(ms).skip(PASSES)).p50();
    }
}
