package dev.isotick.internal.script;

import dev.isotick.game.Game;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.files.Preload;
import dev.isotick.internal.match.Match;
import dev.isotick.internal.match.Wishes;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import org.teavm.jso.browser.Window;

/** A match in somebody else's page: it has a frame loop of its own, and touches no element. */
public final class Embedded implements Match.Screen, Preload.Watcher {
    private final Match match;
    private final ScriptMatch scripted;
    private final String folder;
    private boolean over;

    private Embedded(Game game, JsObject options) {
        match = new Match(game, new Wishes(options), this);
        scripted = new ScriptMatch(match);
        folder = options.text("files").isEmpty() || options.text("files").endsWith("/")
                ? options.text("files")
                : options.text("files") + "/";
    }

    public static JsObject start(Game game, JsObject options) {
        Embedded embedded = new Embedded(game, options);
        if (embedded.match.checkWishes()) {
            new Preload().run(game, embedded);
        }
        embedded.frame();
        return embedded.scripted.handle;
    }

    @Override
    public void entered(JsObject place) {}

    @Override
    public void began(Session session) {
        scripted.attach(session);
    }

    @Override
    public void polled(Session session) {
        Closure closure = session.closure();
        if (closure != null && !match.isRejoining()) {
            refused(closure.reason().id(), closure.reason().words());
        }
    }

    @Override
    public void say(String words) {}

    @Override
    public void refused(String code, String words) {
        if (!over) {
            over = true;
            match.refusal = code;
            match.abandon();
            scripted.topics.tell(
                    "closed", JsObject.object().text("reason", code).text("message", words), null);
        }
    }

    @Override
    public String folder() {
        return folder;
    }

    @Override
    public void progress(int percent) {}

    @Override
    public void ready() {
        match.start();
    }

    @Override
    public void failed(String why) {
        match.refuse("load-failed", "The game could not be loaded: " + why + ".");
    }

    private void frame() {
        Window.requestAnimationFrame(timestamp -> {
            if (match.refusal != null) {
                refused(match.refusal, CloseReason.LEFT.words());
                return;
            }
            frame();
            Session shown = match.frame();
            if (shown != null) {
                scripted.draw(shown);
            }
        });
    }
}
