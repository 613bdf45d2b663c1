package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;

/** What a room's outgoing bytes go to, as bars. */
final class ByteBars {
    final Poll poll;

    private final Rows bars = new Rows("bars", "li", use -> use.text("use") + " " + use.text("name"), this::bar);
    private double total;
    private double largest;

    ByteBars(Admin admin, String room) {
        // The room's own poll reports whatever is wrong.
        poll = new Poll(admin, 1000, () -> Admin.roomRoute(room) + "/bytes", this::update, error -> {});
    }

    private void update(JsObject reply) {
        List<JsObject> uses = Rows.list(reply);
        total = 0;
        largest = 0;
        for (JsObject use : uses) {
            total += use.number("bytesPerSecond");
            largest = Math.max(largest, use.number("bytesPerSecond"));
        }
        Formats.say("bytes-note", uses.isEmpty() ? "Counting…" : total == 0 ? "Nothing is being sent." : "");
        bars.show(total == 0 ? new ArrayList<>() : uses);
    }

    private Consumer<JsObject> bar(HTMLElement row, JsObject first) {
        String use = first.text("use");
        boolean named = !first.text("name").isEmpty();
        row.setClassName(use.equals("component") || use.equals("inputs") ? "green" : named ? "violet" : "blue");
        HTMLElement label = Browser.append(row, "span", "label", named ? first.text("name") : use.replace('-', ' '));
        Browser.append(label, "small", "", named ? use : use.equals("rest") ? "headers, acks, messages, repeats" : "");
        HTMLElement rate = Browser.append(row, "span", "number", "");
        HTMLElement share = Browser.append(row, "span", "number faint", "");
        HTMLElement fill = Browser.append(row, "i", "", "");
        return now -> {
            double bytes = now.number("bytesPerSecond");
            fill.getStyle().setProperty("width", (int) (100 * bytes / largest) + "%");
            Formats.set(rate, Formats.rate(bytes));
            Formats.set(share, Formats.whole(100 * bytes / total) + "%");
        };
    }
}
