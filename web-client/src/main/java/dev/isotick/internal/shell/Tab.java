package dev.isotick.internal.shell;

import dev.isotick.game.Game;
import dev.isotick.internal.browser.Api;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.BrowserSocket;
import dev.isotick.internal.browser.Invite;
import dev.isotick.internal.browser.Json;
import dev.isotick.internal.browser.Speaker;
import dev.isotick.session.Client;
import dev.isotick.session.Offline;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Conditions;
import dev.isotick.transport.SimulatedLink;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/** Gets a session as the page's address asks, and keeps it polled for as long as the tab lives. */
public final class Tab {
    private static final int BACKGROUND_POLL_MS = 500;

    final Game game;

    @Nullable
    Session session;

    @Nullable
    SimulatedLink link;

    String room = "";

    /** Why there will never be a session, as a code. */
    @Nullable
    String refusal;

    private final SessionListener listener;
    private final Notices notices;
    private final Toolbar toolbar = new Toolbar();
    private Conditions conditions = new Conditions();
    private Session.State shownState = Session.State.CONNECTING;
    private boolean polledSinceFrame;

    public Tab(Game game, SessionListener listener) {
        this.game = game;
        this.listener = listener;
        notices = new Notices(game.id());
    }

    /** Starts. On each frame of a match it calls {@code control}, polls, and calls {@code paint}. */
    public void run(Consumer<Session> control, Consumer<Session> paint) {
        Hooks.install(this);
        Speaker.openOnGesture();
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
        if (Browser.parameter("offline") != null) {
            session = new Offline(game, game.settings(), playerName(), Browser.randomSeed(), listener);
        } else {
            leaveWithThePage();
            join();
        }
    }

    /** Does something with the session, if the player is in a match. */
    public void withPlayer(Consumer<Session> action) {
        if (session != null && session.state() == Session.State.PLAYING) {
            action.accept(session);
        }
    }

    private void frame(Consumer<Session> control, Consumer<Session> paint, Overlay overlay) {
        Window.requestAnimationFrame(timestamp -> {
            frame(control, paint, overlay);
            polledSinceFrame = false;
            Speaker.beginFrame();
            withPlayer(control);
            poll();
            withPlayer(paint);
            withPlayer(playing -> overlay.update(playing, link == null ? "offline" : link.name()));
        });
    }

    /**
     * Takes the first packet after a frame at once, and leaves the rest for the next frame. Each poll may roll back, so
     * a slow device that polled for every packet of a backlog would fall further behind with each.
     */
    private void pollForPacket() {
        if (!polledSinceFrame || Browser.isHidden()) {
            polledSinceFrame = true;
            poll();
        }
    }

    private void poll() {
        if (session == null) {
            return;
        }
        session.setHidden(Browser.isHidden());
        session.poll(Browser.nowMs());
        if (session.state() != shownState) {
            shownState = session.state();
            Closure closure = session.closure();
            if (closure == null) {
                notices.clear();
            } else {
                notices.ended(closure.reason().words(), closure.detail());
            }
        }
    }

    /** Frees the seat at once. A page that the back button then brings out of the browser's cache joins afresh. */
    private void leaveWithThePage() {
        Browser.on(Window.current(), "pagehide", event -> {
            if (session != null) {
                session.leave();
            }
        });
        Browser.on(Window.current(), "pageshow", event -> {
            if (event.isPersisted()) {
                Window.current().getLocation().reload();
            }
        });
    }

    private void join() {
        String transport = Browser.parameter("transport");
        if (transport != null && !transport.equals("auto") && !transport.equals("websocket")) {
            refuse("bad-address", "The transport= part of this address must be auto or websocket.");
            return;
        }
        String wanted = Browser.parameter("room");
        Json request = Json.object()
                .text("name", playerName())
                .text(wanted == null ? "game" : "room", wanted == null ? game.id() : wanted);
        Api.post("api/join", request, this::connect, error -> refuse(error.text("error"), error.text("message")));
    }

    private void connect(Json seat) {
        room = seat.text("room");
        // The address bar becomes an invite link, and a reload comes back to the same room.
        Browser.setParameter("game", null);
        Browser.setParameter("name", null);
        Browser.setParameter("room", room);
        toolbar.offerInvite(Invite.of(seat));
        Runnable opened = () -> {
            session = new Client(game, Objects.requireNonNull(link), seat.text("ticket"), listener);
            poll();
        };
        link = new SimulatedLink(
                new BrowserSocket(seat.text("url"), opened, this::pollForPacket), conditions, Browser.randomSeed());
    }

    private void refuse(String code, String words) {
        refusal = code;
        notices.ended(words, "");
    }

    private static String playerName() {
        String given = Browser.parameter("name");
        if (given != null) {
            Browser.remember("name", given, true);
            return given;
        }
        String earlier = Browser.recall("name", true);
        return earlier != null ? earlier : Objects.requireNonNullElse(Browser.recall("name", false), "");
    }
}
