package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SkirmishIT {
    @RegisterExtension
    final Site site = new Site();

    @Test
    void twoPlayersAndASpectatorAgreeWithTheHostThroughoutABattle() {
        String room = site.room("skirmish", 0);
        List<Tab> tabs = new ArrayList<>();
        for (String who : List.of("name=Red&net=rtt:100,jitter:20,loss:3", "name=Blue&net=rtt:40", "spectate")) {
            Tab tab = site.tab(options -> options.setViewportSize(640, 400)).open("?room=" + room + "&" + who);
            tab.waitUntil("a match", status -> status.get("state").asText().equals("playing"));
            tabs.add(tab);
        }
        JsonNode start = tabs.get(2).status();
        assertThat(start.get("sync").asText()).isEqualTo("lockstep");
        assertThat(start.get("entities").asInt()).isGreaterThanOrEqualTo(2000);
        assertThat(start.get("players").findValuesAsText("name")).containsExactly("Red", "Blue");

        Checksums host = new Checksums();
        List<Checksums> seen = List.of(new Checksums(), new Checksums(), new Checksums());
        int fewest = Integer.MAX_VALUE;
        for (int order = 0; seen.get(2).byTick.size() < 20; order++) {
            Tab general = tabs.get(order % 2);
            general.page.keyboard().press("Space");
            general.page.mouse().click(300 + 10 * (order % 3), 220);
            fewest = Math.min(
                    fewest, tabs.get(2).waitForTicks(20).get("entities").asInt());
            for (int i = 0; i < tabs.size(); i++) {
                seen.get(i).add(tabs.get(i).status());
            }
            host.add(site.server().inspect(room));
        }

        assertThat(fewest).as("the armies were ordered to meet, and fought").isLessThan(1800);
        for (int i = 0; i < tabs.size(); i++) {
            JsonNode status = tabs.get(i).status();
            assertThat(status.get("desyncs").asInt() + status.get("rollbacks").asInt())
                    .isZero();
            assertThat(seen.get(i).byTick).hasSizeGreaterThanOrEqualTo(18);
            assertThat(host.byTick).containsAllEntriesOf(seen.get(i).byTick);
        }
    }
}
