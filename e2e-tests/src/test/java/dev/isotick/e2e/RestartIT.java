package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.WaitForSelectorState;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The real jar, stopped and started under real tabs. How soon they are back is printed, and bounded by RecoveryIT. */
@Tag("timed")
class RestartIT {
    @RegisterExtension
    final Site site = new Site();

    @TempDir
    Path data;

    private final List<Jar> started = new ArrayList<>();

    @AfterEach
    void stop() throws IOException {
        for (Jar jar : started) {
            jar.close();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rollback", "state"})
    void aMatchOutlivesAStopAndThenAKill(String sync) throws IOException {
        Jar first = serve(0);
        int port = URI.create(first.url()).getPort();
        Duel duel = new Duel(site, first.url(), first.openRoom(Duel.request(sync)));
        duel.mark(first);

        first.stop();
        duel.tabs.get(0).waitUntil("/restarting/.test(document.getElementById('strip').textContent)");
        duel.tabs.get(0).page.keyboard().press("Enter");
        duel.tabs.get(0).page.keyboard().type("still there?\n");
        int seenBeforeStop = duel.newestConfirmedTick();
        Jar second = serveAgain(port, duel, "SIGTERM");
        assertThat(duel.assertGoesOn(second)).isGreaterThanOrEqualTo(seenBeforeStop);

        duel.tabs.forEach(tab -> tab.page.waitForSelector(
                "#feed .words:has-text('still there?')",
                new Page.WaitForSelectorOptions().setState(WaitForSelectorState.ATTACHED)));
        duel.mark(second);
        second.kill();
        int seenBeforeKill = duel.newestConfirmedTick();
        Jar third = serveAgain(port, duel, "kill -9");
        System.out.println("kill -9 lost " + Math.max(0, seenBeforeKill - duel.assertGoesOn(third)) + " ticks");
    }

    @Test
    void aSecondServerOnTheSameDataIsRefused() throws IOException {
        serve(0).url();
        Jar second = serve(0);

        assertThat(second.exitCode()).isEqualTo(1);
        assertThat(second.err())
                .contains("another server", data.toString(), "--data-dir")
                .doesNotContain("\tat ");
    }

    @Test
    void aDrainedServerExitsCleanly() throws IOException {
        Jar server = serve(0);
        server.openRoom(Map.of("game", "arena"));

        server.post("admin/api/drain", Map.of());

        assertThat(server.exitCode()).isZero();
    }

    @Test
    void aDiskThatCannotBeWrittenGetsOneWarningAndPlayGoesOn() throws IOException {
        // Even root cannot make a directory inside a file.
        Path blocker = Files.createFile(data.resolve("file"));
        Jar server = Jar.serve("--data-dir", blocker.resolve("data").toString());
        started.add(server);
        String room = server.openRoom(Duel.request("rollback"));
        Tab tab = site.tab(server.url(), options -> options).play("?room=" + room);

        assertThat(tab.waitForTicks(240).get("desyncs").asInt()).isZero();
        assertThat(server.err().lines().filter(line -> line.contains("recordings cannot be stored")))
                .singleElement()
                .asString()
                .contains("WARN", blocker.toString());

        Files.delete(blocker);
        Patience.until(server::err, () -> server.err().contains("being stored again"));
        assertThat(server.recording(room).firstTick()).isZero();
    }

    private Jar serve(int port) throws IOException {
        started.add(Jar.serve("--port", String.valueOf(port), "--data-dir", data.toString()));
        return started.get(started.size() - 1);
    }

    private Jar serveAgain(int port, Duel duel, String how) throws IOException {
        Jar server = serve(port);
        server.url();
        long listeningNanos = System.nanoTime();
        duel.awaitBack();
        System.out.println("after " + how + ", both tabs played " + (System.nanoTime() - listeningNanos) / 1_000_000
                + " ms after it listened");
        return server;
    }
}
