package dev.isotick.internal.browser;

import dev.isotick.internal.wire.Signals;
import dev.isotick.transport.CloseReason;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.TimerHandler;
import org.teavm.jso.browser.Window;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * The browser's WebTransport as a transport: one datagram is one packet.
 *
 * <p>A session can be ready with nothing flowing, and a server that dies says nothing over UDP. So it counts as open
 * only once a probe has come back, and it probes again whenever the host falls silent.
 */
public final class BrowserDatagrams extends BrowserLink {
    /** Silence is counted in turns of a timer, not by the clock, so that a page which froze does not blame the link. */
    private static final int TURN_MS = 125;

    /** A host sends at least once a second. */
    private static final int TURNS_TO_PROBE = 1250 / TURN_MS;

    private static final int TURNS_TO_GIVE_UP = 3000 / TURN_MS;

    /** A browser's own queues may hold just one datagram. */
    private static final int MAX_UNSENT_PACKETS = 64;

    private static final int MAX_UNREAD_PACKETS = 1024;

    @JSFunctor
    interface Arrival extends JSObject {
        void accept(Int8Array datagram);
    }

    @JSFunctor
    interface Ending extends JSObject {
        void accept(int code, String words);
    }

    private final JSObject session;
    private int silentTurns;

    /** Starts to connect to what a join's reply offers. */
    BrowserDatagrams(String url, String[] certificateHashes, Runnable onNews) {
        super(onNews);
        session = connect(
                url, certificateHashes, MAX_UNSENT_PACKETS, MAX_UNREAD_PACKETS, this::probe, this::take, this::closed);
        Window.setTimeout(this::turn, TURN_MS);
    }

    @JSBody(script = "return typeof WebTransport === 'function';")
    public static native boolean isSupported();

    @Override
    public String name() {
        return "webtransport";
    }

    @Override
    public boolean reliable() {
        return false;
    }

    @Override
    void hangUp(int code) {
        close(session, code);
    }

    @Override
    protected boolean write(byte[] packet, int length, double nowMs) {
        return !hasEnded() && send(session, Int8Array.fromJavaArray(packet), length, MAX_UNSENT_PACKETS);
    }

    private void take(Int8Array datagram) {
        if (hasEnded()) {
            return;
        }
        silentTurns = 0;
        byte[] packet = datagram.toJavaArray();
        if (Signals.isProbe(packet)) {
            opened();
        } else {
            arrived(packet);
        }
    }

    private void turn() {
        if (hasEnded()) {
            return;
        }
        if (!hasOpened() || ++silentTurns >= TURNS_TO_PROBE) {
            probe();
        }
        if (silentTurns >= TURNS_TO_GIVE_UP) {
            close(CloseReason.LOST.because("no datagram came for " + TURNS_TO_GIVE_UP * TURN_MS + " ms"));
        } else {
            Window.setTimeout(this::turn, TURN_MS);
        }
    }

    private void probe() {
        write(Signals.probe(), 1, 0);
    }

    /** The second name of each queue's size, and {@code createWritable}, are from later drafts of the standard. */
    @JSBody(
            params = {"url", "hashes", "unsent", "unread", "onReady", "onDatagram", "onEnd"},
            script = """
                    var session = {unsent: 0}, ignore = function () {}, fail = function (e) { onEnd(0, String(e && e.message)); };
                    var pins = hashes.map(function (hex) {
                      return {algorithm: 'sha-256', value: Uint8Array.from(hex.match(/../g), function (pair) { return parseInt(pair, 16); })};
                    });
                    try {
                      session.link = new WebTransport(url, pins.length ? {serverCertificateHashes: pins} : {});
                    } catch (e) {
                      setTimeout(fail, 0, e);
                      return session;
                    }
                    session.link.closed.then(function (end) { onEnd(end.closeCode | 0, end.reason || ''); }, fail);
                    session.link.ready.then(function () {
                      var datagrams = session.link.datagrams, reader = datagrams.readable.getReader();
                      datagrams.outgoingHighWaterMark = datagrams.outgoingMaxBufferedDatagrams = unsent;
                      datagrams.incomingHighWaterMark = datagrams.incomingMaxBufferedDatagrams = unread;
                      session.writer = (datagrams.createWritable ? datagrams.createWritable() : datagrams.writable).getWriter();
                      var read = function () {
                        reader.read().then(function (next) {
                          if (next.done) return;
                          read();
                          onDatagram(new Int8Array(next.value));
                        }, ignore);
                      };
                      read();
                      onReady();
                    }).then(null, ignore);
                    return session;""")
    private static native JSObject connect(
            String url,
            String[] hashes,
            int unsent,
            int unread,
            TimerHandler onReady,
            Arrival onDatagram,
            Ending onEnd);

    @JSBody(
            params = {"session", "bytes", "length", "most"},
            script = """
                    if (!session.writer || session.unsent >= most) return false;
                    var done = function () { session.unsent--; };
                    session.unsent++;
                    session.writer.write(bytes.slice(0, length)).then(done, done);
                    return true;""")
    private static native boolean send(JSObject session, Int8Array bytes, int length, int most);

    @JSBody(
            params = {"session", "code"},
            script = "try { session.link.close({closeCode: code}); } catch (e) {}")
    private static native void close(JSObject session, int code);
}
