package dev.isotick.internal.admin;

import dev.isotick.internal.config.Config;
import dev.isotick.internal.http.JsonRoute;
import dev.isotick.internal.http.Routes;
import dev.isotick.internal.relay.RelayRooms;
import dev.isotick.internal.rooms.Rooms;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that an operator can see and do under {@code /admin}, and the playground. The pages themselves hold no data. */
public final class Inspector implements AutoCloseable {
    private static final String BUNDLE = "static/tools.js";

    private final @Nullable NetDebug netDebug;

    public Inspector(Config config, Routes routes, Rooms rooms, RelayRooms relays) throws IOException {
        routes.get("/admin", Inspector::addSlash);
        routes.get("/admin/", routes.templates.page("inspector.html", "../", "Inspector", BUNDLE));
        routes.get("/playground", routes.templates.page("playground.html", "", "Playground", BUNDLE));

        RoomsApi api = new RoomsApi(rooms, relays);
        Desyncs desyncs =
                new Desyncs(id -> rooms.findRoom(id).map(room -> room.game().id()));
        rooms.listen(desyncs::listener);
        Function<JsonRoute, HttpHandler> guarded = route -> routes.adminToken.guard(JsonRoute.of(route));
        routes.get("/admin/api/rooms", guarded.apply(api::list));
        routes.get("/admin/api/rooms/{id}", guarded.apply(api::room));
        routes.get("/admin/api/rooms/{id}/bytes", guarded.apply(api::bytes));
        routes.get("/admin/api/rooms/{id}/entities", guarded.apply(api::entities));
        routes.post("/admin/api/rooms/{id}/kick", guarded.apply(api::kick));
        routes.post("/admin/api/rooms/{id}/close", guarded.apply(api::close));
        routes.get("/admin/api/desyncs", guarded.apply(desyncs::list));

        netDebug = config.process.netDebug ? new NetDebug(rooms, relays).start() : null;
    }

    @Override
    public void close() {
        if (netDebug != null) {
            netDebug.stop();
        }
    }

    /** The page's relative links work only from the address with a slash. */
    private static void addSlash(HttpServerExchange exchange) {
        String query = exchange.getQueryString().isEmpty() ? "" : "?" + exchange.getQueryString();
        exchange.setStatusCode(StatusCodes.FOUND).getResponseHeaders().put(Headers.LOCATION, "./admin/" + query);
    }
}
