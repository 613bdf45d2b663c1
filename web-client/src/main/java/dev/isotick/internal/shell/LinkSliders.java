package dev.isotick.internal.shell;

import dev.isotick.internal.browser.Browser;
import dev.isotick.transport.Conditions;
import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The overlay's sliders, which make the link worse. They work while it is closed too, since the playground moves them. */
final class LinkSliders {
    private LinkSliders() {}

    static void attach(Conditions conditions) {
        attach("rtt", conditions.rttMs(), conditions::rtt);
        attach("jitter", conditions.jitterMs(), conditions::jitter);
        attach("loss", conditions.lossPercent(), conditions::loss);
    }

    private static void attach(String name, int value, IntConsumer setter) {
        HTMLInputElement slider = Browser.input("slider-" + name);
        HTMLElement label = Browser.element("value-" + name);
        slider.setValue(String.valueOf(value));
        label.setTextContent(String.valueOf(value));
        Browser.on(slider, "input", event -> {
            label.setTextContent(slider.getValue());
            setter.accept(Integer.parseInt(slider.getValue()));
        });
    }
}
