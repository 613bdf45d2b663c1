package dev.isotick.internal.shell;

import dev.isotick.internal.Part;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.SharpCanvas;
import dev.isotick.session.Meter;
import dev.isotick.session.Session;
import java.util.function.BiConsumer;
import org.teavm.jso.dom.html.HTMLElement;

/** The network panel: what the link is doing. */
final class Overlay {
    private static final int SAMPLE_MS = 100;

    private final HTMLElement panel = Browser.element("overlay");
    private final SharpCanvas canvas = new SharpCanvas("overlay-graphs");
    private final Graph rtt = new Graph("Round trip", " ms", 50, "#38d9ff");
    private final Graph loss = new Graph("Loss", " %", 10, "#ff5c7a");
    private final Graph down = new Graph("Down", " B/s", 1000, "#5cf29a");
    private final Graph up = new Graph("Up", " B/s", 1000, "#6f8dff");
    private final Graph rollback = new Graph("Rollback depth", " ticks", 10, "#ffd23f");
    private final Graph delay = new Graph("Shown behind", " ms", 100, "#ff9442");
    private final Graph buffer = new Graph("Input buffer", " ticks", 6, "#c58bff");

    private double nextSampleMs;
    private double rollbacks;
    private double replayedTicks;

    private Overlay() {}

    /** Returns what takes the session and its transport's name on each frame. */
    @Part(Part.EXTRAS)
    static BiConsumer<Session, String> open() {
        return new Overlay()::update;
    }

    private void update(Session session, String transport) {
        double nowMs = Browser.nowMs();
        if (nowMs < nextSampleMs) {
            return;
        }
        nextSampleMs = Math.max(nextSampleMs + SAMPLE_MS, nowMs);
        sample(session);
        if (panel.isHidden()) {
            return;
        }
        Browser.element("overlay-title")
                .setTextContent((transport.isEmpty()
                                ? "offline"
                                : session.settings().sync().id() + " · " + transport) + " · tick " + session.tick());
        canvas.fit();
        canvas.usePixels();
        canvas.context.clearRect(0, 0, canvas.width(), canvas.height());
        Graph[] graphs = {rtt, loss, down, up, rollback, buffer, delay};
        for (int i = 0; i < graphs.length; i++) {
            graphs[i].draw(
                    canvas.context,
                    i * canvas.height() / graphs.length,
                    canvas.width(),
                    canvas.height() / graphs.length - 4);
        }
    }

    private void sample(Session session) {
        rtt.add(session.read(Meter.RTT_MS));
        loss.add(session.read(Meter.LOSS_PERCENT));
        delay.add(session.read(Meter.RENDER_DELAY_MS));
        buffer.add(session.read(Meter.BUFFER_TICKS));
        down.add(session.read(Meter.BYTES_IN_PER_SECOND));
        up.add(session.read(Meter.BYTES_OUT_PER_SECOND));
        rollback.add((session.read(Meter.REPLAYED_TICKS) - replayedTicks)
                / Math.max(1, session.read(Meter.ROLLBACKS) - rollbacks));
        rollbacks = session.read(Meter.ROLLBACKS);
        replayedTicks = session.read(Meter.REPLAYED_TICKS);
    }
}
