package dev.isotick.internal.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.config.RoomCode;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.relay.RelayRoom;
import dev.isotick.internal.relay.RelayRooms;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import io.undertow.util.StatusCodes;
import java.util.Deque;
import java.util.Optional;
import java.util.stream.Stream;

/** What the shared routes answer when the game or the room is a relay. */
final class RelayApi {
    private static final String TITLE = "Relay";

    private final RelayRooms rooms;
    private final Links links;

    RelayApi(RelayRooms rooms, Links links) {
        this.rooms = rooms;
        this.links = links;
    }

    /** Returns whether a request to create or join is for a relay. A room outranks a game. */
    boolean isFor(Body body) throws Refusal {
        Optional<String> room = body.text("room");
        return room.isPresent()
                ? rooms.find(room.get()).isPresent()
                : body.text("game").equals(Optional.of(RelayRooms.GAME));
    }

    ObjectNode game() {
        return JsonRoute.JSON
                .createObjectNode()
                .put("id", RelayRooms.GAME)
                .put("title", TITLE)
                .put("description", "Forwards bytes between clients that bring their own game.")
                .put("seats", RelayRooms.MAX_SEATS)
                .put("sync", RelayRooms.GAME)
                .putNull("cover")
                .put("page", false);
    }

    Stream<ObjectNode> listed() {
        return rooms.listed().stream().map(RelayApi::describe);
    }

    ObjectNode create(Body body) throws Refusal {
        body.allowOnly("a relay room, which simulates nothing", "game", "seats", "private");
        int seats = body.number("seats", 1, RelayRooms.MAX_SEATS).orElse(RelayRooms.USUAL_SEATS);
        return describe(rooms.create(seats, !body.flag("private")));
    }

    ObjectNode join(HttpServerExchange exchange, Body body, String name) throws Refusal {
        body.allowOnly("a relay room, which simulates nothing", "game", "room", "name");

        Optional<String> wanted = body.text("room");
        RelayRooms.Booking booking;
        if (wanted.isPresent()) {
            RelayRoom room = rooms.find(wanted.get()).orElseThrow(Refusal::unknownRoom);
            booking = new RelayRooms.Booking(room, room.book(name));
        } else {
            booking = rooms.bookAny(name, Terms.newRoom(exchange));
        }
        return admit(exchange, booking.room(), booking.pass());
    }

    ObjectNode resume(HttpServerExchange exchange, Body body) throws Refusal {
        RelayRoom room = body.text("room").flatMap(rooms::find).orElseThrow(Refusal::unknownRoom);
        return admit(exchange, room, room.resume(body.text("token").orElse("")));
    }

    /** Explains an address that leads to a relay, where the lobby would say that there is no such thing. */
    HttpHandler before(HttpHandler pages) {
        return exchange -> {
            Deque<String> room = exchange.getQueryParameters().get("room");
            Deque<String> game = exchange.getQueryParameters().get("game");
            if (room != null
                    ? rooms.find(room.getFirst()).isPresent()
                    : game != null && game.getFirst().equals(RelayRooms.GAME)) {
                exchange.setStatusCode(StatusCodes.NOT_FOUND)
                        .getResponseHeaders()
                        .put(Headers.CONTENT_TYPE, "text/plain; charset=utf-8");
                exchange.getResponseSender()
                        .send("A relay room has no page here. Join it from the game that uses it.\n");
            } else {
                pages.handleRequest(exchange);
            }
        };
    }

    private ObjectNode admit(HttpServerExchange exchange, RelayRoom room, RelayRoom.Pass pass) throws Refusal {
        return about("room", room)
                .put("url", links.socket(exchange, room.id()))
                .put("ticket", pass.ticket())
                .put("token", pass.token());
    }

    private static ObjectNode describe(RelayRoom room) {
        return about("id", room)
                .put("title", TITLE)
                .put("seats", room.seats())
                .put("players", room.seatsTaken())
                .put("bots", 0)
                .put("private", !room.listed());
    }

    private static ObjectNode about(String idKey, RelayRoom room) {
        return JsonRoute.JSON
                .createObjectNode()
                .put(idKey, room.id())
                .put("code", RoomCode.of(room.id(), room.listed()))
                .put("game", RelayRooms.GAME)
                .put("sync", RelayRooms.GAME)
                .put("page", false);
    }
}
