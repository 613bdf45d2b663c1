package dev.isotick.internal.playground;

import dev.isotick.internal.browser.Api;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import java.util.Objects;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** One client: the game's own page in a frame, with its figures above and its link's sliders below. */
final class Pane {
    private static final String[] NAMES = {"Ada", "Ben", "Cy", "Dot"};
    private static final String[] SLIDERS = {"rtt", "jitter", "loss"};

    /** Where each pane's sliders start: from a perfect link to a poor one. */
    private static final int[][] LINKS = {{0, 0, 0}, {150, 20, 2}, {60, 10, 0}, {300, 50, 5}};

    private final int index;
    private final HTMLElement pane;
    private final HTMLElement frame;
    private String room = "";

    Pane(int index) {
        this.index = index;
        pane = copyOf(Browser.element("pane"));
        frame = part("iframe");
        frame.setAttribute("title", NAMES[index] + "’s screen");
        part("h2").setTextContent(NAMES[index]);
        for (int i = 0; i < SLIDERS.length; i++) {
            slider(SLIDERS[i])
                    .setValue(Objects.requireNonNullElse(
                            Browser.parameter(SLIDERS[i] + index), String.valueOf(LINKS[index][i])));
            Browser.on(slider(SLIDERS[i]), "input", event -> applyLink());
        }
        Browser.on(frame, "load", event -> {
            applyLink();
            onSlide(frame, moved -> {
                slider(moved.text("name")).setValue(moved.text("value"));
                showLink();
            });
        });
        Browser.element("panes").appendChild(pane);
        applyLink();
    }

    /** Leaves the room that it is in, if that is another, and joins this one unless its id is empty. */
    void enter(String id, boolean spectating) {
        if (id.equals(room)) {
            return;
        }
        room = id;
        leave(frame);
        StringBuilder link = new StringBuilder();
        for (String name : SLIDERS) {
            link.append(link.length() == 0 ? "" : ",")
                    .append(name)
                    .append(':')
                    .append(slider(name).getValue());
        }
        // Frames share their tab's storage, and "frame" gives each its own keys in it.
        show(
                frame,
                id,
                "&pinned&frame=" + index + "&name=" + NAMES[index] + "&net=" + link + (spectating ? "&spectate" : ""));
    }

    void remove() {
        leave(frame);
        pane.delete();
    }

    void refresh() {
        JsObject status = status(frame);
        String state = status.text("state");
        pane.setClassName(HTMLDocument.current().getActiveElement() == frame ? "pane focused" : "pane");
        part(".figures")
                .setTextContent(
                        !state.equals("playing")
                                ? state
                                : (status.text("seat").isEmpty() ? "watching" : "seat " + status.text("seat")) + " · "
                                        + (int) status.number("rttMs") + " ms · " + status.text("rollbacks")
                                        + " rollbacks · " + status.text("transport"));
    }

    private void applyLink() {
        for (String name : SLIDERS) {
            slide(frame, "slider-" + name, slider(name).getValue());
        }
        showLink();
    }

    /** The address keeps a link that is not as it started, for a reload. */
    private void showLink() {
        for (int i = 0; i < SLIDERS.length; i++) {
            String value = slider(SLIDERS[i]).getValue();
            HTMLElement label = part("[data-value=" + SLIDERS[i] + "]");
            // A browser limits how often an address may change.
            if (!value.equals(label.getTextContent())) {
                label.setTextContent(value);
                Browser.setParameter(SLIDERS[i] + index, value.equals(String.valueOf(LINKS[index][i])) ? null : value);
            }
        }
    }

    private HTMLInputElement slider(String name) {
        return (HTMLInputElement) part("[name=" + name + "]");
    }

    private HTMLElement part(String selector) {
        return pane.querySelector(selector);
    }

    @JSBody(params = "template", script = "return document.importNode(template.content.firstElementChild, true);")
    private static native HTMLElement copyOf(HTMLElement template);

    /** Replaces the frame's page, so that the browser's Back button does not step through old rooms. */
    @JSBody(
            params = {"frame", "room", "rest"},
            script = """
            frame.contentWindow.location.replace(room ? '../?room=' + encodeURIComponent(room) + rest : 'about:blank');""")
    private static native void show(HTMLElement frame, String room, String rest);

    /** Moves a slider of the frame's own network panel, so the two agree. */
    @JSBody(
            params = {"frame", "id", "value"},
            script = """
            var slider = frame.contentDocument && frame.contentDocument.getElementById(id);
            if (slider) { slider.value = value; slider.dispatchEvent(new Event('input')); }""")
    private static native void slide(HTMLElement frame, String id, String value);

    /** Hears when somebody moves one of those sliders in the frame. */
    @JSBody(
            params = {"frame", "moved"},
            script = """
            if (frame.contentDocument) frame.contentDocument.addEventListener('input', function (event) {
              var name = /^slider-(.+)/.exec(event.target.id);
              if (name) moved({name: name[1], value: event.target.value});
            });""")
    private static native void onSlide(HTMLElement frame, Api.Reply moved);
    /** Gives the seat up, as the page's own way out does. Merely unloading it would have the seat held. */
    @JSBody(params = "frame", script = """
            var way = frame.contentDocument && frame.contentDocument.getElementById('leave');
            if (way) way.dispatchEvent(new Event('click'));""")
    private static native void leave(HTMLElement frame);

    @JSBody(params = "frame", script = """
            var hooks = frame.contentDocument && frame.contentWindow.isotick;
            return hooks ? hooks.status() : {};""")
    private static native JsObject status(HTMLElement frame);
}
