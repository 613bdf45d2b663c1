package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** Figures as people read them, and the few ways in which the page changes in place. */
final class Formats {
    private Formats() {}

    @JSBody(
            params = {"value", "places"},
            script = """
            return value.toLocaleString('en', {minimumFractionDigits: places, maximumFractionDigits: places});""")
    static native String number(double value, int places);

    static String whole(double value) {
        return number(value, 0);
    }

    static String bytes(double count) {
        return count < 1000
                ? whole(count) + " B"
                : count < 1e6 ? number(count / 1e3, 1) + " kB" : number(count / 1e6, 1) + " MB";
    }

    static String rate(double bytesPerSecond) {
        return (bytesPerSecond > 0 && bytesPerSecond < 1 ? "<1 B" : bytes(bytesPerSecond)) + "/s";
    }

    static String ms(double ms) {
        return number(ms, ms < 10 ? 2 : 0) + " ms";
    }

    @JSBody(params = "iso", script = """
            return new Date(iso).toLocaleString([], {dateStyle: 'medium', timeStyle: 'medium'});""")
    static native String time(String iso);

    @JSBody(
            params = {"holder", "key"},
            script = "return JSON.stringify(holder[key]);")
    static native String json(JsObject holder, String key);

    /** Writes a field's value for a column, with each fraction to the same number of places. */
    @JSBody(
            params = {"holder", "key", "places"},
            script = """
            function one(value) { return typeof value === 'number' ? value.toFixed(places) : String(value); }
            return Array.isArray(holder[key]) ? holder[key].map(one).join(', ') : one(holder[key]);""")
    static native String value(JsObject holder, String key, int places);

    /** Leaves text that is right alone, so that a selection in it survives. */
    static void set(HTMLElement element, String text) {
        if (!text.equals(element.getTextContent())) {
            element.setTextContent(text);
        }
    }

    /** Shows a message in an element, or hides the element if there is none. */
    static void say(String id, String message) {
        set(Browser.element(id), message);
        Browser.element(id).setHidden(message.isEmpty());
    }

    static HTMLElement link(HTMLElement parent, String className, String label, String address) {
        HTMLElement link = Browser.append(parent, "a", className, label);
        link.setAttribute("href", address);
        return link;
    }

    static void button(HTMLElement parent, String className, String label, Runnable action) {
        Browser.on(Browser.append(parent, "button", className, label), "click", event -> action.run());
    }

    /** Returns the value of a list's chosen option. */
    static String chosen(String id) {
        return ((HTMLSelectElement) Browser.element(id)).getValue();
    }
}
