package dev.isotick.internal.script;

import dev.isotick.game.Button;
import dev.isotick.game.GameAccess;
import dev.isotick.game.Input;
import dev.isotick.game.Stick;
import dev.isotick.internal.bits.Texts;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.devices.Sensors;
import dev.isotick.internal.play.Match;
import dev.isotick.internal.store.RowShape;
import dev.isotick.page.Bindings;
import dev.isotick.page.ButtonControl;
import dev.isotick.page.Camera;
import dev.isotick.page.Controls;
import dev.isotick.page.PageAccess;
import dev.isotick.page.StickControl;
import dev.isotick.session.Session;
import dev.isotick.world.Data;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The controls of a Java view, for a script, which names them in words. Nothing listens until the first is bound. */
final class ScriptControls {
    private static final List<String> STICKS = Arrays.asList("arrows", "wasd", "gamepad", "gamepad-right", "touch");

    /** A script has a camera of its own. This one only measures the screen. */
    final Camera camera = PageAccess.newCamera(1, 1);

    private final Match match;
    private final HTMLElement surface;
    private final Bindings bindings = new Bindings();
    private @Nullable Sensors sensors;

    ScriptControls(Match match, HTMLElement surface) {
        this.match = match;
        this.surface = surface;
    }

    /** Takes the name of a stick, a button or an action. */
    void bind(String name, JsObject controls, JsObject options) {
        int player = (int) options.number("player");
        if (player < 0 || player >= match.game.playersPerConnection()) {
            throw new IllegalArgumentException("player must be 0 to " + (match.game.playersPerConnection() - 1));
        }
        List<Object> all = new ArrayList<>(GameAccess.declared(match.game, Input.class));
        all.removeIf(input -> !(input instanceof Stick || input instanceof Button));
        all.addAll(Declarations.actions(match.game));
        Object target = NameLookup.named(
                name,
                all,
                each -> each instanceof Input input ? input.name() : ((RowShape) each).name,
                "a stick, a button or an action");
        StickControl[] sticks = new StickControl[controls.size()];
        ButtonControl[] buttons = new ButtonControl[controls.size()];
        for (int i = 0; i < controls.size(); i++) {
            if (target instanceof Stick) {
                sticks[i] = stick(controls.text(String.valueOf(i)));
            } else {
                buttons[i] = button(controls.text(String.valueOf(i)));
            }
        }
        bindings.declareFor(player);
        if (target instanceof Stick stick) {
            bindings.add(stick, sticks);
        } else if (target instanceof Button button) {
            bindings.add(button, buttons);
        } else {
            Data action = Fields.read((RowShape) target, options.child("args"));
            bindings.add(action::copy, buttons);
        }
        sensors();
    }

    void apply(Session session) {
        bindings.apply(session);
    }

    Sensors sensors() {
        if (sensors == null) {
            sensors = bindings.attach(surface, match, camera);
        }
        return sensors;
    }

    void close() {
        if (sensors != null) {
            sensors.touch.remove();
            sensors.keyboard.giveBack();
        }
    }

    private static StickControl stick(String name) {
        String[] keys = Texts.split(name, ' ');
        if (keys.length == 4) {
            return Controls.keys(keys[0], keys[1], keys[2], keys[3]);
        }
        StickControl[] all = {
            Controls.ARROWS, Controls.WASD, Controls.GAMEPAD, Controls.GAMEPAD_RIGHT, Controls.TOUCH_STICK
        };
        return all[STICKS.indexOf(NameLookup.named(name, STICKS, each -> each, "four keys, or a stick's control"))];
    }

    private static ButtonControl button(String name) {
        String detail = name.substring(name.indexOf(':') + 1);
        if (name.startsWith("touch:")) {
            return Controls.touchButton(detail);
        } else if (isLike(name, "^gamepad:\\d\\d?$")) {
            return Controls.gamepadButton(Integer.parseInt(detail));
        } else if (name.equals("mouse:left") || name.equals("mouse:right")) {
            return detail.equals("left") ? Controls.MOUSE_LEFT : Controls.MOUSE_RIGHT;
        } else if (name.equals("tap")) {
            return Controls.TAP;
        } else if (isLike(name, "^[A-Z]\\w+$")) {
            return Controls.key(name);
        }
        throw new IllegalArgumentException(
                "'" + name
                        + "' is no control: name a key's code such as KeyE, or gamepad:0, mouse:left, mouse:right, tap or touch:Label");
    }

    @JSBody(
            params = {"text", "pattern"},
            script = "return new RegExp(pattern).test(text);")
    private static native boolean isLike(String text, String pattern);
}
