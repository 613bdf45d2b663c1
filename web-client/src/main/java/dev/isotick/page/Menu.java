package dev.isotick.page;

import dev.isotick.game.Action;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.Translation;
import dev.isotick.session.Session;
import dev.isotick.session.SessionAccess;
import dev.isotick.view.View;
import dev.isotick.world.Data;
import dev.isotick.world.EnumField;
import dev.isotick.world.TextField;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/**
 * Buttons and boxes over the game, which work by mouse, touch, keyboard and gamepad. Unless told, it is shown all through a
 * match. Its labels are translated. Its actions are those of the player whose bindings were being declared.
 */
public final class Menu {
    /** Where a menu is, in the room that the page's own parts and the touch controls leave. */
    public enum Place {
        /** A row under the toolbar. */
        TOP("top"),
        /** A column. */
        LEFT("left"),
        /** A card in the middle. */
        CENTER("center"),
        /** A column. */
        RIGHT("right"),
        /** A row at the foot. */
        BOTTOM("bottom");

        private final String id;

        Place(String id) {
            this.id = id;
        }
    }

    /** Whether its primary button takes the keyboard when it first shows. */
    boolean wantsFocus;

    private final HTMLElement element;
    private final Bindings bindings;
    private final int player;
    private final List<Widget> widgets = new ArrayList<>();
    private final List<Runnable> updates = new ArrayList<>();
    private Predicate<@Nullable View> shown = view -> view != null;
    /** Null outside a match. */
    private @Nullable Session session;

    Menu(String id, Place place, Bindings bindings) {
        this.bindings = bindings;
        player = bindings.player();
        element = Browser.append(Browser.element("menus-" + place.id), "section", "menu", "");
        element.setId(id);
        element.setHidden(true);
        // A click leaves the keyboard with the game. Escape gives it back.
        Browser.on(element, "pointerup", event -> blurUnlessTyped(element));
        Browser.on(element, "keydown", event -> {
            if ("Escape".equals(event.getCode()) && !event.isComposing()) {
                Browser.blur(HTMLDocument.current().getActiveElement());
            }
        });
    }

    /** Shows it only while something holds of the match. */
    public Menu when(Predicate<View> condition) {
        shown = view -> view != null && condition.test(view);
        return this;
    }

    /** Shows it while something holds, in a match or not: see {@link Shell}. */
    public Menu when(BooleanSupplier condition) {
        shown = view -> condition.getAsBoolean();
        return this;
    }

    /** Adds a heading. A screen reader reads it out when it changes. */
    public Widget heading(String words) {
        return line("h2", words);
    }

    /** Adds a line of text. A screen reader reads it out when it changes. */
    public Widget text(String words) {
        return line("p", words);
    }

    /** Adds a line of text that is asked for on each frame, in a match or not. */
    public Widget text(Supplier<String> words) {
        Widget line = text("");
        updates.add(() -> line.say(words.get()));
        return line;
    }

    /** Adds a button that sends an action. */
    public Widget button(String label, Action action) {
        return button(label, view -> action.create());
    }

    /** Adds a button that sends an action with arguments. */
    public Widget button(String label, Function<View, Data> action) {
        return button(label, true, () -> act(action));
    }

    /** Adds a button that does something in the page. */
    public Widget button(String label, Runnable pressed) {
        return button(label, false, pressed);
    }

    /** Adds a text box and its button, which send an action with the text in a field and then empty the box. */
    public Widget textBox(String label, String buttonLabel, Action action, TextField field) {
        return form(label, buttonLabel, true, box -> {
            act(view -> action.create().set(field, box.getValue().trim()));
            box.setValue("");
        });
    }

    /** Adds a text box and its button, which do something in the page with the text. */
    public Widget textBox(String label, String buttonLabel, Consumer<String> entered) {
        return form(
                label, buttonLabel, false, box -> entered.accept(box.getValue().trim()));
    }

    /** Adds a text box that holds a value, such as the player's name. */
    public Widget textBox(String label, Supplier<String> value, Consumer<String> typed) {
        HTMLInputElement box = newBox(element, label);
        updates.add(() -> show(box, value.get()));
        Browser.on(box, "input", event -> typed.accept(box.getValue()));
        return add(box, Browser.create("span", ""), false);
    }

    /** Adds a list of an enum's constants, which shows a value of the match, and sends an action with a new one in a field. */
    public <E extends Enum<E>> Widget select(String label, Action action, EnumField<E> field, Function<View, E> value) {
        HTMLElement row = Browser.append(element, "label", "", "");
        Widget widget = add(row, Browser.append(row, "span", "", Translation.say(label)), true);
        HTMLSelectElement list = (HTMLSelectElement) Browser.append(row, "select", "", "");
        for (Enum<?> constant : WorldAccess.info(field).choices) {
            Browser.append(list, "option", "", Translation.say(constant.toString()));
        }
        updates.add(() -> {
            if (session != null && !row.isHidden() && !isFocused(list)) {
                list.setSelectedIndex(value.apply(SessionAccess.stage(session)).ordinal());
            }
        });
        Browser.on(list, "input", event -> {
            if (widget.isLive()) {
                act(view -> action.create().set(field, WorldAccess.constant(field, list.getSelectedIndex())));
            }
            if (!Browser.page().has("padInMenu")) {
                Browser.blur(list);
            }
        });
        return widget;
    }

    /** Adds a slider for one of the player's volumes. */
    public Widget slider(String label, Volume volume) {
        return slider(label, volume::get, volume::set);
    }

    /** Adds a slider for a value from 0 to 1. */
    public Widget slider(String label, DoubleSupplier value, DoubleConsumer moved) {
        HTMLElement row = Browser.append(element, "label", "", "");
        Widget widget = add(row, Browser.append(row, "span", "", Translation.say(label)), false);
        HTMLInputElement slider = (HTMLInputElement) Browser.append(row, "input", "", "");
        slider.setType("range");
        slider.setAttribute("step", "5");
        updates.add(() -> show(slider, String.valueOf((int) (100 * value.getAsDouble() + 0.5))));
        Browser.on(slider, "input", event -> moved.accept(Integer.parseInt(slider.getValue()) / 100.0));
        return widget;
    }

    Widget add(HTMLElement part) {
        element.appendChild(part);
        return add(part, part, false);
    }

    boolean isShown() {
        return !element.isHidden();
    }

    void bind(ButtonControl[] controls, BooleanSupplier wanted, Runnable pressed) {
        bindings.onPress(player, controls, wanted, pad -> pressed.run());
    }

    void update(@Nullable Session playing) {
        session = playing;
        View view = playing == null ? null : SessionAccess.stage(playing);
        boolean hidden = !shown.test(view);
        if (element.isHidden() != hidden) {
            element.setHidden(hidden);
        }
        if (!hidden) {
            for (Widget widget : widgets) {
                widget.update(
                        view,
                        view != null
                                && view.takesInput()
                                && player < view.locals().size());
            }
            updates.forEach(Runnable::run);
        }
        if (!hidden && wantsFocus) {
            wantsFocus = false;
            HTMLElement first = element.querySelector(".primary");
            if (first != null) {
                first.focus();
            }
        }
    }

    private Widget line(String tag, String words) {
        HTMLElement line = Browser.append(element, tag, "", Translation.say(words));
        line.setAttribute("aria-live", "polite");
        return add(line, line, false);
    }

    private Widget button(String label, boolean acts, Runnable pressed) {
        HTMLElement button = Browser.append(element, "button", "button", Translation.say(label));
        Widget widget = add(button, button, acts);
        Browser.on(button, "click", event -> {
            if (widget.isLive()) {
                pressed.run();
            }
        });
        return widget;
    }

    private Widget form(String label, String buttonLabel, boolean acts, Consumer<HTMLInputElement> entered) {
        HTMLElement form = Browser.append(element, "form", "", "");
        HTMLInputElement box = newBox(form, label);
        box.setAttribute("required", "");
        Widget widget = add(form, Browser.append(form, "button", "button", Translation.say(buttonLabel)), acts);
        Browser.onSubmit(form, () -> {
            if (widget.isLive()) {
                entered.accept(box);
                Browser.blur(box);
            }
        });
        return widget;
    }

    private Widget add(HTMLElement child, HTMLElement caption, boolean acts) {
        Widget widget = new Widget(this, child, caption, acts);
        widgets.add(widget);
        return widget;
    }

    private void act(Function<View, Data> action) {
        if (session != null) {
            session.pad(player).act(action.apply(SessionAccess.stage(session)));
            // A double click can fall within one frame, and its first half may have disabled the button.
            update(session);
        }
    }

    private static HTMLInputElement newBox(HTMLElement parent, String label) {
        HTMLInputElement box = (HTMLInputElement) Browser.append(parent, "input", "", "");
        box.setAttribute("placeholder", Translation.say(label));
        box.setAttribute("aria-label", Translation.say(label));
        box.setAttribute("autocomplete", "off");
        box.setAttribute("dir", "auto");
        return box;
    }

    /** What the player is changing is left alone. */
    private static void show(HTMLInputElement input, String value) {
        if (!isFocused(input) && !value.equals(input.getValue())) {
            input.setValue(value);
        }
    }

    @JSBody(params = "element", script = "return document.activeElement === element;")
    private static native boolean isFocused(HTMLElement element);

    @JSBody(
            params = "menu",
            script =
                    "var focused = menu.querySelector(':is(button, [type=range]):focus'); if (focused) focused.blur();")
    private static native void blurUnlessTyped(HTMLElement menu);
}
