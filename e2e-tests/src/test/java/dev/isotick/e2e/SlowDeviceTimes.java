package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * A benchmark, which {@code ./check} does not run: Arena at a round trip of 150 ms, in a Chromium that is slowed 8 times. Run it as
 * {@link DevLoopTimes} is run.
 */
class SlowDeviceTimes {
    private static final int SECONDS = 20;
    private static final int SLOWDOWN = 8;

    @RegisterExtension
    final Site site = new Site();

    @Test
    void framesAndLag() {
        String room = site.room("arena", 7);
        Tab tab = site.tab().play("?game=arena&name=Ada&net=rtt:150&room=" + room);
        tab.page.waitForTimeout(3000);
        JsonObject rate = new JsonObject();
        rate.addProperty("rate", SLOWDOWN);
        tab.page.context().newCDPSession(tab.page).send("Emulation.setCPUThrottlingRate", rate);
        tab.page.waitForTimeout(5000);

        tab.eval("(function count() { window.frames_ = (window.frames_ ?? 0) + 1; requestAnimationFrame(count); })()");
        long startNanos = System.nanoTime();
        int mostBehind = 0;
        while (System.nanoTime() - startNanos < TimeUnit.SECONDS.toNanos(SECONDS)) {
            int confirmed = tab.status().get("confirmedTick").asInt();
            mostBehind =
                    Math.max(mostBehind, site.server().inspect(room).get("tick").asInt() - confirmed);
            tab.page.waitForTimeout(500);
        }
        double frames = tab.eval("frames_").asDouble() * 1e9 / (double) (System.nanoTime() - startNanos);
        System.out.printf(
                "slowed %d times: %.1f frames a second, at most %d ms behind%n",
                SLOWDOWN, frames, mostBehind * 1000 / 60);
        assertThat(tab.status().get("desyncs").asInt()).isZero();
    }
}
