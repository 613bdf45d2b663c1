package dev.isotick.internal.browser;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;

/** A plain JavaScript object or array, to build or to read. */
@JSClass(transparent = true)
public abstract class JsObject implements JSObject {
    @JSBody(script = "return {};")
    public static native JsObject object();

    /** Returns an object with the same properties. Anything that is not an object has none. */
    @JSBody(params = "source", script = "return Object.assign({}, source);")
    public static native JsObject copy(JSObject source);

    @JSBody(script = "return [];")
    public static native JsObject array();

    @JSBody(
            params = {"key", "value"},
            script = "this[key] = value; return this;")
    public native JsObject text(String key, @Nullable String value);

    @JSBody(params = "key", script = "return this[key] == null ? '' : String(this[key]);")
    public native String text(String key);

    @JSBody(
            params = {"key", "value"},
            script = "this[key] = value; return this;")
    public native JsObject number(String key, double value);

    @JSBody(params = "key", script = "return +this[key] || 0;")
    public native double number(String key);

    @JSBody(
            params = {"key", "value"},
            script = "this[key] = !!value; return this;")
    public native JsObject flag(String key, boolean value);

    @JSBody(
            params = {"key", "value"},
            script = "this[key] = value; return this;")
    public native JsObject put(String key, @Nullable JSObject value);

    @JSBody(params = "value", script = "this.push(value);")
    public native void add(JSObject value);

    @JSBody(params = "value", script = "this.push(value);")
    public native void addNumber(double value);

    @JSBody(params = "key", script = "return this[key];")
    public native JsObject get(String key);

    /** Returns the object under a key, and puts an empty one there if there is none. */
    @JSBody(params = "key", script = "return this[key] && typeof this[key] === 'object' ? this[key] : this[key] = {};")
    public native JsObject child(String key);

    /** Removes a key, and returns what it had. */
    @JSBody(params = "key", script = "var value = this[key]; delete this[key]; return value || null;")
    public native @Nullable JsObject take(String key);

    @JSBody(params = "key", script = "return Number.isFinite(this[key]);")
    public native boolean isNumber(String key);

    @JSBody(params = "index", script = "return this[index];")
    public native JsObject at(int index);

    @JSBody(script = "return Object.keys(this);")
    public native String[] keys();

    /** Returns each value that is not null, as a text. */
    public final Map<String, String> toMap() {
        Map<String, String> map = new LinkedHashMap<>();
        for (String key : keys()) {
            if (has(key)) {
                map.put(key, text(key));
            }
        }
        return map;
    }

    @JSBody(params = "key", script = "return this[key] != null;")
    public native boolean has(String key);

    @JSBody(script = "return this.length | 0;")
    public native int size();
}
