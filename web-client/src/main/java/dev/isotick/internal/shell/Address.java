package dev.isotick.internal.shell;

import dev.isotick.connect.PlayRequest;
import dev.isotick.game.Game;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.play.PageOptions;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The page's address: what it asks for, and keeping it such that a reload asks for the same. */
final class Address {
    private Address() {}

    /** Reads it, with what the browser remembers of the player. */
    static PageOptions options(Game game) {
        Map<String, String> given = parameters().toMap();
        String frame = frameSuffix(given.get("frame"));
        given.put("name", name("name" + frame));
        // Only the tab's own storage may say who the player is.
        given.remove("credential");
        return new PageOptions(game, given);
    }

    /** With {@code title}, {@code party} or {@code queue}, a game's name alone is not enough. */
    @JSBody(script = """
var keys = Array.from(new URLSearchParams(location.search).keys());
return keys.some(function (key) {
  return /^(room|code|again|offline|spectate|private)$/i.test(key) || key === 'game' && !keys.includes('title') && !keys.includes('party') && !keys.includes('queue');
});""")
    static native boolean namesAMatch();

    static String frameSuffix(@Nullable String frame) {
        return frame == null || frame.isEmpty() ? "" : "." + frame;
    }

    /** Has it name the room that the player is in, which makes it an invite link; or after the match, the next one. */
    static void show(String game, PlayRequest request) {
        boolean inRoom = !request.offline() && !request.room().isEmpty();
        boolean afterRoom = !request.offline() && !inRoom && !request.again().isEmpty();
        dropWhatIsSettled(inRoom || afterRoom);
        Browser.setParameter("game", inRoom ? null : game);
        Browser.setParameter("room", inRoom ? request.room() : null);
        Browser.setParameter("again", afterRoom ? request.again() : null);
        Browser.setParameter("spectate", request.spectating() ? "" : null);
        Browser.setParameter("offline", request.offline() ? "" : null);
    }

    private static String name(String key) {
        String given = Browser.parameter("name");
        if (given != null) {
            Browser.remember(key, given, true);
            return given;
        }
        String earlier = Browser.recall(key, true);
        return earlier != null && !earlier.isEmpty()
                ? earlier
                : Objects.requireNonNullElse(Browser.recall("name", false), "");
    }

    /** A room has its own options. */
    @JSBody(params = "options", script = """
            var url = new URL(location.href);
            Array.from(url.searchParams.keys()).forEach(function (key) {
              if (/^(name|private|code|title|ROOM|CODE)$/.test(key) || options && /^option\\./.test(key)) url.searchParams['delete'](key);
            });
            history.replaceState(null, '', url);""")
    private static native void dropWhatIsSettled(boolean options);

    /** Only the page itself may name the server: a link that could would send a player's credential anywhere. */
    @JSBody(script = """
            var given = {}, meta = document.querySelector('meta[name=isotick-server]');
            new URLSearchParams(location.search).forEach(function (value, key) {
              given[/^(ROOM|CODE)$/.test(key) ? key.toLowerCase() : key] = value;
            });
            given.server = meta && meta.content;
            if (given.server === '') given.offline = '';
            return given;""")
    private static native JsObject parameters();
}
