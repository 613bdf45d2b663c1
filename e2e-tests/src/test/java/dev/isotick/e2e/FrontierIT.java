package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("timed")
class FrontierIT {
    private static final double WALK_UNITS_PER_TICK = 0.1;

    /** Notes, after each frame, the time and where the other seat was drawn. */
    private static final String WATCH = """
            window.trail = [];
            (function frame() {
              requestAnimationFrame(frame);
              const at = isotick.drawn()[%d], status = isotick.status();
              trail.push({tick: status.tick, ms: performance.now(), entities: status.entities, x: at ? at.x : null, y: at ? at.y : null});
            })();
            true""";

    @RegisterExtension
    final Site site = new Site();

    @Test
    void twoPlayersOnABadLinkSeeEachOtherMoveWithoutJumpsAndHoldLittleOfTheWorld() {
        String room = site.room("frontier", 0);
        List<Tab> tabs = new ArrayList<>();
        for (int seat = 0; seat < 2; seat++) {
            tabs.add(site.tab().play("?debug&net=rtt:150,loss:5&room=" + room));
        }
        for (int seat = 0; seat < 2; seat++) {
            tabs.get(seat).waitUntil("isotick.drawn()[" + (1 - seat) + "]");
            tabs.get(seat).waitForTicks(120);
            tabs.get(seat).eval(WATCH.formatted(1 - seat));
        }

        // Each walks to and fro inside the camp, where nothing hides or hurts them.
        for (int leg = 0; leg < 4; leg++) {
            for (Tab tab : tabs) {
                double side = tab.status().at("/me/y").asDouble() > 0 ? -1 : 1;
                String key = side < 0 ? "ArrowUp" : "KeyS";
                tab.page.keyboard().down(key);
                tab.waitUntil("the far side", now -> side * now.at("/me/y").asDouble() > 1.5);
                tab.page.keyboard().up(key);
            }
        }

        assertThat(site.server().inspect(room).get("entities").asInt()).isGreaterThanOrEqualTo(100_000);
        for (Tab tab : tabs) {
            tab.waitForTicks(40);
            assertThat(tab.status().get("sync").asText()).isEqualTo("state");
            assertThat(travelled(tab.eval("trail"))).isGreaterThan(9);
        }
    }

    /**
     * A frame may be slow, so a step is judged by the time that it spans: by the tab's own ticks, or by the clock while
     * those wait for the host. Easing over a late update can briefly go
     * faster than a walk; a jump would be the 1.5 units of a whole round trip.
     */
    private static double travelled(JsonNode trail) {
        double total = 0;
        for (int i = 1; i < trail.size(); i++) {
            JsonNode from = trail.get(i - 1);
            JsonNode to = trail.get(i);
            assertThat(to.get("entities").asInt()).isBetween(10, 1999);
            assertThat(to.hasNonNull("x"))
                    .as("the other is in view in frame %d", i)
                    .isTrue();
            double step = Math.hypot(
                    to.get("x").asDouble() - from.get("x").asDouble(),
                    to.get("y").asDouble() - from.get("y").asDouble());
            double byClock = (to.get("ms").asDouble() - from.get("ms").asDouble()) * 60 / 1000;
            double ticks = 1
                    + Math.max(
                            byClock, to.get("tick").asInt() - from.get("tick").asInt());
            assertThat(step).as("from %s to %s", from, to).isLessThan(3 * WALK_UNITS_PER_TICK * ticks);
            total += step;
        }
        return total;
    }
}
