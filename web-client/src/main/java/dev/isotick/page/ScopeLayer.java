package dev.isotick.page;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Sync;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.session.Client;
import dev.isotick.session.Session;
import dev.isotick.session.SessionAccess;
import java.util.Objects;
import org.teavm.jso.dom.html.HTMLInputElement;

/** Draws the edge of the scope, its bands of detail, and which band each entity is in, when the overlay asks for it. */
final class ScopeLayer {
    private static final String[] COLORS = {"#5cf29a", "#ffd23f", "#ff9442", "#ff5c7a", "#c58bff", "#6f8dff", "#38d9ff"
    };

    private final ScopeRule scope;
    private final HTMLInputElement wanted = Browser.input("show-scope");

    ScopeLayer(Game game) {
        scope = game.rulebook().scope;
    }

    /** Pulls the camera back so that the whole scope is on the screen, and says whether it is to be drawn. */
    boolean frame(Camera camera, Session session) {
        boolean possible =
                scope.position() != null && session.settings().sync() == Sync.STATE && session instanceof Client;
        Browser.element("scope-choice").setHidden(!possible);
        camera.leastShown = possible && wanted.isChecked() ? 2.3 * scope.inUnits(scope.radius()) : 0;
        return camera.leastShown > 0;
    }

    void draw(Graphics g, Session session) {
        // The true centre is the host's to know. It is nearly always the player's own body.
        double[] own = SessionAccess.stage(session).ownPosition();
        double x = own == null ? g.camera().x() : own[0];
        double y = own == null ? g.camera().y() : own[1];
        double pixel = 1 / g.camera().scale();
        for (double[] mark : SessionAccess.stage(session).bands(Objects.requireNonNull(scope.position()))) {
            g.fillRect(mark[0] - 2 * pixel, mark[1] - 2 * pixel, 4 * pixel, 4 * pixel, COLORS[(int) mark[2] - 1]);
        }
        int sends = session.settings().get(Setting.SENDS_PER_SECOND);
        for (int i = 0; i < scope.bands().size(); i++) {
            ScopeRule.Band band = scope.bands().get(i);
            double reach = scope.inUnits(band.reach());
            g.strokeCircle(x, y, reach, 1.5 * pixel, COLORS[i]);
            g.text(
                    sends / band.everySends(sends) + " Hz",
                    x,
                    y - reach - 9 * pixel,
                    13 * pixel,
                    Graphics.Align.CENTER,
                    COLORS[i]);
        }
    }
}
