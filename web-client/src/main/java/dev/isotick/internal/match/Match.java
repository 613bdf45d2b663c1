package dev.isotick.internal.match;

import dev.isotick.game.Game;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.session.Arrival;
import dev.isotick.session.Meter;
import dev.isotick.session.Offline;
import dev.isotick.session.Replay;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** Gets a session as a page wishes, and keeps it polled. */
public final class Match {
    private static final int BACKGROUND_POLL_MS = 500;

    /** Whoever shows the match. */
    public interface Screen {
        /** The server has given a place. */
        void entered(JsObject place);

        /** A session starts. Another follows it if the player was gone too long, and joins afresh. */
        void began(Session session);

        void polled(Session session);

        /** There is news for the player. */
        void say(String words);

        /** There is no session, and will be none. */
        void refused(String code, String words);
    }

    public final Game game;
    public final Wishes wishes;
    public final Listeners listeners = new Listeners();
    /** The link's added faults, which may be changed in play. */
    public Conditions conditions = new Conditions();

    public @Nullable Session session;
    /** Why there is no session, and will be none, as a code. */
    public @Nullable String refusal;
    /** The server's last reply to a join. */
    public @Nullable JsObject place;

    final Screen screen;
    /** Null offline. */
    @Nullable
    Joiner joiner;

    /** What the sessions before this one counted, by meter. */
    private final double[] earlier = new double[Meter.values().length];

    private final int timer;
    private boolean polledSinceFrame;
    /** Whether the page has left it, so that a join that is still on its way must not go through. */
    boolean abandoned;

    public Match(Game game, Wishes wishes, Screen screen) {
        this.game = game;
        this.wishes = wishes;
        this.screen = screen;
        Browser.on(HTMLDocument.current(), "visibilitychange", event -> poll());
        // A hidden tab gets no frames. Packets still wake it, and this notices when they stop.
        timer = Window.setInterval(this::poll, BACKGROUND_POLL_MS);
    }

    /** Returns whether the wishes can be met, and refuses them if not. */
    public boolean checkWishes() {
        String fault = wishes.fault(game);
        try {
            wishes.optionsFor(game);
        } catch (IllegalArgumentException e) {
            fault = e.getMessage();
        }
        try {
            conditions = Conditions.parse(wishes.net);
        } catch (IllegalArgumentException e) {
            fault = "in net, " + e.getMessage();
        }
        if (fault != null) {
            refuse("bad-address", "This page was opened with something wrong: " + fault + ".");
        }
        return fault == null;
    }

    /** Joins, or sets a match up offline. The game's assets must be loaded. */
    public void start() {
        if (wishes.offline) {
            Arrival arrival = Arrival.of(wishes.name).players((int) wishes.players);
            adopt(new Offline(game, game.settings(), arrival, Browser.randomSeed(), listeners)
                    .options(wishes.optionsFor(game)));
        } else {
            joiner = new Joiner(this);
            joiner.start();
        }
    }

    /** Makes a session the one that is polled and shown. */
    public void adopt(Session next) {
        for (Meter meter : Meter.values()) {
            earlier[meter.ordinal()] = total(meter);
        }
        session = next;
        if (abandoned) {
            next.leave();
            return;
        }
        screen.began(next);
        poll();
    }

    /** Call it on each animation frame, once the pads are set. It returns the session if there is something to draw. */
    public @Nullable Session frame() {
        polledSinceFrame = false;
        poll();
        // A match that has stopped is still drawn, so that it stays sharp when the window changes.
        return session != null && (session.stage().tick() > 0 || session.state() == Session.State.PLAYING)
                ? session
                : null;
    }

    /** Returns the session if the player is in a match, and not watching a replay. */
    public @Nullable Session player() {
        return session != null && session.state() == Session.State.PLAYING && !(session instanceof Replay)
                ? session
                : null;
    }

    public void withPlayer(Consumer<Session> action) {
        Session playing = player();
        if (playing != null) {
            action.accept(playing);
        }
    }

    /** Gives the seat up. A reload cannot be told from a close, so nothing else does. */
    public void leave() {
        if (session != null) {
            session.leave();
        }
    }

    /** Leaves for good, in a page that lives on. */
    public void abandon() {
        abandoned = true;
        refusal = refusal == null ? CloseReason.LEFT.id() : refusal;
        leave();
        Window.clearInterval(timer);
    }

    /** Returns whether the last session is over and the page is getting another by itself. */
    public boolean isRejoining() {
        return joiner != null && joiner.rejoining;
    }

    /** Returns the name of the transport, or nothing before there is one. */
    public String transport() {
        return joiner == null ? "offline" : joiner.transport;
    }

    public void refuse(String code, String words) {
        refusal = code;
        screen.refused(code, words);
    }

    /** Returns a count since the page loaded. */
    double total(Meter meter) {
        return earlier[meter.ordinal()] + (session == null ? 0 : session.read(meter));
    }

    /**
     * Takes the first packet after a frame at once, and leaves the rest for the next frame. Each poll may roll back, so
     * a slow device that polled for every packet of a backlog would fall further behind with each.
     */
    void pollForPacket() {
        if (!polledSinceFrame || Browser.isHidden()) {
            polledSinceFrame = true;
            poll();
        }
    }

    private void poll() {
        Session polled = session;
        if (polled != null && refusal == null) {
            polled.setHidden(Browser.isHidden());
            polled.poll(Browser.nowMs());
            screen.polled(polled);
        }
    }
}
