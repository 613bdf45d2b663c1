package dev.isotick.internal.http;

import dev.isotick.internal.config.RoomCode;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.relay.RelayRooms;
import dev.isotick.internal.rooms.Rooms;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.StatusCodes;
import java.util.stream.Stream;

/** {@code /api/codes/CODE}: which room a code leads to. It throws for one that this node lacks, so another can be asked. */
record CodeRoute(Rooms rooms, RelayRooms relays) implements HttpHandler {
    private record Found(String room, String game) {}

    @Override
    public void handleRequest(HttpServerExchange exchange) throws Refusal {
        RoomCode code = RoomCode.typed(JsonRoute.pathPart(exchange, "code"));
        Stream<Found> simulated = rooms.all().stream()
                .filter(room -> code.names(room.id(), room.listed()))
                .map(room -> new Found(room.id(), room.game().id()));
        Stream<Found> relayed = relays.all().stream()
                .filter(room -> code.names(room.id(), room.listed()))
                .map(room -> new Found(room.id(), RelayRooms.GAME));
        JsonRoute.reply(
                exchange,
                StatusCodes.OK,
                Stream.concat(simulated, relayed).findFirst().orElseThrow(Refusal::unknownCode));
    }
}
