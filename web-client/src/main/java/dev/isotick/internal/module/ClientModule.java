package dev.isotick.internal.module;

import dev.isotick.game.Game;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.browser.Translation;
import dev.isotick.internal.files.Preload;
import dev.isotick.internal.script.Embedded;
import dev.isotick.internal.script.ScriptMatch;
import dev.isotick.internal.shell.Tab;
import java.util.Iterator;
import java.util.ServiceLoader;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/**
 * The main class of a bundle that is a module, which exports {@code join} and {@code play}. It is the client of the one
 * game that {@code META-INF/services/dev.isotick.game.Game} lists.
 */
public final class ClientModule {
    private ClientModule() {}

    /** Joins a match, and leaves the document alone. */
    @JSExport
    public static JSObject join(JSObject options) {
        return Embedded.start(game(), JsObject.copy(options));
    }

    /** Runs in Isotick's own page, which has the toolbar, the notices and the chat, as that page's address says. */
    @JSExport
    public static JSObject play(JSObject options) {
        Translation.load();
        Tab tab = new Tab(game(), new Preload());
        tab.hasTitleScreen = JsObject.copy(options).number("titleScreen") != 0;
        ScriptMatch scripted = new ScriptMatch(tab.match, Browser.element("stage"));
        scripted.inPage(tab);

        tab.run(scripted::attach, scripted::control, shown -> {
            if (shown != null) {
                scripted.draw(shown);
            }
        });
        return scripted.handle;
    }

    private static Game game() {
        Iterator<Game> games = ServiceLoader.load(Game.class).iterator();
        Game game = games.hasNext() ? games.next() : null;
        if (game == null || games.hasNext()) {
            throw new IllegalStateException(
                    "a module needs exactly one game in META-INF/services/dev.isotick.game.Game");
        }
        return game;
    }
}
