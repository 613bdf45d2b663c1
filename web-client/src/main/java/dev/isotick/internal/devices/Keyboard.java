package dev.isotick.internal.devices;

import dev.isotick.internal.browser.Browser;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;

/** The keys that are down. A key that the game has asked about is the game's, and the browser no longer acts on it. */
public final class Keyboard {
    private static final String[] MODIFIERS = {"Shift", "Control", "Alt", "Meta"};

    private final List<String> down = new ArrayList<>();
    private final List<String> claimed = new ArrayList<>();

    Keyboard(Runnable changed) {
        Browser.on(Window.current(), "keydown", event -> {
            dropLostModifiers(event);
            press(event);
            changed.run();
        });
        Browser.on(Window.current(), "keyup", event -> {
            dropLostModifiers(event);
            release(event);
            changed.run();
        });
    }

    public boolean isDown(String code) {
        if (!claimed.contains(code)) {
            claimed.add(code);
        }
        return down.contains(code);
    }

    /** Leaves every key to the browser again. */
    public void giveBack() {
        claimed.clear();
    }

    void releaseAll() {
        down.clear();
    }

    private void press(Browser.DomEvent event) {
        String code = event.getCode();
        if (Browser.isTyping(event)
                || isBrowsers(event, "Meta")
                || (Browser.isOnControl(event) && ("Space".equals(code) || "Enter".equals(code)))) {
            return;
        }
        if (claimed.contains(code) && !isBrowsers(event, "Control") && !isBrowsers(event, "Alt")) {
            event.preventDefault();
        }
        if (!down.contains(code)) {
            down.add(code);
        }
    }

    private void release(Browser.DomEvent event) {
        String code = event.getCode();
        // Letting go of Alt would open the browser's menu.
        if (down.remove(code) && claimed.contains(code)) {
            event.preventDefault();
        }
        // macOS tells of no key that comes up while Command is down.
        if ("MetaLeft".equals(code) || "MetaRight".equals(code)) {
            down.removeIf(key -> !key.startsWith("Shift") && !key.startsWith("Control") && !key.startsWith("Alt"));
        }
    }

    /** The system keeps some of their releases to itself, as when it changes the layout. */
    private void dropLostModifiers(Browser.DomEvent event) {
        for (String modifier : MODIFIERS) {
            if (!isHeld(event, modifier)) {
                down.remove(modifier + "Left");
                down.remove(modifier + "Right");
            }
        }
    }

    /** With a modifier that the game does not use, a key is one of the browser's shortcuts too. */
    private boolean isBrowsers(Browser.DomEvent event, String modifier) {
        return isHeld(event, modifier) && !claimed.contains(modifier + "Left") && !claimed.contains(modifier + "Right");
    }

    /** What a form's autofill sends is no keyboard event, and has no modifiers. */
    @JSBody(
            params = {"e", "modifier"},
            script =
                    "return !!e.getModifierState && (e.getModifierState(modifier) || modifier === 'Alt' && e.getModifierState('AltGraph'));")
    private static native boolean isHeld(Browser.DomEvent event, String modifier);
}
