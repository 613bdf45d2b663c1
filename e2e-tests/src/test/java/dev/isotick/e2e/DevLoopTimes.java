package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * A benchmark, which {@code ./check} does not run: from saving a rule in the starter to seeing it in the running match.
 *
 * <pre>
 * mvn verify -pl e2e-tests -am -Dit.test=DevLoopTimes -Dtest=none -Dsurefire.failIfNoSpecifiedTests=false -Dfailsafe.failIfNoSpecifiedTests=false
 * </pre>
 */
class DevLoopTimes {
    private static final int WARMUP_SAVES = 2;
    private static final int SAVES = 9;

    /** How long the author looks at each change before saving the next. */
    private static final int PAUSE_MS = 8000;

    @RegisterExtension
    final Site site = new Site();

    @Test
    void fromASaveToTheMatch(@TempDir Path folder) throws IOException {
        Starter starter = new Starter(folder);
        starter.edit(
                "Squares.java",
                "super(\"squares\");",
                "super(\"squares\"); system(\"lift\", square, (w, e) -> pos.set(w, e, 5, 1));");
        int port = Program.freePort();
        try (Program maven = starter.maven("isotick:dev", "-Disotick.port=" + port)) {
            maven.awaitLine("(Play at) .*");
            Tab tab = site.tab("http://127.0.0.1:" + port + "/", options -> options)
                    .play("?game=squares");
            String room = DevLoopIT.awaitPlayingAt(tab, 1);
            List<Long> ms = new ArrayList<>();
            for (int y = 2; ms.size() < WARMUP_SAVES + SAVES; y++) {
                tab.page.waitForTimeout(PAUSE_MS);
                long savedNanos = System.nanoTime();
                starter.edit("Squares.java", "e, 5, " + (y - 1) + ")", "e, 5, " + y + ")");
                assertThat(DevLoopIT.awaitPlayingAt(tab, y)).isEqualTo(room);
                ms.add((System.nanoTime() - savedNanos) / 1_000_000);
            }
            System.out.println(maven.printed());
            System.out.println("From a save to the match, in ms: "
                    + ms.stream().skip(WARMUP_SAVES).sorted().toList());
        }
    }
}
