package dev.isotick.internal.server.matchmaking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.match.PlannedSeat;
import dev.isotick.internal.server.accounts.AccountStore;
import dev.isotick.internal.server.database.Database;
import dev.isotick.internal.server.database.SqliteDatabase;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.ids.RoomCode;
import dev.isotick.internal.server.limits.Refusal;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One random history of a queue on three nodes. Before and after each call to the database, the node that makes it may die,
 * or anything else may happen first. Every commit is checked as it lands.
 */
final class QueueSchedule implements Database, Matchmaker.RoomOpener {
    private static final int PLAYERS = 10;
    private static final GameQueue QUEUE = GameQueue.of(List.of(new Contest())).get(0);

    /** What a step was asked for, which says what it may do to a ticket. */
    private enum Cause {
        PLAYER,
        MATCHMAKER,
        KEEPER
    }

    private interface Step {
        void run() throws IOException;
    }

    final Map<String, Integer> seen = new TreeMap<>();
    private final Random random;
    private final boolean checksCommits;
    private final Database real;
    private final AccountStore accounts;
    private final PlayerSteps steps;
    private final Matchmaker[] matchmakers = new Matchmaker[3];
    private final MatchKeeper[] keepers = new MatchKeeper[3];
    private final Map<String, List<PlannedSeat>> rooms = new LinkedHashMap<>();
    private final Set<String> settled = new HashSet<>();
    private final Set<String> leavers = new HashSet<>();

    /** The database's records as of its last commit. */
    private final Map<String, String> records = new HashMap<>();

    private final Deque<Cause> causes = new ArrayDeque<>();
    private long nowMs = 1;
    private boolean calm;

    /** Without {@code checksCommits} the database is broken: it commits whatever has changed since it was read. */
    QueueSchedule(int seed, boolean checksCommits) throws IOException {
        this.checksCommits = checksCommits;
        random = new Random(seed);
        real = new SqliteDatabase(null, () -> nowMs);
        accounts = new AccountStore(this, () -> nowMs);
        steps = new PlayerSteps(this, accounts, () -> nowMs);
        IntStream.range(0, 3).forEach(this::restart);
    }

    void run() throws IOException {
        for (int step = 0; step < 250; step++) {
            anything();
        }
        calm = true;
        // All that a crash left half done must come to an end by itself.
        for (int round = 0; round < 2; round++) {
            nowMs += Tickets.TIMEOUT_MS;
            take(Cause.KEEPER, 0, keepers[0]::pass);
        }
        assertThat(real.size(Tickets.list(QUEUE.id())) + real.size(Matches.DEADLINES) + real.size(Matches.CALLED_OFF))
                .isZero();
    }

    private void anything() throws IOException {
        int node = random.nextInt(3);
        PartyMember player = new PartyMember("p" + random.nextInt(PLAYERS), "Name");
        List<String> ids = new ArrayList<>(rooms.keySet());
        String room = ids.isEmpty() ? "" : ids.get(Math.max(0, ids.size() - 1 - random.nextInt(3)));
        int dice = random.nextInt(100);
        if (dice < 32) {
            take(Cause.PLAYER, node, () -> steps.enqueue(player, QUEUE, Map.of()));
        } else if (dice < 35) {
            take(Cause.PLAYER, node, () -> steps.cancel(player));
        } else if (dice < 40) {
            take(
                    Cause.PLAYER,
                    node,
                    () -> steps.joinParty(
                            player,
                            RoomCode.typed(steps.openParty(new PartyMember("p" + random.nextInt(3), "Name"))
                                            .code())
                                    .text()));
        } else if (dice < 46) {
            take(Cause.PLAYER, node, () -> steps.leaveParty(player));
        } else if (dice < 52) {
            take(Cause.MATCHMAKER, node, () -> steps.current(player));
        } else if (dice < 68 && !causes.contains(Cause.MATCHMAKER)) {
            take(Cause.MATCHMAKER, node, matchmakers[node]::pass);
        } else if (dice < 76 && !room.isEmpty()) {
            rooms.get(room).stream()
                    .filter(seat -> random.nextInt(6) > 0)
                    .forEach(seat -> keepers[node].arrived(room, seat.account()));
        } else if (dice < 78 && !room.isEmpty()) {
            leavers.add(room + player.account());
            keepers[node].left(room, player.account());
        } else if (dice < 84) {
            take(Cause.KEEPER, node, () -> keepers[node].settle(room, List.of(0, 1), List.of(0, 1, 2)));
        } else if (dice < 94 && !causes.contains(Cause.KEEPER)) {
            take(Cause.KEEPER, node, keepers[node]::pass);
        } else {
            nowMs += random.nextInt(15_000);
        }
    }

    private void take(Cause cause, int node, Step step) {
        causes.push(cause);
        try {
            step.run();
        } catch (IOException died) {
            count("deaths");
            restart(node);
        } catch (Refusal refusal) {
            count(refusal.code());
        } finally {
            causes.pop();
        }
    }

    private void restart(int node) {
        matchmakers[node] = new Matchmaker(QUEUE, this, accounts, this, () -> nowMs, waitedMs -> {});
        keepers[node] = new MatchKeeper(this, accounts, this, () -> nowMs);
    }

    private void maybeInterrupt() throws IOException {
        if (!calm && causes.size() < 2 && random.nextInt(12) == 0) {
            anything();
        }
        if (!calm && random.nextInt(150) == 0) {
            throw new IOException("the node is killed");
        }
    }

    private void count(String what) {
        seen.merge(what, 1, Integer::sum);
    }

    @Override
    public boolean commit(Map<String, String> expected, List<Change> changes) throws IOException {
        maybeInterrupt();
        boolean done = real.commit(checksCommits ? expected : Map.of(), changes);
        count(done ? "commits" : "conflicts");
        if (done && !changes.isEmpty()) {
            Map<String, String> before = new HashMap<>(records);
            for (Change change : changes) {
                if (change instanceof Put put) {
                    records.put(put.key(), put.value());
                } else if (change instanceof Remove remove) {
                    records.remove(remove.key());
                }
            }
            check(before);
        }
        maybeInterrupt();
        return done;
    }

    private void check(Map<String, String> before) throws IOException {
        List<QueueTicket> waiting = all(records, "ticket/", QueueTicket.class);
        List<FormedMatch> matches = all(records, "match/", FormedMatch.class);
        List<QueueTicket> live = new ArrayList<>(waiting);
        for (FormedMatch match : matches) {
            live.addAll(match.forming() ? match.tickets() : List.of());
            assertThat(match.seats()).isEqualTo(rooms.get(match.room()));
            for (QueueTicket ticket : match.tickets()) {
                assertThat(ticket.members().stream()
                                .map(member -> match.teamOf(member.account()))
                                .distinct())
                        .as("a party's teams")
                        .hasSize(1);
            }
        }
        assertThat(live.stream().flatMap(ticket -> ticket.members().stream()))
                .as("nobody is matched twice")
                .doesNotHaveDuplicates();
        assertThat(real.range(Tickets.list(QUEUE.id()), 0, 99).stream().map(Entry::member))
                .containsExactlyInAnyOrderElementsOf(
                        waiting.stream().map(QueueTicket::id).toList());
        for (PlayerParty party : all(records, "party/", PlayerParty.class)) {
            assertThat(live)
                    .filteredOn(ticket -> party.members().stream().anyMatch(member -> ticket.has(member.account())))
                    .as("a party queues whole")
                    .allMatch(ticket -> ticket.members().equals(party.members()));
        }
        checkNoTicketIsLost(before, waiting, matches);
        checkRatings(before);
    }

    /** A player may give a ticket up. Anything else must have a reason. */
    private void checkNoTicketIsLost(Map<String, String> before, List<QueueTicket> waiting, List<FormedMatch> matches)
            throws IOException {
        Set<String> kept = Stream.concat(waiting.stream(), matches.stream().flatMap(match -> match.tickets().stream()))
                .map(QueueTicket::id)
                .collect(Collectors.toSet());
        Cause cause = causes.peek();
        List<QueueTicket> gone = new ArrayList<>(all(before, "ticket/", QueueTicket.class));
        gone.removeIf(ticket ->
                kept.contains(ticket.id()) || (cause == Cause.KEEPER && nowMs - ticket.seenMs() >= Tickets.TIMEOUT_MS));
        for (FormedMatch match : all(before, "match/", FormedMatch.class)) {
            if (!records.containsKey("match/" + match.room()) && real.position(Matches.CALLED_OFF, match.room()) >= 0) {
                count("called off");
                match.tickets().stream()
                        .filter(ticket -> !kept.contains(ticket.id()))
                        .filter(ticket -> ticket.members().stream()
                                .map(PartyMember::account)
                                .noneMatch(account -> cause == Cause.KEEPER
                                        && (match.awaited().contains(account)
                                                || leavers.contains(match.room() + account))))
                        .forEach(gone::add);
            }
        }
        // Joining a party gives up the joiner's ticket and the party's.
        assertThat(gone).as("the tickets that were lost").hasSizeLessThanOrEqualTo(cause == Cause.PLAYER ? 2 : 0);
    }

    private void checkRatings(Map<String, String> before) throws IOException {
        List<String> changed = records.keySet().stream()
                .filter(key -> key.startsWith("account/") && !records.get(key).equals(before.get(key)))
                .toList();
        if (!changed.isEmpty()) {
            count("settled");
            List<FormedMatch> ended = all(before, "match/", FormedMatch.class).stream()
                    .filter(match -> !records.containsKey("match/" + match.room()))
                    .toList();
            assertThat(ended).as("the match that moved ratings").hasSize(1);
            assertThat(settled.add(ended.get(0).room())).as("it counts once").isTrue();
            assertThat(changed)
                    .containsExactlyInAnyOrderElementsOf(ended.get(0).seats().stream()
                            .map(seat -> "account/" + seat.account())
                            .toList());
        }
    }

    private static <T> List<T> all(Map<String, String> in, String prefix, Class<T> type) throws IOException {
        List<T> found = new ArrayList<>();
        for (Map.Entry<String, String> each : in.entrySet()) {
            if (each.getKey().startsWith(prefix)) {
                found.add(HttpAnswer.JSON.readValue(each.getValue(), type));
            }
        }
        return found;
    }

    @Override
    public List<String> read(List<String> keys) throws IOException {
        maybeInterrupt();
        return real.read(keys);
    }

    @Override
    public List<Entry> range(String list, int from, int count) throws IOException {
        maybeInterrupt();
        return real.range(list, from, count);
    }

    @Override
    public int position(String list, String member) throws IOException {
        return real.position(list, member);
    }

    @Override
    public int size(String list) throws IOException {
        return real.size(list);
    }

    @Override
    public void close() {
        real.close();
    }

    @Override
    public CompletableFuture<String> open(GameQueue queue, List<PlannedSeat> seats, Map<String, String> filters) {
        String room = "room" + rooms.size();
        rooms.put(room, seats);
        return CompletableFuture.completedFuture(room);
    }

    @Override
    public CompletableFuture<?> close(String room) {
        assertThat(records).as("a room is closed only if it has no match").doesNotContainKey("match/" + room);
        return CompletableFuture.completedFuture(room);
    }
}
