package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** A row for each seat, with its link's recent past. */
final class SeatTable {
    private static final String[] COUNTS = {"duplicates", "unapplied", "filledTicks"};

    private final Admin admin;
    private final String id;
    private final Rows rows = new Rows("seat-rows", "tr", SeatTable::key, this::row);
    private JsObject room = JsObject.object();

    /** Whom the dialog is asking about, if anyone. */
    private String accused = "";

    SeatTable(Admin admin, String id) {
        this.admin = admin;
        this.id = id;
    }

    static boolean holdsUp(JsObject room, JsObject seat) {
        return RoomList.isStalled(room)
                && ("," + room.text("waitingFor") + ",").contains("," + seat.text("seat") + ",");
    }

    void show(JsObject newRoom) {
        room = newRoom;
        List<JsObject> seats = Rows.list(room.get("seats"));
        rows.show(seats);
        Formats.say("seats-note", seats.isEmpty() ? "Nobody is here." : "");
        boolean stillHere = accused.isEmpty();
        for (JsObject seat : seats) {
            stillHere |= key(seat).equals(accused);
        }
        if (!stillHere) {
            // A yes would now fall on whoever has the seat next.
            accused = "";
            Dialog.withdraw("Kick");
            Dialog.withdraw("Ban");
        }
    }

    private static String key(JsObject seat) {
        return seat.text("seat") + " " + seat.text("computer") + " " + seat.text("name");
    }

    private Consumer<JsObject> row(HTMLElement row, JsObject first) {
        Rows.cell(row, "faint").setTextContent(first.text("seat"));
        Browser.append(Rows.cell(row, "name"), "bdi", "", first.text("name"));
        HTMLElement state = Browser.append(Rows.cell(row, ""), "span", "", "");
        if (first.text("computer").equals("true")) {
            Rows.cell(row, "").setAttribute("colspan", "10");
            state.setClassName("tag faint");
            state.setTextContent("computer");
            return seat -> {};
        }
        HTMLElement transport = Rows.cell(row, "faint");
        Chart rtt = new Chart(Rows.cell(row, "spark simulated blue"), 100);
        Chart loss = new Chart(Rows.cell(row, "spark simulated red"), 10);
        Chart buffer = new Chart(Rows.cell(row, "spark simulated yellow"), 6);
        Chart sent = new Chart(Rows.cell(row, "spark green"), 1000);
        Chart received = new Chart(Rows.cell(row, "spark violet"), 1000);
        List<HTMLElement> counts = new ArrayList<>();
        for (int i = 0; i < COUNTS.length; i++) {
            counts.add(Rows.cell(row, "number simulated"));
        }
        HTMLElement actions = Rows.cell(row, "actions");
        Formats.button(actions, "button small danger live", "Kick", () -> kick(first));
        Formats.button(actions, "button small live", "Ban", () -> ban(first));
        labelCells(row);
        return seat -> {
            boolean stalling = holdsUp(room, seat);
            String presence = seat.text("presence");
            row.setClassName(stalling ? "stalling" : seat.text("transport").isEmpty() ? "cut" : "");
            state.setClassName("tag " + (stalling ? "red" : presence.equals("here") ? "green" : "yellow"));
            Formats.set(state, stalling ? "stalling" : presence);
            Formats.set(transport, seat.text("transport"));
            rtt.add(seat.number("rttMs"), Formats.whole(seat.number("rttMs")) + " ms");
            loss.add(seat.number("lossPercent"), Formats.whole(seat.number("lossPercent")) + "%");
            buffer.add(seat.number("bufferTicks"), Formats.number(seat.number("bufferTicks"), 1));
            sent.add(seat.number("bytesOutPerSecond"), Formats.rate(seat.number("bytesOutPerSecond")));
            received.add(seat.number("bytesInPerSecond"), Formats.rate(seat.number("bytesInPerSecond")));
            for (int i = 0; i < COUNTS.length; i++) {
                Formats.set(counts.get(i), seat.text(COUNTS[i]).isEmpty() ? "" : Formats.whole(seat.number(COUNTS[i])));
            }
        };
    }

    /** Gives each cell its column's heading, which a narrow screen shows in place of the table's head. */
    @JSBody(params = "row", script = """
            var headings = document.querySelectorAll('#seats th');
            for (var i = 0; i < row.cells.length; i++) row.cells[i].dataset.label = headings[i].textContent;""")
    private static native void labelCells(HTMLElement row);

    private void kick(JsObject seat) {
        accused = key(seat);
        StringBuilder others = new StringBuilder();
        for (JsObject other : Rows.list(room.get("seats"))) {
            if (("," + seat.text("with") + ",").contains("," + other.text("seat") + ",")) {
                others.append(" and ")
                        .append(Browser.isolated(other.text("name")))
                        .append(" from seat ")
                        .append(other.text("seat"));
            }
        }
        Dialog.confirm(
                "Remove " + Browser.isolated(seat.text("name")) + " from seat " + seat.text("seat") + others
                        + (others.length() == 0 ? "?" : "? They share a keyboard."),
                "Kick",
                reason -> admin.post(
                        Admin.roomRoute(id) + "/kick",
                        JsObject.object().number("seat", seat.number("seat")).text("reason", reason),
                        kicked -> {},
                        Dialog::report));
    }

    private void ban(JsObject seat) {
        accused = key(seat);
        Dialog.confirm(
                "Ban " + Browser.isolated(seat.text("name")) + "?",
                "Ban",
                reason -> admin.post(
                        Admin.roomRoute(id) + "/ban",
                        JsObject.object()
                                .number("seat", seat.number("seat"))
                                .flag(
                                        "everywhere",
                                        Formats.chosen("seat-ban-place").equals("server"))
                                .flag(
                                        "byAddress",
                                        Formats.chosen("seat-ban-kind").equals("address"))
                                .number("seconds", Integer.parseInt(Formats.chosen("seat-ban-length")))
                                .text("reason", reason),
                        banned -> {},
                        Dialog::report));
        Browser.element("seat-ban").setHidden(false);
    }
}
