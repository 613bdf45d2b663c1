package dev.isotick.internal.server.pages;

import dev.isotick.game.Game;
import dev.isotick.internal.control.RoomLinks;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.internal.server.room.Rooms;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** {@code /}: the lobby, or the page of the game that the address leads to. */
public final class Pages {
    private final Rooms rooms;
    private final Map<String, Templates.Page> gamePages = new HashMap<>();
    private final Map<String, String> covers = new HashMap<>();
    private final Templates.Page lobby;

    public Pages(Rooms rooms, StaticFiles published, Templates templates) throws IOException {
        this.rooms = rooms;
        lobby = templates.page("lobby.html", "", "Isotick", "static/lobby.js");
        for (RoomType type : rooms.types.all()) {
            if (type.isGame()) {
                SortedMap<String, byte[]> files = folder(type.game);
                String folder = published.publishFolder(files);
                gamePages.put(
                        type.id(),
                        templates.pageRunning(
                                "play.html", "", type.game.title(), folder + GameFiles.BUNDLE, folder + entry(files)));
                if (files.containsKey("cover.jpg")) {
                    covers.put(type.id(), folder + "cover.jpg");
                }
            }
        }
    }

    /** Returns a game's files, which must include its bundle. */
    static SortedMap<String, byte[]> folder(Game game) throws IOException {
        SortedMap<String, byte[]> files = GameFiles.folder(game);
        if (!files.containsKey(GameFiles.BUNDLE)) {
            throw StaticFiles.missing("games/" + game.id() + "/" + GameFiles.BUNDLE);
        }
        return files;
    }

    /** Returns which of them its page starts with. */
    static String entry(SortedMap<String, byte[]> files) {
        return files.containsKey(GameFiles.VIEW) ? GameFiles.VIEW : GameFiles.BUNDLE;
    }

    /** Returns the address of a game's picture, if it has one. */
    public @Nullable String cover(String game) {
        return covers.get(game);
    }

    /** Returns the room that an address names, as its link may have been mangled on its way; or null. */
    public static @Nullable String roomIn(HttpCall call) {
        String named = call.query("room") != null ? call.query("room") : call.query("ROOM");
        return named == null ? null : RoomLinks.roomIn(named);
    }

    public HttpAnswer forAddress(HttpCall call) {
        String room = roomIn(call);
        String game = call.query("game");
        RoomType type = (room != null
                        ? rooms.find(room).map(found -> found.type)
                        : Optional.ofNullable(game).flatMap(rooms.types::findOffered))
                .orElse(null);
        if (room != null && rooms.waitsForUpdate(room)) {
            return HttpAnswer.text(
                            StatusCodes.SERVICE_UNAVAILABLE,
                            "text/plain; charset=utf-8",
                            Rooms.waitingForUpdate().getMessage() + "\n")
                    .with("Refresh", "5");
        }
        if (type == null) {
            // The lobby says what was not found, and offers what there is.
            return lobby.answer(call, room == null && game == null ? StatusCodes.OK : StatusCodes.NOT_FOUND);
        }
        Templates.Page page = gamePages.get(type.id());
        return page != null
                ? page.answer(call, StatusCodes.OK)
                : HttpAnswer.text(
                        StatusCodes.NOT_FOUND,
                        "text/plain; charset=utf-8",
                        "A relay room has no page here. Join it from the game that uses it.\n");
    }
}
