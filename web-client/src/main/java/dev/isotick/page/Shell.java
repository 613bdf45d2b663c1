package dev.isotick.page;

import dev.isotick.connect.Place;
import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.StopReason;
import dev.isotick.internal.audio.Speaker;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.shell.Tab;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What the page's own toolbar and cards can do and tell, for a title screen or for parts that take their place. */
public final class Shell {
    private @Nullable Tab tab;

    Shell() {}

    /** Returns whether the title screen is showing. */
    public boolean atTitle() {
        return Browser.page().text("state").equals("title");
    }

    /** Returns whether there is a server to join. A page that was exported without one plays only offline. */
    public boolean hasServer() {
        return !tab().match.request.offline();
    }

    /** Joins any public room. */
    public void play() {
        play(request -> request);
    }

    /** Joins as asked, such as by {@code request -> request.inPrivate(true)}, {@code .code(typed)} or {@code .offline(true)}. */
    public void play(UnaryOperator<PlayRequest> choices) {
        tab().play(choices.apply(tab().match.request.room("").name(name())));
    }

    /** Once the match has stopped, plays as before: in the same room if that goes on, or else in the next with the same people. */
    public void playAgain() {
        if (stopReason() != null) {
            tab().play(tab().match.connector.request());
        }
    }

    /** Gives the seat up, and goes to the front page. */
    public void leave() {
        Browser.element("leave").click();
    }

    /** Returns why the match has stopped, or null. {@link Words#say} translates its message. */
    public @Nullable StopReason stopReason() {
        return tab().match.stopReason();
    }

    /** Returns what the strip of notices says, such as that the connection was lost; or nothing. */
    public String notice() {
        return Browser.element("strip").getTextContent();
    }

    /** Returns the room, with its invite link and code; or null offline, and before the server has answered. */
    public @Nullable Place place() {
        return tab().match.connector.place();
    }

    /** Copies the invite link, and opens or closes its card. */
    public void invite() {
        Browser.element("invite").click();
    }

    /** Returns the player's name, which the browser keeps. */
    public String name() {
        return tab().toolbar.name();
    }

    /** Sets the player's name for the matches to come. */
    public void setName(String name) {
        tab().toolbar.keepName(name);
    }

    /** Returns whether sound is off. */
    public boolean isMuted() {
        return Speaker.isMuted();
    }

    /** Turns sound off or on. */
    public void toggleMute() {
        Browser.element("mute").click();
    }

    /** Fills the screen or stops doing so, where the browser can. Call it from a button. */
    public void toggleFullScreen() {
        Browser.element("full-screen").click();
    }

    void attach(Tab started) {
        tab = started;
    }

    private Tab tab() {
        if (tab == null) {
            throw new IllegalStateException("the page has not started: use the shell from a button or a painter");
        }
        return tab;
    }
}
