package dev.isotick.internal.shell;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Invite;
import dev.isotick.internal.browser.Speaker;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The invite and sound buttons. */
final class Toolbar {
    private static final int INVITE_SHOWN_MS = 8000;

    private boolean muted = "yes".equals(Browser.recall("muted", false));
    private String advice = "";
    private int hideTimer;

    Toolbar() {
        applyMute();
        Browser.onClick("mute", this::toggleMute);
        Browser.onKey("KeyM", this::toggleMute);
        Browser.onClick("invite", this::invite);
    }

    void offerInvite(Invite offered) {
        Browser.input("invite-link").setValue(offered.url());
        advice = offered.advice("Send this link to a friend.");
        Browser.element("invite").setHidden(false);
    }

    private void invite() {
        HTMLElement card = Browser.element("invite-card");
        card.setHidden(false);
        boolean copied = Browser.copy(Browser.input("invite-link"));
        Browser.element("invite-words").setTextContent((copied ? "Copied. " : "") + advice);
        Window.clearTimeout(hideTimer);
        hideTimer = Window.setTimeout(() -> card.setHidden(true), INVITE_SHOWN_MS);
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
