package dev.isotick.internal.replay;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.ArrayBuffer;

/** The frame with a game's page in it. Each recording gets a new one, so nothing is left of the last game. */
final class GameFrame {
    private final HTMLElement holder = Browser.element("screen");
    private @Nullable HTMLElement frame;

    GameFrame() {
        // A page opens its speaker on a gesture, and the frame gets none of its own.
        for (String type : new String[] {"keydown", "pointerup"}) {
            Browser.on(Window.current(), type, event -> nudge(frame));
        }
    }

    void show(String game, ArrayBuffer recording, ReplayHandoff.Opened opened, ReplayHandoff.Refused refused) {
        HTMLElement next = Browser.create("iframe", "");
        ReplayHandoff.leaveOn(next, recording, opened, refused);
        next.setAttribute("title", "The match");
        next.setAttribute("inert", "");
        next.setAttribute("src", "./?game=" + game);
        // A page's modules have run by the time that it has loaded.
        Browser.on(next, "load", event -> {
            if (status(next) == null) {
                refused.accept("it needs its game's page, which did not load");
            }
        });
        holder.appendChild(next);
        frame = next;
    }

    void clear() {
        holder.setTextContent("");
        frame = null;
    }

    /** Returns the game page's own {@code isotick.status()}, or null. */
    @Nullable
    JsObject status() {
        return status(frame);
    }

    @JSBody(params = "frame", script = """
            try { return frame.contentWindow.isotick.status(); } catch (notLoaded) { return null; }""")
    private static native @Nullable JsObject status(@Nullable HTMLElement frame);

    @JSBody(params = "frame", script = """
            if (frame && frame.contentDocument) frame.contentWindow.dispatchEvent(new KeyboardEvent('keydown'));""")
    private static native void nudge(@Nullable HTMLElement frame);
}
