package dev.isotick.internal.match;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.session.Meter;
import dev.isotick.session.Session;
import dev.isotick.transport.Closure;
import dev.isotick.world.Player;
import java.util.Map;

/** What {@code status()} tells a script. {@code docs/reference.md} lists the keys. */
public final class Status {
    private Status() {}

    public static JsObject of(Match match) {
        Session session = match.session;
        Joiner joiner = match.joiner;
        Closure closure = session == null || match.isRejoining() ? null : session.closure();
        String reason = match.refusal != null || closure == null
                ? match.refusal
                : closure.reason().id();
        Session.State state = session == null ? Session.State.CONNECTING : session.state();
        boolean retrying = match.isRejoining() || state == Session.State.RECONNECTING;
        JsObject status = JsObject.object()
                .text(
                        "state",
                        reason != null
                                ? "closed"
                                : retrying ? "reconnecting" : state == Session.State.PLAYING ? "playing" : "connecting")
                .text("reason", reason)
                .text("room", joiner == null || joiner.room.isEmpty() ? null : joiner.room)
                .text(
                        "sync",
                        session == null
                                ? null
                                : joiner == null
                                        ? "offline"
                                        : session.settings().sync().id())
                .text("transport", joiner == null || joiner.transport.isEmpty() ? null : joiner.transport)
                .put("seat", null)
                .put("seats", JsObject.array())
                .number("tick", session == null ? 0 : session.tick())
                .number("confirmedTick", session == null ? 0 : session.confirmedTick())
                .number("entities", session == null ? 0 : session.world().entityCount())
                .number("reconnects", match.total(Meter.RECONNECTS) + (joiner == null ? 0 : joiner.rejoins))
                .number("rttMs", session == null ? 0 : session.read(Meter.RTT_MS))
                .put("checksums", JsObject.object())
                .put("players", JsObject.array())
                .put("me", null);
        String[] keys = {"rollbacks", "desyncs", "resyncs", "bytesIn", "bytesOut"};
        Meter[] meters = {Meter.ROLLBACKS, Meter.DESYNCS, Meter.RESYNCS, Meter.BYTES_IN, Meter.BYTES_OUT};
        for (int i = 0; i < keys.length; i++) {
            status.number(keys[i], match.total(meters[i]));
        }
        if (session != null) {
            describeMatch(session, status);
        }
        return status;
    }

    private static void describeMatch(Session session, JsObject status) {
        if (session.seat() >= 0) {
            status.number("seat", session.seat());
        }
        for (int seat : session.seats()) {
            status.get("seats").addNumber(seat);
        }
        for (Map.Entry<Integer, Integer> checksum : session.checksums().entrySet()) {
            status.get("checksums").text(String.valueOf((int) checksum.getKey()), Hash.hex(checksum.getValue()));
        }
        for (Player player : session.world().players()) {
            status.get("players")
                    .add(JsObject.object().number("seat", player.seat()).text("name", player.name()));
        }
        double[] me = session.stage().ownPosition();
        if (me != null) {
            status.put("me", JsObject.object().number("x", me[0]).number("y", me[1]));
        }
    }
}
