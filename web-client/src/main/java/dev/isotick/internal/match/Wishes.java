package dev.isotick.internal.match;

import dev.isotick.game.Game;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.world.Data;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a page asks for. Its address says so, or a script's options; the keys are the same. */
public final class Wishes {
    /** The server's address with its last slash, or nothing for the page's own. */
    public final String server;

    public final boolean spectating;
    public final boolean offline;

    final String room;
    final String code;
    final String name;
    final boolean ownRoom;
    final double players;
    final JsObject options;
    final String transport;
    final String net;
    /** Tells apart the players of one tab, who share its storage. */
    final String frame;

    /** Asked at each join, since a sign-in runs out. */
    public Supplier<@Nullable String> credential;

    public Wishes(JsObject given) {
        String named = given.text("server");
        server = named.isEmpty() || named.endsWith("/") ? named : named + "/";
        spectating = given.number("spectate") != 0;
        offline = given.number("offline") != 0;
        room = given.text("room");
        code = given.text("code");
        name = given.text("name");
        ownRoom = given.number("private") != 0;
        players = given.text("players").isEmpty() ? 1 : given.number("players");
        options = given.text("options").isEmpty() ? JsObject.object() : given.get("options");
        transport = given.text("transport").isEmpty() ? "auto" : given.text("transport");
        net = given.text("net");
        frame = given.text("frame");
        credential = () -> given.text("credential");
    }

    /** Returns the game's options as asked for, or throws with what one may be. */
    Data optionsFor(Game game) {
        Data chosen = game.options();
        for (String key : options.keys()) {
            game.rulebook().options.setAsVisitor(chosen, key, options.text(key));
        }
        return chosen;
    }

    /** Returns what is wrong with them, or null. */
    @Nullable
    String fault(Game game) {
        if (!transport.equals("auto") && !transport.equals("websocket") && !transport.equals("webtransport")) {
            return "transport must be auto, websocket or webtransport";
        }
        int most = game.playersPerConnection();
        return players >= 1 && players <= most && players == (int) players
                ? null
                : "players must be " + (most == 1 ? "1" : "1 to " + most);
    }
}
