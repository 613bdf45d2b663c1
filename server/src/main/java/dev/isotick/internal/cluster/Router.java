package dev.isotick.internal.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.archive.Archive;
import dev.isotick.internal.archive.Manifest;
import dev.isotick.internal.archive.SavedRoom;
import dev.isotick.internal.config.RoomCode;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.http.JsonRoute;
import dev.isotick.internal.rooms.Rooms;
import dev.isotick.transport.CloseReason;
import io.undertow.server.HttpHandler;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides who answers a request, and returns the handler that gives that answer. Its methods may block on the store. */
final class Router {
    private final Membership members;
    private final Courier courier = new Courier();
    private @Nullable CompletableFuture<Map<Card, HttpResponse<byte[]>>> lobbyRound;

    Router(Membership members) {
        this.members = members;
    }

    /** Sends it to a room's node. An orphan gets one first. */
    CompletableFuture<HttpHandler> toRoom(@Nullable String room, Errand errand) {
        if (room == null || !Manifest.isId(room) || members.runs(room)) {
            return here(errand);
        }
        try {
            RedisStorage.Location location = members.storage.locate(room);
            return switch (location.status()) {
                case HELD -> toHolder(location.detail(), room, errand);
                case ORPHAN ->
                    toHeir(SavedRoom.read(location.detail().getBytes(UTF_8)).room(), errand);
                case UNSURE ->
                    toWhoeverHasIt(
                            others(),
                            errand,
                            errand.text("token") == null || errand.passedOn()
                                    ? errand.here()
                                    : refusing(Rooms.moving()));
                case UNKNOWN -> here(errand);
                case ENDED ->
                    errand.isPost() && location.detail().equals(CloseReason.OTHER_VERSION.id())
                            ? refuse(Refusal.of(CloseReason.OTHER_VERSION))
                            : ended(errand);
            };
        } catch (IOException e) {
            return toWhoeverHasIt(
                    others(), errand, errand.passedOn() ? errand.here() : refusing(Archive.storeIsDown()));
        }
    }

    /** Sends it to the node of the room that a code names. Only a whole one is in the directory. */
    CompletableFuture<HttpHandler> toCode(RoomCode code, Errand errand) {
        return code.isWhole() ? toRoom(code.text(), errand) : toWhoeverHasIt(others(), errand, errand.here());
    }

    /** Sends a quick-join to the node with the fullest room that has its options. The cards do not list those. */
    CompletableFuture<HttpHandler> toOptions(Errand errand) {
        Wanted wanted = new Wanted(errand);
        if (errand.passedOn() || !wanted.hasOptions()) {
            return toGame(errand, true);
        }
        return lobbyRound(errand).thenCompose(answers -> {
            Map<Card, Integer> fullest = new HashMap<>(Map.of(members.own(), wanted.fullest(members.listed())));
            answers.forEach((node, answer) -> fullest.put(node, wanted.fullest(parse(answer))));
            return fullest.entrySet().stream()
                    .filter(entry -> entry.getValue() >= 0 && wanted.canJoin(entry.getKey()))
                    .max(Map.Entry.comparingByValue())
                    .map(best -> to(best.getKey(), errand, refusing(Rooms.moving())))
                    .orElseGet(() -> toGame(errand, true));
        });
    }

    /** Sends it to the node that should open a room, or to the one where a player should look for a seat. */
    CompletableFuture<HttpHandler> toGame(Errand errand, boolean quickJoin) {
        String game = errand.text("game");
        if (game == null || errand.passedOn()) {
            return here(errand);
        }
        String given = errand.text("fingerprint");
        Placement placement = members.placement();
        Function<@Nullable String, Optional<Card>> choose = fingerprint ->
                quickJoin ? placement.forQuickJoin(game, fingerprint) : placement.forNewRoom(game, fingerprint);
        // Whoever names no fingerprint is taken to have this node's, for as long as a node with that is open.
        Optional<Card> node = given != null
                ? choose.apply(given)
                : choose.apply(members.fingerprint(game)).or(() -> choose.apply(null));
        // A node that has just died is not worth a refusal, if this one can do the job.
        return node.isEmpty()
                ? here(errand)
                : to(
                        node.get(),
                        errand,
                        given == null || given.equals(members.fingerprint(game))
                                ? errand.here()
                                : refusing(Rooms.moving()));
    }

    /** Fetches a file that this node lacks from one that serves other files, as an old or a new one does in a deploy. */
    CompletableFuture<HttpHandler> toOtherBuilds(Errand errand) {
        Set<String> seen = new HashSet<>(Set.of(members.own().build()));
        return toWhoeverHasIt(
                others().stream().filter(card -> seen.add(card.build())).toList(), errand, errand.here());
    }

    /** Joins the arrays that all nodes give, this one too, and says of each item which node it came from. */
    CompletableFuture<HttpHandler> toAll(Errand errand, Comparator<JsonNode> order) {
        if (errand.passedOn()) {
            return here(errand);
        }

        CompletableFuture<Map<Card, HttpResponse<byte[]>>> round =
                errand.byOperator() ? courier.askAll(others(), errand) : lobbyRound(errand);
        return round.thenApply(answers -> exchange -> {
            exchange.putAttachment(JsonRoute.AMEND, own -> {
                List<JsonNode> all = new ArrayList<>();
                label(own, members.own(), all);
                answers.forEach((node, answer) -> label(parse(answer), node, all));
                all.sort(order);
                return JsonRoute.JSON.createArrayNode().addAll(all);
            });
            errand.here().handleRequest(exchange);
        });
    }

    /** Returns the other nodes' public rooms. Those who ask at once share one round, so a crowd does not multiply by the nodes. */
    private synchronized CompletableFuture<Map<Card, HttpResponse<byte[]>>> lobbyRound(Errand errand) {
        if (lobbyRound == null || lobbyRound.isDone()) {
            lobbyRound = courier.askAll(others(), errand.toGet("api/rooms"));
        }
        return lobbyRound;
    }

    private CompletableFuture<HttpHandler> toHolder(String id, String room, Errand errand) {
        if (members.placement().byId(id).isEmpty()) {
            // It may have come up since the last beat.
            members.beat();
        }
        Optional<Card> holder =
                members.placement().byId(id).filter(card -> !members.isSelf(card) && !errand.passedOn());
        return holder.isPresent() ? to(holder.get(), errand, refusing(Rooms.moving())) : hereIfRunning(room, errand);
    }

    private CompletableFuture<HttpHandler> toHeir(Manifest room, Errand errand) throws IOException {
        Optional<Card> heir = members.placement().forOrphan(room);
        if (heir.isPresent() && !members.isSelf(heir.get()) && !errand.passedOn()) {
            return to(heir.get(), errand, refusing(Rooms.moving()));
        }
        if (members.own().canRun(room)) {
            members.takeUp(room);
        }
        return hereIfRunning(room.id(), errand);
    }

    private CompletableFuture<HttpHandler> to(Card node, Errand errand, HttpHandler otherwise) {
        return members.isSelf(node)
                ? here(errand)
                : courier.ask(node, errand)
                        .thenApply(answer -> answer.map(Courier::deliver).orElse(otherwise));
    }

    private CompletableFuture<HttpHandler> toWhoeverHasIt(List<Card> nodes, Errand errand, HttpHandler otherwise) {
        return courier.askAll(errand.passedOn() ? List.of() : nodes, errand)
                .thenApply(answers -> answers.values().stream()
                        .filter(answer -> answer.statusCode() != StatusCodes.NOT_FOUND
                                || parse(answer).path("error").asText().equals(CloseReason.UNKNOWN_SEAT.id()))
                        .min(Comparator.comparingInt(HttpResponse::statusCode))
                        .map(Courier::deliver)
                        .orElse(otherwise));
    }

    private CompletableFuture<HttpHandler> hereIfRunning(String room, Errand errand) {
        return members.runs(room) ? here(errand) : refuse(Rooms.moving());
    }

    /** This node may remember the room as moving. The lobby's page says in its own way that there is none. */
    private static CompletableFuture<HttpHandler> ended(Errand errand) {
        return errand.isPost() || errand.byOperator() ? refuse(Refusal.unknownRoom()) : here(errand);
    }

    private List<Card> others() {
        return members.placement().all().stream()
                .filter(card -> !members.isSelf(card))
                .toList();
    }

    private static void label(JsonNode items, Card node, List<JsonNode> into) {
        for (JsonNode item : items) {
            if (items.isArray() && item instanceof ObjectNode object) {
                into.add(object.put("node", node.url().toString()));
            }
        }
    }

    private static JsonNode parse(HttpResponse<byte[]> answer) {
        try {
            return JsonRoute.JSON.readTree(answer.body());
        } catch (IOException e) {
            return JsonRoute.JSON.missingNode();
        }
    }

    private static CompletableFuture<HttpHandler> here(Errand errand) {
        return CompletableFuture.completedFuture(errand.here());
    }

    private static CompletableFuture<HttpHandler> refuse(Refusal refusal) {
        return CompletableFuture.completedFuture(refusing(refusal));
    }

    private static HttpHandler refusing(Refusal refusal) {
        return exchange -> JsonRoute.refuse(exchange, refusal);
    }
}
