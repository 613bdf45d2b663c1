package dev.isotick.internal.server.pages;

import dev.isotick.internal.control.RoomLinks;
import dev.isotick.internal.server.config.DevMode;
import dev.isotick.internal.server.http.Endpoint;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.http.PublicUrls;
import dev.isotick.internal.server.http.RouteTable;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.internal.server.room.Rooms;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Every page of the site. {@code /} is its front, or the page of the game that the address leads to. */
public final class Pages {
    private static final String TOOLS = "static/tools.js";

    public final Endpoint viewer;
    public final Endpoint inspector;
    public final Endpoint playground;
    /** The files of an author's own front page, by their paths at the top of the site. */
    public final Map<String, Endpoint> frontFiles = new TreeMap<>();

    private final Rooms rooms;
    private final StaticFiles published;
    private final PagePolicy policy;
    private final PublicUrls urls;
    private final Map<String, Branding> brands;
    private final Map<String, ServedPage> gamePages = new HashMap<>();
    private final Map<Branding, String> folders = new HashMap<>();
    private final ServedPage lobby;
    private final Function<HttpCall, HttpAnswer> front;

    /** Takes the folder of each game, by its id. */
    public Pages(Rooms rooms, Map<String, Branding> brands, StaticFiles published, PagePolicy policy, PublicUrls urls)
            throws IOException {
        this.brands = brands;
        this.rooms = rooms;
        this.published = published;
        this.policy = policy;
        this.urls = urls;
        for (Map.Entry<String, Branding> game : brands.entrySet()) {
            Branding brand = game.getValue();
            String folder = folderOf(brand);
            gamePages.put(
                    game.getKey(),
                    page(
                            "play.html",
                            "",
                            brand,
                            folder + brand.entry(),
                            Map.of(
                                    "bundle.js",
                                    folder + GameFiles.BUNDLE,
                                    "home",
                                    "./",
                                    "more-head",
                                    Template.ownScript(brand, folder))));
        }
        Branding site = Branding.ofSite(brands.values());
        boolean open = site.config.playground || DevMode.statusFile() != null;
        String replay = published.publishBundle("static/replay.js");
        viewer = page("replay.html", "", site, replay, Map.of("bundle.js", replay));
        inspector = tool("inspector.html", "Inspector", open);
        playground = tool("playground.html", "Playground", open);
        lobby = page(
                "lobby.html",
                "",
                site,
                published.publishBundle("static/lobby.js"),
                Map.of("playground", open ? "<a href=\"admin/playground\">Playground</a>" : ""));
        front = front(site);
    }

    /** Returns the address of a game's picture, if it has one. */
    public @Nullable String cover(String game) {
        Branding brand = brands.get(game);
        return brand == null
                ? null
                : brand.picture("cover").map(name -> folders.get(brand) + name).orElse(null);
    }

    /** Returns the room that an address names, as its link may have been mangled on its way; or null. */
    public static @Nullable String roomIn(HttpCall call) {
        String named = call.query("room") != null ? call.query("room") : call.query("ROOM");
        return named == null ? null : RoomLinks.roomIn(named);
    }

    public HttpAnswer forAddress(HttpCall call) {
        String room = roomIn(call);
        String game = call.query("game");
        if (room == null && game == null) {
            return call.query("code") == null ? front.apply(call) : lobby.answer(call, StatusCodes.OK);
        }
        if (room != null && rooms.waitsForUpdate(room)) {
            return HttpAnswer.text(
                            StatusCodes.SERVICE_UNAVAILABLE,
                            "text/plain; charset=utf-8",
                            Rooms.waitingForUpdate().getMessage() + "\n")
                    .with("Refresh", "5");
        }
        RoomType type = (room != null
                        ? rooms.find(room).map(found -> found.type)
                        : Optional.ofNullable(game).flatMap(rooms.types::findOffered))
                .orElse(null);
        if (type == null) {
            // The lobby says what was not found, and offers what there is.
            return lobby.answer(call, StatusCodes.NOT_FOUND);
        }
        ServedPage page = gamePages.get(type.id());
        return page != null
                ? page.answer(call, StatusCodes.OK)
                : HttpAnswer.text(
                        StatusCodes.NOT_FOUND,
                        "text/plain; charset=utf-8",
                        "A relay room has no page here. Join it from the game that uses it.\n");
    }

    private Function<HttpCall, HttpAnswer> front(Branding site) throws IOException {
        Map<String, StaticFile> own = new HashMap<>();
        for (Map.Entry<String, byte[]> file : site.files.entrySet()) {
            if (file.getKey().startsWith(Branding.FRONT)) {
                String name = file.getKey().substring(Branding.FRONT.length());
                if (RouteTable.isOurs("/" + name) || name.matches(".*[{*].*")) {
                    throw new IOException(site.folder + file.getKey() + " cannot be served at /" + name
                            + ", which the server keeps for itself: rename it");
                }
                StaticFile served = new StaticFile(name, file.getValue());
                own.put(name, served);
                frontFiles.put(
                        "/" + name,
                        Endpoint.of(call -> policy.framed(served.answer(call, StatusCodes.OK, "no-cache"))));
            }
        }
        StaticFile index = own.get(StaticSite.INDEX);
        if (index != null) {
            return call -> policy.framed(index.answer(call, StatusCodes.OK, "no-cache"));
        }
        ServedPage page = site.config.gameIsFront && gamePages.size() == 1
                ? gamePages.values().iterator().next()
                : lobby;
        return call -> page.answer(call, StatusCodes.OK);
    }

    private Endpoint tool(String template, String title, boolean open) throws IOException {
        return page(
                template,
                "../",
                new Branding("", new TreeMap<>(), title, ""),
                published.publishBundle(TOOLS),
                Map.of("access", open ? "open" : ""));
    }

    /** Takes the way from the page's address back to the server's, such as {@code ../}, and the script that it starts. */
    private ServedPage page(String template, String root, Branding brand, String script, Map<String, String> values)
            throws IOException {
        Map<String, String> all = new HashMap<>(values);
        all.put("start.js", root + published.publish("start.js", Template.starter("../../" + script)));
        return new ServedPage(
                new Template(
                        template,
                        brand,
                        root + folderOf(brand),
                        all,
                        (name, content) -> root + published.publish(name, content)),
                policy,
                urls);
    }

    private String folderOf(Branding brand) {
        return folders.computeIfAbsent(brand, unused -> published.publishFolder(brand.files));
    }
}
