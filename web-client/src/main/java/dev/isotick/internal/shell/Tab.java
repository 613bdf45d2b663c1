package dev.isotick.internal.shell;

import dev.isotick.connect.ConnectorListener;
import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.StopReason;
import dev.isotick.game.Game;
import dev.isotick.game.Sync;
import dev.isotick.internal.Part;
import dev.isotick.internal.audio.Speaker;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Credential;
import dev.isotick.internal.browser.Parts;
import dev.isotick.internal.files.Preload;
import dev.isotick.internal.play.Match;
import dev.isotick.internal.replay.ReplayHandoff;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** A {@link Match} in Isotick's own page: its address says what to join, and it has the toolbar, notices and chat. */
public final class Tab implements ConnectorListener, Preload.Watcher {
    /** The fingerprint of the rules that this tab last reloaded to get away from. */
    private static final String RELOADED = "reloaded-from";

    public final Match match;

    public final Notices notices;
    public final Toolbar toolbar;
    /** Whether it waits for {@link #play} at an address that names no match. */
    public boolean hasTitleScreen;

    public Runnable whenLoaded = () -> {};

    private final Feed feed;
    private final Preload preload;
    private final String frameSuffix;
    private Consumer<Session> begin = session -> {};
    private @Nullable BiConsumer<Session, String> overlay;
    private boolean loaded;

    public Tab(Game game, Preload preload) {
        this.preload = preload;

        match = new Match(game, Address.options(game));
        frameSuffix = Address.frameSuffix(match.options.frame);
        // It leaves the address at once, before anybody can copy that.
        Credential.current(frameSuffix);
        match.request = match.request.credential(() -> Credential.current(frameSuffix));
        notices = new Notices(match, this::play);
        feed = new Feed(game.chat(), match.muted);
        match.listeners.add(feed);
        match.listeners.add(notices);
        toolbar = new Toolbar(match);
        match.listeners.add(toolbar);
        match.listeners.add(this);
        match.afterEachPoll(notices::follow);
    }

    /** Starts. It calls {@code starter} with each new session, and on each frame {@code control}, and then {@code paint} with whatever there is to draw. */
    public void run(Consumer<Session> starter, Consumer<Session> control, Consumer<@Nullable Session> paint) {
        begin = starter;
        Hooks.install(match);
        if (match.game.settings().sync() == Sync.STATE) {
            Parts.load(Part.STATE, () -> {}, () -> {});
        }
        // They listen last, so that a key which the game has bound is the game's alone.
        toolbar.listenForKeys();
        feed.listenForKeys();
        if (hasTitleScreen) {
            Browser.page().text("titled", "");
        }
        Speaker.openOnGesture();
        showRole(match.request);
        if (match.checkOptions()) {
            LinkSliders.attach(match.options.conditions);
            Browser.onClick("network", this::toggleOverlay);
            Browser.onKey("Backquote", this::toggleOverlay);
            frame(control, paint);
            preload.run(match.game, this);
        }
    }

    public boolean isLoaded() {
        return loaded;
    }

    /** Goes back to the title screen, once a match has stopped. */
    public void showTitle() {
        setState("title");
        Address.show(match.game.id(), PlayRequest.of(""));
        Browser.setParameter("title", "");
    }

    public void play(PlayRequest request) {
        if (loaded && !match.isOverForGood()) {
            if (match.player() == null) {
                setState("joining");
                notices.show("Joining…", "", false);
            }
            match.connector.play(request);
        }
    }

    @Override
    public void began(Session session) {
        if (session == match.connector.session()) {
            Address.show(match.game.id(), match.connector.request());
            showRole(match.connector.request());
        }
        begin.accept(session);
    }

    @Override
    public void playing() {
        setState("playing");
        Parts.prefetch();
        Browser.remember(RELOADED, "", true);
    }

    @Override
    public void stopped(StopReason why) {
        setState("stopped");
        Parts.prefetch();
        // If a reload has brought these same rules back, another would too.
        if (why.is(CloseReason.OTHER_VERSION)
                && !match.game.rulebook().fingerprintText().equals(Browser.recall(RELOADED, true))) {
            Browser.remember(RELOADED, match.game.rulebook().fingerprintText(), true);
            notices.show("Updating…", "", false);
            Window.current().getLocation().reload();
        }
        if (why.code().equals("denied")) {
            // It would be denied each time, for as long as the tab lasts.
            Credential.drop(frameSuffix);
        }
        if (!match.connector.request().again().isEmpty()) {
            Address.show(match.game.id(), match.connector.request());
        }
    }

    @Override
    public String folder() {
        return HTMLDocument.current().querySelector("link[rel=modulepreload]").getAttribute("href");
    }

    @Override
    public void progress(int percent) {
        notices.show("Loading…", "", false);
        Browser.element("progress").setHidden(false);
        Browser.element("progress").setAttribute("value", String.valueOf(percent));
    }

    @Override
    public void failed(String why) {
        Browser.element("progress").setHidden(true);
        match.fail(new StopReason("load-failed", "The game could not be loaded.", Browser.capitalised(why)));
        ReplayHandoff handoff = ReplayHandoff.find();
        if (handoff != null) {
            handoff.refused("its game could not be loaded: " + why);
        }
    }

    @Override
    public void ready() {
        loaded = true;
        Browser.element("progress").setHidden(true);
        notices.show("Joining…", "", false);
        ReplayHandoff handoff = ReplayHandoff.find();
        if (handoff != null) {
            Parts.load(Part.EXTRAS, () -> ReplayPlayer.open(handoff, match), () -> failed("its player did not arrive"));
            return;
        }
        if (hasTitleScreen && !Address.namesAMatch()) {
            setState("title");
            Parts.prefetch();
        } else {
            setState("joining");
            match.start();
        }
        whenLoaded.run();
    }

    private void toggleOverlay() {
        Parts.load(
                Part.EXTRAS,
                () -> {
                    overlay = overlay == null ? Overlay.open() : overlay;
                    Browser.element("overlay")
                            .setHidden(!Browser.element("overlay").isHidden());
                },
                match::lackPart);
    }

    private static void setState(String state) {
        Browser.page().text("state", state);
    }

    private void showRole(PlayRequest request) {
        HTMLDocument.current()
                .getBody()
                .setClassName((request.spectating() ? "watching" : "") + (match.options.pinned ? " pinned" : ""));
    }

    private void frame(Consumer<Session> control, Consumer<@Nullable Session> paint) {
        Window.requestAnimationFrame(timestamp -> {
            frame(control, paint);
            Speaker.beginFrame();
            match.withPlayer(control);
            Session shown = match.frame();
            if (shown != null && !Browser.page().has("drawn")) {
                Browser.page().text("drawn", "");
            }
            paint.accept(shown);
            Session playing = match.player();
            if (playing != null && overlay != null) {
                overlay.accept(playing, match.connector.transport());
            }
        });
    }
}
