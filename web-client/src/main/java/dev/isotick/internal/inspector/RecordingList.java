package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;

/** The recordings of rooms that have ended, newest first. */
final class RecordingList {
    private static final int ROWS_AT_A_TIME = 10;

    private final Admin admin;
    private final Rows rows = new Rows("recording-rows", "tr", recording -> recording.text("id"), this::row);
    private List<JsObject> ended = new ArrayList<>();
    private int wanted = ROWS_AT_A_TIME;

    RecordingList(Admin admin) {
        this.admin = admin;
    }

    void start() {
        Browser.element("recordings").setHidden(false);
        Browser.onClick("more-recordings", () -> {
            wanted += 5 * ROWS_AT_A_TIME;
            show();
        });
        new Poll(
                        admin,
                        5000,
                        () -> "recordings",
                        this::update,
                        error -> Formats.say("recordings-note", error.text("message")))
                .now();
    }

    private void update(JsObject reply) {
        ended = Rows.list(reply);
        ended.removeIf(recording -> recording.text("running").equals("true"));
        show();
    }

    private void show() {
        rows.show(ended.subList(0, Math.min(wanted, ended.size())));
        Browser.element("more-recordings").setHidden(ended.size() <= wanted);
        Formats.say("recordings-note", ended.isEmpty() ? "No recorded room has ended." : "");
    }

    private Consumer<JsObject> row(HTMLElement row, JsObject first) {
        String id = first.text("id");
        Rows.cell(row, "id").setTextContent(id);
        Rows.cell(row, "").setTextContent(first.text("game"));
        Rows.cell(row, "faint").setTextContent(first.text("sync"));
        Rows.cell(row, "").setTextContent(Formats.time(first.text("startedAt")));
        HTMLElement size = Rows.cell(row, "number");
        HTMLElement actions = Rows.cell(row, "actions");
        Formats.link(actions, "button small", "Replay", "../replay?room=" + Admin.encoded(id));
        Formats.button(actions, "button small", "Download", () -> admin.download(id, Dialog::report));
        return recording -> Formats.set(size, Formats.bytes(recording.number("bytes")));
    }
}
