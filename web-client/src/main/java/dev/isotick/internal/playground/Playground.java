package dev.isotick.internal.playground;

import dev.isotick.internal.browser.Api;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Credential;
import dev.isotick.internal.browser.JsObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** Keeps a private room, and as many clients in it as are asked for. The address holds the choices, for a reload. */
public final class Playground {
    private static final int FEWEST_CLIENTS = 2;
    private static final int MOST_CLIENTS = 4;
    private static final int REFRESH_MS = 250;

    private final HTMLSelectElement game = (HTMLSelectElement) Browser.element("game");
    private final HTMLSelectElement sync = (HTMLSelectElement) Browser.element("sync");
    private final HTMLSelectElement clients = (HTMLSelectElement) Browser.element("clients");
    private final List<Pane> panes = new ArrayList<>();
    private JsObject games = JsObject.array();
    private String room = "";

    /** Counts the rooms asked for, so that a slow answer does not replace a newer one. */
    private int requests;

    public void start() {
        Browser.on(game, "change", event -> {
            offerModes();
            openRoom();
        });
        Browser.on(sync, "change", event -> openRoom());
        Browser.on(clients, "change", event -> fill());
        Browser.onClick("restart", this::openRoom);
        Window.setInterval(() -> panes.forEach(Pane::refresh), REFRESH_MS);
        Api.get("../api/games", this::begin, error -> say(error.text("message")));
    }

    private void begin(JsObject served) {
        games = served;
        for (int i = 0; i < games.size(); i++) {
            if (!games.at(i).text("page").equals("false")) {
                Browser.append(game, "option", "", games.at(i).text("title"))
                        .setAttribute("value", games.at(i).text("id"));
            }
        }
        restore(game);
        offerModes();
        restore(sync);
        restore(clients);
        String earlier = Browser.parameter("room");
        if (earlier == null) {
            openRoom();
        } else {
            findRoom(earlier, found -> enter(earlier), gone -> openRoom());
        }
    }

    private void openRoom() {
        int request = ++requests;
        enter("");
        Api.post(
                "../api/rooms",
                JsObject.object()
                        .text("game", game.getValue())
                        .text("sync", sync.getValue())
                        .text("credential", Credential.current(""))
                        .flag("private", true),
                made -> {
                    if (request == requests) {
                        enter(made.text("id"));
                    }
                },
                error -> say(error.text("message")));
    }

    private void enter(String id) {
        room = id;
        say("");
        Browser.element("inspect").setAttribute("href", id.isEmpty() ? "./" : "./?room=" + id);
        fill();
    }

    private void fill() {
        int count = Math.max(FEWEST_CLIENTS, Math.min(MOST_CLIENTS, Integer.parseInt(clients.getValue())));
        Browser.setParameter("game", game.getValue());
        Browser.setParameter("sync", sync.getValue());
        Browser.setParameter("clients", clients.getValue());
        Browser.setParameter("room", room.isEmpty() ? null : room);
        Browser.element("panes").setClassName("of-" + count);
        while (panes.size() > count) {
            panes.remove(panes.size() - 1).remove();
        }
        while (panes.size() < count) {
            panes.add(new Pane(panes.size()));
        }
        for (int i = 0; i < count; i++) {
            panes.get(i).enter(room, i >= chosenGame().number("seats"));
        }
    }

    /** Lists the modes that the chosen game may run in, and picks its own. */
    private void offerModes() {
        JsObject modes = chosenGame().get("modes");
        sync.clear();
        for (int i = 0; i < modes.size(); i++) {
            Browser.append(sync, "option", "", modes.text(String.valueOf(i)));
        }
        sync.setValue(chosenGame().text("sync"));
    }

    private JsObject chosenGame() {
        int at = 0;
        while (!games.at(at).text("id").equals(game.getValue())) {
            at++;
        }
        return games.at(at);
    }

    /** Sets a list to what the address says, if that is one of its choices. */
    private static void restore(HTMLSelectElement list) {
        String usual = list.getValue();
        list.setValue(Objects.requireNonNullElse(Browser.parameter(list.getId()), usual));
        if (list.getValue().isEmpty()) {
            list.setValue(usual);
        }
    }

    private static void say(String words) {
        Browser.element("problem").setTextContent(words);
        Browser.element("problem").setHidden(words.isEmpty());
    }

    /** A private room is in no list, but its page answers only while it lasts. */
    @JSBody(
            params = {"id", "found", "gone"},
            script = """
                    fetch('../?room=' + encodeURIComponent(id), {method: 'HEAD', cache: 'no-store'})
                        .then(function (response) { (response.ok ? found : gone)({}); }, gone);""")
    private static native void findRoom(String id, Api.Reply found, Api.Reply gone);
}
