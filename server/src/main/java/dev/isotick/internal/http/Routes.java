package dev.isotick.internal.http;

import dev.isotick.internal.config.Addresses;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.guard.Gate;
import dev.isotick.internal.guard.Rate;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.hooks.Doorman;
import dev.isotick.internal.metrics.Metrics;
import dev.isotick.internal.relay.RelayRooms;
import dev.isotick.internal.rooms.Rooms;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.server.RoutingHandler;
import io.undertow.util.Headers;
import io.undertow.util.HttpString;
import io.undertow.util.Methods;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.util.Map;

/** Which handler gets which request, and the checks that come before any. A handler may throw a {@link Refusal}. */
public final class Routes implements HttpHandler {
    private static final HttpString NO_SNIFF = new HttpString("X-Content-Type-Options");
    private static final HttpString ALLOW_ORIGIN = new HttpString("Access-Control-Allow-Origin");
    private static final HttpString ALLOW_HEADERS = new HttpString("Access-Control-Allow-Headers");
    private static final HttpString ALLOW_METHODS = new HttpString("Access-Control-Allow-Methods");
    private static final HttpString PREFLIGHT_SECONDS = new HttpString("Access-Control-Max-Age");

    public final Templates templates;
    public final AdminToken adminToken;

    private final RoutingHandler routes = new RoutingHandler(false);
    private final Gate gate;
    private final Proxies proxies;
    private final Terms terms;
    private final Detour detour;
    private final Assets assets = new Assets();

    public Routes(Config config, Rooms rooms, RelayRooms relays, Gate gate, Doors doors, Doorman doorman, Detour detour)
            throws IOException {
        this.detour = detour;
        this.gate = gate;
        proxies = new Proxies(config);
        adminToken = new AdminToken(config.adminToken());
        terms = new Terms(config.limits.bodyBytes, config.limits.handshakeSeconds, gate, adminToken);
        Links links = new Links(config, Addresses::ofThisMachine);
        templates = new Templates(assets, new PagePolicy(config, links, doors));
        Pages pages = new Pages(rooms, assets, templates);
        RelayApi relay = new RelayApi(relays, links);
        LobbyApi lobby = new LobbyApi(config, rooms, pages, links, relay, doors, doorman);
        Metrics metrics = new Metrics(rooms, relays, gate);

        get("/", relay.before(pages));
        get("/assets/{hash}/*", assets);
        get("/healthz", exchange -> {
            rooms.checkOpen();
            JsonRoute.reply(exchange, StatusCodes.OK, Map.of("status", "ok"));
        });
        get(
                "/metrics",
                adminToken.guard(exchange -> exchange.dispatch(scraping -> {
                    scraping.getResponseHeaders().put(Headers.CONTENT_TYPE, Metrics.CONTENT_TYPE);
                    scraping.getResponseSender().send(metrics.scrape());
                })));
        get("/api/games", JsonRoute.of(lobby::games));
        get("/api/rooms", JsonRoute.of(lobby::rooms));
        add(Methods.GET, "/api/codes/{code}", new CodeRoute(rooms, relays), Rate.REQUESTS, Rate.JOINS);
        add(Methods.POST, "/api/rooms", JsonRoute.of(lobby::create), Rate.REQUESTS, Rate.NEW_ROOMS);
        add(Methods.POST, "/api/join", ifThereIsSpace(JsonRoute.of(lobby::join)), Rate.REQUESTS, Rate.JOINS);

        // After a restart a whole classroom comes back at once, so no other request uses up what that needs.
        add(Methods.POST, "/api/resume", JsonRoute.of(lobby::resume), Rate.RESUMES);
        add(Methods.GET, "/ws/{id}", new SocketRoute(config, rooms, relays, gate), Rate.SOCKETS);
        DevStatus.mount(this);
        routes.setFallbackHandler(
                new Prefixes(config).retry(routes, refuse(404, "not-found", "There is nothing at this address.")));
        routes.setInvalidMethodHandler(refuse(405, "wrong-method", "This address does not take that method."));
    }

    public void get(String path, HttpHandler handler) {
        add(Methods.GET, path, handler, Rate.REQUESTS);
        add(Methods.HEAD, path, handler, Rate.REQUESTS);
    }

    public void post(String path, HttpHandler handler) {
        add(Methods.POST, path, handler, Rate.REQUESTS);
    }

    void add(String method, String path, HttpHandler handler) {
        if (method.equals(Methods.GET_STRING)) {
            get(path, handler);
        } else {
            add(Methods.fromString(method), path, handler, Rate.REQUESTS);
        }
    }

    /** Returns a hash of all the files that pages name. Nodes with the same one can serve each other's pages. */
    public String build() {
        return assets.hash();
    }

    @Override
    public void handleRequest(HttpServerExchange exchange) throws Exception {
        exchange.putAttachment(Terms.KEY, terms);
        proxies.unwrap(exchange);
        detour.unwrap(exchange);
        exchange.getResponseHeaders().put(NO_SNIFF, "nosniff").add(Headers.VARY, "Origin");
        try {
            String origin = exchange.getRequestHeaders().getFirst(Headers.ORIGIN);
            // A page that is refused must be able to read why. Nothing but the refusal ever reaches it.
            if (origin != null) {
                exchange.getResponseHeaders().put(ALLOW_ORIGIN, origin);
            }
            if (exchange.getRequestMethod().equals(Methods.OPTIONS)) {
                exchange.setStatusCode(StatusCodes.NO_CONTENT)
                        .getResponseHeaders()
                        .put(ALLOW_HEADERS, "Content-Type, Authorization")
                        .put(ALLOW_METHODS, "GET, POST, PUT, PATCH, DELETE")
                        .put(PREFLIGHT_SECONDS, 3600);
            } else {
                gate.checkOrigin(origin, exchange.getRequestHeaders().getFirst(Headers.HOST));
                routes.handleRequest(exchange);
            }
        } catch (Refusal refusal) {
            JsonRoute.refuse(exchange, refusal);
        }
    }

    private void add(HttpString method, String path, HttpHandler local, Rate... rates) {
        HttpHandler handler = detour.around(path, local);
        routes.add(method, path, exchange -> {
            for (Rate rate : rates) {
                terms.count(rate, exchange);
            }
            handler.handleRequest(exchange);
        });
    }

    private HttpHandler ifThereIsSpace(HttpHandler join) {
        return exchange -> {
            gate.checkSpace(exchange.getSourceAddress().getAddress());
            join.handleRequest(exchange);
        };
    }

    private static HttpHandler refuse(int status, String code, String words) {
        return exchange -> JsonRoute.refuse(exchange, new Refusal(status, code, words));
    }
}
