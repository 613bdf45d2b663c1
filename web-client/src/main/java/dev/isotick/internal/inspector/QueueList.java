package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;

/** The queues, with how many wait in each and for how long. A server with none shows nothing. */
final class QueueList {
    private final Admin admin;
    private final Rows rows =
            new Rows("queue-rows", "tr", queue -> queue.text("game") + "/" + queue.text("queue"), QueueList::row);

    QueueList(Admin admin) {
        this.admin = admin;
    }

    void start() {
        new Poll(admin, 1000, () -> "queues", this::update, error -> {}).now();
    }

    private void update(JsObject reply) {
        rows.show(Rows.list(reply));
        Browser.element("queues").setHidden(reply.size() == 0);
    }

    private static Consumer<JsObject> row(HTMLElement row, JsObject first) {
        Rows.cell(row, "").setTextContent(first.text("game"));
        Rows.cell(row, "").setTextContent(first.text("queue"));
        HTMLElement tickets = Rows.cell(row, "number");
        HTMLElement wait = Rows.cell(row, "number");
        return queue -> {
            Formats.set(tickets, Formats.whole(queue.number("tickets")));
            Formats.set(wait, Formats.whole(queue.number("longestWaitSeconds")) + " s");
        };
    }
}
