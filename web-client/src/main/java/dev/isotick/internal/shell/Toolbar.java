package dev.isotick.internal.shell;

import dev.isotick.connect.Connector;
import dev.isotick.connect.ConnectorListener;
import dev.isotick.connect.Place;
import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.StopReason;
import dev.isotick.internal.audio.Speaker;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Invite;
import dev.isotick.internal.browser.Translation;
import dev.isotick.internal.match.Names;
import dev.isotick.internal.play.Match;
import dev.isotick.session.Session;
import java.util.Objects;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The buttons to leave, to mute, to take a seat and to invite, and the cards that go with them. */
public final class Toolbar implements ConnectorListener {
    private final Match match;
    private final Connector connector;
    private final HTMLElement inviteCard = Browser.element("invite-card");
    private final HTMLElement nameCard = Browser.element("name-card");

    private boolean asksForName;
    private String name;

    Toolbar(Match match) {
        this.match = match;
        connector = match.connector;
        asksForName = match.options.isInvited();
        name = match.request.name();
        Browser.on(Browser.element("leave"), "click", event -> connector.leave());
        // This listens before the game does, and a press that closes a card is not the game's too.
        Browser.on(Browser.element("stage"), "pointerdown", event -> {
            HTMLElement graphs = Browser.element("overlay");
            // On a small screen the graphs have taken the controls' place. Elsewhere a player plays beside them.
            boolean graphsCover =
                    !graphs.isHidden() && Browser.box(Browser.element("menus")).number("width") == 0;
            if (graphsCover
                    || !inviteCard.isHidden()
                    || !Browser.element("feed").getClassName().isEmpty()) {
                event.stopImmediatePropagation();
                graphs.setHidden(graphs.isHidden() || graphsCover);
                Browser.blur(Browser.element("chat-box"));
            }
            // The name card came unasked, and makes way for a player who would rather play.
            closeCards();
        });
        Browser.on(Browser.element("network"), "click", event -> closeCards());
        HTMLInputElement nextName = Browser.input("next-name");
        nextName.setValue(Objects.requireNonNullElse(Browser.recall("name", false), ""));
        Browser.on(nextName, "input", event -> keepName(nextName.getValue()));
        Browser.onSubmit("name-card", this::giveName);
        Browser.onClick(
                "own-room",
                () -> move(connector.request().room("").spectating(false).inPrivate(true)));
        Browser.onSubmit(
                "code-form",
                () -> move(connector
                        .request()
                        .code(Browser.input("code-box").getValue())
                        .spectating(false)));
        Browser.onClick("sit", () -> move(connector.request().spectating(false).again("")));
        applyMute("yes".equals(Browser.recall("muted", false)));
        Browser.onClick("mute", this::toggleMute);
        Browser.onClick("invite", this::invite);
    }

    void listenForKeys() {
        Browser.onKey("KeyM", this::toggleMute);
        Browser.onKey("Escape", this::closeCards);
    }

    /** Returns the name for the next room. */
    public String name() {
        return name;
    }

    @Override
    public void began(Session session) {
        Place place = connector.place();
        closeCards();
        Browser.element("invite").setHidden(place == null || place.isReserved());
        Browser.element("sit").setHidden(!connector.request().spectating());
        if (place != null) {
            Browser.input("invite-link").setValue(place.invite());
            Browser.element("invite-code").setTextContent(place.code());
        }
    }

    @Override
    public void playing() {
        nameCard.setHidden(!asksForName || !isNameless());
        asksForName &= nameCard.isHidden();
        String soFar = ReplayLink.of(match, false);
        Browser.element("replay-so-far").setAttribute("href", soFar);
        Browser.element("replay-so-far").setHidden(soFar.isEmpty());
        String later = ReplayLink.of(match, true);
        if (!later.isEmpty() && match.options.server.isEmpty() && !match.options.pinned) {
            Browser.remember("last-replay", later, false);
        }
    }

    @Override
    public void declined(StopReason why) {
        if (why.code().equals(StopReason.OTHER_GAME) && match.options.server.isEmpty()) {
            // This seat is held meanwhile, so Back gets it again if that room is full.
            Window.current().getLocation().assign("?room=" + why.detail());
        } else if (inviteCard.isHidden()) {
            match.listeners.notice(why.message());
        } else {
            say(Translation.say(why.message()));
        }
    }

    @Override
    public void stopped(StopReason why) {
        closeCards();
        Browser.element("invite").setHidden(true);
        Browser.element("sit").setHidden(true);
    }

    private void invite() {
        Place place = connector.place();
        inviteCard.setHidden(!inviteCard.isHidden());
        nameCard.setHidden(inviteCard.isHidden() || !isNameless());
        if (place != null && !inviteCard.isHidden()) {
            Invite invite = new Invite(place.invite(), place.code(), place.inviteIsLocal());
            say((Browser.copy(Browser.input("invite-link")) ? Translation.say("Copied.") + " " : "")
                    + invite.advice(Translation.say("Send this link to a friend.")));
        }
    }

    private void closeCards() {
        inviteCard.setHidden(true);
        nameCard.setHidden(true);
    }

    private boolean isNameless() {
        Session session = match.player();
        return session != null
                && session.seat() >= 0
                && connector.place() != null
                && connector.request().name().isEmpty()
                && session.world().player(session.seat()).name().equals(Names.of("", session.seat(), 0));
    }

    private void giveName() {
        String name = Browser.input("name-box").getValue().trim();
        Browser.blur(Browser.element("name-box"));
        nameCard.setHidden(true);
        if (!name.isEmpty()) {
            keepName(name);
            Browser.input("next-name").setValue(name);
            connector.name(name);
        }
    }

    public void keepName(String name) {
        this.name = name;
        Browser.remember("name", name, false);
        Browser.remember("name" + Address.frameSuffix(match.options.frame), name, true);
    }

    private void move(PlayRequest request) {
        connector.play(name.isEmpty() ? request : request.name(name));
    }

    private static void say(String words) {
        Browser.element("invite-words").setTextContent(words);
    }

    private void toggleMute() {
        applyMute(!Speaker.isMuted());
        Browser.remember("muted", Speaker.isMuted() ? "yes" : "no", false);
    }

    private static void applyMute(boolean muted) {
        Speaker.setMuted(muted);
        Browser.element("mute").setAttribute("aria-pressed", muted ? "true" : "false");
    }
}
