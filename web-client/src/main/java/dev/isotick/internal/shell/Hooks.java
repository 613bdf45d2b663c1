package dev.isotick.internal.shell;

import dev.isotick.internal.Part;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.browser.Parts;
import dev.isotick.internal.debug.Conformance;
import dev.isotick.internal.debug.Corruption;
import dev.isotick.internal.play.Match;
import dev.isotick.internal.play.Status;
import dev.isotick.session.Client;
import dev.isotick.session.Session;
import dev.isotick.session.SessionAccess;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** {@code window.isotick}: what scripts and tests can ask of a page. {@code docs/reference/server.md} lists it. */
final class Hooks {
    @JSFunctor
    private interface Hook extends JSObject {
        @Nullable
        JSObject call(int first, int second);
    }

    private Hooks() {}

    static void install(Match match) {
        JsObject hooks = JsObject.object();
        define(hooks, "status", (first, second) -> Status.of(match));
        if (Browser.parameter("debug") == null) {
            publish(hooks);
        } else {
            Parts.load(Part.EXTRAS, () -> publishForDebugging(hooks, match), match::lackPart);
        }
    }

    @Part(Part.EXTRAS)
    private static void publishForDebugging(JsObject hooks, Match match) {
        define(hooks, "corrupt", (first, second) -> corrupt(match));
        define(hooks, "drawn", (first, second) -> drawn(match));
        define(hooks, "mathDigest", (seed, rounds) -> numbers(Conformance.math(seed, rounds)));
        define(hooks, "matchDigest", (seed, ticks) -> numbers(Conformance.match(match.game, seed, ticks)));
        publish(hooks);
    }

    private static @Nullable JsObject corrupt(Match match) {
        Corruption made = match.session() instanceof Client client ? SessionAccess.corrupt(client) : null;
        return made == null
                ? null
                : JsObject.object()
                        .number("tick", made.tick())
                        .number("entity", made.entity())
                        .text("component", made.component())
                        .text("field", made.field());
    }

    /** Returns where each seat's own entity was last drawn. */
    private static JsObject drawn(Match match) {
        JsObject seats = JsObject.object();
        Session session = match.session();
        for (int seat = 0; session != null && seat < match.game.seats(); seat++) {
            double[] at = SessionAccess.stage(session).positionOf(seat);
            if (at != null) {
                seats.put(
                        String.valueOf(seat),
                        JsObject.object().number("x", at[0]).number("y", at[1]));
            }
        }
        return seats;
    }

    private static JsObject numbers(int[] values) {
        JsObject array = JsObject.array();
        for (int value : values) {
            array.addNumber(value);
        }
        return array;
    }

    @JSBody(
            params = {"hooks", "name", "hook"},
            script = "hooks[name] = function (a, b) { return hook(a | 0, b | 0); };")
    private static native void define(JsObject hooks, String name, Hook hook);

    @JSBody(params = "hooks", script = "window.isotick = hooks;")
    private static native void publish(JsObject hooks);
}
