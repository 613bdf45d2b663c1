package dev.isotick.internal.devices;

import dev.isotick.internal.browser.Browser;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** All that a player plays with. A window that loses focus hears of no releases, so everything is let go then. */
public final class Sensors {
    /** Every change of input makes the other players roll back, so analog controls move in steps. */
    private static final int ANALOG_STEPS = 16;

    public final Keyboard keyboard;
    public final Gamepads gamepads = new Gamepads();
    public final TouchControls touch;
    public final Pointers pointers;

    private boolean focused = true;

    /** Takes the element that shows the game. It reports each press and release as it happens, since both may fall between two frames. */
    public Sensors(HTMLElement surface, Runnable changed) {
        keyboard = new Keyboard(changed);
        touch = new TouchControls(surface, changed);
        pointers = new Pointers(surface, touch, changed);
        Browser.on(Window.current(), "focus", event -> focused = true);
        Browser.on(Window.current(), "blur", event -> {
            focused = false;
            keyboard.releaseAll();
            pointers.releaseAll();
            touch.releaseAll();
            changed.run();
        });
        // An open menu of the browser's takes the keys, and leaves the window its focus.
        Browser.on(Window.current(), "contextmenu", event -> {
            if (!event.isDefaultPrevented()) {
                keyboard.releaseAll();
            }
        });
    }

    /** Has {@link #gamepads} answer for one of the players at this screen. */
    public void turnTo(int player) {
        gamepads.turnTo(player, focused);
    }

    static double stepped(double value) {
        return Math.floor(value * ANALOG_STEPS + 0.5) / ANALOG_STEPS;
    }
}
