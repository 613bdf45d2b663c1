package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Api;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** Calls to the admin routes, and the token that they need. It is kept for this tab alone. */
final class Admin {
    private static final String KEY = "admin";

    private final Runnable refused;
    private String token = Objects.requireNonNullElse(Browser.recall(KEY, true), "");

    /** Takes what to do when the server turns the token down. */
    Admin(Runnable refused) {
        this.refused = refused;
    }

    boolean hasToken() {
        return !token.isEmpty();
    }

    void useToken(String newToken) {
        token = newToken;
        Browser.remember(KEY, newToken, true);
    }

    /** Takes a token that is in the address, and leaves no trace of it there. Returns whether there was one. */
    boolean takeTokenFromAddress() {
        String given = cutTokenFromAddress();
        if (given != null) {
            useToken(given);
        }
        return given != null;
    }

    void get(String route, Api.Reply done, Api.Reply failed) {
        call(route, null, "", done, failed);
    }

    void post(String route, JsObject body, Api.Reply done, Api.Reply failed) {
        call(route, body, "", done, failed);
    }

    /** Saves a room's recording. A plain link could not, as it would carry no token. */
    void download(String room, Api.Reply failed) {
        call(roomRoute(room) + "/recording", null, room, saved -> {}, failed);
    }

    static String roomRoute(String room) {
        return "rooms/" + encoded(room);
    }

    @JSBody(params = "text", script = "return encodeURIComponent(text);")
    static native String encoded(String text);

    private void call(String route, @Nullable JsObject body, String saveAs, Api.Reply done, Api.Reply failed) {
        String shown = token;
        request("api/" + route, shown, body, saveAs, done, error -> {
            if (error.text("error").equals("unauthorised") && hasToken() && shown.equals(token)) {
                useToken("");
                refused.run();
            }
            failed.accept(error);
        });
    }

    @JSBody(
            params = {"url", "token", "body", "saveAs", "done", "failed"},
            script = """
                    function unreachable() { failed({error: 'unreachable', message: 'The server cannot be reached.'}); }
                    function save(blob, disposition) {
                        var named = /filename="?([^";]+)/.exec(disposition || ''), link = document.createElement('a');
                        link.href = URL.createObjectURL(blob);
                        link.download = named ? named[1] : saveAs;
                        link.click();
                        setTimeout(function () { URL.revokeObjectURL(link.href); }, 60000);
                    }
                    if (/[^ -~]/.test(token)) return failed({error: 'unauthorised'});
                    fetch(url, {
                        method: body ? 'POST' : 'GET',
                        headers: {'Authorization': 'Bearer ' + token, 'Content-Type': 'application/json'},
                        body: body && JSON.stringify(body),
                        signal: saveAs ? null : AbortSignal.timeout(10000)
                    }).then(function (response) {
                        if (saveAs && response.ok) response.blob().then(function (blob) {
                            save(blob, response.headers.get('Content-Disposition'));
                        }, unreachable);
                        else response.json().then(response.ok ? done : failed, unreachable);
                    }, unreachable);""")
    private static native void request(
            String url, String token, @Nullable JsObject body, String saveAs, Api.Reply done, Api.Reply failed);

    @JSBody(script = """
            var found = /^#token=(.+)/.exec(location.hash);
            if (!found) return null;
            history.replaceState(null, '', location.pathname + location.search);
            try { return decodeURIComponent(found[1]); } catch (e) { return found[1]; }""")
    private static native @Nullable String cutTokenFromAddress();
}
