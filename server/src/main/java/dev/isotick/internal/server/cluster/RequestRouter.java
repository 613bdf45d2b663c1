package dev.isotick.internal.server.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.http.Endpoint;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.ids.RoomCode;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.internal.server.room.Rooms;
import dev.isotick.internal.server.store.RoomDirectory;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.internal.server.store.Storage;
import dev.isotick.internal.server.threads.Scheduler;
import dev.isotick.transport.CloseReason;
import io.undertow.util.StatusCodes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lets any node answer any request. Each method wraps an endpoint so that it runs on the node that should answer. */
public final class RequestRouter {
    /** How long a node gets for a question that is put to all. */
    private static final Duration POLL = Duration.ofSeconds(4);

    /** How long one that is alive gets for a request of its own, beyond the admit handler's time. A room may be starting. */
    private static final Duration ANSWER = Duration.ofSeconds(30);

    private static final int ABANDON_MS = 500;

    private static final Endpoint MOVING = call -> CompletableFuture.failedFuture(Refusal.moving());

    /**
     * What a join, or a request for a room, is after.
     *
     * @param room if it names one
     * @param kind of the public room that it would join, or null if it wants a new room
     * @param after the room that it would play again after, if any
     */
    public record Wanted(
            @Nullable String room,
            String game,
            @Nullable String fingerprint,
            @Nullable String kind,
            @Nullable String after) {}

    private final Failover failover;
    private final RequestForwarder forwarder;
    private final Rooms rooms;
    private final Storage store;
    private final Scheduler scheduler;
    private final Duration patience;

    public RequestRouter(
            Failover failover,
            RequestForwarder forwarder,
            Rooms rooms,
            Storage store,
            Config config,
            Scheduler scheduler) {
        this.failover = failover;
        this.forwarder = forwarder;
        this.rooms = rooms;
        this.store = store;
        this.scheduler = scheduler;
        patience = ANSWER.plusSeconds(config.limits.admitSeconds);
        scheduler.every("forward", ABANDON_MS, () -> forwarder.abandonTheDead(failover.placement()));
    }

    /** Runs it on the node of the room that a call names, if it names one. An orphan gets a node first. */
    public Endpoint atRoom(Function<HttpCall, @Nullable String> roomOf, Endpoint here) {
        return call -> {
            String room = roomOf.apply(call);
            if (room == null || !RoomSpec.isId(room) || rooms.knows(room)) {
                return here.answer(call);
            }
            return scheduler
                    .callStore(() -> store.locate(room))
                    .thenApply(found -> toRoom(found, here))
                    .exceptionally(down -> wherever(others(), call.forwarded() ? here : refusing(Refusal.storeDown())))
                    .thenCompose(chosen -> chosen.answer(call));
        };
    }

    /** Runs it on the node of the room that a code names. Only a whole code is in the directory. */
    public Endpoint atCode(Function<HttpCall, RoomCode> codeOf, Endpoint here) {
        return call -> {
            RoomCode code = codeOf.apply(call);
            return (code.isWhole() ? atRoom(unused -> code.text(), here) : hereOrElsewhere(here, this::others))
                    .answer(call);
        };
    }

    /** Runs it on the node that has the room, has the best public room, or should open a new one. */
    public Endpoint atBestNode(Function<HttpCall, Wanted> wantedBy, Endpoint here) {
        return call -> {
            Wanted wanted = wantedBy.apply(call);
            if (wanted.room != null) {
                return atRoom(unused -> wanted.room, here).answer(call);
            }
            if (!store.isShared() || call.forwarded()) {
                return announcing(here).answer(call);
            }
            // What looks like no such room anywhere may be old news.
            Placement known = failover.placement();
            boolean mayBeStale = wanted.kind != null
                    && choose(known, wanted)
                            .filter(node -> node.fullest(wanted.game, wanted.kind) >= 0)
                            .isEmpty();
            return (mayBeStale ? news() : CompletableFuture.completedFuture(known))
                    .thenCompose(placement ->
                            toGame(placement, wanted, announcing(here)).answer(call));
        };
    }

    /** Fetches a file that this node lacks from one that serves other files, as an old or a new one does in a deploy. */
    public Endpoint atAnyBuild(Endpoint here) {
        return hereOrElsewhere(here, () -> {
            Set<String> seen = new HashSet<>(Set.of(failover.own().build()));
            return others().stream().filter(node -> seen.add(node.build())).toList();
        });
    }

    /** Joins the arrays that all nodes give, and says of each item which node it came from. */
    public Endpoint atAll(Comparator<JsonNode> order, Endpoint here) {
        // Visitors who ask at once share one round, so a crowd does not multiply by the nodes.
        AtomicReference<@Nullable CompletableFuture<Map<NodeInfo, HttpAnswer>>> round = new AtomicReference<>();
        return call -> {
            if (!store.isShared() || call.forwarded()) {
                return here.answer(call);
            }
            CompletableFuture<Map<NodeInfo, HttpAnswer>> asked = round.get();
            if (call.operator()) {
                asked = askAll(others(), call);
            } else if (asked == null || asked.isDone()) {
                asked = askAll(others(), call);
                round.set(asked);
            }
            return asked.thenCombine(here.answer(call), (answers, own) -> {
                List<JsonNode> all = new ArrayList<>(labelled(own, failover.own()));
                answers.forEach((node, answer) -> all.addAll(labelled(answer, node)));
                all.sort(order);
                return HttpAnswer.json(all);
            });
        };
    }

    private Endpoint toRoom(RoomDirectory.Location found, Endpoint here) {
        return switch (found.status()) {
            case HELD -> found.detail().equals(store.node()) ? afterTakingUp(found, here) : toHolder(found.detail());
            case ORPHAN ->
                call -> failover.check(found)
                        .flatMap(failover.placement()::forOrphan)
                        .filter(node -> !call.forwarded())
                        .map(node -> at(node, afterTakingUp(found, here), MOVING))
                        .orElseGet(() -> afterTakingUp(found, here))
                        .answer(call);
            // A tab that is told that its room is gone gives up for good.
            case UNSURE ->
                call -> wherever(others(), call.path().equals("/api/resume") && !call.forwarded() ? MOVING : here)
                        .answer(call);
            case UNKNOWN -> here;
            case ENDED ->
                call -> (found.detail().equals(CloseReason.OTHER_VERSION.id())
                                        && call.method().equals("POST")
                                ? refusing(Refusal.of(CloseReason.OTHER_VERSION))
                                : here)
                        .answer(call);
        };
    }

    private Endpoint toHolder(String id) {
        return call -> {
            Placement known = failover.placement();
            // It may have come up since the last heartbeat.
            return (known.byId(id).isEmpty() ? news() : CompletableFuture.completedFuture(known))
                    .thenCompose(placement -> placement
                            .byId(id)
                            .filter(node -> !call.forwarded())
                            .map(node -> at(node, MOVING, MOVING))
                            .orElse(MOVING)
                            .answer(call));
        };
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The inner future is composed.
    private Endpoint afterTakingUp(RoomDirectory.Location found, Endpoint here) {
        return call -> scheduler
                .callStore(() -> failover.check(found)
                                .filter(room ->
                                        !store.isShared() || failover.own().canRun(room))
                                .isPresent()
                        ? failover.takeUp(found)
                        : CompletableFuture.completedFuture(null))
                .thenCompose(takingUp -> takingUp)
                .thenCompose(done ->
                        (rooms.knows(found.room()) || rooms.isSetAside(found.room()) ? here : MOVING).answer(call));
    }

    /** A node that has just died is not worth a refusal, if this one can do the job. */
    private Endpoint toGame(Placement placement, Wanted wanted, Endpoint here) {
        boolean canHere = wanted.fingerprint == null || failover.own().offers(wanted.game, wanted.fingerprint);
        return choose(placement, wanted)
                .map(node -> at(node, here, canHere ? here : MOVING))
                .orElse(here);
    }

    /** Whoever names no fingerprint is taken to have this node's, for as long as a node with that is open. */
    private Optional<NodeInfo> choose(Placement placement, Wanted wanted) {
        Function<@Nullable String, Optional<NodeInfo>> best = fingerprint -> wanted.after != null
                ? placement.forNextMatch(wanted.game, fingerprint, wanted.after)
                : wanted.kind == null
                        ? placement.forNewRoom(wanted.game, fingerprint)
                        : placement.forQuickJoin(wanted.game, fingerprint, wanted.kind);
        return wanted.fingerprint != null
                ? best.apply(wanted.fingerprint)
                : best.apply(rooms.types
                                .find(wanted.game)
                                .map(RoomType::fingerprint)
                                .orElse(null))
                        .or(() -> best.apply(null));
    }

    /** Has the others hear of a new room before its opener can tell a friend to look for it. */
    private Endpoint announcing(Endpoint here) {
        return call -> {
            long opened = rooms.openedCount();
            return here.answer(call)
                    .thenCompose(answer -> store.isShared() && rooms.openedCount() != opened
                            ? news().thenApply(placement -> answer)
                            : CompletableFuture.completedFuture(answer));
        };
    }

    private Endpoint at(NodeInfo node, Endpoint here, Endpoint ifSilent) {
        return failover.placement().isSelf(node)
                ? here
                : call -> forwarder
                        .forward(node, call, patience)
                        .thenCompose(answer ->
                                answer.map(CompletableFuture::completedFuture).orElseGet(() -> ifSilent.answer(call)));
    }

    /** Looks elsewhere only for what this node refuses. */
    private Endpoint hereOrElsewhere(Endpoint here, Supplier<List<NodeInfo>> nodes) {
        return call -> CompletableFuture.completedFuture(call)
                .thenCompose(here::answer)
                .exceptionallyCompose(lacking -> wherever(nodes.get(), same -> CompletableFuture.failedFuture(lacking))
                        .answer(call));
    }

    /** Asks some nodes, and takes the answer of whichever has what was asked for. */
    private Endpoint wherever(List<NodeInfo> nodes, Endpoint otherwise) {
        return call -> askAll(call.forwarded() ? List.of() : nodes, call)
                .thenCompose(answers -> answers.values().stream()
                        .filter(answer -> answer.status() != StatusCodes.NOT_FOUND
                                || answer.parse().path("error").asText().equals(CloseReason.UNKNOWN_SEAT.id()))
                        .min(Comparator.comparingInt(HttpAnswer::status))
                        .map(CompletableFuture::completedFuture)
                        .orElseGet(() -> otherwise.answer(call)));
    }

    private CompletableFuture<Map<NodeInfo, HttpAnswer>> askAll(List<NodeInfo> nodes, HttpCall call) {
        CompletableFuture<Map<NodeInfo, HttpAnswer>> all = CompletableFuture.completedFuture(new LinkedHashMap<>());
        for (NodeInfo node : nodes) {
            all = all.thenCombine(forwarder.forward(node, call, POLL), (answers, answer) -> {
                answer.ifPresent(came -> answers.put(node, came));
                return answers;
            });
        }
        return all;
    }

    /** What follows must not hold the next heartbeat up. */
    private CompletableFuture<Placement> news() {
        return failover.exchangeNews().thenApplyAsync(placement -> placement, scheduler.pool("answer"));
    }

    private List<NodeInfo> others() {
        return failover.placement().others();
    }

    private static List<JsonNode> labelled(HttpAnswer answer, NodeInfo node) {
        JsonNode items = answer.parse();
        return items.valueStream()
                .filter(item -> items.isArray() && item.isObject())
                .<JsonNode>map(
                        item -> ((ObjectNode) item).put("node", node.url().toString()))
                .toList();
    }

    private static Endpoint refusing(Refusal refusal) {
        return call -> CompletableFuture.failedFuture(refusal);
    }
}
