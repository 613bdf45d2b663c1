package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Response;
import com.microsoft.playwright.Route;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A page starts with one script, and fetches the others when it needs them or has time. */
class PartsIT {
    private static final Pattern PART = Pattern.compile("/game\\.\\w+\\.js");

    @RegisterExtension
    final Site site = new Site();

    @Test
    void aMatchStartsOnOneScriptInBrotliAndTheOverlayComesWhenItCan() {
        Tab tab = site.tab();
        List<Route> held = new ArrayList<>();
        tab.page.route(PART, held::add);

        Response script = tab.page.waitForResponse("**/game.js", () -> tab.play("?game=arena&private&name=Ada"));
        tab.waitForTicks(10);
        assertThat(script.headerValue("Content-Encoding")).isEqualTo("br");

        tab.page.keyboard().press("Backquote");
        Patience.until(() -> "both parts to be asked for", () -> Tab.isPlaying(tab.status()) && held.size() == 2);
        assertThat(tab.page.isVisible("#overlay")).isFalse();
        // A browser does not ask again for a module that has failed.
        held.forEach(Route::abort);
        tab.page.unroute(PART);
        tab.waitUntil("document.getElementById('overlay-title').textContent.includes('rollback')");
    }

    @Test
    void aModeThatDoesNotArriveIsSaidSoAndCanBeTriedAgain() {
        Tab tab = site.tab();
        tab.page.route(PART, Route::abort);

        tab.open("?game=bluff&private&name=Ada");
        tab.waitUntil("document.getElementById('notice-words').textContent.includes('could not be loaded')");
        tab.page.unroute(PART);
        tab.page.waitForResponse("**/game.state.js", () -> tab.page.click("#notice-again"));

        tab.waitUntil("a match", Tab::isPlaying);
    }
}
