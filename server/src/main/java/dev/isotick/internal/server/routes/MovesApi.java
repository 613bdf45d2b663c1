package dev.isotick.internal.server.routes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.match.PlannedSeat;
import dev.isotick.internal.server.accounts.GuestTokens;
import dev.isotick.internal.server.database.Database;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.http.JsonBody;
import dev.isotick.internal.server.http.OwnCalls;
import dev.isotick.internal.server.join.Transfer;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.room.GameProgram;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.Rooms;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.internal.server.threads.Scheduler;
import dev.isotick.session.Arrival;
import dev.isotick.session.Host;
import dev.isotick.session.SessionAccess;
import dev.isotick.transport.CloseReason;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Sends players of one room on to another of the same game: a new one that is only for them, or one that is open. */
record MovesApi(Rooms rooms, Database database, OwnCalls calls, Scheduler scheduler) {
    CompletableFuture<JsonNode> move(HttpCall call) {
        JsonBody body = JsonBody.parse(call.body()).allowOnly(List.of("seats", "to", "newRoom"));
        HostedRoom from = rooms.get(call.pathPart("id"));
        int[] seats =
                body.object("seats", int[].class).orElseThrow(() -> Refusal.badRequest("Say which 'seats' to move."));
        String to = body.text("to").orElse("");
        ObjectNode newRoom = body.object("newRoom", ObjectNode.class).orElse(null);
        if (!from.type.isGame() || (newRoom == null) != (RoomSpec.isId(to) && !to.equals(from.id()))) {
            throw Refusal.badRequest("A game's players can move 'to' another room's id, or to a 'newRoom'.");
        }
        return from.wake()
                .thenCompose(runner -> runner.ask(program -> people(GameProgram.hostOf(program), seats))
                        .thenCompose(people -> {
                            Map<Integer, Arrival> travellers = withOwnAccounts(people);
                            return (newRoom == null ? find(from, to) : open(from, newRoom, travellers.values()))
                                    .thenCompose(room -> scheduler
                                            .callStore(
                                                    () -> store(room.path("id").asText(), travellers))
                                            .thenCompose(details -> runner.ask(
                                                    program -> sendOn(GameProgram.hostOf(program), people, details)))
                                            .thenApply(sent -> room));
                        }));
    }

    /** Returns those in some seats, each by the first seat of their connection. */
    private static Map<Integer, Arrival> people(Host host, int[] seats) {
        Map<Integer, Arrival> people = new LinkedHashMap<>();
        for (int seat : seats) {
            Arrival person = host.personIn(seat);
            if (person != null) {
                people.put(host.seatsWith(seat).get(0), person);
            }
        }
        if (people.isEmpty()) {
            throw Refusal.badRequest("No person is in any of the seats " + Arrays.toString(seats) + ".");
        }
        return people;
    }

    /** A room knows whom it expects by account. Two tabs of one browser are one guest, and a program may be none. */
    private static Map<Integer, Arrival> withOwnAccounts(Map<Integer, Arrival> people) {
        Set<String> taken = new HashSet<>(Set.of(""));
        Map<Integer, Arrival> travellers = new LinkedHashMap<>();
        people.forEach((seat, person) ->
                travellers.put(seat, taken.add(person.account()) ? person : person.account(GuestTokens.newAccount())));
        return travellers;
    }

    private CompletableFuture<JsonNode> open(HostedRoom from, ObjectNode request, Collection<Arrival> travellers) {
        checkSameGame(from, request);
        List<PlannedSeat> plan = new ArrayList<>();
        travellers.forEach(each ->
                plan.addAll(Collections.nCopies(SessionAccess.playerCount(each), new PlannedSeat(each.account(), -1))));
        // Others may join one that is listed.
        return calls.post(
                "/admin/api/rooms", request.path("private").asBoolean() ? request.putPOJO("plan", plan) : request);
    }

    private CompletableFuture<JsonNode> find(HostedRoom from, String id) {
        return calls.get("/admin/api/rooms/" + id).thenApply(room -> checkSameGame(from, room));
    }

    private static JsonNode checkSameGame(HostedRoom from, JsonNode room) {
        if (!room.path("game").asText().equals(from.type.id())) {
            throw Refusal.badRequest(
                    "Players can move only to a room of " + from.type.id() + ", since another game has another page.");
        }
        return room;
    }

    /** Returns what each is to be told. */
    private Map<Integer, String> store(String room, Map<Integer, Arrival> travellers) throws IOException {
        return database.transact(transaction -> {
            Map<Integer, String> details = new LinkedHashMap<>();
            for (Map.Entry<Integer, Arrival> each : travellers.entrySet()) {
                details.put(each.getKey(), room + " " + Transfer.put(transaction, room, each.getValue()));
            }
            return details;
        });
    }

    /** A seat may have changed hands meanwhile. */
    private static boolean sendOn(Host host, Map<Integer, Arrival> people, Map<Integer, String> details) {
        people.forEach((seat, person) -> {
            Arrival now = host.personIn(seat);
            if (now != null
                    && now.account().equals(person.account())
                    && now.name().equals(person.name())) {
                SessionAccess.dismiss(host, seat, CloseReason.SENT_ON.because(details.getOrDefault(seat, "")));
            }
        });
        return true;
    }
}
