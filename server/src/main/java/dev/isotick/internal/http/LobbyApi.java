package dev.isotick.internal.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.game.Game;
import dev.isotick.host.JoinRequest;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.config.RoomCode;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.hooks.Doorman;
import dev.isotick.internal.room.Names;
import dev.isotick.internal.rooms.LiveRoom;
import dev.isotick.internal.rooms.Rooms;
import dev.isotick.session.Pass;
import dev.isotick.transport.CloseReason;
import io.undertow.server.HttpServerExchange;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code /api}: games, rooms, and the first step of joining. */
public final class LobbyApi {
    private final Rooms rooms;
    private final Pages pages;
    private final Links links;
    private final RelayApi relay;

    private final Doors doors;
    private final Doorman doorman;

    private final int maxNameLength;

    LobbyApi(Config config, Rooms rooms, Pages pages, Links links, RelayApi relay, Doors doors, Doorman doorman) {
        this.doorman = doorman;
        maxNameLength = config.limits.nameLength;
        rooms.games().forEach(RoomRequest::checkDefault);

        this.doors = doors;
        this.rooms = rooms;
        this.pages = pages;
        this.links = links;
        this.relay = relay;
    }

    Object games(HttpServerExchange exchange, byte[] bytes) {
        Stream<ObjectNode> simulated = rooms.games().stream()
                .map(game -> RoomRequest.describeChoices(
                        game,
                        JsonRoute.JSON
                                .createObjectNode()
                                .put("id", game.id())
                                .put("title", game.title())
                                .put("description", game.description())
                                .put("cover", pages.cover(game))
                                .put("fingerprint", game.rulebook().fingerprintText())));
        return Stream.concat(simulated, Stream.of(relay.game())).toList();
    }

    Object rooms(HttpServerExchange exchange, byte[] bytes) {
        return Stream.concat(rooms.listed().stream().map(LobbyApi::describe), relay.listed())
                .toList();
    }

    Object create(HttpServerExchange exchange, byte[] bytes) throws Refusal {
        Body body = Body.parse(bytes, RoomRequest.KEYS);
        if (relay.isFor(body)) {
            return relay.create(body);
        }
        Game game = rooms.game(
                body.text("game").orElseThrow(() -> Refusal.badRequest("Say which 'game' the room is for.")));
        checkFingerprint(game, body);
        LiveRoom room = rooms.create(
                game, RoomRequest.settings(game, body), OptionsJson.read(game, body), !body.flag("private"));
        return links.invite(exchange, room.id(), describe(room));
    }

    Object join(HttpServerExchange exchange, byte[] bytes) throws Refusal {
        Body body = Body.parse(
                bytes, "game", "room", "name", "spectate", "players", "options", "credential", "fingerprint");
        String name = Names.clean(body.text("name").orElse(""), maxNameLength);
        if (relay.isFor(body)) {
            return relay.join(exchange, body, name);
        }
        Optional<String> wanted = body.text("room");
        LiveRoom room = wanted.isPresent() ? rooms.room(wanted.get()) : null;
        Game game = room != null
                ? room.game()
                : rooms.game(
                        body.text("game").orElseThrow(() -> Refusal.badRequest("Say which 'game' or 'room' to join.")));
        checkFingerprint(game, body);
        Map<String, String> options = OptionsJson.read(game, body);
        if (room != null && !room.hasOptions(options)) {
            throw new Refusal(409, "other-options", "That room has other options than those asked for.");
        }
        int players = body.number("players", 1, game.playersPerConnection()).orElse(1);
        JoinRequest request = new JoinRequest(
                game,
                wanted.orElse(null),
                name,
                body.flag("spectate") ? 0 : players,
                body.text("credential").orElse(null),
                exchange.getSourceAddress().getAddress(),
                exchange.getRequestHeaders()::getFirst);
        return new JsonRoute.Later<>(doorman.admit(request), arrival -> {
            Rooms.Booking booking = room != null
                    ? new Rooms.Booking(room, room.admit(arrival))
                    : rooms.bookAny(game, options, arrival, request.spectating(), Terms.newRoom(exchange));
            return admit(exchange, booking.room(), booking.pass());
        });
    }

    Object resume(HttpServerExchange exchange, byte[] bytes) throws Refusal {
        Body body = Body.parse(bytes, "room", "token");
        if (relay.isFor(body)) {
            return relay.resume(exchange, body);
        }
        LiveRoom room =
                rooms.room(body.text("room").orElseThrow(() -> Refusal.badRequest("Say which 'room' to resume in.")));
        return admit(exchange, room, room.resume(body.text("token").orElse("")));
    }

    private Object admit(HttpServerExchange exchange, LiveRoom room, Pass pass) throws Refusal {
        ObjectNode seat = JsonRoute.JSON
                .createObjectNode()
                .put("room", room.id())
                .put("code", RoomCode.of(room.id(), room.listed()))
                .put("game", room.game().id())
                .put("sync", room.settings().sync().id())
                .put("url", links.socket(exchange, room.id()))
                .put("ticket", pass.ticket())
                .put("token", pass.token());
        doors.advertise(links.node(exchange), room.id(), seat);
        return links.invite(exchange, room.id(), seat);
    }

    /** Refuses a client with other rules before anything is kept for it. */
    private static void checkFingerprint(Game game, Body body) throws Refusal {
        Optional<String> offered = body.text("fingerprint");
        if (offered.isPresent()
                && !offered.get().equalsIgnoreCase(game.rulebook().fingerprintText())) {
            throw new Refusal(409, CloseReason.OTHER_VERSION.id(), CloseReason.OTHER_VERSION.words());
        }
    }

    public static ObjectNode describe(LiveRoom room) {
        return RoomRequest.describe(
                room.settings(),
                JsonRoute.JSON
                        .createObjectNode()
                        .put("id", room.id())
                        .put("code", RoomCode.of(room.id(), room.listed()))
                        .put("game", room.game().id())
                        .put("title", room.game().title())
                        .put("players", room.seatsTaken())
                        .put("private", !room.listed())
                        .put("locked", room.locked())
                        .set(
                                "options",
                                OptionsJson.values(room.game(), room.manifest().options())));
    }
}
