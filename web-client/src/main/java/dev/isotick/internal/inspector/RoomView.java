package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import java.util.ArrayDeque;
import org.teavm.jso.dom.html.HTMLDocument;

/** One room: how it is running, and what can be done to it. */
final class RoomView {
    private static final int EVERY_MS = 500;

    private final Admin admin;
    private final String id;
    private final Poll poll;
    private final SeatTable seats;
    private final ByteBars bytes;
    private final EntityTable entities;
    private final Chart speed = Chart.tile("gauges", "Ticks a second", "simulated blue", 1);
    private final Chart tickTime = Chart.tile("gauges", "Tick time, and longest", "simulated yellow", 0.5);
    private final Chart sent = Chart.tile("gauges", "Sent to players", "green", 1000);
    private final Chart received = Chart.tile("gauges", "Received", "violet", 1000);

    /** The last few readings of the tick, each with the server's time. One interval alone would be too coarse for a rate. */
    private final ArrayDeque<double[]> ticks = new ArrayDeque<>();

    private boolean introduced;

    RoomView(Admin admin, String id) {
        this.admin = admin;
        this.id = id;
        poll = new Poll(admin, EVERY_MS, () -> Admin.roomRoute(id), this::update, this::failed);
        seats = new SeatTable(admin, id);
        bytes = new ByteBars(admin, id);
        entities = new EntityTable(admin, id);
    }

    void start() {
        HTMLDocument.current().setTitle(id + " · Inspector");
        Browser.element("room").setHidden(false);
        Browser.element("room-id").setTextContent(id);
        Browser.element("watch").setAttribute("href", "../?spectate&room=" + Admin.encoded(id));
        Browser.element("replay").setAttribute("href", "../replay?room=" + Admin.encoded(id));
        Browser.onClick("download", () -> admin.download(id, Dialog::report));
        Browser.onClick(
                "close", () -> Dialog.confirm("End this match for everyone in it?", "Close the room", this::close));
        poll.now();
    }

    private void close(String reason) {
        admin.post(
                Admin.roomRoute(id) + "/close",
                JsObject.object().text("reason", reason),
                closed -> poll.now(),
                Dialog::report);
    }

    private void update(JsObject room) {
        Formats.say("problem", "");
        boolean relay = room.text("sync").equals("relay");
        Browser.element("room").setClassName("known " + room.text("sync"));
        if (!introduced && !relay) {
            bytes.poll.now();
            entities.start();
        }
        introduced = true;
        Formats.set(Browser.element("room-facts"), facts(room, relay));
        showState(room);
        seats.show(room);
        measureSpeed(room);
        tickTime.add(
                room.number("tickMs"),
                Formats.number(room.number("tickMs"), 2) + " / " + Formats.ms(room.number("longestTickMs")));
        sent.add(room.number("bytesOutPerSecond"), Formats.rate(room.number("bytesOutPerSecond")));
        received.add(room.number("bytesInPerSecond"), Formats.rate(room.number("bytesInPerSecond")));
    }

    private void measureSpeed(JsObject room) {
        double[] now = {room.number("tick"), room.number("clockMs")};
        double[] then = ticks.size() < 2 ? ticks.peek() : ticks.remove();
        ticks.add(now);
        if (then != null) {
            double perSecond = 1000 * (now[0] - then[0]) / Math.max(1, now[1] - then[1]);
            speed.add(perSecond, Formats.whole(perSecond) + " of " + room.text("ticksPerSecond"));
        }
    }

    private static String facts(JsObject room, boolean relay) {
        return (relay ? "" : room.text("game") + " · ")
                + room.text("sync")
                + (room.text("private").equals("true") ? " · private" : "")
                + (room.text("node").isEmpty() ? "" : " · on " + room.text("node"))
                + " · " + room.text("players") + " of " + room.text("capacity") + " seats"
                + (room.number("spectators") == 0 ? "" : " · " + room.text("spectators") + " watching")
                + (relay ? "" : " · tick " + Formats.whole(room.number("tick")));
    }

    private static void showState(JsObject room) {
        StringBuilder names = new StringBuilder();
        for (JsObject seat : Rows.list(room.get("seats"))) {
            if (SeatTable.holdsUp(room, seat)) {
                names.append(names.length() == 0 ? "" : ", ").append(Browser.isolated(seat.text("name")));
            }
        }
        setState(names.length() > 0 ? "waiting for " + names : RoomList.state(room), RoomList.colour(room));
    }

    private static void setState(String words, String colour) {
        Formats.set(Browser.element("room-state"), words);
        Browser.element("room-state").setClassName("tag " + colour);
    }

    private void failed(JsObject error) {
        if (!error.text("error").equals("unknown-room")) {
            Formats.say("problem", error.text("message"));
            return;
        }
        // What was last seen stays on the page, for reading at leisure.
        poll.stop();
        bytes.poll.stop();
        entities.poll.stop();
        Formats.say("problem", introduced ? "" : error.text("message"));
        Browser.element("room").setClassName(Browser.element("room").getClassName() + " ended");
        Browser.element("prefabs").setAttribute("inert", "");
        Browser.element("entity-search").setAttribute("inert", "");
        setState("closed", "faint");
    }
}
