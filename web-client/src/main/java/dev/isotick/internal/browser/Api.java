package dev.isotick.internal.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Calls to the server's JSON routes. Every failure arrives as {@code {error, message}}, with words for the player. */
public final class Api {
    private static final int TIMEOUT_MS = 10_000;

    /** Takes a reply. */
    @JSFunctor
    public interface Reply extends JSObject {
        void accept(JsObject body);
    }

    private Api() {}

    public static void get(String route, Reply done, Reply failed) {
        call(route, null, TIMEOUT_MS, done, failed);
    }

    public static void post(String route, JsObject body, Reply done, Reply failed) {
        call(route, body, TIMEOUT_MS, done, failed);
    }

    @JSBody(
            params = {"route", "body", "timeoutMs", "done", "failed"},
            script = """
            var request = new XMLHttpRequest();
            request.open(body ? 'POST' : 'GET', route);
            request.responseType = 'json';
            request.timeout = timeoutMs;
            request.withCredentials = true;
            request.onloadend = function () {
              var reply = request.response;
              if (reply && request.status < 300) done(reply);
              else failed(reply && reply.error ? reply : {error: 'unreachable', message: 'The server cannot be reached.'});
            };
            if (body) request.setRequestHeader('Content-Type', 'application/json');
            request.send(body && JSON.stringify(body));""")
    private static native void call(String route, @Nullable JsObject body, int timeoutMs, Reply done, Reply failed);
}
