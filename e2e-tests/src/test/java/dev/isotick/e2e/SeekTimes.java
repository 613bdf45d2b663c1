package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import dev.isotick.game.Game;
import dev.isotick.internal.recording.Recording;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Prints how long the viewer takes to open and to seek. It is run only by name, as {@code docs/internals/performance.md} shows. */
class SeekTimes {
    private static final int MAX_SEEKS = 100;
    private static final String SEEK = """
            tick => {
              const box = document.getElementById('tick');
              box.value = tick;
              box.dispatchEvent(new Event('change'));
              return isotick.status().tick;
            }""";

    @RegisterExtension
    final Site site = new Site();

    private CDPSession devtools;

    private record Cost(int tick, long wallMs, long cpuMs) {}

    @ParameterizedTest
    @CsvSource({"arena, 30", "skirmish, 3", "frontier, 3"})
    void measure(String id, int minutes, @TempDir Path folder) throws IOException {
        Game game = Recordings.game(id);
        byte[] bytes = Recordings.play(game, Math.min(8, game.seats()), 60 * minutes, Integer.MAX_VALUE);
        Path file = Files.write(folder.resolve(id), bytes);
        Tab tab = site.tab().open("replay");
        tab.status();
        devtools = tab.page.context().newCDPSession(tab.page);
        JsonObject clock = new JsonObject();
        clock.addProperty("timeDomain", "threadTicks");
        devtools.send("Performance.enable", clock);

        Cost opening = cost(0, () -> {
            tab.page.setInputFiles("#file", file);
            tab.waitUntil("isotick.status().state === 'playing'");
        });
        tab.page.keyboard().press("ArrowLeft");
        // The tick before a keyframe is the furthest from one. Going backwards, no seek can build on the last.
        List<Recording.Part> keyframes = Recording.read(bytes).keyframes();
        List<Cost> seeks = new ArrayList<>();
        for (int i = keyframes.size() - 2; i > 0; i -= 1 + keyframes.size() / MAX_SEEKS) {
            int tick = keyframes.get(i).firstTick() - 1;
            seeks.add(cost(tick, () -> assertThat(tab.page.evaluate(SEEK, tick)).isEqualTo(tick)));
        }

        assertThat(tab.status().get("mismatch").isNull()).isTrue();
        Cost first = seeks.get(0);
        seeks.sort(Comparator.comparingLong(Cost::wallMs));
        System.out.printf(
                "%s, %d minutes, %d bytes: to open %s; of %d seeks, first %s, median %s, slowest %s%n",
                id,
                minutes,
                bytes.length,
                opening,
                seeks.size(),
                first,
                seeks.get(seeks.size() / 2),
                seeks.get(seeks.size() - 1));
    }

    private Cost cost(int tick, Runnable work) {
        double cpuSeconds = cpuSeconds();
        long startNanos = System.nanoTime();
        work.run();
        return new Cost(
                tick, (System.nanoTime() - startNanos) / 1_000_000, Math.round(1000 * (cpuSeconds() - cpuSeconds)));
    }

    /** Returns the time that the page's thread has spent on a core. */
    private double cpuSeconds() {
        for (JsonNode metric :
                Jar.parse(devtools.send("Performance.getMetrics").toString()).get("metrics")) {
            if (metric.get("name").asText().equals("ThreadTime")) {
                return metric.get("value").asDouble();
            }
        }
        throw new AssertionError("the browser does not report ThreadTime");
    }
}
