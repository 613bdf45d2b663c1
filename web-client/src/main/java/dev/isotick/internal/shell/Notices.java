package dev.isotick.internal.shell;

import dev.isotick.internal.browser.Browser;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The card in the middle of the page that says why there is no match to look at. */
final class Notices {
    private final HTMLElement card = Browser.element("notice");

    Notices(String gameId) {
        Browser.element("notice-new").setAttribute("href", "?game=" + gameId);
        Browser.onClick("notice-again", () -> Window.current().getLocation().reload());
    }

    void clear() {
        card.setHidden(true);
    }

    void ended(String words, String detail) {
        Browser.element("notice-words").setTextContent(words);
        Browser.element("notice-detail").setTextContent(detail);
        Browser.element("notice-choices").setHidden(false);
        card.setHidden(false);
    }
}
