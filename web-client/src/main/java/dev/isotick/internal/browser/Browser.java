package dev.isotick.internal.browser;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The few things that every part of a page asks of the browser. */
public final class Browser {
    /** A DOM event, with the properties of all the kinds that a page listens for. */
    public interface DomEvent extends JSObject {
        @JSProperty
        String getCode();

        @JSProperty
        boolean isRepeat();

        @JSProperty
        boolean isPersisted();

        @JSProperty
        boolean isDefaultPrevented();

        @JSProperty("isComposing")
        boolean isComposing();

        @JSProperty
        JSObject getTarget();

        @JSProperty
        int getButtons();

        @JSProperty
        int getPointerId();

        @JSProperty
        String getPointerType();

        @JSProperty
        double getClientX();

        @JSProperty
        double getClientY();

        void preventDefault();

        void stopImmediatePropagation();
    }

    /** Handles a {@link DomEvent}. */
    @JSFunctor
    public interface Handler extends JSObject {
        void handle(DomEvent event);
    }

    private Browser() {}

    @JSBody(script = "return navigator.userAgent;")
    public static native String userAgent();

    @JSBody(script = "return performance.now();")
    public static native double nowMs();

    @JSBody(
            params = {"target", "type", "handler"},
            script = "target.addEventListener(type, handler);")
    public static native void on(EventTarget target, String type, Handler handler);

    /** Returns whether a key event is meant for a box or a list, and not for the game. */
    @JSBody(
            params = "e",
            script =
                    "return !!(e.target.matches && e.target.matches('input:not([type=range], [type=checkbox]), :read-write, .menu :is(input, select)'));")
    public static native boolean isTyping(DomEvent event);

    /** Returns whether a key event is free to be one of the page's shortcuts: not the game's, the browser's or a box's. */
    public static boolean isFreeKey(DomEvent event) {
        return !event.isDefaultPrevented() && !hasModifier(event) && !isTyping(event);
    }

    @JSBody(params = "e", script = "return e.ctrlKey || e.metaKey || e.altKey;")
    private static native boolean hasModifier(DomEvent event);

    /** Returns the body's data attributes, by which the page's style and scripts learn its state. */
    @JSBody(script = "return document.body.dataset;")
    public static native JsObject page();

    @JSBody(params = "element", script = "return element.getBoundingClientRect();")
    public static native JsObject box(HTMLElement element);

    /** Returns whether a key event went to a link or button, which has its own use for the key. */
    @JSBody(params = "e", script = "return !!(e.target.matches && e.target.matches('a, button'));")
    public static native boolean isOnControl(DomEvent event);

    /** Wraps a name so that its script's direction does not reorder the sentence around it. */
    public static String isolated(String name) {
        return (char) 0x2068 + name + (char) 0x2069;
    }

    /** Java's way would bring Unicode's tables into the page. */
    @JSBody(params = "words", script = "return words.charAt(0).toUpperCase() + words.slice(1);")
    public static native String capitalised(String words);

    @JSBody(params = "element", script = "element.blur();")
    public static native void blur(HTMLElement element);

    public static HTMLElement element(String id) {
        return Objects.requireNonNull(HTMLDocument.current().getElementById(id), "the page has no element #" + id);
    }

    public static HTMLInputElement input(String id) {
        return (HTMLInputElement) element(id);
    }

    public static HTMLElement create(String tag, String className) {
        HTMLElement element = HTMLDocument.current().createElement(tag);
        element.setClassName(className);
        return element;
    }

    /** Adds a child that holds a text, as text. */
    public static HTMLElement append(HTMLElement parent, String tag, String className, String text) {
        HTMLElement child = create(tag, className);
        child.setTextContent(text);
        parent.appendChild(child);
        return child;
    }

    /** Has a button do something, and give the keyboard back to the game. */
    public static void onClick(String id, Runnable action) {
        on(element(id), "click", event -> {
            blur(element(id));
            action.run();
        });
    }

    /**
     * Has a form's button, and Enter in its box, do something. It is never submitted, which a sandboxed frame may forbid. The
     * Enter that ends an input method's word is left alone: Safari gives that away only by its key code.
     */
    @JSBody(
            params = {"form", "action"},
            script = """
var run = function (event) { event.preventDefault(); if (form.reportValidity()) action(event); };
form.addEventListener('keydown', function (event) {
  if (event.key === 'Enter' && !event.isComposing && event.keyCode !== 229 && event.target.matches('input')) run(event);
});
form.addEventListener('click', function (event) { if (event.target.matches('button')) run(event); });
form.addEventListener('submit', function (event) { event.preventDefault(); });""")
    private static native void onEntry(HTMLElement form, Handler action);

    public static void onSubmit(HTMLElement form, Runnable action) {
        onEntry(form, event -> action.run());
    }

    public static void onSubmit(String id, Runnable action) {
        onSubmit(element(id), action);
    }

    /** Has a key do something, once for each press. */
    public static void onKey(String code, Runnable action) {
        on(Window.current(), "keydown", event -> {
            if (code.equals(event.getCode()) && !event.isRepeat() && isFreeKey(event)) {
                action.run();
            }
        });
    }

    /** Returns a parameter of the page's address, or null. */
    @JSBody(params = "name", script = "return new URLSearchParams(location.search).get(name);")
    public static native @Nullable String parameter(String name);

    /** Changes a parameter of the page's address without loading it; null removes it. */
    @JSBody(
            params = {"name", "value"},
            script = """
            var url = new URL(location.href);
            if (value === null) url.searchParams['delete'](name); else url.searchParams.set(name, value);
            history.replaceState(null, '', url);""")
    public static native void setParameter(String name, @Nullable String value);

    /** Returns what was kept for this tab or for this browser, or null. Storage may be forbidden, as in some frames. */
    @JSBody(
            params = {"key", "tabOnly"},
            script =
                    "try { return (tabOnly ? sessionStorage : localStorage).getItem('isotick.' + key); } catch (e) { return null; }")
    public static native @Nullable String recall(String key, boolean tabOnly);

    @JSBody(
            params = {"key", "value", "tabOnly"},
            script = "try { (tabOnly ? sessionStorage : localStorage).setItem('isotick.' + key, value); } catch (e) {}")
    public static native void remember(String key, String value, boolean tabOnly);

    @JSBody(script = "return document.hidden;")
    public static native boolean isHidden();

    @JSBody(script = "return crypto.getRandomValues(new Int32Array(1))[0];")
    public static native int randomSeed();

    /** Copies a box's text. The clipboard API needs HTTPS, and a friend's server on a LAN has none. */
    @JSBody(params = "box", script = "box.select(); var done = document.execCommand('copy'); box.blur(); return done;")
    public static native boolean copy(HTMLInputElement box);
}
