package dev.isotick.internal.shell;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Credential;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.match.Wishes;
import java.util.Objects;
import org.teavm.jso.JSBody;

/** What the page's address asks for, with what the browser remembers of the player. */
final class Address {
    private Address() {}

    static Wishes wishes() {
        JsObject given = parameters();
        String frame = given.text("frame").isEmpty() ? "" : "." + given.text("frame");

        return new Wishes(given.text("name", name("name" + frame)).text("credential", Credential.current(frame)));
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
    private static native JsObject parameters();
}
