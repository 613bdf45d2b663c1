package dev.isotick.internal.match;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.BrowserDatagrams;
import dev.isotick.internal.browser.BrowserLink;
import dev.isotick.internal.browser.BrowserSocket;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Transport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/**
 * Opens a link to a room: over WebTransport if that answers in time, or else over WebSocket.
 *
 * <p>A tab that has found UDP blocked does not wait for it again. It still tries it on the side at each dial, and an
 * answer brings the preference back for the next one.
 */
final class Dialer {
    /** WebTransport's head start, and how long an open socket then waits for it. Their sum is the most that it costs. */
    private static final int HEAD_START_MS = 250;

    private static final int LAST_CHANCE_MS = 600;

    /** One silence may be a restarted server. A second within this time is a network that drops UDP after a while. */
    private static final int REPEATED_SILENCE_MS = 60_000;

    private static final String BLOCKED_KEY = "udp-blocked";

    private final String wanted;
    private final Runnable onNews;
    private final Consumer<String> onRefusal;
    private @Nullable BrowserDatagrams lastSession;
    private double lastSilenceMs = Double.NEGATIVE_INFINITY;
    private boolean blocked;
    private String lastRefusal = "";

    /** Takes {@code auto} or a transport's name. */
    Dialer(String wanted, Runnable onNews, Consumer<String> onRefusal) {
        this.wanted = wanted;
        this.onNews = onNews;
        this.onRefusal = onRefusal;
        blocked = "true".equals(Browser.recall(BLOCKED_KEY, true));
    }

    /** Returns why the transport that was asked for cannot be had, or null. */
    @Nullable
    String obstacle(JsObject place) {
        return wanted.equals("webtransport") ? lack(place) : null;
    }

    /** Calls back once, with a link that is open or has failed. */
    void dial(JsObject place, Consumer<Transport> done) {
        if (lastSession != null && lastSession.fellSilent()) {
            setBlocked(blocked || Browser.nowMs() - lastSilenceMs < REPEATED_SILENCE_MS);
            lastSilenceMs = Browser.nowMs();
        }
        lastSession = null;
        new Race(place, done).start();
    }

    private static @Nullable String lack(JsObject place) {
        if (!BrowserDatagrams.isSupported()) {
            return "This browser has no WebTransport, or keeps it for pages from HTTPS.";
        }
        return place.text("webtransport").isEmpty() ? "This server does not offer WebTransport." : null;
    }

    private void setBlocked(boolean isBlocked) {
        blocked = isBlocked;
        Browser.remember(BLOCKED_KEY, String.valueOf(blocked), true);
    }

    private final class Race implements BrowserLink.Owner {
        private final JsObject place;
        private final Consumer<Transport> done;
        private @Nullable BrowserDatagrams session;
        private @Nullable BrowserSocket socket;
        private boolean waitForSession = !blocked;
        private boolean decided;

        Race(JsObject place, Consumer<Transport> done) {
            this.place = place;
            this.done = done;
        }

        void start() {
            if (!wanted.equals("websocket") && lack(place) == null) {
                session = new BrowserDatagrams(place.get("webtransport"), this);
            }
            if (session == null || !waitForSession) {
                openSocket();
            } else {
                Window.setTimeout(this::openSocket, HEAD_START_MS);
            }
        }

        @Override
        public void settled(BrowserLink link) {
            if (link instanceof BrowserSocket) {
                Window.setTimeout(this::stopWaiting, LAST_CHANCE_MS);
            } else if (link.wasAnswered()) {
                setBlocked(false);
            }
            if (decided) {
                link.close(CloseReason.LOST.because("the other transport was chosen"));
            }
            decide();
        }

        @Override
        public void news() {
            onNews.run();
        }

        @Override
        public void refused(String words) {
            if (!words.isEmpty() && !words.equals(lastRefusal)) {
                lastRefusal = words;
                onRefusal.accept(words);
            }
        }

        private void stopWaiting() {
            waitForSession = false;
            decide();
        }

        private void decide() {
            if (decided) {
                return;
            }
            boolean sessionPending = session != null && !session.isSettled();
            if (session != null && !sessionPending && (session.isOpen() || wanted.equals("webtransport"))) {
                lastSession = session;
                decided = true;
                if (socket != null) {
                    socket.close(CloseReason.LOST.because("the other transport was chosen"));
                }
                done.accept(session);
            } else if (socket == null) {
                openSocket();
            } else if (socket.isSettled() && (!sessionPending || (socket.isOpen() && !waitForSession))) {
                // If the socket failed too, it is the server that is away.
                if (session != null && !session.wasAnswered() && socket.isOpen()) {
                    setBlocked(true);
                }
                decided = true;
                done.accept(socket);
            }
        }

        private void openSocket() {
            if (socket == null && !decided && (session == null || !wanted.equals("webtransport"))) {
                socket = new BrowserSocket(place.text("url"), this);
            }
        }
    }
}
