package dev.isotick.internal.server.routes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.server.cluster.RequestRouter;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.http.JsonBody;
import dev.isotick.internal.server.http.PublicUrls;
import dev.isotick.internal.server.ids.RoomCode;
import dev.isotick.internal.server.join.JoinService;
import dev.isotick.internal.server.join.Visitor;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.net.listen.NetworkListeners;
import dev.isotick.internal.server.pages.Pages;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.internal.server.room.Rooms;
import dev.isotick.internal.server.store.Recordings;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.transport.CloseReason;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** {@code /api}: games, rooms and seats. Each endpoint parses, calls one service, and answers. */
final class LobbyApi {
    private final Rooms rooms;
    private final JoinService joins;
    private final Recordings recordings;
    private final NetworkListeners listeners;
    private final PublicUrls urls;
    private final Pages pages;
    private final Visitors visitors;

    LobbyApi(Routes.Services services, PublicUrls urls, Pages pages, Visitors visitors) {
        this.visitors = visitors;
        this.urls = urls;
        this.pages = pages;
        rooms = services.rooms();
        joins = services.joins();
        recordings = services.recordings();
        listeners = services.listeners();
    }

    List<ObjectNode> games(HttpCall call) {
        return rooms.types.offered().stream()
                .map(type -> LobbyJson.game(type).put("cover", pages.cover(type.id())))
                .toList();
    }

    List<ObjectNode> rooms(HttpCall call) {
        return rooms.listed(room -> true).stream().map(LobbyJson::room).toList();
    }

    Map<String, String> findByCode(HttpCall call) {
        RoomCode code = code(call);
        return rooms.all().stream()
                .filter(room -> code.names(room.id(), room.spec.listed()))
                .findFirst()
                .map(room -> Map.of("room", room.id(), "game", room.type.id()))
                .orElseThrow(() -> new Refusal(404, "unknown-code", "No room has that code. It may have closed."));
    }

    CompletableFuture<ObjectNode> open(HttpCall call) {
        JsonBody body = JsonBody.parse(call.body()).allowOnly(RoomChoices.keys(Visitors.KEYS));
        RoomType type = typeOf(body, "Say which 'game' the room is for.");
        RoomSpec wanted = RoomChoices.read(type, body, false);
        return joins.open(visitors.read(call, body, type.game), type, wanted)
                .thenApply(room -> invite(call, room, LobbyJson.room(room)));
    }

    CompletableFuture<ObjectNode> openForServer(HttpCall call) {
        JsonBody body = JsonBody.parse(call.body()).allowOnly(RoomChoices.keys(List.of("settings", "plan")));
        RoomType type = typeOf(body, "Say which 'game' the room is for.");
        return joins.openForServer(type, RoomChoices.read(type, body, true))
                .thenApply(room -> invite(call, room, LobbyJson.room(room)));
    }

    CompletableFuture<ObjectNode> join(HttpCall call) {
        JsonBody body = JsonBody.parse(call.body())
                .allowOnly(
                        RoomChoices.keys(Visitors.keys("room", "token", "again", "spectate", "players", "transfer")));
        HostedRoom room = body.text("room").map(rooms::get).orElse(null);
        if (room == null) {
            body.refuse(List.of("token"), "a join that names no room");
            Optional<NextMatch> next = body.text("again").map(NextMatch::read);
            JsonBody choices = next.map(NextMatch::choices).orElse(body);
            RoomType type = typeOf(choices, "Say which 'game' or 'room' to join.");
            checkFingerprint(type, body);
            RoomSpec wanted = RoomChoices.read(type, choices, false);
            Visitor visitor = visitors.read(call, body, type.game);
            return joins.joinAny(
                            visitor, type, wanted, next.map(NextMatch::after).orElse(null))
                    .thenApply(seat -> visitors.renew(visitor, describe(call, seat)));
        }
        checkFingerprint(room.type, body);
        RoomChoices.checkAgainst(room, body);
        Visitor visitor = visitors.read(call, body, room.type.game);
        return body.text("token")
                .map(token -> joins.takeBack(visitor, room, token))
                .orElseGet(() -> joins.join(visitor, room))
                .thenApply(seat -> visitors.renew(visitor, describe(call, seat)));
    }

    CompletableFuture<Map<String, String>> name(HttpCall call) {
        JsonBody body = JsonBody.parse(call.body()).allowOnly(Visitors.keys("room", "token"));
        HostedRoom room = rooms.get(roomOfSeat(call));
        return joins.name(
                        visitors.read(call, body, room.type.game),
                        room,
                        body.text("token").orElse(""))
                .thenApply(name -> Map.of("name", name));
    }

    CompletableFuture<ObjectNode> resume(HttpCall call) {
        String token = JsonBody.parse(call.body())
                .allowOnly(List.of("room", "token"))
                .text("token")
                .orElse("");
        return joins.resume(call.address(), rooms.get(roomOfSeat(call)), token).thenApply(seat -> describe(call, seat));
    }

    static RoomCode code(HttpCall call) {
        return RoomCode.typed(call.pathPart("code"));
    }

    static String roomOfSeat(HttpCall call) {
        return JsonBody.parse(call.body())
                .text("room")
                .orElseThrow(() -> Refusal.badRequest("Say which 'room' the seat is in."));
    }

    static RequestRouter.Wanted wantedNew(HttpCall call) {
        JsonBody body = JsonBody.parse(call.body());
        return new RequestRouter.Wanted(
                null, body.text("game").orElse(""), body.text("fingerprint").orElse(null), null, null);
    }

    RequestRouter.Wanted wantedByJoin(HttpCall call) {
        JsonBody body = JsonBody.parse(call.body());
        Optional<NextMatch> next = body.text("again").map(NextMatch::read);
        String game = next.map(NextMatch::choices).orElse(body).text("game").orElse("");
        String room = body.text("room").orElse(null);
        return new RequestRouter.Wanted(
                room,
                game,
                body.text("fingerprint").orElse(null),
                room != null || next.isPresent() || body.flag("private") ? null : kindOf(game, body),
                next.map(NextMatch::after).orElse(null));
    }

    /** What is wrong with a request is for the node that answers it to say. That may have other rules than this one. */
    private String kindOf(String game, JsonBody body) {
        try {
            RoomType type = rooms.types.getOffered(game);
            return type.kindOf(RoomChoices.read(type, body, false));
        } catch (Refusal e) {
            return RoomType.USUAL_KIND;
        }
    }

    private RoomType typeOf(JsonBody body, String ifMissing) {
        RoomType type = rooms.types.getOffered(body.text("game").orElseThrow(() -> Refusal.badRequest(ifMissing)));
        checkFingerprint(type, body);
        return type;
    }

    private ObjectNode describe(HttpCall call, JoinService.Reservation seat) {
        HostedRoom room = seat.room();
        ObjectNode reply = LobbyJson.about(room, "room")
                .put("url", urls.socket(call, room.id()))
                .put("ticket", seat.keys().ticket())
                .put("token", seat.keys().token());
        if (room.type.isGame()) {
            reply.put("path", urls.socketPath(call, room.id()))
                    .put("private", !room.spec.listed())
                    .put("reserved", !room.spec.plan().isEmpty())
                    .put("again", NextMatch.keyOf(room))
                    .put("replay", recordings.whenShared(room.type.game, room.settings))
                    .put("replayKey", recordings.keyFor(room.id()));
            listeners.advertise(urls.node(call), room.id(), reply);
        }
        return invite(call, room, reply);
    }

    private ObjectNode invite(HttpCall call, HostedRoom room, ObjectNode reply) {
        return room.type.isGame() ? urls.invite(call, room.id(), reply) : reply;
    }

    /** Refuses a client with other rules before anything is kept for it. */
    private static void checkFingerprint(RoomType type, JsonBody body) {
        if (type.isGame()
                && body.text("fingerprint")
                        .filter(offered -> !offered.equalsIgnoreCase(type.fingerprint()))
                        .isPresent()) {
            throw new Refusal(409, CloseReason.OTHER_VERSION.id(), CloseReason.OTHER_VERSION.words());
        }
    }
}
