package dev.isotick.page;

import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** A button, a box or a line of a {@link Menu}. It is an element of the page, so a screen reader can read it. */
public final class Widget {
    private final Menu menu;
    private final HTMLElement element;
    private final HTMLElement caption;
    /** Whether it acts for a player, and so is nothing to a spectator. */
    private final boolean acts;

    private final List<Consumer<View>> updates = new ArrayList<>();
    private Predicate<@Nullable View> shown = view -> true;
    private boolean enabled = true;

    Widget(Menu menu, HTMLElement element, HTMLElement caption, boolean acts) {
        this.menu = menu;
        this.element = element;
        this.caption = caption;
        this.acts = acts;
    }

    /** Shows it only while something holds of the match. */
    public Widget when(Predicate<View> condition) {
        shown = view -> view != null && condition.test(view);
        return this;
    }

    /** Shows it only while something holds, in a match or not. */
    public Widget when(BooleanSupplier condition) {
        shown = view -> condition.getAsBoolean();
        return this;
    }

    /** Greys it out, and has it do nothing, unless something holds. */
    public Widget enabledWhen(Predicate<View> condition) {
        updates.add(view -> {
            enabled = condition.test(view);
            mark("aria-disabled", enabled ? "false" : "true");
        });
        return this;
    }

    /** Marks it as the chosen one while something holds. */
    public Widget selectedWhen(Predicate<View> condition) {
        updates.add(view -> mark("aria-pressed", condition.test(view) ? "true" : "false"));
        return this;
    }

    /** Has its words follow the match. They are shown as they are: see {@link Words}. */
    public Widget label(Function<View, String> words) {
        updates.add(view -> say(words.apply(view)));
        return this;
    }

    /** Gives it the accent colour. A gamepad goes to it first. */
    public Widget primary() {
        element.setClassName(element.getClassName() + " primary");
        return this;
    }

    /** Gives it an id, by which {@code page.css} can style it. */
    public Widget id(String id) {
        element.setId(id);
        return this;
    }

    /** Has keys or a gamepad's buttons press it in a match, while it is shown. */
    public Widget keys(ButtonControl... controls) {
        menu.bind(controls, this::isLive, element::click);
        return this;
    }

    boolean isLive() {
        return enabled && !element.isHidden() && menu.isShown();
    }

    void say(String words) {
        if (!words.equals(caption.getTextContent())) {
            caption.setTextContent(words);
        }
    }

    void update(@Nullable View view, boolean mayAct) {
        boolean hidden = (acts && !mayAct) || !shown.test(view);
        if (element.isHidden() != hidden) {
            element.setHidden(hidden);
        }
        if (view != null && !hidden) {
            updates.forEach(update -> update.accept(view));
        }
    }

    private void mark(String attribute, String value) {
        if (!value.equals(element.getAttribute(attribute))) {
            element.setAttribute(attribute, value);
        }
    }
}
