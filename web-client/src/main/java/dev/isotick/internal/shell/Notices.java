package dev.isotick.internal.shell;

import dev.isotick.connect.ConnectorListener;
import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.StopReason;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Translation;
import dev.isotick.internal.play.Match;
import dev.isotick.internal.rules.Handler;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Says why the match is not moving: in a strip while it may go on, and on a card when it will not. */
public final class Notices implements ConnectorListener {
    public boolean showsRefusals = true;
    private final HTMLElement card = Browser.element("notice");
    private final HTMLElement strip = Browser.element("strip");
    private final Match match;
    private final StripWords stripWords = new StripWords();
    private boolean needsReload;
    private String shownWords = "";

    Notices(Match match, Consumer<PlayRequest> play) {
        this.match = match;
        match.listeners.add(stripWords);
        Browser.element("notice-stuck").setHidden(true);
        Browser.element("notice-new").setAttribute("href", "?game=" + match.game.id());
        Browser.onClick("notice-again", () -> {
            if (needsReload) {
                Window.current().getLocation().reload();
            } else {
                play.accept(request());
            }
        });
        Browser.on(Browser.element("notice-new"), "click", event -> {
            if (!needsReload) {
                event.preventDefault();
                play.accept(request().room(""));
            }
        });
        Browser.onClick(
                "notice-watch", () -> play.accept(request().spectating(true).again("")));
        Browser.onClick("notice-offline", () -> play.accept(request().offline(true)));
    }

    @Override
    public void playing() {
        card.setHidden(true);
    }

    @Override
    public void refused(String name, String reason) {
        for (Handler action : match.game.rulebook().actions) {
            if (showsRefusals && action.shape.name.equals(name)) {
                stripWords.showRefusal(reason, Browser.nowMs());
            }
        }
    }

    @Override
    public void stopped(StopReason why) {
        Choices choices = new Choices(why, request(), match.options.pinned);
        needsReload = choices.needsReload;
        show(why.message(), why.code().equals(StopReason.OTHER_GAME) ? "" : why.detail(), true);
        Browser.element("notice-again").setTextContent(Translation.say(choices.again));
        Browser.element("notice-again").setHidden(choices.again.isEmpty());
        Browser.element("notice-new").setHidden(!choices.newMatch);
        Browser.element("notice-watch").setHidden(!choices.watch);
        Browser.element("notice-offline").setHidden(!choices.offline);
        String replay = choices.replay ? ReplayLink.of(match, true) : "";
        Browser.element("notice-replay").setAttribute("href", replay);
        Browser.element("notice-replay").setHidden(replay.isEmpty());
    }

    /** Brings the strip up to date. */
    void follow() {
        String words = stripWords.of(match.connector, Browser.nowMs(), Browser.isHidden());
        if (!words.equals(shownWords)) {
            shownWords = words;
            strip.setTextContent(words);
            strip.setHidden(words.isEmpty());
        }
    }

    void show(String words, String detail, boolean withChoices) {
        Browser.element("notice-words").setTextContent(Translation.say(words));
        Browser.element("notice-detail").setTextContent(Translation.say(detail));
        Browser.element("notice-choices").setHidden(!withChoices);
        card.setHidden(false);
    }

    private PlayRequest request() {
        return match.connector.request();
    }
}
