package dev.isotick.internal.shell;

import dev.isotick.internal.browser.Browser;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Says why the match is not moving: in a strip while it may go on, and on a card when it will not. */
final class Notices implements SessionListener {
    private static final int SILENCE_MS = 1000;

    private final HTMLElement card = Browser.element("notice");
    private final HTMLElement strip = Browser.element("strip");
    private final String server;
    private boolean showingClosure;
    private boolean restarting;
    private String shownWords = "";
    private int confirmedTick;
    private double confirmedMs;

    Notices(String gameId, String server) {
        this.server = server;
        Browser.element("notice-offline").setAttribute("href", "?game=" + gameId + "&offline");
        Browser.element("notice-new").setAttribute("href", "?game=" + gameId);
        Browser.onClick("notice-again", () -> Window.current().getLocation().reload());
        Browser.onClick("notice-watch", () -> {
            Browser.setParameter("spectate", "");
            Window.current().getLocation().reload();
        });
    }

    @Override
    public void lost(Closure why) {
        restarting = why.reason() == CloseReason.MOVING;
    }

    void follow(Session session, boolean rejoining) {
        Closure closure = rejoining ? null : session.closure();
        if (closure != null && !showingClosure) {
            ended(closure.reason().words(), closure.detail(), closure.reason() != CloseReason.KICKED);
            String room = Browser.parameter("room");
            if (room != null
                    && (closure.reason() == CloseReason.ENDED
                            || closure.reason() == CloseReason.ROOM_CLOSED
                            || closure.reason() == CloseReason.GAME_FAILED)) {
                offerReplay(
                        Browser.element("notice-replay"),
                        server,
                        room,
                        Browser.recall("replay." + room, true),
                        session.seat());
            }
        } else if (closure == null && !card.isHidden() && (rejoining || session.state() == Session.State.PLAYING)) {
            card.setHidden(true);
        }
        showingClosure = closure != null;
        if (session.confirmedTick() != confirmedTick || Browser.isHidden()) {
            confirmedTick = session.confirmedTick();
            confirmedMs = Browser.nowMs();
        }
        setStrip(rejoining ? "Joining again…" : words(session));
    }

    void ended(String words, String detail, boolean worthRetrying) {
        Browser.element("notice-words").setTextContent(words);
        Browser.element("notice-detail").setTextContent(detail);
        Browser.element("notice-again").setHidden(!worthRetrying);
        Browser.element("notice-choices").setHidden(false);
        card.setHidden(false);
        setStrip("");
    }

    /** Shows or hides one of the card's choices. */
    void offer(String choice, boolean shown) {
        Browser.element(choice).setHidden(!shown);
    }

    /** Shows the link once the server says that players may have the recording, whose end may still be on its way to disk. */
    @JSBody(
            params = {"link", "server", "room", "key", "seat"},
            script = """
        var ask = function (tries) {
          fetch(server + 'api/recordings/' + room + '?key=' + key, {method: 'HEAD'}).then(function (reply) {
            link.hidden = !reply.ok;
            if (!reply.ok && tries > 1) setTimeout(ask, 1500, tries - 1);
          }, function () {});
        };
        link.href = server + 'replay?room=' + room + (seat < 0 ? '' : '&seat=' + seat) + '#key=' + key;
        ask(4);""")
    private static native void offerReplay(
            HTMLElement link, String server, String room, @Nullable String key, int seat);

    private String words(Session session) {
        if (session.state() != Session.State.PLAYING) {
            String cause = restarting ? CloseReason.MOVING.words() : "Connection lost.";
            return session.state() == Session.State.RECONNECTING ? cause + " Reconnecting…" : "";
        }
        StringBuilder names = new StringBuilder();
        for (int seat : session.waitingFor()) {
            names.append(names.length() == 0 ? "" : ", ")
                    .append(
                            session.seats().contains(seat)
                                    ? "you"
                                    : Browser.isolated(
                                            session.world().player(seat).name()));
        }
        if (names.length() > 0) {
            return "Waiting for " + names + "…";
        }
        return Browser.nowMs() - confirmedMs > SILENCE_MS
                ? "Waiting for the server…"
                : session.seat() < 0 ? "You are watching" : "";
    }

    private void setStrip(String words) {
        if (!words.equals(shownWords)) {
            shownWords = words;
            strip.setTextContent(words);
            strip.setHidden(words.isEmpty());
        }
    }
}
