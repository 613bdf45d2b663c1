package dev.isotick.internal.server.routes;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.http.Endpoint;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.http.RouteTable;
import dev.isotick.internal.server.limits.ClientLimits;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.net.Destination;
import dev.isotick.internal.server.net.websocket.WebSocketUpgrade;
import dev.isotick.internal.server.room.Rooms;
import io.undertow.server.HttpServerExchange;
import java.net.InetAddress;
import java.util.concurrent.CompletableFuture;

/** {@code /ws/ROOM}: counts a WebSocket for as long as it is open, and gives it to its room. */
record SocketRoute(Config config, Rooms rooms, ClientLimits limits, RouteTable table) implements Endpoint {

    @Override
    public CompletableFuture<HttpAnswer> answer(HttpCall call) {
        return rooms.get(call.pathPart("id"))
                .wake()
                .thenApply(room -> HttpAnswer.streaming(exchange -> upgrade(exchange, room, call.address())));
    }

    private void upgrade(HttpServerExchange exchange, Destination room, InetAddress client) throws Exception {
        ClientLimits.Permit permit;
        try {
            permit = limits.connect(client);
        } catch (Refusal refusal) {
            WebSocketUpgrade.refusing(refusal, config, table.refuse(refusal, client)::send)
                    .handleRequest(exchange);
            return;
        }
        Refusal plainRequest = new Refusal(400, "not-a-websocket", "This address takes a WebSocket.");
        try {
            WebSocketUpgrade.into(
                            room,
                            config,
                            plain -> table.refuse(plainRequest, client).send(plain))
                    .handleRequest(exchange);
        } finally {
            // It follows the connection and not the socket, since an upgrade may fail before there is one.
            if (exchange.isUpgrade() && exchange.getConnection().isOpen()) {
                exchange.getConnection().addCloseListener(closed -> permit.close());
            } else {
                permit.close();
            }
        }
    }
}
