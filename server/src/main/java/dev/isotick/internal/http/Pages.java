package dev.isotick.internal.http;

import dev.isotick.game.Game;
import dev.isotick.internal.resources.GameFiles;
import dev.isotick.internal.rooms.LiveRoom;
import dev.isotick.internal.rooms.Rooms;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** {@code /}: the lobby, or the page of the game that the address leads to. */
final class Pages implements HttpHandler {
    private final Rooms rooms;
    private final Map<String, HttpHandler> gamePages = new HashMap<>();
    private final Map<String, String> covers = new HashMap<>();
    private final HttpHandler lobby;

    Pages(Rooms rooms, Assets assets, Templates templates) throws IOException {
        this.rooms = rooms;
        lobby = templates.page("lobby.html", "", "Isotick", "static/lobby.js");
        for (Game game : rooms.games()) {
            SortedMap<String, byte[]> files = folder(game);
            String folder = assets.publishFolder(files);
            gamePages.put(
                    game.id(),
                    templates.pageRunning(
                            "play.html", "", game.title(), folder + GameFiles.BUNDLE, folder + entry(files)));
            if (files.containsKey("cover.jpg")) {
                covers.put(game.id(), folder + "cover.jpg");
            }
        }
    }

    /** Returns a game's files, which must include its bundle. */
    static SortedMap<String, byte[]> folder(Game game) throws IOException {
        SortedMap<String, byte[]> files = GameFiles.folder(game);
        if (!files.containsKey(GameFiles.BUNDLE)) {
            throw Assets.missing("games/" + game.id() + "/" + GameFiles.BUNDLE);
        }
        return files;
    }

    /** Returns which of them its page starts with. */
    static String entry(SortedMap<String, byte[]> files) {
        return files.containsKey(GameFiles.VIEW) ? GameFiles.VIEW : GameFiles.BUNDLE;
    }

    /** Returns the address of a game's picture, if it has one. */
    @Nullable
    String cover(Game game) {
        return covers.get(game.id());
    }

    @Override
    public void handleRequest(HttpServerExchange exchange) throws Exception {
        Deque<String> room = exchange.getQueryParameters().get("room");
        Deque<String> named = exchange.getQueryParameters().get("game");
        Optional<Game> game = room != null
                ? rooms.findRoom(room.getFirst()).map(LiveRoom::game)
                : Optional.ofNullable(named).flatMap(ids -> rooms.findGame(ids.getFirst()));
        if (game.isEmpty() && (room != null || named != null)) {
            // The lobby says what was not found, and offers what there is.
            exchange.setStatusCode(StatusCodes.NOT_FOUND);
        }
        game.map(found -> gamePages.get(found.id())).orElse(lobby).handleRequest(exchange);
    }
}
