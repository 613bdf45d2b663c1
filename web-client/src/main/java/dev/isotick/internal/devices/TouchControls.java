package dev.isotick.internal.devices;

import dev.isotick.internal.browser.Browser;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The on-screen stick and buttons. Each is made when a game first reads it, and shown only on a touch screen. */
public final class TouchControls {
    private final HTMLElement layer = Browser.element("touch");
    private final Runnable changed;
    private final List<String> labels = new ArrayList<>();
    private final List<String> down = new ArrayList<>();
    private @Nullable TouchStick stick;

    TouchControls(Runnable changed) {
        this.changed = changed;
        layer.setHidden(!isTouchScreen());
        Browser.on(Window.current(), "pointerdown", event -> layer.setHidden(!"touch".equals(event.getPointerType())));
    }

    public boolean showing() {
        return !layer.isHidden();
    }

    public TouchStick stick() {
        if (stick == null) {
            stick = new TouchStick(layer, changed);
        }
        return stick;
    }

    public boolean button(String label) {
        if (!labels.contains(label)) {
            labels.add(label);
            HTMLElement button = Browser.append(Browser.element("touch-buttons"), "div", "touch-button", label);
            for (String type : new String[] {"pointerdown", "pointerup", "pointercancel"}) {
                Browser.on(button, type, event -> {
                    down.remove(label);
                    if (type.equals("pointerdown")) {
                        down.add(label);
                    }
                    changed.run();
                });
            }
        }
        return down.contains(label);
    }

    void release() {
        down.clear();
        if (stick != null) {
            stick.release();
        }
    }

    @JSBody(script = "return matchMedia('(pointer: coarse)').matches;")
    private static native boolean isTouchScreen();
}
