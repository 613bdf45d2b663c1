package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;

/** The bans that hold, and a form for another. */
final class BanList {
    private final Admin admin;
    private final Poll poll;
    private final Rows rows = new Rows("ban-rows", "tr", ban -> ban.text("id") + ban.text("until"), this::row);

    BanList(Admin admin) {
        this.admin = admin;
        poll = new Poll(
                admin, 5000, () -> "bans", this::update, error -> Formats.say("bans-note", error.text("message")));
    }

    void start() {
        Browser.element("bans").setHidden(false);
        Browser.onSubmit("ban-form", this::add);
        poll.now();
    }

    private void add() {
        JsObject ban = JsObject.object()
                .text(
                        Formats.chosen("ban-kind"),
                        Browser.input("ban-target").getValue().trim())
                .number("seconds", Integer.parseInt(Formats.chosen("ban-length")));
        admin.post(
                "bans",
                ban,
                added -> {
                    Browser.input("ban-target").setValue("");
                    poll.now();
                },
                Dialog::report);
    }

    private void update(JsObject reply) {
        rows.show(Rows.list(reply));
        Formats.say("bans-note", reply.size() == 0 ? "Nobody is banned." : "");
    }

    private Consumer<JsObject> row(HTMLElement row, JsObject ban) {
        Browser.append(Rows.cell(row, "id"), "bdi", "", ban.text("account") + ban.text("address"));
        Rows.cell(row, "").setTextContent(ban.text("room").isEmpty() ? "The server" : ban.text("room"));
        Rows.cell(row, "").setTextContent(Formats.time(ban.text("until")));
        Rows.cell(row, "faint").setTextContent(ban.text("reason"));
        Formats.button(
                Rows.cell(row, "actions"),
                "button small",
                "Lift",
                () -> admin.post(
                        "bans/" + ban.text("id") + "/lift", JsObject.object(), lifted -> poll.now(), Dialog::report));
        return same -> {};
    }
}
