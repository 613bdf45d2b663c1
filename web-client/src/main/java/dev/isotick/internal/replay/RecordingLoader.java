package dev.isotick.internal.replay;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.recording.Recording;
import java.util.Objects;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.ArrayBuffer;

/** Gets a recording's bytes: from the server, or from a file that is chosen or dropped. */
final class RecordingLoader {
    /** Where the inspector keeps it too. */
    private static final String TOKEN_KEY = "admin";

    /** Hears how it went. */
    interface Reader {
        /** Takes the bytes, and whether it took the admin token to get them. */
        void read(ArrayBuffer bytes, boolean asAdmin);

        /** Takes the reason, and whether the admin token would help. */
        void refused(String why, boolean forbidden);
    }

    @JSFunctor
    private interface Loaded extends JSObject {
        void accept(ArrayBuffer bytes);
    }

    @JSFunctor
    private interface Failed extends JSObject {
        void accept(int status, String why);
    }

    @JSFunctor
    interface Chosen extends JSObject {
        void accept(JsObject file);
    }

    private RecordingLoader() {}

    /** Makes a sentence of what is wrong with a recording, such as "it is empty". */
    static String sentence(String clause) {
        return (clause.startsWith("it ") ? "I" + clause.substring(1) : "It is damaged: " + clause) + ".";
    }

    static void keepToken(String token) {
        Browser.remember(TOKEN_KEY, token, true);
    }

    /** Asks as any player would, and shows the admin token only if that is forbidden. */
    static void fetchRoom(String room, Reader reader) {
        String token = Objects.requireNonNullElse(Browser.recall(TOKEN_KEY, true), "");
        fetch(
                "api/recordings/" + encoded(room) + "?key=" + encoded(keyInAddress()),
                "",
                bytes -> reader.read(bytes, false),
                (status, why) -> {
                    if (status != 403 || token.isEmpty()) {
                        reader.refused(why, status == 403);
                        return;
                    }
                    fetch(
                            "admin/api/rooms/" + encoded(room) + "/recording",
                            token,
                            bytes -> reader.read(bytes, true),
                            (second, whyNot) -> reader.refused(
                                    second == 401 ? why + " That is not this server's admin token." : whyNot,
                                    second == 401));
                });
    }

    /** Returns what shows that the viewer was in the match. It comes after the #, so that no referrer carries it. */
    @JSBody(script = "return new URLSearchParams(location.hash.slice(1)).get('key') || '';")
    private static native String keyInAddress();

    static void readFile(JsObject file, Reader reader) {
        if (file.number("size") > Recording.MAX_BYTES) {
            reader.refused(sentence(Recording.TOO_LARGE), false);
        } else {
            read(file, bytes -> reader.read(bytes, false), (status, why) -> reader.refused(why, false));
        }
    }

    /** Listens for a file from a file input, or dropped anywhere on the page. */
    @JSBody(
            params = {"input", "chosen"},
            script = """
            var mark = function (on) { document.body.classList.toggle('dropping', on); };
            input.addEventListener('change', function () { if (input.files[0]) chosen(input.files[0]); input.value = ''; });
            addEventListener('dragover', function (e) { e.preventDefault(); mark(true); });
            addEventListener('dragleave', function () { mark(false); });
            addEventListener('drop', function (e) {
              e.preventDefault();
              mark(false);
              if (e.dataTransfer.files[0]) chosen(e.dataTransfer.files[0]);
            });""")
    static native void onFile(HTMLElement input, Chosen chosen);

    @JSBody(params = "text", script = "return encodeURIComponent(text);")
    static native String encoded(String text);

    @JSBody(
            params = {"file", "loaded", "failed"},
            script = "file.arrayBuffer().then(loaded, function () { failed(0, 'The browser could not read it.'); });")
    private static native void read(JsObject file, Loaded loaded, Failed failed);

    @JSBody(
            params = {"route", "token", "loaded", "failed"},
            script = """
            var unreachable = function () { failed(0, 'The server cannot be reached.'); };
            if (/[^ -~]/.test(token)) return failed(401, '');
            fetch(route, {cache: 'no-store', headers: token ? {Authorization: 'Bearer ' + token} : {}}).then(function (reply) {
              if (reply.ok) reply.arrayBuffer().then(loaded, unreachable);
              else reply.json().then(function (body) { failed(reply.status, String(body.message)); }, unreachable);
            }, unreachable);""")
    private static native void fetch(String route, String token, Loaded loaded, Failed failed);
}
