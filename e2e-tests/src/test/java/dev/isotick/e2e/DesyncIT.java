package dev.isotick.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.node.AuthorCode;
import dev.isotick.internal.server.node.Node;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.session.Replay;
import dev.isotick.session.SessionListener;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** The game is tiny, so that a busy machine does not hold up the repairs whose ticks are counted. */
class DesyncIT {
    private static final int TWO_SECONDS_OF_TICKS = 120;

    /** Notes the first tick that the page holds after a repair, sooner than a test could ask. */
    private static final String WATCH_FOR_REPAIR = """
            const watch = setInterval(() => {
              const status = window.isotick && isotick.status();
              if (status && status.resyncs > 0) { window.repairedAt = status.confirmedTick; clearInterval(watch); }
            }, 10);""";

    @RegisterExtension
    final Site site = new Site();

    private Node node;

    @BeforeEach
    void serve(@TempDir Path data) throws IOException {
        node = Node.start(
                List.of(new Drift()),
                Config.of("port", "0", "admin-token", Jar.TOKEN, "data-dir", data.toString()),
                AuthorCode.NONE);
    }

    @AfterEach
    void stop() {
        node.close();
    }

    @Test
    void aCorruptedFieldIsReportedExactlyAndRepairedAndTheReportOpensTheReplayThere() {
        Tab other = play("?game=drift");
        String room = other.status().get("room").asText();
        Tab victim = play("?debug&room=" + room);
        int seat = victim.waitForTicks(60).get("seat").asInt();

        JsonNode damage = victim.eval("isotick.corrupt()");
        int tick = damage.get("tick").asInt();
        JsonNode report = onlyReport(victim, room);

        assertThat(report.get("seat").asInt()).isEqualTo(seat);
        assertThat(report.get("tick").asInt()).isEqualTo(tick);
        assertThat(report.get("browser").asText())
                .isEqualTo(victim.eval("navigator.userAgent").asText());
        assertThat(report.get("fields")).singleElement().satisfies(field -> {
            for (String key : List.of("entity", "component", "field")) {
                assertThat(field.get(key)).as(key).isEqualTo(damage.get(key));
            }
            assertThat(field.get("client")).isNotEqualTo(field.get("host"));
        });
        int repairedAt = assertRepairedInTime(victim, tick);
        JsonNode repaired = victim.waitForTicks(60);
        JsonNode bystander = other.waitForTicks(1);
        Checksums host =
                new Checksums().add(Jar.parse(new String(Viewing.asAdmin(other, "admin/api/rooms/" + room), UTF_8)));
        assertThat(host.byTick)
                .containsAllEntriesOf(nonEmptyFrom(repaired, repairedAt + 1))
                .containsAllEntriesOf(nonEmptyFrom(bystander, tick));
        assertThat(repaired.get("desyncs").asInt()).isOne();
        for (String count : List.of("desyncs", "resyncs", "reconnects")) {
            assertThat(bystander.get(count).asInt()).as(count).isZero();
        }

        JsonNode viewed =
                Viewing.unlocked(victim, report.get("replay").asText()).shown();
        assertThat(viewed.get("tick").asInt()).isEqualTo(tick);
        assertThat(viewed.get("speed").asInt()).isZero();
        assertThat(viewed.get("mismatch").isNull()).isTrue();
    }

    @Test
    void aFloatThatComesOutOtherwiseInJavaScriptIsCaughtTheSameWay() {
        Tab tab = play("?game=drift");
        JsonNode before = tab.waitForTicks(60);
        assertThat(before.get("desyncs").asInt()).isZero();

        tab.page.keyboard().press("Space");
        JsonNode report = onlyReport(tab, before.get("room").asText());
        int tick = report.get("tick").asInt();

        assertThat(report.get("fields")).singleElement().satisfies(field -> {
            assertThat(field.get("field").asText()).isEqualTo("charge");
            assertThat(field.get("host").asInt()).isEqualTo(Drift.TOO_FINE - 1);
            assertThat(field.get("client").asInt()).isEqualTo(Drift.TOO_FINE);
        });
        assertRepairedInTime(tab, tick);
        tab.waitForTicks(90);
        Drift rules = new Drift();
        Replay replay = new Replay(
                rules,
                Viewing.asAdmin(tab, "admin/api/rooms/" + report.get("room").asText() + "/recording"),
                new SessionListener() {});
        replay.seek(replay.lastTick());
        assertThat(rules.pushedAt.get(replay.world())).isEqualTo(tick);
        assertThat(rules.cell.first(replay.world()))
                .isEqualTo(report.at("/fields/0/entity").asInt());
        assertThat(replay.firstMismatch()).isEqualTo(-1);

        // The viewer runs the same JavaScript, so it goes wrong in the same place, and says so.
        Viewing viewing = Viewing.unlocked(tab, report.get("replay").asText());
        assertThat(viewing.shown().get("tick").asInt()).isEqualTo(tick);
        int nextChecksum = tick + Math.floorMod(-tick, ChecksumLog.EVERY_TICKS);
        assertThat(viewing.playThrough().get("mismatch").asInt()).isEqualTo(nextChecksum);
        viewing.waitForWords("#remarks", "At tick " + nextChecksum);
    }

    private Tab play(String address) {
        return site.tab("http://127.0.0.1:" + node.port() + "/", options -> options)
                .with(WATCH_FOR_REPAIR)
                .play(address);
    }

    private static int assertRepairedInTime(Tab tab, int wrongTick) {
        tab.waitUntil("window.repairedAt");
        int repairedAt = tab.eval("repairedAt").asInt();
        assertThat(repairedAt - wrongTick)
                .as("ticks from the fault to its repair")
                .isBetween(0, TWO_SECONDS_OF_TICKS);
        return repairedAt;
    }

    private static Map<Integer, String> nonEmptyFrom(JsonNode status, int tick) {
        Map<Integer, String> checksums = new Checksums().add(status).byTick.tailMap(tick);
        assertThat(checksums).isNotEmpty();
        return checksums;
    }

    private static JsonNode onlyReport(Tab tab, String room) {
        Supplier<JsonNode> reports =
                () -> Jar.parse(new String(Viewing.asAdmin(tab, "admin/api/desyncs?room=" + room), UTF_8));
        Patience.until(
                () -> "a report; the status is " + tab.status(),
                () -> !reports.get().isEmpty());
        assertThat(reports.get()).hasSize(1);
        return reports.get().get(0);
    }
}
