package dev.isotick.internal.http;

import dev.isotick.internal.config.Addresses;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.relay.RelayRooms;
import dev.isotick.internal.rooms.Refusal;
import dev.isotick.internal.rooms.Rooms;
import dev.isotick.internal.socket.Sockets;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.server.RoutingHandler;
import io.undertow.util.HttpString;
import io.undertow.util.Methods;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** Which handler gets which request, and the checks that come before any. */
final class Routes implements HttpHandler {
    private static final HttpString NO_SNIFF = new HttpString("X-Content-Type-Options");

    private final RoutingHandler routes = new RoutingHandler();
    private final Origins origins;

    Routes(Config config, Rooms rooms, RelayRooms relays) throws IOException {
        origins = new Origins(config.allowedOrigins());
        Assets assets = new Assets();
        Pages pages = new Pages(rooms, assets);
        Links links = new Links(config, Addresses::ofThisMachine);
        RelayApi relay = new RelayApi(relays, links);
        LobbyApi lobby = new LobbyApi(rooms, pages, links, relay);
        AdminApi admin = new AdminApi(rooms, relay, config.adminToken());
        get("/", relay.before(pages));
        get("/assets/{hash}/{name}", assets);
        get("/healthz", exchange -> JsonRoute.reply(exchange, StatusCodes.OK, Map.of("status", "ok")));
        get("/api/games", JsonRoute.of(lobby::games));
        get("/api/rooms", JsonRoute.of(lobby::rooms));
        routes.post("/api/rooms", JsonRoute.of(lobby::create));
        routes.post("/api/join", JsonRoute.of(lobby::join));
        routes.post("/api/resume", JsonRoute.of(lobby::resume));
        get("/admin/api/rooms/{id}", JsonRoute.of(admin::room));
        HttpHandler notAnUpgrade = refuse(400, "not-a-websocket", "This address takes a WebSocket.");
        routes.get("/ws/{id}", exchange -> {
            String id = JsonRoute.pathPart(exchange, "id");
            Optional<HttpHandler> relayed = relay.socket(id, notAnUpgrade);
            (relayed.isPresent() ? relayed.get() : Sockets.into(rooms.room(id), notAnUpgrade)).handleRequest(exchange);
        });
        routes.setFallbackHandler(refuse(404, "not-found", "There is nothing at this address."));
        routes.setInvalidMethodHandler(refuse(405, "wrong-method", "This address does not take that method."));
    }

    @Override
    public void handleRequest(HttpServerExchange exchange) throws Exception {
        exchange.getResponseHeaders().put(NO_SNIFF, "nosniff");
        try {
            origins.check(exchange);
            if (exchange.getRequestMethod().equals(Methods.OPTIONS)) {
                exchange.setStatusCode(StatusCodes.NO_CONTENT);
            } else {
                routes.handleRequest(exchange);
            }
        } catch (Refusal refusal) {
            JsonRoute.refuse(exchange, refusal);
        }
    }

    private void get(String path, HttpHandler handler) {
        routes.get(path, handler).add(Methods.HEAD, path, handler);
    }

    private static HttpHandler refuse(int status, String code, String words) {
        return exchange -> JsonRoute.refuse(exchange, new Refusal(status, code, words));
    }
}
