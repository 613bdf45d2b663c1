package dev.isotick.internal.server.admin;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.session.DesyncReport;
import dev.isotick.session.SessionAccess;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DesyncsTest {
    private final Desyncs desyncs = new Desyncs();

    private static RoomSpec room(String id) {
        return new RoomSpec(id, "dots", 0, "rollback", Map.of(), Map.of(), true, "", 0, 0, List.of());
    }

    private static DesyncReport report(int tick, String platform, String client) {
        return SessionAccess.newDesyncReport(
                2,
                tick,
                platform,
                List.of(new DesyncReport.Difference(77, "ship", "body", "pos", "[1.5,2]", client)),
                "");
    }

    @Test
    void aReportHasItsValuesAsJsonAndALinkToItsTick() {
        desyncs.listener(room("abc")).desyncReported(report(90, "Firefox", "[1.25,2]"));

        ObjectNode filed = desyncs.list("").get(0);

        assertThat(Instant.parse(filed.remove("time").asText())).isBeforeOrEqualTo(Instant.now());
        assertThat(filed.toString().replace('"', '\''))
                .isEqualTo("{'room':'abc','game':'dots','seat':2,'tick':90,'browser':'Firefox','note':'',"
                        + "'replay':'replay?room=abc&tick=90','fields':[{'entity':77,'prefab':'ship',"
                        + "'component':'body','field':'pos','host':[1.5,2],'client':[1.25,2]}]}");
    }

    @Test
    void onlyTheNewestAreKeptAndOneRoomsCanBeAskedFor() {
        for (int tick = 0; tick <= Desyncs.MAX_REPORTS; tick++) {
            desyncs.listener(room(tick < 3 ? "old" : "new")).desyncReported(report(tick, "", "0"));
        }
        assertThat(desyncs.list("")).hasSize(Desyncs.MAX_REPORTS);
        assertThat(desyncs.list("old"))
                .extracting(each -> each.get("tick").asInt())
                .containsExactly(2, 1);
    }

    @Test
    void whatAClientSaysStaysTextInTheReplyAndOnOneLineInTheLog() {
        DesyncReport report = report(1, "x\nroom abc ended" + "y".repeat(5000), "}],\n\"room\":1");
        desyncs.listener(room("abc")).desyncReported(report);

        assertThat(desyncs.list("").get(0).at("/fields/0/client").textValue()).isEqualTo("}],\n\"room\":1");
        assertThat(Desyncs.line(report))
                .startsWith("seat 2 desynced at tick 1: ship 77 has pos")
                .hasLineCount(1)
                .hasSizeLessThan(400);
    }
}
