package dev.isotick.connect;

import dev.isotick.internal.bits.Texts;
import org.jspecify.annotations.Nullable;

/** Opens a link to a room: over WebTransport if that answers in time, or else over WebSocket. */
final class LinkRace {
    /** WebTransport's head start, and how long an open socket then waits for it. Their sum is the most that it costs. */
    private static final int HEAD_START_MS = 250;

    private static final int LAST_CHANCE_MS = 600;

    final @Nullable Link datagrams;

    @Nullable
    Link socket;

    private final Platform platform;
    private final Place place;
    private final boolean mayFallBack;
    private final boolean waitsForDatagrams;
    private double startMs = Double.NaN;
    private double socketOpenMs = Double.NaN;

    /** Where UDP is thought to be blocked it is not waited for, and is still tried on the side. */
    LinkRace(Platform platform, Place place, TransportChoice choice, boolean udpIsBlocked) {
        this.platform = platform;
        this.place = place;
        datagrams = choice == TransportChoice.WEBSOCKET || whyNoWebTransport(platform, place) != null
                ? null
                : platform.openWebTransport(
                        place.reply.text("webtransport.url"),
                        Texts.split(place.reply.text("webtransport.certificateHashes"), ','));
        mayFallBack = choice != TransportChoice.WEBTRANSPORT || datagrams == null;
        waitsForDatagrams = !udpIsBlocked;
    }

    static @Nullable String whyNoWebTransport(Platform platform, Place place) {
        if (!platform.hasWebTransport()) {
            return "This browser has no WebTransport, or keeps it for pages from HTTPS.";
        }
        return place.reply.text("webtransport.url").isEmpty() ? "This server does not offer WebTransport." : null;
    }

    /** Returns the link that has won, or if none can, one that has failed; or null for now. */
    @Nullable
    Link poll(double nowMs) {
        startMs = Double.isNaN(startMs) ? nowMs : startMs;
        boolean pending = datagrams != null && !isSettled(datagrams);
        if (datagrams != null && !pending && (datagrams.hasOpened() || !mayFallBack)) {
            return datagrams;
        }
        if (socket == null && mayFallBack && !(pending && waitsForDatagrams && nowMs - startMs < HEAD_START_MS)) {
            socket = platform.openWebSocket(place.reply.text("url"));
        }
        if (socket == null || !isSettled(socket)) {
            return null;
        }
        socketOpenMs = Double.isNaN(socketOpenMs) ? nowMs : socketOpenMs;
        boolean waited = !waitsForDatagrams || nowMs - socketOpenMs >= LAST_CHANCE_MS;
        return !pending || (socket.hasOpened() && waited) ? socket : null;
    }

    private static boolean isSettled(Link link) {
        return link.hasOpened() || link.closure() != null;
    }
}
