package dev.isotick.internal.shell;

import dev.isotick.game.Game;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Speaker;
import dev.isotick.internal.files.Preload;
import dev.isotick.internal.replay.Booth;
import dev.isotick.session.Arrival;
import dev.isotick.session.Client;
import dev.isotick.session.Meter;
import dev.isotick.session.Offline;
import dev.isotick.session.Replay;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** Gets a session as the page's address asks, and keeps it polled for as long as the tab lives. */
public final class Tab {
    private static final int BACKGROUND_POLL_MS = 500;

    final Game game;
    final Notices notices;
    final Toolbar toolbar = new Toolbar();
    final Listeners listeners = new Listeners();

    @Nullable
    Session session;

    /** Null offline. */
    @Nullable
    Joiner joiner;

    /** Why there is no session, and will be none, as a code. */
    @Nullable
    String refusal;

    /** What the sessions before this one counted, by meter. */
    private final double[] earlier = new double[Meter.values().length];

    private final Feed feed;
    private final Preload preload;
    private boolean polledSinceFrame;

    public Tab(Game game, Preload preload) {
        this.game = game;
        this.preload = preload;
        notices = new Notices(game.id());
        feed = new Feed(game.chat());
        listeners.add(feed);
        listeners.add(notices);
    }

    public void listen(SessionListener listener) {
        listeners.add(listener);
    }

    /** Starts. It calls {@code begin} with each new session, and on each frame {@code control}, and then {@code paint}. */
    public void run(Consumer<Session> begin, Consumer<Session> control, Consumer<Session> paint) {
        Hooks.install(this);
        Speaker.openOnGesture();
        Conditions conditions;
        try {
            conditions = Conditions.parse(Objects.requireNonNullElse(Browser.parameter("net"), ""));
        } catch (IllegalArgumentException e) {
            refuse("bad-address", "The net= part of this address is wrong: " + e.getMessage());
            return;
        }
        Browser.on(HTMLDocument.current(), "visibilitychange", event -> poll());
        // A hidden tab gets no frames. Packets still wake it, and this notices when they stop.
        Window.setInterval(this::poll, BACKGROUND_POLL_MS);
        frame(control, paint, new Overlay(conditions));
        Consumer<Session> adopt = next -> {
            for (Meter meter : Meter.values()) {
                earlier[meter.ordinal()] = total(meter);
            }
            session = next instanceof Client client ? client.runningOn(Browser.userAgent()) : next;
            feed.attach(next);
            begin.accept(next);
            poll();
        };
        preload.run(game, () -> open(conditions, adopt), this::failToLoad);
    }

    private void failToLoad(String why) {
        refusal = "load-failed";
        notices.ended("The game could not be loaded.", Character.toUpperCase(why.charAt(0)) + why.substring(1), true);
        Booth booth = Booth.find();
        if (booth != null) {
            booth.refused("its game could not be loaded: " + why);
        }
    }

    private void open(Conditions conditions, Consumer<Session> adopt) {
        Booth booth = Booth.find();
        if (booth != null) {
            ReplayDeck.open(booth, this, adopt);
        } else if (Browser.parameter("offline") != null) {
            adopt.accept(new Offline(
                    game, game.settings(), Arrival.of(Joiner.playerName()), Browser.randomSeed(), listeners));
        } else {
            joiner = new Joiner(this, conditions, adopt);
            joiner.start();
        }
    }

    /** Does something with the session, if the player is in a match, and not watching a replay. */
    public void withPlayer(Consumer<Session> action) {
        if (session != null && session.state() == Session.State.PLAYING && !(session instanceof Replay)) {
            action.accept(session);
        }
    }

    /** Returns a count since the page loaded. */
    double total(Meter meter) {
        return earlier[meter.ordinal()] + (session == null ? 0 : session.read(meter));
    }

    /** Returns whether the last session is over and the page is getting another by itself. */
    boolean isRejoining() {
        return joiner != null && joiner.rejoining;
    }

    void say(String words) {
        feed.say(words);
    }

    void refuse(String code, String words) {
        refusal = code;
        notices.ended(words, "", !code.equals(CloseReason.KICKED.id()));
        if (code.equals("room-full") && Browser.parameter("spectate") == null) {
            notices.offerToWatch();
        }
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

    private void frame(Consumer<Session> control, Consumer<Session> paint, Overlay overlay) {
        Window.requestAnimationFrame(timestamp -> {
            frame(control, paint, overlay);
            polledSinceFrame = false;
            Speaker.beginFrame();
            withPlayer(control);
            poll();
            // A match that has stopped is still drawn, so that it stays sharp behind the notice when the window
            // changes.
            if (session != null && (session.stage().tick() > 0 || session.state() == Session.State.PLAYING)) {
                paint.accept(session);
            }
            withPlayer(playing -> overlay.update(playing, joiner == null ? "offline" : joiner.transport));
        });
    }

    private void poll() {
        if (session == null || refusal != null) {
            return;
        }
        session.setHidden(Browser.isHidden());
        session.poll(Browser.nowMs());
        notices.follow(session, isRejoining());
    }
}
