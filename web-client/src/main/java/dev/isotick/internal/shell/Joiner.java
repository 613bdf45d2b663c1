package dev.isotick.internal.shell;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.browser.Api;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Invite;
import dev.isotick.internal.browser.Json;
import dev.isotick.internal.control.Refusals;
import dev.isotick.session.Client;
import dev.isotick.session.Redial;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Conditions;
import dev.isotick.transport.SimulatedLink;
import dev.isotick.transport.Transport;
import java.util.Objects;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;

/**
 * Gets the tab into a room, and back into it after whatever happens to a tab: a reload, a lost network, a long sleep.
 * The token is kept for this tab alone, so a reload has it and a friend's link does not.
 */
final class Joiner implements SessionListener {
    String room = "";
    String transport = "";

    /** Whether the seat was given up while the player was gone, and another is being asked for. */
    boolean rejoining;

    int rejoins;

    private final Tab tab;
    private final Conditions conditions;
    private final Consumer<Session> adopt;
    private final boolean spectating = Browser.parameter("spectate") != null;
    private final String wanted = Objects.requireNonNullElse(Browser.parameter("transport"), "auto");
    private final Dialer dialer;
    private String token = "";

    Joiner(Tab tab, Conditions conditions, Consumer<Session> adopt) {
        this.tab = tab;
        this.conditions = conditions;
        this.adopt = adopt;
        dialer = new Dialer(wanted, tab::pollForPacket, tab::say);
    }

    static String playerName() {
        String given = Browser.parameter("name");
        if (given != null) {
            Browser.remember("name" + frameSuffix(), given, true);
            return given;
        }
        String earlier = Browser.recall("name" + frameSuffix(), true);
        return earlier != null ? earlier : Objects.requireNonNullElse(Browser.recall("name", false), "");
    }

    void start() {
        if (!wanted.equals("auto") && !wanted.equals("websocket") && !wanted.equals("webtransport")) {
            tab.refuse("bad-address", "The transport= part of this address must be auto, websocket or webtransport.");
            return;
        }
        tab.listeners.add(this);
        HTMLDocument.current().getBody().setClassName(spectating ? "watching" : "");
        // A reload cannot be told from a close, so only the way back to the lobby gives the seat up.
        Browser.on(Window.current(), "pagehide", event -> {
            if (tab.session instanceof Client client) {
                client.disconnect();
            }
        });
        Browser.on(Window.current(), "pageshow", event -> {
            Closure closure = tab.session == null ? null : tab.session.closure();
            if (event.isPersisted() && closure != null && closure.reason() == CloseReason.LEFT) {
                rejoin();
            }
        });
        Browser.on(Browser.element("leave"), "click", event -> {
            if (tab.session != null) {
                tab.session.leave();
            }
        });
        room = Objects.requireNonNullElse(Browser.parameter("room"), "");
        token = Objects.requireNonNullElse(Browser.recall(tokenKey(), true), "");
        if (token.isEmpty()) {
            join();
        } else {
            resume(this::enter, error -> {
                // However its last stay ended, a page that is opened again wants to play. Only a kick stands.
                CloseReason reason = reasonFor(error);
                if (reason == CloseReason.KICKED || reason.isTransient()) {
                    fail(error);
                } else {
                    join();
                }
            });
        }
    }

    @Override
    public void playing() {
        if (rejoining) {
            rejoining = false;
            rejoins++;
            tab.say("You were gone too long to keep your place, so you have joined afresh.");
        }
    }

    @Override
    public void closed(Closure why) {
        rejoining = false;
        if (why.reason() == CloseReason.GRACE_OVER || why.reason() == CloseReason.UNKNOWN_SEAT) {
            rejoin();
        } else if (why.reason() == CloseReason.REPLACED) {
            // The other tab has this seat now. Trying again gets a second one, and does not start a tug of war.
            Browser.remember(tokenKey(), "", true);
        }
    }

    private void rejoin() {
        rejoining = true;
        join();
    }

    private void join() {
        Json request = Json.object()
                .text("name", playerName())
                .text("fingerprint", Hash.hex(tab.game.rulebook().fingerprint()))
                .flag("spectate", spectating);
        if (Browser.parameter("players") != null) {
            request.number("players", Browser.parameter("players").charAt(0) - '0');
        }
        Api.post(
                "api/join",
                room.isEmpty() ? request.text("game", tab.game.id()) : request.text("room", room),
                this::enter,
                this::fail);
    }

    private void resume(Api.Reply done, Api.Reply failed) {
        Api.post("api/resume", Json.object().text("room", room).text("token", token), done, failed);
    }

    private void enter(Json place) {
        room = place.text("room");
        token = place.text("token");
        Browser.remember(tokenKey(), token, true);
        // The address bar becomes an invite link, and a reload comes back to the same room.
        Browser.setParameter("game", null);
        Browser.setParameter("name", null);
        Browser.setParameter("room", room);
        tab.toolbar.offerInvite(Invite.of(place));
        connect(
                place,
                link -> adopt.accept(
                        new Client(tab.game, link, place.text("ticket"), tab.listeners).reconnectWith(this::redial)));
    }

    private void redial(Redial.Attempt attempt) {
        resume(
                place -> connect(place, link -> attempt.connected(link, place.text("ticket"))),
                error -> attempt.refused(reasonFor(error).because("")));
    }

    private void connect(Json place, Consumer<Transport> opened) {
        String obstacle = dialer.obstacle(place);
        if (obstacle != null) {
            tab.refuse("no-webtransport", obstacle + " Take transport= out of this address to use WebSocket.");
            return;
        }
        dialer.dial(place, link -> {
            transport = link.name();
            opened.accept(new SimulatedLink(link, conditions, Browser.randomSeed()));
        });
    }

    private void fail(Json error) {
        rejoining = false;
        tab.refuse(error.text("error"), error.text("message"));
    }

    private String tokenKey() {
        return (spectating ? "watch." : "token.") + room + frameSuffix();
    }

    /** The frames of one tab share its storage, so a page that shows several players numbers them. */
    private static String frameSuffix() {
        String frame = Browser.parameter("frame");
        return frame == null ? "" : "." + frame;
    }

    private static CloseReason reasonFor(Json error) {
        return Refusals.reasonFor(error.text("error"));
    }
}
