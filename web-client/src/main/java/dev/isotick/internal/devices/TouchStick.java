package dev.isotick.internal.devices;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import org.teavm.jso.dom.html.HTMLElement;

/** A stick whose centre is wherever a thumb lands on the left half of the game. */
public final class TouchStick {
    private static final double REACH_PX = 48;
    private static final double DEAD_PX = 6;
    /** A finger that goes no further, and stays no longer, has tapped. */
    private static final double TAP_PX = 10;

    private static final double TAP_MS = 350;
    private static final int NO_FINGER = -1;

    /** Where it rests. */
    final HTMLElement zone;

    private final HTMLElement surface;
    private final HTMLElement base;
    private final HTMLElement knob;
    private int finger = NO_FINGER;
    private double centreX;
    private double centreY;
    private double tapEndsMs;
    private double x;
    private double y;

    TouchStick(HTMLElement layer, HTMLElement surface) {
        this.surface = surface;
        zone = Browser.append(layer, "div", "touch-zone", "");
        base = Browser.append(zone, "div", "touch-base", "");
        knob = Browser.append(base, "div", "touch-knob", "");
        surface.getStyle().setProperty("touch-action", "none");
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /** Returns whether a finger that has come down is now the stick's. */
    boolean take(Browser.DomEvent event) {
        JsObject game = Browser.box(surface);
        if (finger != NO_FINGER
                || zone.isHidden()
                || event.getClientX() > game.number("left") + game.number("width") / 2) {
            return false;
        }
        finger = event.getPointerId();
        centreX = event.getClientX();
        centreY = event.getClientY();
        tapEndsMs = Browser.nowMs() + TAP_MS;
        return true;
    }

    boolean holds(Browser.DomEvent event) {
        return event.getPointerId() == finger;
    }

    void drag(Browser.DomEvent event) {
        double dx = event.getClientX() - centreX;
        double dy = event.getClientY() - centreY;
        if (!wasTapped() || dx * dx + dy * dy > TAP_PX * TAP_PX) {
            tapEndsMs = 0;
            base.getStyle()
                    .setCssText("position:fixed;left:" + (int) centreX + "px;top:" + (int) centreY
                            + "px;translate:-50% -50%");
            push(dx, dy);
        }
    }

    boolean wasTapped() {
        return Browser.nowMs() < tapEndsMs;
    }

    void release() {
        finger = NO_FINGER;
        base.getStyle().setCssText("");
        push(0, 0);
    }

    private void push(double dx, double dy) {
        double length = Math.sqrt(dx * dx + dy * dy);
        double scale = length < DEAD_PX ? 0 : 1 / Math.max(REACH_PX, length);
        x = Sensors.stepped(dx * scale);
        y = Sensors.stepped(dy * scale);
        knob.getStyle().setCssText("translate:" + (int) (x * REACH_PX) + "px " + (int) (y * REACH_PX) + "px");
    }
}
