package dev.isotick.internal.script;

import dev.isotick.connect.ConnectorListener;
import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.StopReason;
import dev.isotick.game.Game;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.browser.Translation;
import dev.isotick.internal.files.Preload;
import dev.isotick.internal.play.Match;
import dev.isotick.internal.play.PageOptions;
import dev.isotick.session.Session;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** A match in somebody else's page: it has a frame loop of its own, and touches no element. */
public final class Embedded implements ConnectorListener, Preload.Watcher {
    private final Match match;
    private final ScriptMatch scripted;
    private final String folder;
    private final boolean waits;
    private boolean loaded;

    /** The match that was found while the game was still loading. */
    private @Nullable PlayRequest matched;

    private Embedded(Game game, JsObject options) {
        match = new Match(game, new PageOptions(game, flattened(options).toMap()));
        scripted = new ScriptMatch(match, surface(options));
        if (options.has("words")) {
            Translation.use(options.get("words"));
        }
        match.listeners.add(this);
        folder = PageOptions.folder(options.text("files"));
        waits = options.number("wait") != 0;
        scripted.addMatchmaking(() -> match.request, request -> {
            matched = request;
            if (loaded) {
                match.connector.play(request);
            }
        });
    }

    public static JsObject start(Game game, JsObject options) {
        Embedded embedded = new Embedded(game, options);
        // The script has yet to add its handlers.
        Window.setTimeout(embedded::begin, 0);
        return embedded.scripted.handle;
    }

    @Override
    public void began(Session session) {
        scripted.attach(session);
    }

    @Override
    public void stopped(StopReason why) {
        scripted.topics.tell(
                "closed",
                JsObject.object().text("reason", why.code()).text("message", Translation.say(why.message())),
                null);
    }

    @Override
    public String folder() {
        return folder;
    }

    @Override
    public void progress(int percent) {}

    @Override
    public void ready() {
        loaded = true;
        if (matched != null) {
            match.connector.play(matched);
        } else if (!waits) {
            match.start();
        }
    }

    @Override
    public void failed(String why) {
        match.fail(new StopReason("load-failed", "The game could not be loaded: " + why + ".", ""));
    }

    private void begin() {
        if (!match.isOverForGood() && match.checkOptions()) {
            new Preload().run(match.game, this);
            frame();
        }
    }

    private void frame() {
        Window.requestAnimationFrame(timestamp -> {
            if (!match.isOverForGood()) {
                frame();
                match.withPlayer(scripted::control);
                Session shown = match.frame();
                if (shown != null && match.stopReason() == null) {
                    scripted.draw(shown);
                }
            }
        });
    }

    /** Returns a script's options with the keys that an address would have. */
    @JSBody(params = "given", script = """
            var flat = Object.assign({}, given);
            ['private', 'spectate', 'offline'].forEach(function (flag) { if (!flat[flag]) flat[flag] = null; });
            Object.keys(given.options || {}).forEach(function (name) { flat['option.' + name] = given.options[name]; });
            return flat;""")
    private static native JsObject flattened(JsObject given);

    @JSBody(params = "options", script = "return options.surface || document.documentElement;")
    private static native HTMLElement surface(JsObject options);
}
