package dev.isotick.internal.play;

import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.TransportChoice;
import dev.isotick.game.Game;
import dev.isotick.transport.Conditions;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a page asks for. Its address says so, or a script's options; the keys are the same. */
public final class PageOptions {
    private static final String OPTION = "option.";

    /** The server's address with its last slash, or nothing for the page's own. */
    public final String server;

    /** Tells apart the players of one tab, who share its storage. */
    public final String frame;

    /** Whether the page stays in its room, as one of several that a tool shows side by side. */
    public final boolean pinned;

    public final PlayRequest request;

    /** The link's added faults, which may be changed in play. */
    public final Conditions conditions;

    /** What is wrong with them, or null. */
    final @Nullable String fault;

    private final Map<String, String> given;

    /** A flag is on if its key is there. Each of the game's own options is under {@code option.} and its name. */
    public PageOptions(Game game, Map<String, String> given) {
        this.given = given;
        server = folder(text("server"));
        frame = text("frame");
        pinned = given.containsKey("pinned");
        PlayRequest asked = PlayRequest.of(text("name"));
        Conditions faults = new Conditions();
        String problem = null;
        String where = "";
        try {
            asked = read();
            asked.optionsFor(game);
            where = "in net, ";
            faults = Conditions.parse(text("net"));
        } catch (IllegalArgumentException e) {
            problem = where + e.getMessage();
        }
        request = asked;
        conditions = faults;
        fault = problem;
    }

    /** Returns an address with a slash at its end, unless it is empty. */
    public static String folder(String address) {
        return address.isEmpty() || address.endsWith("/") ? address : address + "/";
    }

    /** Returns whether the player came by a friend's link or code. */
    public boolean isInvited() {
        return !text("room").isEmpty() || !text("code").isEmpty();
    }

    private PlayRequest read() {
        PlayRequest asked = PlayRequest.of(text("name"));
        asked = text("room").isEmpty() && !text("code").isEmpty() ? asked.code(text("code")) : asked.room(text("room"));
        for (Map.Entry<String, String> entry : given.entrySet()) {
            if (entry.getKey().startsWith(OPTION)) {
                asked = asked.option(entry.getKey().substring(OPTION.length()), entry.getValue());
            }
        }
        String players = text("players");
        return asked.again(text("again"))
                .inPrivate(given.containsKey("private"))
                .spectating(given.containsKey("spectate"))
                .offline(given.containsKey("offline"))
                .players(players.isEmpty() ? 1 : players.length() == 1 ? players.charAt(0) - '0' : 0)
                .transport(transport())
                .credential(() -> text("credential"));
    }

    private TransportChoice transport() {
        String name = text("transport");
        if (name.isEmpty() || name.equals("auto")) {
            return TransportChoice.AUTO;
        }
        if (!name.equals("websocket") && !name.equals("webtransport")) {
            throw new IllegalArgumentException("transport must be auto, websocket or webtransport");
        }
        return name.equals("websocket") ? TransportChoice.WEBSOCKET : TransportChoice.WEBTRANSPORT;
    }

    private String text(String key) {
        String value = given.get(key);
        return value == null ? "" : value;
    }
}
