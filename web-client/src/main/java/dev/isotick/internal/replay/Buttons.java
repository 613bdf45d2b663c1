package dev.isotick.internal.replay;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.browser.Translation;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** The viewer's buttons, menus and keys. */
final class Buttons {
    private static final int SKIP_SECONDS = 5;
    private static final int LINK_SHOWN_MS = 8000;
    private static final int LIST_VIEWS_MS = 250;

    private final GameFrame screen;

    private final HTMLSelectElement speeds = (HTMLSelectElement) Browser.element("speed");
    private final HTMLSelectElement views = (HTMLSelectElement) Browser.element("follow");
    private boolean muted = "yes".equals(Browser.recall("muted", false));
    private String listedViews = "";
    private int linkTimer;

    /** Takes the way to act on whichever recording is open. */
    Buttons(GameFrame screen, Consumer<Consumer<OpenRecording>> withShowing) {
        this.screen = screen;
        Window.setInterval(() -> withShowing.accept(this::listViews), LIST_VIEWS_MS);
        Browser.onClick("play", () -> withShowing.accept(OpenRecording::togglePlay));
        Browser.onClick("screen", () -> withShowing.accept(OpenRecording::togglePlay));
        Browser.onClick("step-back", () -> withShowing.accept(showing -> showing.step(-1)));
        Browser.onClick("step-on", () -> withShowing.accept(showing -> showing.step(1)));
        Browser.onClick("mute", () -> withShowing.accept(this::toggleMute));
        Browser.onClick("share", () -> withShowing.accept(this::share));
        Browser.on(speeds, "change", event -> withShowing.accept(showing -> changeSpeed(showing, 0)));
        Browser.on(views, "change", event -> withShowing.accept(showing -> changeView(showing, 0)));
        Browser.on(
                Window.current(),
                "keydown",
                event -> withShowing.accept(showing -> {
                    if (Browser.isFreeKey(event) && !isOnMenu(event) && press(showing, event)) {
                        event.preventDefault();
                    }
                }));
    }

    void open(OpenRecording showing) {
        changeSpeed(showing, 0);
        applyMute(showing);
        listedViews = "";
        listViews(showing);
        Browser.element("share").setHidden(!showing.linkable);
    }

    void update(OpenRecording showing) {
        String label = Translation.say(showing.paused() ? "Play" : "Pause");
        if (!label.equals(Browser.element("play").getAttribute("aria-label"))) {
            Browser.element("play").setAttribute("aria-label", label);
        }
    }

    /** Offers the view of each player who is there now. A seat that is followed stays on offer while it is empty. */
    private void listViews(OpenRecording showing) {
        showing.catchUp();
        JsObject players = Objects.requireNonNull(screen.status()).get("players");
        Map<Integer, String> names = new TreeMap<>();
        names.put(showing.control.seat(), Translation.say("Seat {0} (empty)", String.valueOf(showing.control.seat())));
        names.put(-1, Translation.say("Spectator"));
        for (int i = 0; i < players.size(); i++) {
            names.put((int) players.at(i).number("seat"), players.at(i).text("name"));
        }
        if (!names.toString().equals(listedViews)) {
            listedViews = names.toString();
            views.setTextContent("");
            names.forEach(
                    (seat, name) -> Browser.append(views, "option", "", name).setAttribute("value", seat.toString()));
            views.setValue(String.valueOf(showing.control.seat()));
        }
    }

    /** Returns whether the key is one of the viewer's. */
    private boolean press(OpenRecording showing, Browser.DomEvent event) {
        switch (event.getCode()) {
            case "Space", "KeyK" -> {
                if (event.getCode().equals("Space") && Browser.isOnControl(event)) {
                    return false;
                }
                if (!event.isRepeat()) {
                    showing.togglePlay();
                }
            }
            case "ArrowLeft" -> showing.step(-1);
            case "ArrowRight" -> showing.step(1);
            case "KeyJ" -> showing.skip(-SKIP_SECONDS);
            case "KeyL" -> showing.skip(SKIP_SECONDS);
            case "Home" -> showing.goTo(0);
            case "End" -> showing.goTo(Integer.MAX_VALUE);
            case "ArrowUp" -> changeSpeed(showing, 1);
            case "ArrowDown" -> changeSpeed(showing, -1);
            case "KeyV" -> {
                listViews(showing);
                changeView(showing, 1);
            }
            case "KeyM" -> toggleMute(showing);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void changeSpeed(OpenRecording showing, int places) {
        int last = speeds.getOptions().getLength() - 1;
        speeds.setSelectedIndex(Math.max(0, Math.min(speeds.getSelectedIndex() + places, last)));
        showing.setSpeed(chosen(speeds));
        Browser.blur(speeds);
    }

    private void changeView(OpenRecording showing, int places) {
        views.setSelectedIndex(
                (views.getSelectedIndex() + places) % views.getOptions().getLength());
        showing.control.follow((int) chosen(views));
        Browser.blur(views);
    }

    private void toggleMute(OpenRecording showing) {
        muted = !muted;
        Browser.remember("muted", muted ? "yes" : "no", false);
        applyMute(showing);
    }

    private void applyMute(OpenRecording showing) {
        showing.setMuted(muted);
        Browser.element("mute").setAttribute("aria-pressed", String.valueOf(muted));
    }

    private void share(OpenRecording showing) {
        Browser.setParameter("tick", String.valueOf(showing.tick()));
        Browser.setParameter("seat", showing.control.seat() < 0 ? null : String.valueOf(showing.control.seat()));
        HTMLElement card = Browser.element("link-card");
        card.setHidden(false);
        Browser.input("link").setValue(Window.current().getLocation().getFullURL());
        Browser.element("link-words")
                .setTextContent(Translation.say(
                        (Browser.copy(Browser.input("link")) ? "Copied. " : "") + "This link opens at tick "
                                + showing.tick() + (showing.asAdmin ? ", for someone with the admin token." : ".")));
        Window.clearTimeout(linkTimer);
        linkTimer = Window.setTimeout(() -> card.setHidden(true), LINK_SHOWN_MS);
    }

    @JSBody(params = "menu", script = "return +menu.value;")
    private static native double chosen(HTMLSelectElement menu);

    @JSBody(params = "e", script = "return e.target.tagName === 'SELECT';")
    private static native boolean isOnMenu(Browser.DomEvent event);
}
