package dev.isotick.internal.browser;

import dev.isotick.internal.Part;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/** Loads the scripts that a page does without at first: see {@link Part}. In a page that is one script, all are there. */
public final class Parts {
    private static final int TRIES = 4;

    @JSFunctor
    private interface Callback extends JSObject {
        void call();
    }

    private Parts() {}

    /** Fetches all of them, so that they are there if the network goes, or the server moves on to another version. */
    public static void prefetch() {
        load(Part.STATE, () -> {}, () -> {});
        load(Part.EXTRAS, () -> {}, () -> {});
    }

    /** Runs one of two things, which is at once if the part is there. */
    public static void load(String part, Runnable loaded, Runnable failed) {
        load(part, loaded, failed, 0);
    }

    @JSBody(params = "part", script = "return typeof isotickParts === 'undefined' || !isotickParts[part];")
    public static native boolean has(String part);

    private static void load(String part, Runnable loaded, Runnable failed, int tried) {
        if (has(part)) {
            loaded.run();
        } else if (tried == TRIES) {
            failed.run();
        } else {
            fetch(
                    part,
                    loaded::run,
                    () -> Window.setTimeout(() -> load(part, loaded, failed, tried + 1), 250 << tried));
        }
    }

    @JSBody(
            params = {"part", "loaded", "failed"},
            script = "isotickParts[part]().then(loaded, failed);")
    private static native void fetch(String part, Callback loaded, Callback failed);
}
