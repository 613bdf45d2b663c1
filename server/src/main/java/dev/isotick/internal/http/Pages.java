package dev.isotick.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.game.Game;
import dev.isotick.internal.rooms.LiveRoom;
import dev.isotick.internal.rooms.Rooms;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** {@code /}: the lobby, or the page of the game that the address leads to. */
final class Pages implements HttpHandler {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\{([a-z.]+)}}");

    private final Rooms rooms;
    private final Assets assets;
    private final Map<String, String> shared = new HashMap<>();
    private final Map<String, Asset> gamePages = new HashMap<>();
    private final Map<String, String> covers = new HashMap<>();
    private final Asset lobby;

    Pages(Rooms rooms, Assets assets) throws IOException {
        this.rooms = rooms;
        this.assets = assets;
        for (String name : List.of("icon.svg", "base.css", "lobby.css", "play.css")) {
            shared.put(name, assets.publish(name, Assets.read("static/" + name)));
        }
        lobby = page("lobby.html", "Isotick", "static/lobby.js");
        for (Game game : rooms.games()) {
            gamePages.put(game.id(), page("play.html", game.title(), "games/" + game.id() + "/game.js"));
            Optional<byte[]> cover = Assets.find("games/" + game.id() + "/cover.jpg");
            if (cover.isPresent()) {
                covers.put(game.id(), assets.publish("cover.jpg", cover.get()));
            }
        }
    }

    /** Returns the address of a game's picture, if it has one. */
    @Nullable
    String cover(Game game) {
        return covers.get(game.id());
    }

    @Override
    public void handleRequest(HttpServerExchange exchange) {
        Deque<String> room = exchange.getQueryParameters().get("room");
        Deque<String> named = exchange.getQueryParameters().get("game");
        Optional<Game> game = room != null
                ? rooms.findRoom(room.getFirst()).map(LiveRoom::game)
                : Optional.ofNullable(named).flatMap(ids -> rooms.findGame(ids.getFirst()));
        if (game.isEmpty() && (room != null || named != null)) {
            // The lobby says what was not found, and offers what there is.
            exchange.setStatusCode(StatusCodes.NOT_FOUND);
        }
        game.map(found -> gamePages.get(found.id())).orElse(lobby).send(exchange, "no-cache");
    }

    private Asset page(String template, String title, String bundle) throws IOException {
        Map<String, String> values = new HashMap<>(shared);
        String address = assets.publishBundle(bundle);
        values.put("bundle.js", address);
        values.put(
                "start.js",
                assets.publish(
                        "start.js", ("import {main} from '../../" + address + "';\nmain([]);\n").getBytes(UTF_8)));
        values.put("title", title.replace("&", "&amp;").replace("<", "&lt;"));
        String html = PLACEHOLDER
                .matcher(new String(Assets.read("static/" + template), UTF_8))
                .replaceAll(match -> Matcher.quoteReplacement(Objects.requireNonNull(values.get(match.group(1)))));
        return new Asset(template, html.getBytes(UTF_8));
    }
}
