package dev.isotick.internal.devices;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Translation;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The on-screen stick and buttons. Each is made when a game first reads it, and shown only on a touch screen. */
public final class TouchControls {
    /** They bring their own style, so that they work in any page. It is in a layer, so any other rule wins. */
    private static final String STYLE = """
@layer touch{\
#touch{position:fixed;inset:0 env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);\
color:#fff;pointer-events:none;-webkit-user-select:none;user-select:none}\
#touch[hidden],#touch [hidden]{display:none}\
.touch-zone{position:absolute;left:24px;bottom:36px;width:116px;height:116px}\
#touch-buttons{position:absolute;right:16px;bottom:32px;display:flex;flex-flow:column-reverse wrap-reverse;gap:8px;max-height:164px}\
.touch-base,.touch-knob,.touch-button{box-sizing:border-box;display:grid;place-items:center;border:2px solid #fff4;border-radius:50%;background:#8883}\
.touch-base{width:116px;height:116px}\
.touch-knob{width:52px;height:52px;background:#fff4}\
.touch-button{width:68px;height:68px;font:700 14px system-ui;text-shadow:0 1px 3px #000;pointer-events:auto;touch-action:none}\
.touch-button:first-child{width:88px;height:88px;margin-right:16px;font-size:16px}\
.touch-button:active{background:#fff5}}""";

    @Nullable
    TouchStick stick;

    private final HTMLElement surface;
    private final HTMLElement layer = Browser.append(HTMLDocument.current().getBody(), "div", "", "");
    private final HTMLElement buttonLayer = Browser.append(layer, "div", "", "");
    private final Runnable changed;
    private final Map<String, TouchButton> buttons = new LinkedHashMap<>();
    private boolean shown = true;

    TouchControls(HTMLElement surface, Runnable changed) {
        this.surface = surface;
        this.changed = changed;
        adopt(STYLE);
        layer.setId("touch");
        buttonLayer.setId("touch-buttons");
        layer.setHidden(!isTouchScreen());
        Browser.on(Window.current(), "pointerdown", event -> layer.setHidden(!Pointers.isFinger(event)));
    }

    /** Returns whether the player's last press was a finger's, or before any, whether the screen is made for them. */
    public boolean inUse() {
        return !layer.isHidden();
    }

    public TouchStick stick() {
        if (stick == null) {
            stick = new TouchStick(layer, surface);
            stick.zone.setHidden(!shown);
        }
        return stick;
    }

    public boolean button(String label) {
        return named(label).fingers > 0;
    }

    /** What is hidden is let go, and its fingers are the game's from their next touch. */
    public void show(boolean all) {
        if (shown != all) {
            shown = all;
            releaseAll();
            buttons.values().forEach(TouchButton::refresh);
            if (stick != null) {
                stick.zone.setHidden(!all);
            }
        }
    }

    public void show(String label, boolean wanted) {
        TouchButton button = named(label);
        if (button.wanted != wanted) {
            button.wanted = wanted;
            button.refresh();
        }
    }

    /** Takes them out of the page, for good. */
    public void remove() {
        show(false);
        layer.delete();
    }

    void releaseAll() {
        for (TouchButton button : buttons.values()) {
            button.fingers = 0;
        }
        if (stick != null) {
            stick.release();
        }
    }

    private TouchButton named(String label) {
        return buttons.computeIfAbsent(label, TouchButton::new);
    }

    private final class TouchButton {
        final HTMLElement element;
        boolean wanted = true;
        int fingers;

        TouchButton(String label) {
            element = Browser.append(buttonLayer, "div", "touch-button", Translation.say(label));
            element.setAttribute("role", "button");
            element.setHidden(!shown);
            for (String type : new String[] {"pointerdown", "pointerup", "pointercancel"}) {
                Browser.on(element, type, event -> {
                    fingers = Math.max(0, fingers + (type.equals("pointerdown") ? 1 : -1));
                    changed.run();
                });
            }
        }

        void refresh() {
            element.setHidden(!shown || !wanted);
            fingers = 0;
        }
    }

    @JSBody(
            params = "style",
            script =
                    "var sheet = new CSSStyleSheet(); sheet.replaceSync(style); document.adoptedStyleSheets = document.adoptedStyleSheets.concat(sheet);")
    private static native void adopt(String style);

    @JSBody(script = "return matchMedia('(pointer: coarse)').matches;")
    private static native boolean isTouchScreen();
}
