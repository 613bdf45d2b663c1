package dev.isotick.internal.shell;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Json;
import dev.isotick.internal.debug.Conformance;
import dev.isotick.internal.debug.Corruption;
import dev.isotick.session.Client;
import dev.isotick.session.Meter;
import dev.isotick.session.Session;
import dev.isotick.transport.Closure;
import dev.isotick.world.Player;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** {@code window.isotick}: what scripts and tests can ask of a page. {@code docs/reference.md} lists it. */
final class Hooks {
    @JSFunctor
    private interface Hook extends JSObject {
        @Nullable
        JSObject call(int first, int second);
    }

    private Hooks() {}

    static void install(Tab tab) {
        Json hooks = Json.object();
        define(hooks, "status", (first, second) -> status(tab));
        if (Browser.parameter("debug") != null) {
            define(hooks, "corrupt", (first, second) -> corrupt(tab));
            define(hooks, "drawn", (first, second) -> drawn(tab));
            define(hooks, "mathDigest", (seed, rounds) -> numbers(Conformance.math(seed, rounds)));
            define(hooks, "matchDigest", (seed, ticks) -> numbers(Conformance.match(tab.game, seed, ticks)));
        }
        publish(hooks);
    }

    private static Json status(Tab tab) {
        Session session = tab.session;
        Joiner joiner = tab.joiner;
        Closure closure = session == null || tab.isRejoining() ? null : session.closure();
        String reason = tab.refusal != null || closure == null
                ? tab.refusal
                : closure.reason().id();
        Session.State state = session == null ? Session.State.CONNECTING : session.state();
        boolean retrying = tab.isRejoining() || state == Session.State.RECONNECTING;
        Json status = Json.object()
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
                .number("tick", session == null ? 0 : session.tick())
                .number("confirmedTick", session == null ? 0 : session.confirmedTick())
                .number("entities", session == null ? 0 : session.world().entityCount())
                .number("reconnects", tab.total(Meter.RECONNECTS) + (joiner == null ? 0 : joiner.rejoins))
                .number("rttMs", session == null ? 0 : session.read(Meter.RTT_MS))
                .put("checksums", Json.object())
                .put("players", Json.array())
                .put("me", null);
        String[] keys = {"rollbacks", "desyncs", "resyncs", "bytesIn", "bytesOut"};
        Meter[] meters = {Meter.ROLLBACKS, Meter.DESYNCS, Meter.RESYNCS, Meter.BYTES_IN, Meter.BYTES_OUT};
        for (int i = 0; i < keys.length; i++) {
            status.number(keys[i], tab.total(meters[i]));
        }
        if (session != null) {
            describeMatch(session, status);
        }
        return status;
    }

    private static void describeMatch(Session session, Json status) {
        if (session.seat() >= 0) {
            status.number("seat", session.seat());
        }
        for (Map.Entry<Integer, Integer> checksum : session.checksums().entrySet()) {
            status.get("checksums").text(String.valueOf((int) checksum.getKey()), Hash.hex(checksum.getValue()));
        }
        for (Player player : session.world().players()) {
            status.get("players")
                    .add(Json.object().number("seat", player.index()).text("name", player.name()));
        }
        double[] me = session.stage().ownPosition();
        if (me != null) {
            status.put("me", Json.object().number("x", me[0]).number("y", me[1]));
        }
    }

    private static @Nullable Json corrupt(Tab tab) {
        Corruption made = tab.session instanceof Client client ? client.corrupt() : null;
        return made == null
                ? null
                : Json.object()
                        .number("tick", made.tick())
                        .number("entity", made.entity())
                        .text("component", made.component())
                        .text("field", made.field());
    }

    /** Returns where each seat's own entity was last drawn. */
    private static Json drawn(Tab tab) {
        Json seats = Json.object();
        for (int seat = 0; tab.session != null && seat < tab.game.seats(); seat++) {
            double[] at = tab.session.stage().positionOf(seat);
            if (at != null) {
                seats.put(String.valueOf(seat), Json.object().number("x", at[0]).number("y", at[1]));
            }
        }
        return seats;
    }

    private static Json numbers(int[] values) {
        Json array = Json.array();
        for (int value : values) {
            array.addNumber(value);
        }
        return array;
    }

    @JSBody(
            params = {"hooks", "name", "hook"},
            script = "hooks[name] = function (a, b) { return hook(a | 0, b | 0); };")
    private static native void define(Json hooks, String name, Hook hook);

    @JSBody(params = "hooks", script = "window.isotick = hooks;")
    private static native void publish(Json hooks);
}
