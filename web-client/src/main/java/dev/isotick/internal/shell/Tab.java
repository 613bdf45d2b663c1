package dev.isotick.internal.shell;

import dev.isotick.game.Game;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Invite;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.browser.Speaker;
import dev.isotick.internal.files.Preload;
import dev.isotick.internal.match.Match;
import dev.isotick.internal.replay.ReplayHandoff;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** A {@link Match} in Isotick's own page: its address says what to join, and it has the toolbar, notices and chat. */
public final class Tab implements Match.Screen, Preload.Watcher {
    public final Match match;

    private final Notices notices;
    private final Toolbar toolbar;
    private final Feed feed;
    private final Preload preload;
    private Consumer<Session> begin = session -> {};

    public Tab(Game game, Preload preload) {
        this.preload = preload;
        match = new Match(game, Address.wishes(), this);
        notices = new Notices(game.id(), match.wishes.server);
        toolbar = new Toolbar(match);
        feed = new Feed(game.chat());
        match.listeners.add(feed);
        match.listeners.add(notices);
    }

    /** Starts. It calls {@code starter} with each new session, and on each frame {@code control}, and then {@code paint}. */
    public void run(Consumer<Session> starter, Consumer<Session> control, Consumer<Session> paint) {
        begin = starter;
        Hooks.install(match);
        Speaker.openOnGesture();
        HTMLDocument.current()
                .getBody()
                .setClassName(match.wishes.spectating && !match.wishes.offline ? "watching" : "");
        if (match.checkWishes()) {
            frame(control, paint, new Overlay(match.conditions));
            preload.run(match.game, this);
        }
    }

    @Override
    public void entered(JsObject place) {
        Address.showRoom(place.text("room"));
        toolbar.offerInvite(Invite.of(place));
    }

    @Override
    public void began(Session session) {
        feed.attach(session);
        begin.accept(session);
    }

    @Override
    public void polled(Session session) {
        notices.follow(session, match.isRejoining());
    }

    @Override
    public void say(String words) {
        feed.say(words);
    }

    @Override
    public void refused(String code, String words) {
        notices.ended(words, "", !code.equals(CloseReason.KICKED.id()));
        notices.offer(
                "notice-watch", (code.equals("room-full") || code.equals("room-locked")) && !match.wishes.spectating);
        notices.offer("notice-offline", code.equals("unreachable") || code.equals("origin-not-allowed"));
    }

    @Override
    public String folder() {
        return HTMLDocument.current().querySelector("link[rel=modulepreload]").getAttribute("href");
    }

    @Override
    public void progress(int percent) {
        Browser.element("notice-words").setTextContent("Loading…");
        Browser.element("progress").setHidden(false);
        Browser.element("progress").setAttribute("value", String.valueOf(percent));
    }

    @Override
    public void failed(String why) {
        Browser.element("progress").setHidden(true);
        match.refusal = "load-failed";
        notices.ended("The game could not be loaded.", Character.toUpperCase(why.charAt(0)) + why.substring(1), true);
        ReplayHandoff handoff = ReplayHandoff.find();
        if (handoff != null) {
            handoff.refused("its game could not be loaded: " + why);
        }
    }

    @Override
    public void ready() {
        Browser.element("progress").setHidden(true);
        Browser.element("notice-words").setTextContent("Joining…");
        ReplayHandoff handoff = ReplayHandoff.find();
        if (handoff != null) {
            ReplayPlayer.open(handoff, match);
        } else {
            match.start();
        }
    }

    private void frame(Consumer<Session> control, Consumer<Session> paint, Overlay overlay) {
        Window.requestAnimationFrame(timestamp -> {
            frame(control, paint, overlay);
            Speaker.beginFrame();
            match.withPlayer(control);
            Session shown = match.frame();
            if (shown != null) {
                paint.accept(shown);
            }
            match.withPlayer(playing -> overlay.update(playing, match.transport()));
        });
    }
}
