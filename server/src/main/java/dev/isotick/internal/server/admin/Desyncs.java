package dev.isotick.internal.server.admin;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.bits.CodePoints;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.room.RoomLog;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.session.DesyncReport;
import dev.isotick.session.HostListener;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** {@code /admin/api/desyncs}: the newest reports from all rooms. They outlive their rooms, but not the process. */
public final class Desyncs {
    static final int MAX_REPORTS = 200;

    private static final Logger LOG = LoggerFactory.getLogger(Desyncs.class);

    private record Filed(String room, String game, Instant time, DesyncReport report) {}

    /** Newest first. */
    private final Deque<Filed> reports = new ArrayDeque<>();

    Desyncs() {}

    HostListener listener(RoomSpec room) {
        return new HostListener() {
            @Override
            public void desyncReported(DesyncReport report) {
                LOG.warn("room {}: {}", room.label(), line(report));
                keep(new Filed(room.id(), room.game(), Instant.now(), report));
            }
        };
    }

    /** Returns one room's reports, or all of them if no room is named. */
    public List<ObjectNode> list(String room) {
        return newest().stream()
                .filter(filed -> room.isEmpty() || filed.room.equals(room))
                .map(Desyncs::describe)
                .toList();
    }

    static String line(DesyncReport report) {
        List<DesyncReport.Difference> fields = report.fields();
        StringBuilder line = new StringBuilder(report.seat() < 0 ? "a spectator" : "seat " + report.seat())
                .append(" desynced at tick ")
                .append(report.tick());
        if (!fields.isEmpty()) {
            DesyncReport.Difference first = fields.get(0);
            line.append(": %s %d has %s = %s, and on the host %s"
                    .formatted(
                            first.prefab(), first.entity(), first.field(), brief(first.client()), brief(first.host())));
        }
        if (fields.size() > 1) {
            line.append(", with ").append(fields.size() - 1).append(" more");
        }
        if (!report.note().isEmpty()) {
            line.append("; note ").append(brief(report.note()));
        }
        return line.append("; browser ").append(brief(report.platform())).toString();
    }

    private synchronized void keep(Filed filed) {
        reports.addFirst(filed);
        if (reports.size() > MAX_REPORTS) {
            reports.removeLast();
        }
    }

    private synchronized List<Filed> newest() {
        return List.copyOf(reports);
    }

    private static ObjectNode describe(Filed filed) {
        DesyncReport report = filed.report;
        ObjectNode out = HttpAnswer.JSON
                .createObjectNode()
                .put("room", filed.room)
                .put("game", filed.game)
                .put("time", filed.time.truncatedTo(ChronoUnit.SECONDS).toString())
                .put("seat", report.seat())
                .put("tick", report.tick())
                .put("browser", report.platform())
                .put("note", report.note())
                .put("replay", "replay?room=" + filed.room + "&tick=" + report.tick());
        ArrayNode fields = out.putArray("fields");
        for (DesyncReport.Difference difference : report.fields()) {
            ObjectNode field = fields.addObject()
                    .put("entity", difference.entity())
                    .put("prefab", difference.prefab())
                    .put("component", difference.component())
                    .put("field", difference.field());
            field.set("host", EntityPage.value(difference.host()));
            field.set("client", EntityPage.value(difference.client()));
        }
        return out;
    }

    private static String brief(String untrusted) {
        return RoomLog.quoted(CodePoints.cut(untrusted, 160));
    }
}
