package dev.isotick.internal.match;

import dev.isotick.internal.browser.Api;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.CodeBox;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.control.Refusals;
import dev.isotick.session.Client;
import dev.isotick.session.Redial;
import dev.isotick.session.SessionListener;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.SimulatedLink;
import dev.isotick.transport.Transport;
import java.util.Objects;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;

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

    private final Match match;
    private final Wishes wishes;
    private final Dialer dialer;
    private String token = "";

    Joiner(Match match) {
        this.match = match;
        wishes = match.wishes;
        dialer = new Dialer(wishes.transport, match::pollForPacket, match.screen::say);
    }

    void start() {
        match.listeners.add(this);

        Browser.on(Window.current(), "pagehide", event -> {
            if (match.session instanceof Client client) {
                client.disconnect();
            }
        });
        Browser.on(Window.current(), "pageshow", event -> {
            Closure closure = match.session == null ? null : match.session.closure();
            if (event.isPersisted() && !match.abandoned && closure != null && closure.reason() == CloseReason.LEFT) {
                rejoin();
            }
        });
        if (!wishes.room.isEmpty()) {
            goTo(wishes.room);
        } else if (!wishes.code.isEmpty()) {
            CodeBox.find(wishes.server, wishes.code, found -> goTo(found.text("room")), this::fail);

        } else {
            join();
        }
    }

    /** Takes this tab's seat in a room, or a new one. */
    private void goTo(String wanted) {
        room = wanted;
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
            match.screen.say("You were gone too long to keep your place, so you have joined afresh.");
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
        String credential = wishes.credential.get();
        JsObject request = JsObject.object()
                .text("fingerprint", match.game.rulebook().fingerprintText())
                .put("options", wishes.options)
                .text("name", wishes.name)
                .text("credential", credential == null || credential.isEmpty() ? null : credential)
                .number("players", wishes.players)
                .flag("spectate", wishes.spectating);
        Api.post(
                wishes.server + "api/join",
                room.isEmpty()
                        ? request.text("game", match.game.id()).flag("private", wishes.ownRoom)
                        : request.text("room", room),
                this::enter,
                this::fail);
    }

    private void resume(Api.Reply done, Api.Reply failed) {
        Api.post(
                wishes.server + "api/resume",
                JsObject.object().text("room", room).text("token", token),
                done,
                failed);
    }

    private void enter(JsObject place) {
        room = place.text("room");
        token = place.text("token");
        Browser.remember(tokenKey(), token, true);
        Browser.remember("replay." + room, place.text("replayKey"), true);
        match.place = place;
        match.screen.entered(place);
        connect(
                place,
                link -> match.adopt(new Client(match.game, link, place.text("ticket"), match.listeners)
                        .reconnectWith(this::redial)
                        .runningOn(Browser.userAgent())));
    }

    private void redial(Redial.Attempt attempt) {
        resume(
                place -> connect(place, link -> attempt.connected(link, place.text("ticket"))),
                error -> attempt.refused(reasonFor(error).because("")));
    }

    private void connect(JsObject place, Consumer<Transport> opened) {
        String obstacle = dialer.obstacle(place);
        if (obstacle != null) {
            match.refuse("no-webtransport", obstacle + " Take transport= out of this address to use WebSocket.");
            return;
        }
        dialer.dial(place, link -> {
            transport = link.name();
            opened.accept(new SimulatedLink(link, match.conditions, Browser.randomSeed()));
        });
    }

    private void fail(JsObject error) {
        rejoining = false;
        match.refuse(error.text("error"), error.text("message"));
    }

    private String tokenKey() {
        return (wishes.spectating ? "watch." : "token.") + room + (wishes.frame.isEmpty() ? "" : "." + wishes.frame);
    }

    private static CloseReason reasonFor(JsObject error) {
        return Refusals.reasonFor(error.text("error"));
    }
}
