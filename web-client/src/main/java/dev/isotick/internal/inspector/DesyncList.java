package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;

/** The desync reports of one room or of all, newest first. */
final class DesyncList {
    private final Poll poll;
    private final Rows reports = new Rows("reports", "details", DesyncList::key, DesyncList::report);

    DesyncList(Admin admin, String room) {
        poll = new Poll(
                admin,
                2000,
                () -> "desyncs?room=" + Admin.encoded(room),
                this::update,
                error -> Formats.say("desyncs-note", error.text("message")));
    }

    void start() {
        poll.now();
    }

    private void update(JsObject reply) {
        reports.show(Rows.list(reply));
        Formats.say("desync-count", reply.size() == 0 ? "" : Formats.whole(reply.size()));
        Formats.say("desyncs-note", reply.size() == 0 ? "No desync has been reported." : "");
    }

    private static String key(JsObject report) {
        return report.text("room") + " " + report.text("seat") + " " + report.text("tick") + " " + report.text("time");
    }

    private static Consumer<JsObject> report(HTMLElement card, JsObject report) {
        List<JsObject> fields = Rows.list(report.get("fields"));
        HTMLElement summary = Browser.append(card, "summary", "", "");
        Browser.append(
                summary,
                "b",
                "",
                fields.isEmpty()
                        ? "Field unknown"
                        : fields.get(0).text("prefab") + " · " + fields.get(0).text("field"));
        Browser.append(
                summary,
                "span",
                "",
                "tick " + report.text("tick") + " · "
                        + (report.number("seat") < 0 ? "a spectator" : "seat " + report.text("seat")) + " · "
                        + report.text("game") + " " + report.text("room"));
        Browser.append(summary, "time", "faint", Formats.time(report.text("time")));
        if (!fields.isEmpty()) {
            differences(Browser.append(Browser.append(card, "div", "scroller", ""), "table", "", ""), fields);
        }
        if (!report.text("note").isEmpty()) {
            Browser.append(card, "p", "yellow", report.text("note"));
        }
        if (!report.text("browser").isEmpty()) {
            Browser.append(
                    Browser.append(card, "p", "faint", "The client says it runs on "),
                    "bdi",
                    "",
                    report.text("browser"));
        }
        HTMLElement choices = Browser.append(card, "p", "choices", "");
        String seat = report.number("seat") < 0 ? "" : "&seat=" + report.text("seat");
        Formats.link(choices, "button small primary", "Replay at this tick", "../" + report.text("replay") + seat);
        Formats.link(choices, "button small", "Room", "?room=" + Admin.encoded(report.text("room")));
        return unchanging -> {};
    }

    private static void differences(HTMLElement table, List<JsObject> fields) {
        HTMLElement head = Browser.append(table, "tr", "", "");
        for (String label : new String[] {"Entity", "Component", "Field", "Host", "Client"}) {
            Browser.append(head, "th", "", label);
        }
        for (JsObject field : fields) {
            HTMLElement row = Browser.append(table, "tr", "", "");
            Browser.append(row, "td", "", field.text("prefab") + " " + field.text("entity"));
            Browser.append(row, "td", "", field.text("component"));
            Browser.append(row, "td", "", field.text("field"));
            Browser.append(row, "td", "value green", Formats.json(field, "host"));
            Browser.append(row, "td", "value red", Formats.json(field, "client"));
        }
    }
}
