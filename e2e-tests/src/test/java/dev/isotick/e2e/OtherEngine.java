package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.games.arena.Arena;
import dev.isotick.internal.build.Bundler;
import dev.isotick.internal.debug.Conformance;
import dev.isotick.internal.timeline.ChecksumLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What Firefox and WebKit must each do: play the shipped page of a physics game, and agree with the JVM throughout. */
abstract class OtherEngine {
    private static final int MATCH_TICKS = 600;
    private static final int MATH_ROUNDS = 65_536;
    private static final int DIGEST_TICKS = 3000;

    private final String asked;
    private final String transport;

    /** Takes the transport to ask the page for, and the one that it should end up on. */
    OtherEngine(String asked, String transport) {
        this.asked = asked;
        this.transport = transport;
    }

    abstract DrivenBrowser start(Path folder) throws IOException;

    @Test
    void itPlaysAMatchWithTheChecksumsOfTheJvm() throws IOException {
        try (Jar server = Jar.serve();
                DrivenBrowser browser = start(newFolder())) {
            System.out.println(getClass().getSimpleName() + " runs version " + browser.version());
            String room = server.openRoom(Map.of("game", "arena", "bots", 3, "private", true));
            browser.open(server.url() + "?debug&net=rtt:100,jitter:20,loss:3&transport=" + asked + "&room=" + room);
            Patience.until(
                    () -> "a match: " + status(browser), () -> status(browser).hasNonNull("me"));
            browser.hold(DrivenBrowser.ARROW_RIGHT);

            Checksums page = new Checksums();
            Checksums host = new Checksums();
            Patience.until(() -> MATCH_TICKS + " ticks: " + status(browser), () -> {
                page.add(status(browser));
                host.add(server.inspect(room));
                return page.byTick.size() >= MATCH_TICKS / ChecksumLog.EVERY_TICKS;
            });

            JsonNode status = status(browser);
            assertThat(host.byTick).containsAllEntriesOf(page.byTick);
            assertThat(status.get("state").asText()).isEqualTo("playing");
            assertThat(status.get("transport").asText()).isEqualTo(transport);
            assertThat(status.get("rollbacks").asInt()).isPositive();
            assertThat(status.get("desyncs").asInt()).isZero();
            assertThat(digest(browser, "mathDigest(1, " + MATH_ROUNDS + ")"))
                    .containsExactly(Conformance.math(1, MATH_ROUNDS));
            assertThat(digest(browser, "matchDigest(1, " + DIGEST_TICKS + ")"))
                    .containsExactly(Conformance.match(new Arena(), 1, DIGEST_TICKS));
        }
    }

    @Test
    void itsArithmeticIsTheJvms() throws Exception {
        CalculationPages pages = CalculationPages.shared();
        try (WebHost host = new WebHost();
                DrivenBrowser browser = start(newFolder())) {
            for (Bundler.Purpose purpose : Bundler.Purpose.values()) {
                browser.open(pages.serve(host, purpose, true));
                assertThat(pages.differences(() -> browser.eval(CalculationPages.RESULTS)))
                        .as("%s", purpose)
                        .isEmpty();
            }
        }
    }

    private static Path newFolder() throws IOException {
        return Files.createTempDirectory(Path.of("target"), "browser").toAbsolutePath();
    }

    private static JsonNode status(DrivenBrowser browser) {
        return Jar.parse(browser.eval("JSON.stringify(window.isotick ? isotick.status() : {})"));
    }

    private static int[] digest(DrivenBrowser browser, String call) {
        return Jar.JSON.convertValue(Jar.parse(browser.eval("JSON.stringify(isotick." + call + ")")), int[].class);
    }
}
