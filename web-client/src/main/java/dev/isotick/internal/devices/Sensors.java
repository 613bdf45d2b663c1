package dev.isotick.internal.devices;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The keyboard, mouse and gamepad. A window that loses focus hears of no releases, so everything is let go then. */
public final class Sensors {
    private static final int MOUSE_IDLE_MS = 4000;
    private static final double DEAD_ZONE = 0.2;

    /** Every change of input makes the other players roll back, so analog controls move in steps. */
    private static final int ANALOG_STEPS = 16;

    public final TouchControls touch = new TouchControls(this::changed);

    private final List<String> down = new ArrayList<>();
    private final List<String> claimed = new ArrayList<>();
    private Runnable listener = () -> {};
    private @Nullable JsObject gamepad;
    private boolean focused = true;
    private int mouseButtons;
    private boolean fingerDown;
    private int finger;
    private double mouseMovedMs = Double.NEGATIVE_INFINITY;
    private double pointerX;
    private double pointerY;

    public Sensors() {
        Window window = Window.current();
        HTMLElement stage = Browser.element("stage");
        Browser.on(window, "keydown", this::keyDown);
        Browser.on(window, "keyup", event -> {
            down.remove(event.getCode());
            changed();
        });
        Browser.on(stage, "pointerdown", event -> {
            pointer(event, true);
            press(event);
        });
        Browser.on(window, "pointermove", event -> pointer(event, mouseButtons != 0));
        Browser.on(window, "pointerup", event -> {
            pointer(event, false);
            lift(event);
        });
        Browser.on(window, "pointercancel", this::lift);
        Browser.on(stage, "contextmenu", Browser.DomEvent::preventDefault);
        Browser.on(window, "focus", event -> focused = true);
        Browser.on(window, "blur", event -> {
            focused = false;
            down.clear();
            mouseButtons = 0;
            fingerDown = false;
            mouseMovedMs = Double.NEGATIVE_INFINITY;
            touch.release();
            changed();
        });
    }

    /** Reports each press and release as it happens, since both may fall between two frames. */
    public void onChange(Runnable newListener) {
        listener = newListener;
    }

    public boolean key(String code) {
        if (!claimed.contains(code)) {
            claimed.add(code);
        }
        return down.contains(code);
    }

    public int mouseButtons() {
        return mouseButtons;
    }

    public boolean fingerDown() {
        return fingerDown;
    }

    public boolean usingMouse() {
        return mouseButtons != 0 || Browser.nowMs() - mouseMovedMs < MOUSE_IDLE_MS;
    }

    public double pointerX() {
        return pointerX;
    }

    public double pointerY() {
        return pointerY;
    }

    /** Reads one of the gamepads that are plugged in, counted from 0. */
    public void pollGamepad(int index) {
        gamepad = focused ? gamepad(index) : null;
    }

    public double gamepadAxis(int index) {
        double value = gamepad == null ? 0 : gamepad.get("axes").number(String.valueOf(index));
        return Math.abs(value) < DEAD_ZONE ? 0 : stepped(value);
    }

    public boolean gamepadButton(int index) {
        return gamepad != null
                && index < gamepad.get("buttons").size()
                && gamepad.get("buttons").at(index).number("pressed") != 0;
    }

    static double stepped(double value) {
        return Math.floor(value * ANALOG_STEPS + 0.5) / ANALOG_STEPS;
    }

    private void keyDown(Browser.DomEvent event) {
        if (Browser.isTyping(event)) {
            return;
        }
        if (claimed.contains(event.getCode())) {
            event.preventDefault();
        }
        if (!down.contains(event.getCode())) {
            down.add(event.getCode());
            changed();
        }
    }

    /** A button counts only if the press began on the canvas, and not on the page's own controls. */
    private void pointer(Browser.DomEvent event, boolean onStage) {
        if (fingerDown && event.getPointerId() != finger) {
            return;
        }
        pointerX = event.getClientX();
        pointerY = event.getClientY();
        if (!"touch".equals(event.getPointerType())) {
            mouseMovedMs = Browser.nowMs();
            int buttons = onStage ? event.getButtons() : 0;
            if (buttons != mouseButtons) {
                mouseButtons = buttons;
                changed();
            }
        }
    }

    private void press(Browser.DomEvent event) {
        if (!fingerDown && "touch".equals(event.getPointerType())) {
            fingerDown = true;
            finger = event.getPointerId();
            changed();
        }
    }

    private void lift(Browser.DomEvent event) {
        if (fingerDown && event.getPointerId() == finger) {
            fingerDown = false;
            changed();
        }
    }

    private void changed() {
        listener.run();
    }

    @JSBody(params = "index", script = """
            try { return Array.from(navigator.getGamepads()).filter(Boolean)[index] || null; }
            catch (forbiddenHere) { return null; }""")
    private static native @Nullable JsObject gamepad(int index);
}
