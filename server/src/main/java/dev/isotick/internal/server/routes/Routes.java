package dev.isotick.internal.server.routes;

import static dev.isotick.internal.server.limits.Rate.JOINS;
import static dev.isotick.internal.server.limits.Rate.REQUESTS;
import static dev.isotick.internal.server.limits.Rate.RESUMES;
import static dev.isotick.internal.server.limits.Rate.SOCKETS;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.server.admin.AdminServices;
import dev.isotick.internal.server.admin.Metrics;
import dev.isotick.internal.server.cluster.Failover;
import dev.isotick.internal.server.cluster.RequestForwarder;
import dev.isotick.internal.server.cluster.RequestRouter;
import dev.isotick.internal.server.config.Addresses;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.http.Endpoint;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.OwnCalls;
import dev.isotick.internal.server.http.PublicUrls;
import dev.isotick.internal.server.http.RouteTable;
import dev.isotick.internal.server.join.JoinService;
import dev.isotick.internal.server.limits.ClientLimits;
import dev.isotick.internal.server.limits.Rate;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.net.listen.NetworkListeners;
import dev.isotick.internal.server.pages.Branding;
import dev.isotick.internal.server.pages.PagePolicy;
import dev.isotick.internal.server.pages.Pages;
import dev.isotick.internal.server.pages.ReplayPages;
import dev.isotick.internal.server.pages.StaticFiles;
import dev.isotick.internal.server.room.Rooms;
import dev.isotick.internal.server.store.Recordings;
import dev.isotick.internal.server.store.StoreWriter;
import dev.isotick.internal.server.threads.HandlerPool;
import dev.isotick.internal.server.threads.Scheduler;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Every route: who may use it, which rates it counts towards, which node answers it, and how. */
public final class Routes {
    /** What the endpoints work with. */
    public record Services(
            Config config,
            Rooms rooms,
            Map<String, Branding> brands,
            JoinService joins,
            Recordings recordings,
            StoreWriter writer,
            Failover failover,
            RequestRouter nodes,
            ClientLimits limits,
            NetworkListeners listeners,
            PlayerServices players,
            OwnCalls calls,
            Scheduler scheduler) {}

    private final RouteTable table;
    public final StaticFiles files = new StaticFiles();

    public Routes(Services services, AdminServices admin, List<AuthorRoute> authors) throws IOException {
        Config config = services.config;
        RequestRouter nodes = services.nodes;
        table = services.calls.routes();
        PublicUrls urls = new PublicUrls(
                config, Addresses::ofThisMachine, () -> services.failover.own().url());
        PagePolicy policy = new PagePolicy(config, urls, services.listeners::connectSources);
        Pages pages = new Pages(services.rooms, services.brands, files, policy, urls);
        Visitors visitors = new Visitors(services.players.tokens(), config.limits.nameLength);
        LobbyApi lobby = new LobbyApi(services, urls, pages, visitors);
        RecordingsApi recordings = new RecordingsApi(services.recordings);

        // A room's page comes from its own node, whose rules it must have.
        anyone("GET /", nodes.atRoom(Pages::roomIn, Endpoint.of(pages::forAddress)));
        anyone("GET /assets/{hash}/*", nodes.atAnyBuild(Endpoint.of(files::answer)));
        anyone("GET /replay", pages.viewer);
        anyone(
                "GET /replay/{id}/*",
                new ReplayPages(services.writer.store(), services.rooms.types, policy, services.scheduler));
        pages.frontFiles.forEach((path, file) -> anyone("GET " + path, file));
        anyone("GET /playground", Endpoint.of(call -> HttpAnswer.redirect("./admin/playground" + call.queryString())));
        anyone("GET /admin/playground", pages.playground);
        anyone("GET /admin/", pages.inspector);
        anyone("GET /admin", Endpoint.of(call -> HttpAnswer.redirect("./admin/" + call.queryString())));
        anyone("GET /healthz", Endpoint.json(call -> health(services)));

        anyone("GET /api/games", Endpoint.json(lobby::games));
        anyone(
                "GET /api/rooms",
                nodes.atAll(
                        Comparator.comparingInt(room -> -room.path("players").asInt()), Endpoint.json(lobby::rooms)));
        anyone("GET /api/recordings/{id}", recordings::forPlayer);
        anyone("POST /api/rooms", nodes.atBestNode(LobbyApi::wantedNew, Endpoint.laterJson(lobby::open)));
        counted(
                "GET /api/codes/{code}",
                nodes.atCode(LobbyApi::code, Endpoint.json(lobby::findByCode)),
                REQUESTS,
                JOINS);
        counted(
                "POST /api/join",
                nodes.atBestNode(lobby::wantedByJoin, Endpoint.laterJson(lobby::join)),
                REQUESTS,
                JOINS);
        counted("POST /api/name", nodes.atRoom(LobbyApi::roomOfSeat, Endpoint.laterJson(lobby::name)), REQUESTS, JOINS);
        // After a restart a whole classroom comes back at once, so no other request uses up what that needs.
        counted("POST /api/resume", nodes.atRoom(LobbyApi::roomOfSeat, Endpoint.laterJson(lobby::resume)), RESUMES);
        counted("GET /ws/{id}", new SocketRoute(config, services.rooms, services.limits, table), SOCKETS);

        UnaryOperator<Endpoint> atRoom = endpoint -> nodes.atRoom(call -> call.pathPart("id"), endpoint);
        operator(
                "GET /metrics",
                Endpoint.of(call -> HttpAnswer.text(200, Metrics.CONTENT_TYPE, admin.metrics.scrape())));
        operator("GET /admin/api/rooms", nodes.atAll(byText("node"), Endpoint.laterJson(admin.rooms::list)));
        operator(
                "POST /admin/api/rooms",
                nodes.atBestNode(LobbyApi::wantedNew, Endpoint.laterJson(lobby::openForServer)));
        operator("GET /admin/api/rooms/{id}", atRoom.apply(Endpoint.laterJson(admin.rooms::room)));
        operator("GET /admin/api/rooms/{id}/bytes", atRoom.apply(Endpoint.laterJson(admin.rooms::bytes)));
        operator("GET /admin/api/rooms/{id}/entities", atRoom.apply(Endpoint.laterJson(admin.rooms::entities)));
        operator("POST /admin/api/rooms/{id}/kick", atRoom.apply(Endpoint.laterJson(admin.rooms::kick)));
        operator("POST /admin/api/rooms/{id}/close", atRoom.apply(Endpoint.laterJson(admin.rooms::close)));
        operator("GET /admin/api/rooms/{id}/recording", recordings::forOperator);
        operator("GET /admin/api/recordings", Endpoint.laterJson(call -> services.recordings.list()));
        operator(
                "GET /admin/api/desyncs",
                nodes.atAll(byText("time"), Endpoint.json(call -> admin.desyncs.list(call.text("room")))));
        operator("POST /admin/api/drain", Endpoint.of(admin.drain::begin));
        addMatchmaking(services, visitors);

        BansApi bans = new BansApi(services);
        MovesApi moves = new MovesApi(
                services.rooms, services.players.accounts().database(), services.calls, services.scheduler);
        operator("GET /admin/api/bans", Endpoint.laterJson(bans::list));
        operator("POST /admin/api/bans", Endpoint.laterJson(bans::add));
        operator("POST /admin/api/bans/{id}/lift", Endpoint.laterJson(bans::lift));
        operator("POST " + BansApi.ENFORCE_PATH, nodes.atAll(byText("room"), Endpoint.laterJson(bans::enforce)));
        operator("POST /admin/api/rooms/{id}/ban", atRoom.apply(Endpoint.laterJson(bans::addForSeat)));
        operator("POST /admin/api/rooms/{id}/move", atRoom.apply(Endpoint.laterJson(moves::move)));

        node("POST " + RequestForwarder.FORWARD_PATH, RequestForwarder.receiver(table));
        node(
                "POST " + RequestForwarder.HOLD_OFF_PATH,
                Endpoint.json(call -> services.failover.holdOff(call.number("ms", 0, 0, 600_000))));

        DevStatus.ifAskedFor(services.rooms).ifPresent(dev -> {
            anyone("GET /dev/status", Endpoint.json(call -> dev.read()));
            anyone("POST /dev/restart", Endpoint.laterJson(call -> dev.restart()));
        });
        HandlerPool handlers = new HandlerPool(services.scheduler.pool("route"), config.limits.routeSeconds);
        authors.forEach(route -> anyone(route.toString(), route.endpoint(handlers)));
    }

    /** Whichever node gets one of these answers it, from the database. */
    private void addMatchmaking(Services services, Visitors visitors) {
        MatchmakingApi api = new MatchmakingApi(services, visitors);
        counted("POST /api/guests", Endpoint.json(api::guest), REQUESTS, JOINS);
        counted("POST /api/parties", Endpoint.laterJson(api::openParty), REQUESTS, JOINS);
        counted("POST /api/parties/{code}/members", Endpoint.laterJson(api::joinParty), REQUESTS, JOINS);
        counted("POST /api/parties/leave", Endpoint.laterJson(api::leaveParty), REQUESTS, JOINS);
        counted("POST /api/tickets", Endpoint.laterJson(api::enqueue), REQUESTS, JOINS);
        counted("POST /api/tickets/cancel", Endpoint.laterJson(api::cancel), REQUESTS, JOINS);
        counted("POST /api/account/export", Endpoint.laterJson(api::exportOwn), REQUESTS, JOINS);
        counted("POST /api/account/delete", Endpoint.laterJson(api::deleteOwn), REQUESTS, JOINS);
        anyone("POST /api/tickets/current", Endpoint.laterJson(api::current));
        anyone("GET /api/leaderboards/{game}/{queue}", Endpoint.laterJson(api::leaderboard));
        anyone("POST /api/leaderboards/{game}/{queue}", Endpoint.laterJson(api::ownLeaderboard));
        operator(
                "GET /admin/api/queues",
                Endpoint.json(call -> services.players.queues().loads()));
        operator("POST /admin/api/accounts/export", Endpoint.laterJson(api::exportAny));
        operator("POST /admin/api/accounts/delete", Endpoint.laterJson(api::deleteAny));
    }
    /** A node on its own takes players even while its disk fails, and says so. */
    private static Map<String, String> health(Services services) {
        services.rooms.checkOpen();
        if (!services.failover.reachesStore()) {
            throw Refusal.storeDown();
        }
        return Map.of("status", services.writer.isFailing() ? "store-failing" : "ok");
    }

    private void anyone(String route, Endpoint endpoint) {
        counted(route, endpoint, REQUESTS);
    }

    private void counted(String route, Endpoint endpoint, Rate... rates) {
        table.add(route, RouteTable.Access.ANYONE, List.of(rates), endpoint);
    }

    private void operator(String route, Endpoint endpoint) {
        table.add(route, RouteTable.Access.OPERATOR, List.of(REQUESTS), endpoint);
    }

    private void node(String route, Endpoint endpoint) {
        table.add(route, RouteTable.Access.NODE, List.of(), endpoint);
    }

    private static Comparator<JsonNode> byText(String key) {
        return Comparator.comparing(item -> item.path(key).asText());
    }
}
