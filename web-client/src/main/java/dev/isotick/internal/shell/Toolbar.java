package dev.isotick.internal.shell;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.CodeBox;
import dev.isotick.internal.browser.Invite;
import dev.isotick.internal.browser.Speaker;
import dev.isotick.internal.match.Match;
import java.util.Objects;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The buttons to leave, to mute and to invite, and the card that the last one opens. */
final class Toolbar {

    private boolean muted = "yes".equals(Browser.recall("muted", false));
    private String advice = "";

    Toolbar(Match match) {
        Browser.on(Browser.element("leave"), "click", event -> match.leave());
        Browser.on(
                Browser.element("stage"),
                "pointerdown",
                event -> Browser.element("invite-card").setHidden(true));
        HTMLInputElement name = Browser.input("next-name");
        name.setValue(Objects.requireNonNullElse(Browser.recall("name", false), ""));
        Browser.on(name, "input", event -> Browser.remember("name", name.getValue(), false));
        Browser.onClick("own-room", () -> go(match, "?game=" + match.game.id() + "&private"));
        CodeBox.attach(
                match.wishes.server,
                found -> {
                    // A page that is hosted elsewhere has one game, where the server's own can go to any.
                    if (match.wishes.server.isEmpty() || found.text("game").equals(match.game.id())) {
                        go(match, "?room=" + found.text("room"));
                    } else {
                        say("That code is for another game.");
                    }
                },
                error -> say(error.text("message")));
        applyMute();
        Browser.onClick("mute", this::toggleMute);
        Browser.onKey("KeyM", this::toggleMute);
        Browser.onClick("invite", this::invite);
    }

    void offerInvite(Invite offered) {
        Browser.input("invite-link").setValue(offered.url());
        Browser.element("invite-code").setTextContent(offered.code());
        advice = offered.advice("Send this link to a friend.");
        Browser.element("invite").setHidden(false);
    }

    private void invite() {
        HTMLElement card = Browser.element("invite-card");
        card.setHidden(!card.isHidden());
        if (!card.isHidden()) {
            say((Browser.copy(Browser.input("invite-link")) ? "Copied. " : "") + advice);
        }
    }

    private static void say(String words) {
        Browser.element("invite-words").setTextContent(words);
    }

    private static void go(Match match, String address) {
        match.leave();
        Window.current().getLocation().assign(address);
    }

    private void toggleMute() {
        muted = !muted;
        Browser.remember("muted", muted ? "yes" : "no", false);
        applyMute();
    }

    private void applyMute() {
        Speaker.setMuted(muted);
        Browser.element("mute").setAttribute("aria-pressed", muted ? "true" : "false");
    }
}
