package dev.isotick.internal.play;

import dev.isotick.connect.Connector;
import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.StopReason;
import dev.isotick.game.Game;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.BrowserPlatform;
import dev.isotick.session.Session;
import dev.isotick.session.SessionAccess;
import dev.isotick.transport.CloseReason;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** Runs a {@link Connector} in a page: it is polled, and told what happens to the tab and its network. */
public final class Match {
    private static final int BACKGROUND_POLL_MS = 500;

    public final Game game;
    public final PageOptions options;
    public final Listeners listeners = new Listeners();
    public final Connector connector;
    public final MutedPlayers muted = new MutedPlayers();

    /** What the page asks for as it starts. */
    public PlayRequest request;

    /** Why the page could not start at all, or has been left for good. */
    private @Nullable StopReason fault;

    private @Nullable Session replay;
    private Runnable afterPoll = () -> {};
    private final int timer;
    private boolean polledSinceFrame;

    public Match(Game game, PageOptions options) {
        this.game = game;
        this.options = options;
        request = options.request;
        connector = new Connector(
                        game,
                        new BrowserPlatform(options.server, options.frame, this::pollForNews, this::lackPart),
                        listeners)
                .worsenedBy(options.conditions);
        Browser.on(HTMLDocument.current(), "visibilitychange", event -> poll());
        Browser.on(Window.current(), "online", event -> {
            connector.networkChanged();
            poll();
        });
        // A reload cannot be told from a close, so the seat is held.
        Browser.on(Window.current(), "pagehide", event -> connector.suspend());
        Browser.on(Window.current(), "pageshow", event -> {
            if (event.isPersisted()) {
                wake();
            }
        });
        // A hidden tab gets no frames. Packets still wake it, and this notices when they stop.
        timer = Window.setInterval(this::poll, BACKGROUND_POLL_MS);
    }

    public void afterEachPoll(Runnable action) {
        afterPoll = action;
    }

    /** Returns whether the options can be met, and stops if not. */
    public boolean checkOptions() {
        if (options.fault != null) {
            fail(new StopReason(
                    "bad-address", "This page was opened with something wrong: " + options.fault + ".", ""));
        }
        return options.fault == null;
    }

    /** Joins, or sets a match up offline. The game's assets must be loaded. */
    public void start() {
        if (fault == null) {
            connector.play(request);
            poll();
        }
    }

    /** Shows a recording, in place of a match. */
    public void watch(Session recording) {
        replay = recording;
        listeners.began(recording);
        poll();
    }

    /** Stops before the connector has started. */
    public void fail(StopReason why) {
        fault = why;
        listeners.stopped(why);
    }

    /** Stops for want of a part of the page's script. A player who is in a match stays in it. */
    public void lackPart() {
        String words = "The game could not be loaded.";
        if (player() == null) {
            fail(new StopReason("load-failed", words, ""));
        } else {
            listeners.notice(words);
        }
    }

    public @Nullable StopReason stopReason() {
        return fault == null ? connector.stopReason() : fault;
    }

    /** Returns whether nothing can start it again. */
    public boolean isOverForGood() {
        return fault != null;
    }
    /** Returns the newest session, which may be over. */
    public @Nullable Session session() {
        return replay == null ? connector.session() : replay;
    }

    /** Call it on each animation frame, once the pads are set. It returns the session if there is something to draw. */
    public @Nullable Session frame() {
        polledSinceFrame = false;
        poll();
        Session session = session();
        // A match that has stopped is still drawn, so that it stays sharp when the window changes.
        return session != null && (SessionAccess.stage(session).tick() > 0 || session.state() == Session.State.PLAYING)
                ? session
                : null;
    }

    /** Returns the session if the player is in a match. */
    public @Nullable Session player() {
        return connector.state() == Session.State.PLAYING ? connector.session() : null;
    }

    /** Returns the session until it has stopped for good: while it reconnects too, and for a recording. */
    public @Nullable Session current() {
        return stopReason() == null ? session() : null;
    }

    public void withPlayer(Consumer<Session> action) {
        Session playing = player();
        if (playing != null) {
            action.accept(playing);
        }
    }

    /** Leaves for good, in a page that lives on. */
    public void abandon() {
        connector.leave();
        fault = stopReason();
        Window.clearInterval(timer);
    }

    /** Somebody who left by a link and has come Back wants to play. */
    private void wake() {
        connector.wake();
        StopReason why = connector.stopReason();
        if (fault == null && why != null && why.is(CloseReason.LEFT)) {
            connector.playAgain();
        }
    }

    /**
     * Takes the first packet after a frame at once, and leaves the rest for the next frame. Each poll may roll back, so a
     * slow device that polled for every packet of a backlog would fall further behind with each.
     */
    private void pollForNews() {
        if (!polledSinceFrame || Browser.isHidden()) {
            polledSinceFrame = true;
            poll();
        }
    }

    private void poll() {
        if (replay != null) {
            replay.setHidden(Browser.isHidden());
            replay.poll(Browser.nowMs());
        } else if (fault == null) {
            connector.setHidden(Browser.isHidden());
            connector.poll(Browser.nowMs());
            afterPoll.run();
        }
    }
}
