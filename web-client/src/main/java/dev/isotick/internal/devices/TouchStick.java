package dev.isotick.internal.devices;

import dev.isotick.internal.browser.Browser;
import org.teavm.jso.dom.html.HTMLElement;

/** A stick whose centre is wherever a thumb lands on the left half of the screen. */
public final class TouchStick {
    private static final double REACH_PX = 48;
    private static final double DEAD_PX = 6;
    private static final int NO_FINGER = -1;

    private final HTMLElement base;
    private final HTMLElement knob;
    private int finger = NO_FINGER;
    private double centreX;
    private double centreY;
    private double x;
    private double y;

    TouchStick(HTMLElement layer, Runnable changed) {
        HTMLElement zone = Browser.append(layer, "div", "touch-zone", "");
        base = Browser.append(zone, "div", "touch-base", "");
        knob = Browser.append(base, "div", "touch-knob", "");
        Browser.on(zone, "pointerdown", event -> {
            if (finger == NO_FINGER) {
                finger = event.getPointerId();
                centreX = event.getClientX();
                centreY = event.getClientY();
                base.getStyle().setCssText("left:" + (int) centreX + "px;top:" + (int) centreY + "px");
            }
        });
        Browser.on(zone, "pointermove", event -> {
            if (event.getPointerId() == finger) {
                push(event.getClientX() - centreX, event.getClientY() - centreY);
                changed.run();
            }
        });
        for (String type : new String[] {"pointerup", "pointercancel"}) {
            Browser.on(zone, type, event -> {
                if (event.getPointerId() == finger) {
                    release();
                    changed.run();
                }
            });
        }
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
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
