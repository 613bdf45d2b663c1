package dev.isotick.internal.replay;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.browser.Translation;
import dev.isotick.internal.recording.Recording;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.typedarrays.Int8Array;

/** The frame with a game's page in it. Each segment of a recording gets a new one, so nothing is left of the last game. */
final class GameFrame {
    private final HTMLElement holder = Browser.element("screen");
    private @Nullable HTMLElement frame;

    GameFrame() {
        // A page opens its speaker on a gesture, and the frame gets none of its own.
        for (String type : new String[] {"keydown", "pointerup"}) {
            Browser.on(Window.current(), type, event -> nudge(frame));
        }
    }

    /** Opens the page that a segment names, out of sight. It takes the last one's place once it has the segment. */
    void show(Recording segment, Consumer<ReplayControl> opened, ReplayHandoff.Refused refused) {
        HTMLElement next = Browser.create("iframe", "");
        ReplayHandoff.leaveOn(
                next,
                Int8Array.copyFromJavaArray(segment.bytes()),
                control -> {
                    if (frame != null) {
                        frame.delete();
                    }
                    frame = next;
                    next.removeAttribute("class");
                    opened.accept(control);
                },
                refused);
        next.setAttribute("title", Translation.say("The match"));
        next.setAttribute("inert", "");
        next.setClassName(frame == null ? "" : "loading");
        String page = segment.buildInfo().page();
        next.setAttribute(
                "src",
                (page.isEmpty() ? "./" : "replay/" + RecordingLoader.encoded(page.replace('.', '_')) + "/index.html")
                        + "?game=" + RecordingLoader.encoded(segment.header().game()));
        // A page's modules have run by the time that it has loaded.
        Browser.on(next, "load", event -> {
            if (status(next) == null) {
                refused.accept("it is a recording of '" + segment.header().game()
                        + "', and this server does not have that game");
            }
        });
        holder.appendChild(next);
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
