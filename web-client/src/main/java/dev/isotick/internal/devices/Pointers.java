package dev.isotick.internal.devices;

import dev.isotick.internal.browser.Browser;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The mouse, and the fingers on the game. Each finger has one owner: the stick, or else the game, or nobody. */
public final class Pointers {
    private static final int MOUSE_IDLE_MS = 4000;

    private final TouchControls touch;
    private final Runnable changed;
    private int mouseButtons;
    private boolean fingerDown;
    private int finger;
    private double mouseMovedMs = Double.NEGATIVE_INFINITY;
    private double x;
    private double y;

    Pointers(HTMLElement surface, TouchControls touch, Runnable changed) {
        this.touch = touch;
        this.changed = changed;
        Browser.on(surface, "pointerdown", event -> {
            if (!isFinger(event)) {
                mouse(event, true);
            } else if (touch.stick == null || !touch.stick.take(event)) {
                press(event);
            }
        });
        Browser.on(Window.current(), "pointermove", event -> {
            if (!isFinger(event)) {
                mouse(event, mouseButtons != 0);
            } else if (touch.stick != null && touch.stick.holds(event)) {
                touch.stick.drag(event);
                changed.run();
            } else if (isGames(event)) {
                moveTo(event);
            }
        });
        Browser.on(Window.current(), "pointerup", event -> lift(event, true));
        Browser.on(Window.current(), "pointercancel", event -> lift(event, false));
        Browser.on(surface, "contextmenu", Browser.DomEvent::preventDefault);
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

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    void releaseAll() {
        mouseButtons = 0;
        fingerDown = false;
        mouseMovedMs = Double.NEGATIVE_INFINITY;
    }

    /** A button counts only if the press began on the game, and not on the page's own controls. */
    private void mouse(Browser.DomEvent event, boolean onGame) {
        moveTo(event);
        mouseMovedMs = Browser.nowMs();
        int buttons = onGame ? event.getButtons() : 0;
        if (buttons != mouseButtons) {
            mouseButtons = buttons;
            changed.run();
        }
    }

    private void press(Browser.DomEvent event) {
        if (!fingerDown) {
            fingerDown = true;
            finger = event.getPointerId();
            moveTo(event);
            changed.run();
        }
    }

    /** A finger that came and went without pushing the stick was a tap, and the game gets it. */
    private void lift(Browser.DomEvent event, boolean meant) {
        if (!isFinger(event)) {
            mouse(event, false);
            return;
        }
        if (touch.stick != null && touch.stick.holds(event)) {
            boolean tapped = meant && touch.stick.wasTapped();
            touch.stick.release();
            if (tapped) {
                press(event);
            }
        }
        if (isGames(event)) {
            fingerDown = false;
        }
        changed.run();
    }

    private boolean isGames(Browser.DomEvent event) {
        return fingerDown && event.getPointerId() == finger;
    }

    private void moveTo(Browser.DomEvent event) {
        x = event.getClientX();
        y = event.getClientY();
    }

    static boolean isFinger(Browser.DomEvent event) {
        return "touch".equals(event.getPointerType());
    }
}
