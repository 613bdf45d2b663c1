package dev.isotick.internal.script;

import dev.isotick.internal.browser.JsObject;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** A script's handlers, by topic. One that throws is reported as any uncaught error is, and disturbs nothing else. */
@JSClass(transparent = true)
abstract class Topics implements JSObject {
    @JSBody(script = "return new Map();")
    static native Topics create();

    /** Returns a function that removes the handler again. */
    @JSBody(
            params = {"topic", "handler"},
            script = """
            if (typeof handler !== 'function') throw new TypeError('a handler must be a function');
            var all = this, entry = {handler: handler};
            all.set(topic, (all.get(topic) || []).concat(entry));
            return function () { all.set(topic, all.get(topic).filter(function (each) { return each !== entry; })); };""")
    native JsObject add(String topic, JsObject handler);

    native boolean has(String topic);

    /** Calls them once the engine's own code has returned, so that they may do anything with the match. */
    @JSBody(
            params = {"topic", "first", "second"},
            script = """
            (this.get(topic) || []).forEach(function (entry) {
              queueMicrotask(function () { entry.handler(first, second); });
            });""")
    native void tell(String topic, JsObject first, @Nullable JsObject second);
}
