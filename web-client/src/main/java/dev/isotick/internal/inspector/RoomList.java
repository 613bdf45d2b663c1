package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.control.RoomLinks;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;

/** Every room, those in trouble first, under charts of them all together. */
final class RoomList {
    private static final int MAX_ROWS = 100;

    /** By rank: in trouble, running, empty. */
    private static final String[] COLOURS = {"red", "green", "faint"};

    private final Poll poll;
    private final Chart roomCount = Chart.tile("totals", "Rooms", "blue", 4);
    private final Chart players = Chart.tile("totals", "Players", "violet", 8);
    private final Chart longestTick = Chart.tile("totals", "Longest tick", "yellow", 2);
    private final Chart sent = Chart.tile("totals", "Sent to players", "green", 1000);
    private final Rows rows = new Rows("room-rows", "tr", room -> room.text("id"), RoomList::row);
    private List<JsObject> rooms = new ArrayList<>();

    RoomList(Admin admin) {
        poll = new Poll(
                admin, 1000, () -> "rooms", this::update, error -> Formats.say("problem", error.text("message")));
    }

    void start() {
        Browser.element("overview").setHidden(false);
        Browser.on(Browser.element("room-filter"), "input", event -> show());
        poll.now();
    }

    /** Returns whether a room stands still for a seat. In the other modes a wait is a few ticks at most. */
    static boolean isStalled(JsObject room) {
        return room.text("sync").equals("lockstep") && !room.text("waitingFor").isEmpty();
    }

    private void update(JsObject reply) {
        Formats.say("problem", "");
        rooms = Rows.list(reply);
        double people = 0;
        double longestMs = 0;
        double bytes = 0;
        boolean clustered = false;
        for (JsObject room : rooms) {
            people += room.number("players");
            longestMs = Math.max(longestMs, room.number("longestTickMs"));
            bytes += room.number("bytesOutPerSecond");
            clustered |= !room.text("node").isEmpty();
        }
        roomCount.add(rooms.size(), Formats.whole(rooms.size()));
        players.add(people, Formats.whole(people));
        longestTick.add(longestMs, Formats.ms(longestMs));
        sent.add(bytes, Formats.rate(bytes));
        Browser.element("rooms").setClassName(clustered ? "clustered" : "");
        rooms.sort((a, b) -> Integer.compare(rank(a), rank(b)));
        show();
    }

    private void show() {
        String wanted = Browser.input("room-filter").getValue().trim().toLowerCase(Locale.ROOT);
        List<JsObject> matching = new ArrayList<>(rooms);
        matching.removeIf(
                room -> !(room.text("id") + " " + room.text("game") + " " + room.text("sync") + " " + room.text("node"))
                                .toLowerCase(Locale.ROOT)
                                .contains(wanted)
                        && !room.text("id").equals(RoomLinks.roomIn(wanted)));
        rows.show(matching.subList(0, Math.min(MAX_ROWS, matching.size())));
        Formats.say(
                "rooms-note",
                matching.size() > MAX_ROWS
                        ? "These are " + MAX_ROWS + " of " + Formats.whole(matching.size())
                                + ". Filter to find the others."
                        : !matching.isEmpty() ? "" : rooms.isEmpty() ? "No room is open." : "No room matches.");
    }

    /** Returns what a room is doing, in a word or two, unless it is stalled. */
    static String state(JsObject room) {
        if (isStuck(room)) {
            return "not answering";
        }
        if (room.text("overrunning").equals("true")) {
            return "overrunning";
        }
        return room.number("players") + room.number("spectators") > 0 ? "running" : "empty";
    }

    static String colour(JsObject room) {
        return COLOURS[rank(room)];
    }

    private static int rank(JsObject room) {
        return isStalled(room)
                ? 0
                : switch (state(room)) {
                    case "running" -> 1;
                    case "empty" -> 2;
                    default -> 0;
                };
    }

    private static boolean isStuck(JsObject room) {
        return room.text("stuck").equals("true");
    }

    private static Consumer<JsObject> row(HTMLElement row, JsObject first) {
        boolean relay = first.text("sync").equals("relay");
        String id = Admin.encoded(first.text("id"));
        Formats.link(Rows.cell(row, ""), "id", first.text("id"), "?room=" + id);
        HTMLElement node = Rows.cell(row, "node");
        HTMLElement state = Browser.append(Rows.cell(row, ""), "span", "", "");
        Rows.cell(row, "").setTextContent(first.text("game"));
        Rows.cell(row, "faint").setTextContent(first.text("sync"));
        HTMLElement seats = Rows.cell(row, "number");
        HTMLElement tick = Rows.cell(row, "number");
        HTMLElement entities = Rows.cell(row, "number");
        HTMLElement timeCell = Rows.cell(row, relay ? "" : "spark yellow");
        Chart time = relay ? null : new Chart(timeCell, 1);
        Chart bytes = new Chart(Rows.cell(row, "spark green"), 1000);
        HTMLElement actions = Rows.cell(row, "actions");
        if (!relay) {
            Formats.link(actions, "button small", "Replay", "../replay?room=" + id);
        }
        return room -> {
            String waitingFor = room.text("waitingFor");
            Formats.set(node, room.text("node"));
            state.setClassName("tag " + colour(room));
            String whom = (waitingFor.contains(",") ? "seats " : "seat ") + waitingFor.replace(",", ", ");
            Formats.set(state, isStalled(room) ? "waiting for " + whom : state(room));
            Formats.set(seats, room.text("players") + " / " + room.text("capacity"));
            if (time != null && !isStuck(room)) {
                Formats.set(tick, Formats.whole(room.number("tick")));
                Formats.set(entities, Formats.whole(room.number("entities")));
                time.add(room.number("tickMs"), Formats.ms(room.number("tickMs")));
            }
            bytes.add(room.number("bytesOutPerSecond"), Formats.rate(room.number("bytesOutPerSecond")));
        };
    }
}
