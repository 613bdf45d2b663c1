package dev.isotick.internal.devices;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The gamepads, one player's at a time. A browser lists headsets, pedals and some mice among them too. */
public final class Gamepads {
    private static final double DEAD_ZONE = 0.2;
    /** Start, and after it the cross, lead into the page's menus unless the game reads them. */
    private static final int START = 9;

    private final GamepadSeats seats = new GamepadSeats();
    private final JsObject atRest = JsObject.object();
    private JsObject all = JsObject.array();
    private @Nullable JsObject current;

    /** Reads them all, for some players at this screen. */
    public void poll(int players) {
        all = list();
        for (int pad = 0; pad < Math.max(all.size(), 16); pad++) {
            if (isUsed(all, pad, atRest)) {
                seats.used(pad, all.at(pad).text("mapping").equals("standard"), players);
            } else if (!atRest.has(String.valueOf(pad))) {
                seats.unplugged(pad);
            }
        }
    }

    void turnTo(int player, boolean focused) {
        current = !focused
                        || seats.padOf(player) == GamepadSeats.NONE
                        || Browser.page().has("padInMenu")
                ? null
                : all.at(seats.padOf(player));
    }

    public double axis(int index) {
        double value = current == null ? 0 : current.get("axes").number(String.valueOf(index));
        return Math.abs(value) < DEAD_ZONE ? 0 : Sensors.stepped(value);
    }

    public boolean button(int index) {
        if (current != null && index >= START && !Browser.page().has("padButton" + index)) {
            Browser.page().text("padButton" + index, "");
        }
        return current != null
                && index < current.get("buttons").size()
                && current.get("buttons").at(index).number("pressed") != 0;
    }

    /** A true gamepad rests at 0. Any other device rests wherever it was first seen. */
    @JSBody(
            params = {"all", "index", "atRest"},
            script = """
var pad = all[index];
if (!pad) return !delete atRest[index];
var now = pad.axes.concat(pad.buttons.map(function (button) { return +button.pressed; }));
var rest = atRest[index] = atRest[index] || (pad.mapping === 'standard' ? [] : now);
return now.some(function (value, i) { return Math.abs(value - (rest[i] || 0)) > 0.4; });""")
    private static native boolean isUsed(JsObject all, int index, JsObject atRest);

    @JSBody(script = "try { return navigator.getGamepads(); } catch (forbiddenHere) { return []; }")
    private static native JsObject list();
}
