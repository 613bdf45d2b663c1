package dev.isotick.internal.play;

import dev.isotick.connect.Connector;
import dev.isotick.connect.Place;
import dev.isotick.connect.StopReason;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.session.Meter;
import dev.isotick.session.Session;
import dev.isotick.session.SessionAccess;
import dev.isotick.world.Player;
import java.util.Map;

/** What {@code status()} tells a script. {@code docs/reference/server.md} lists the keys. */
public final class Status {
    private Status() {}

    public static JsObject of(Match match) {
        Session session = match.session();
        Connector connector = match.connector;
        Place place = connector.place();
        StopReason stop = match.stopReason();
        // A replay is no session of the connector's.
        Session.State state = session == null || session == connector.session() ? connector.state() : session.state();
        JsObject status = JsObject.object()
                .text(
                        "state",
                        stop != null || state == Session.State.CLOSED
                                ? "closed"
                                : state == Session.State.RECONNECTING
                                        ? "reconnecting"
                                        : state == Session.State.PLAYING ? "playing" : "connecting")
                .text("reason", stop == null ? null : stop.code())
                .text(
                        "room",
                        place != null
                                ? place.room()
                                : match.request.offline()
                                                || match.request.room().isEmpty()
                                        ? null
                                        : match.request.room())
                .text(
                        "sync",
                        session == null
                                ? null
                                : place == null
                                        ? "offline"
                                        : session.settings().sync().id())
                .text("transport", connector.transport().isEmpty() ? null : connector.transport())
                .put("seat", null)
                .put("seats", JsObject.array())
                .number("tick", session == null ? 0 : session.tick())
                .number("confirmedTick", session == null ? 0 : session.confirmedTick())
                .number("entities", session == null ? 0 : session.world().entityCount())
                .number("reconnects", connector.total(Meter.RECONNECTS))
                .number("rttMs", session == null ? 0 : session.read(Meter.RTT_MS))
                .put("checksums", JsObject.object())
                .put("players", JsObject.array())
                .put("me", null);
        String[] keys = {"rollbacks", "desyncs", "resyncs", "bytesIn", "bytesOut"};
        Meter[] meters = {Meter.ROLLBACKS, Meter.DESYNCS, Meter.RESYNCS, Meter.BYTES_IN, Meter.BYTES_OUT};
        for (int i = 0; i < keys.length; i++) {
            status.number(keys[i], connector.total(meters[i]));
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
        double[] me = SessionAccess.stage(session).ownPosition();
        if (me != null) {
            status.put("me", JsObject.object().number("x", me[0]).number("y", me[1]));
        }
    }
}
