package dev.isotick.internal.server.cluster.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.host.Result;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.server.cluster.NodeInfo;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.join.JoinService;
import dev.isotick.internal.server.join.Visitor;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.room.GameProgram;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.internal.server.store.RecordingTail;
import dev.isotick.internal.server.store.RedisScripts;
import dev.isotick.internal.server.store.ResumePoint;
import dev.isotick.internal.server.store.RoomDirectory;
import dev.isotick.internal.server.store.Storage;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.world.Data;
import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;

/**
 * One run of three nodes and a store. For a while they crash, pause and are split off, and the store fills up, while
 * visitors open rooms, take seats and win. Then all is mended, and what was promised is checked.
 */
final class FaultSchedule {
    static final int LEASE_SECONDS = 2;

    private static final int NODES = 3;
    private static final int ROOMS = 3;
    private static final int STEP_MS = 125;
    private static final int FAULTY_MS = 12_000;
    private static final int MENDING_MS = 120_000;
    private static final Raffle GAME = new Raffle();
    private static final Config CONFIG =
            Config.of("lease-seconds", String.valueOf(LEASE_SECONDS), "max-heap-percent", "100");
    private static final Visitor VISITOR =
            new Visitor(InetAddress.getLoopbackAddress(), true, "", 1, null, name -> null, "", "");

    /** How a node is cut off from the store. */
    private enum Split {
        REQUESTS_ARE_LOST,
        ANSWERS_ARE_LOST,
        REQUESTS_COME_LATE
    }

    private record LateRequest(long dueMs, RedisScripts.Script script, List<byte[]> arguments) {}

    /** What happened, to show when a check fails. */
    final List<String> story = new ArrayList<>();

    /** The winner under each key that was delivered, and the tokens that were given out for each room. */
    final Map<String, Integer> winners = new ConcurrentHashMap<>();

    final Map<String, List<String>> tokens = new ConcurrentHashMap<>();
    int takeOvers;

    private final Random random;
    private final VirtualStore store;
    private final List<Machine> machines = new ArrayList<>();
    private final List<LateRequest> late = new ArrayList<>();
    private final List<String> broken = new ArrayList<>();
    private long nowMs = 1_000_000;
    private long fullUntilMs;
    private boolean faulty;

    FaultSchedule(long seed, VirtualStore store) {
        random = new Random(seed);
        this.store = store;
    }

    /** Throws an {@link AssertionError} for the first promise that does not hold. */
    void run() throws IOException {
        store.clear();
        IntStream.range(0, NODES).forEach(place -> machines.add(new Machine(place)));
        pass(3000);
        faulty = true;
        pass(FAULTY_MS);
        faulty = false;

        long deadlineMs = nowMs + MENDING_MS;
        do {
            pass(1000);
        } while (!isSettled() && nowMs < deadlineMs);
        for (String room : tokens.keySet()) {
            checkResults(room);
            checkSeats(room);
        }
        assertThat(isSettled()).as("every room has a node again").isTrue();
    }

    private void pass(long ms) {
        for (long endMs = nowMs + ms; nowMs < endMs; ) {
            nowMs += STEP_MS;
            if (faulty) {
                maybeBreakSomething();
                visit();
            }
            if (fullUntilMs != 0 && nowMs >= fullUntilMs) {
                fullUntilMs = 0;
                store.setFull(false);
            }
            deliverLateRequests();
            machines.forEach(Machine::step);
            tokens.keySet().forEach(this::checkOneNodeRuns);
            assertThat(broken).isEmpty();
        }
    }

    private void maybeBreakSomething() {
        Machine machine = machines.get(random.nextInt(NODES));
        long untilMs = nowMs + 200 + random.nextInt(3 * 1000 * LEASE_SECONDS);
        switch (random.nextInt(70)) {
            case 0 -> machine.crash(untilMs);
            case 1 -> machine.pausedUntilMs = tell("node " + machine.place + " pauses", untilMs);
            case 2, 3 -> machine.split(untilMs);
            case 4 -> machines.forEach(each -> each.split(untilMs + random.nextInt(1000)));
            case 5 -> {
                fullUntilMs = tell("the store is full", untilMs);
                store.setFull(true);
            }
            default -> {}
        }
    }

    /** Visitors go to whichever node believes that it has a room, as those do who were there already. */
    private void visit() {
        for (Machine machine : machines) {
            if (!machine.isRunning()) {
                continue;
            }
            try {
                RoomType type = machine.node.rooms.types.getOffered(GAME.id());
                if (tokens.size() < ROOMS && random.nextInt(4) == 0) {
                    var unused = machine.node
                            .joins
                            .open(VISITOR, type, type.describe(GAME.settings(), GAME.options(), true))
                            .thenAccept(room -> tokens.put(room.id(), new CopyOnWriteArrayList<>()));
                }
                machine.node.rooms.all().stream()
                        .filter(room -> tokens.containsKey(room.id()))
                        .forEach(room -> visit(machine.node, room));
            } catch (Refusal turnedAway) {
                // As a visitor may be.
            }
        }
    }

    private void visit(VirtualNode node, HostedRoom room) {
        if (random.nextInt(12) == 0) {
            var unused = node.joins
                    .join(VISITOR, room)
                    .thenAccept(seat -> tokens.get(room.id()).add(seat.keys().token()));
        } else if (random.nextInt(3) == 0) {
            Data draw = GAME.draw
                    .create()
                    .set(GAME.winner, random.nextInt(1_000_000))
                    .set(GAME.last, random.nextInt(100) == 0);
            var unused = room.wake()
                    .thenCompose(runner ->
                            runner.submit(program -> GameProgram.hostOf(program).act(draw)));
        }
    }

    private void take(Result result) throws IOException {
        int winner = result.data().get(GAME.winner);
        Integer earlier = winners.putIfAbsent(result.key(), winner);
        if (earlier != null && earlier != winner) {
            broken.add("the key " + result.key() + " has two results");
        }
    }

    private void checkOneNodeRuns(String room) {
        List<Machine> running = machines.stream()
                .filter(machine -> machine.isRunning() && machine.node.answersFor(room))
                .toList();
        if (running.size() > 1
                && running.stream().noneMatch(one -> running.stream().anyMatch(one::bridgedWithoutAsking))) {
            broken.add("two nodes run the room " + room);
        }
    }

    private boolean isSettled() throws IOException {
        if (!machines.stream().allMatch(machine -> machine.isRunning() && nowMs >= machine.splitUntilMs + 1000)
                || !late.isEmpty()
                || fullUntilMs != 0) {
            return false;
        }
        for (String room : tokens.keySet()) {
            boolean placed = holderOf(room).isPresent() || reader().locate(room).status() == RoomDirectory.Status.ENDED;
            if (!placed || !delivered(room).equals(recorded(room))) {
                return false;
            }
        }
        return true;
    }

    private void checkResults(String room) throws IOException {
        assertThat(delivered(room))
                .as("the count and digest of the results of %s, and of its recording", room)
                .isEqualTo(recorded(room));
    }

    private void checkSeats(String room) {
        assertThat(tokens.get(room)).as("the seats that were given in %s", room).hasSizeLessThanOrEqualTo(Raffle.SEATS);
        holderOf(room).ifPresent(node -> {
            HostedRoom held = node.rooms.get(room);
            takeOvers += node.writer.journalOf(room).orElseThrow().lease().epoch();
            List<CompletableFuture<JoinService.Reservation>> resumes = tokens.get(room).stream()
                    .map(token -> node.joins.resume(VISITOR.address(), held, token))
                    .toList();
            if (node.answersFor(room)) {
                assertThat(resumes)
                        .as("each seat that was given in %s is still its holder's", room)
                        .noneMatch(CompletableFuture::isCompletedExceptionally);
            }
        });
    }

    private List<Integer> delivered(String room) {
        List<Integer> digests = winners.entrySet().stream()
                .filter(result -> result.getKey().startsWith(room + "/"))
                .map(result -> Raffle.digestOf(Integer.parseInt(result.getKey().split("/", -1)[1]), result.getValue()))
                .toList();
        return List.of(digests.size(), digests.stream().reduce(0, Integer::sum));
    }

    /** A full store prunes the recordings of rooms that have ended, and then there is nothing to compare with. */
    private List<Integer> recorded(String room) throws IOException {
        Recording recording =
                RecordingTail.read(reader(), room, ResumePoint.NONE).recording();
        if (recording == null) {
            return reader().locate(room).status() == RoomDirectory.Status.ENDED ? delivered(room) : List.of(0, 0);
        }
        Simulation simulation = new Simulation(GAME.rulebook(), 0);
        new Playback(recording, simulation).seek(recording.lastTick());
        return List.of(GAME.draws.get(simulation.world), GAME.digest.get(simulation.world));
    }

    private Optional<VirtualNode> holderOf(String room) {
        return machines.stream()
                .map(machine -> machine.node)
                .filter(node -> node.rooms.find(room).isPresent())
                .findFirst();
    }

    private Storage reader() {
        return machines.get(0).node.writer.store();
    }

    private void deliverLateRequests() {
        for (LateRequest request : List.copyOf(late)) {
            if (request.dueMs <= nowMs && late.remove(request)) {
                try {
                    store.run(request.script, request.arguments, nowMs);
                } catch (IOException full) {
                    // Nobody is waiting for the answer.
                }
            }
        }
    }

    private long tell(String what, long untilMs) {
        story.add(nowMs + " to " + untilMs + ": " + what);
        return untilMs;
    }

    /** A place where one process after another runs a node. */
    private final class Machine {
        final int place;
        VirtualNode node;
        long downUntilMs;
        long pausedUntilMs;
        long splitUntilMs;

        /** Whom this process asked, each time that it tried to bridge an outage. */
        private final Set<List<String>> asked = new HashSet<>();

        private Split split;
        private int process;
        private boolean stepping;

        Machine(int place) {
            this.place = place;
        }

        boolean isRunning() {
            return node != null && nowMs >= pausedUntilMs && !stepping;
        }

        /** A node that bridges an outage cannot ask one that it did not know to be alive. Its writes are still fenced. */
        boolean bridgedWithoutAsking(Machine other) {
            return other != this
                    && asked.stream()
                            .anyMatch(ids ->
                                    !ids.contains(other.node.failover.own().id()));
        }

        void crash(long untilMs) {
            downUntilMs = tell("node " + place + " is dead", untilMs);
            node = null;
            process++;
            asked.clear();
        }

        void split(long untilMs) {
            split = Split.values()[random.nextInt(Split.values().length)];
            splitUntilMs = tell("node " + place + " is split: " + split, untilMs);
        }

        void step() {
            if (stepping || nowMs < pausedUntilMs || nowMs < downUntilMs) {
                return;
            }
            int stepped = process;
            stepping = true;
            try {
                if (node == null) {
                    VirtualNode started = new VirtualNode(
                            place, GAME, CONFIG, new Link(), this::askToHoldOff, this::handle, () -> nowMs);
                    node = process == stepped ? started : null;
                } else {
                    node.step(random, () -> process == stepped);
                }
            } catch (IOException noStore) {
                // It is started again at the next step.
            } finally {
                stepping = false;
            }
        }

        private void handle(Result result) throws IOException {
            take(result);
            if (faulty && random.nextInt(10) == 0) {
                throw new IOException("the handler fails, on purpose");
            }
        }

        private CompletableFuture<Boolean> askToHoldOff(NodeInfo info, int forMs) {
            boolean promised = machines.stream()
                    .filter(other ->
                            other.isRunning() && other.node.failover.own().id().equals(info.id()))
                    .anyMatch(other -> other.node.failover.holdOff(forMs));
            if (promised) {
                asked.add(node.failover.placement().others().stream()
                        .map(NodeInfo::id)
                        .toList());
            }
            return CompletableFuture.completedFuture(promised);
        }

        /** One process's way to the store. The process may freeze or die on either side of any call. */
        private final class Link implements RedisScripts {
            private final int owner = process;

            @Override
            public List<?> run(Script script, List<byte[]> arguments) throws IOException {
                maybeFreeze();
                boolean cut = nowMs < splitUntilMs;
                if (owner == process && cut && split == Split.REQUESTS_COME_LATE) {
                    late.add(new LateRequest(splitUntilMs + random.nextInt(1500), script, arguments));
                }
                if (owner != process || (cut && split != Split.ANSWERS_ARE_LOST)) {
                    throw new IOException("the store cannot be reached");
                }
                List<?> reply = store.run(script, arguments, nowMs);
                maybeFreeze();
                if (cut || owner != process) {
                    throw new IOException("the store's answer is lost");
                }
                return reply;
            }

            @Override
            public void close() {}

            /** The rest of the world goes on, in the middle of whatever this process was doing. */
            private void maybeFreeze() {
                if (faulty
                        && owner == process
                        && stepping
                        && machines.stream().filter(each -> each.stepping).count() == 1
                        && random.nextInt(600) == 0) {
                    pass(tell("node " + place + " freezes in a call", nowMs + random.nextInt(4 * 1000 * LEASE_SECONDS))
                            - nowMs);
                }
            }
        }
    }
}
