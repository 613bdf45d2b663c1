package dev.isotick.internal.files;

import dev.isotick.internal.browser.JsObject;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** One file on its way from the game's folder. */
public final class Download {
    static final String BYTES = "bytes";
    static final String IMAGE = "an image";
    static final String SOUND = "a sound";

    @JSFunctor
    private interface Changed extends JSObject {
        void run();
    }

    final String name;
    final String kind;

    private final JsObject state = JsObject.object();
    private boolean started;

    Download(String name, String kind) {
        this.name = name;
        this.kind = kind;
    }

    /** Returns what the browser made of the file: an image element, an audio buffer or an array of bytes. */
    public JSObject content() {
        if (!done()) {
            throw new IllegalStateException(
                    "'" + name + "' has not been loaded: use it only once the page has started");
        }
        return state.get("content");
    }

    void start(String folder, Runnable changed) {
        if (started) {
            return;
        }
        started = true;
        if (name.startsWith("/") || ("/" + name).contains("/../")) {
            state.text("fault", "is outside the game's folder: move it in");
        } else {
            fetch(folder, name, kind, state, changed::run);
        }
    }

    boolean done() {
        return state.number("done") != 0;
    }

    double share() {
        return done() ? 1 : state.number("share");
    }

    @Nullable
    String fault() {
        return state.text("fault").isEmpty() ? null : "the file '" + name + "' " + state.text("fault");
    }

    /** An offline audio context decodes without a gesture. A browser with no audio at all plays on in silence. */
    @JSBody(
            params = {"folder", "name", "kind", "state", "changed"},
            script = """
            var request = new XMLHttpRequest();
            var fail = function (why) { state.fault = why; changed(); };
            var finish = function (content) { state.content = content; state.done = true; changed(); };
            var damaged = function () { fail('is damaged, or is not ' + kind + ' that this browser can read'); };
            var tries = 0;
                    var send = function () {
                      request.open('GET', new URL(name.split('/').map(encodeURIComponent).join('/'), new URL(folder, document.baseURI)));
                      request.send();
                    };
                    var retry = function () { return tries < 3 && setTimeout(send, 500 << tries++); };
            request.responseType = kind === 'an image' ? 'blob' : 'arraybuffer';
            request.onprogress = function (event) {
              state.share = event.total ? Math.min(0.95, event.loaded / event.total) : 0;
              changed();
            };
            request.onerror = function () { if (!retry()) fail('could not be fetched: the connection failed'); };
            request.onload = function () {
              if (request.status >= 500 && retry()) return;
              if (request.status !== 200) {
                fail((request.status === 404 ? 'is missing' : 'was refused') + ' (HTTP ' + request.status + ')');
              } else if (kind === 'an image') {
                var image = new Image();
                image.onload = function () { finish(image); };
                image.onerror = damaged;
                image.src = URL.createObjectURL(request.response);
              } else if (kind === 'bytes') {
                finish(new Int8Array(request.response));
              } else if (window.OfflineAudioContext) {
                new OfflineAudioContext(1, 1, 48000).decodeAudioData(request.response).then(finish, damaged);
              } else {
                finish(null);
              }
            };
            send();""")
    private static native void fetch(String folder, String name, String kind, JsObject state, Changed changed);
}
