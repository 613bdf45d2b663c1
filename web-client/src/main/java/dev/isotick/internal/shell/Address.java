package dev.isotick.internal.shell;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Json;
import dev.isotick.internal.match.Wishes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** What the page's address asks for, with what the browser remembers of the player. */
final class Address {
    private Address() {}

    static Wishes wishes() {
        Json given = parameters();
        String frame = given.text("frame").isEmpty() ? "" : "." + given.text("frame");
        String credential = takeCredential();
        if (credential != null) {
            Browser.remember("credential" + frame, credential, true);
        }
        return new Wishes(given.text("name", name("name" + frame))
                .text("credential", Browser.recall("credential" + frame, true)));
    }

    /** Makes the address an invite link, so that a reload comes back to the same room. */
    static void showRoom(String room) {
        Browser.setParameter("game", null);
        Browser.setParameter("name", null);
        Browser.setParameter("private", null);
        Browser.setParameter("code", null);
        Browser.setParameter("room", room);
    }

    private static String name(String key) {
        String given = Browser.parameter("name");
        if (given != null) {
            Browser.remember(key, given, true);
            return given;
        }
        String earlier = Browser.recall(key, true);
        return earlier != null ? earlier : Objects.requireNonNullElse(Browser.recall("name", false), "");
    }

    /** Only the page itself may name the server: a link that could would send a player's credential anywhere. */
    @JSBody(script = """
            var given = {options: {}}, meta = document.querySelector('meta[name=isotick-server]');
            new URLSearchParams(location.search).forEach(function (value, key) {
              if (/^option\\./.test(key)) given.options[key.slice(7)] = value;
              else if (/^(offline|spectate|private)$/.test(key)) given[key] = true;
              else if (key !== 'options') given[key] = value;
            });
            given.server = meta && meta.content;
            given.offline = given.offline || given.server === '';
            return given;""")
    private static native Json parameters();

    /** It comes after the #, which no server or log sees, and is taken out before the address can be shared. */
    @JSBody(script = """
            var credential = new URLSearchParams(location.hash.slice(1)).get('credential');
            if (credential !== null) history.replaceState(null, '', location.pathname + location.search);
            return credential;""")
    private static native @Nullable String takeCredential();
}
